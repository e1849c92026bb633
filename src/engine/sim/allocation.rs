//! Allocation of large buffers that returns an error, rather than aborting, when memory runs out.

use crate::interface::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

impl From<OutOfMemory> for Error {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// What must stay free after a large allocation. A small one that fails, such as Leptos's, aborts
/// and so stops every sandbox on the page.
pub const SPARE_BYTES: usize = 1 << 20;

/// Allocates and frees `bytes`, to see whether they fit.
pub fn check_room_for(bytes: usize) -> Result<(), OutOfMemory> {
    reserve(bytes).map(drop)
}

/// Checks that the buffers could be held at once, with [`SPARE_BYTES`] still free. Their sum would
/// need one unbroken block, which grows a fragmented WebAssembly memory for good.
pub fn check_room_for_buffers(count: usize, bytes: usize) -> Result<(), OutOfMemory> {
    let _probes = (0..count).map(|_| reserve(bytes)).collect::<Result<Vec<_>, _>>()?;
    check_room_for(SPARE_BYTES)
}

fn reserve(bytes: usize) -> Result<Vec<u8>, OutOfMemory> {
    let mut probe = Vec::new();
    probe.try_reserve_exact(bytes).map_err(|_| OutOfMemory)?;
    // Without `black_box`, the compiler would optimise the allocation away.
    Ok(std::hint::black_box(probe))
}

/// Like `vec![value; length]`, but fails unless [`SPARE_BYTES`] stay free.
pub fn try_filled<T: Clone>(length: usize, value: T) -> Result<Vec<T>, OutOfMemory> {
    let mut values = Vec::new();
    values.try_reserve_exact(length).map_err(|_| OutOfMemory)?;
    check_room_for(SPARE_BYTES)?;
    values.resize(length, value);
    Ok(values)
}
