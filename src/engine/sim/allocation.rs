//! Allocation of large buffers that returns an error, rather than aborting, when memory runs out.

use crate::interface::Error;

/// The error for a buffer that could not be allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

impl From<OutOfMemory> for Error {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// How much memory must remain free after a large buffer is allocated. Small allocations, such as
/// Leptos's, abort when they fail, which would stop every sandbox on the page.
pub const SPARE_BYTES: usize = 1 << 20;

/// Checks that `bytes` could be allocated now, by allocating and freeing that much.
pub fn check_room_for(bytes: usize) -> Result<(), OutOfMemory> {
    reserve(bytes).map(drop)
}

/// Checks that `count` buffers of `bytes` each could be held at once, with [`SPARE_BYTES`] still
/// free.
///
/// Asking for their sum instead would need one unbroken block. That makes a fragmented WebAssembly
/// memory grow, and it never shrinks again.
pub fn check_room_for_buffers(count: usize, bytes: usize) -> Result<(), OutOfMemory> {
    let _probes = (0..count).map(|_| reserve(bytes)).collect::<Result<Vec<_>, _>>()?;
    check_room_for(SPARE_BYTES)
}

/// Allocates `bytes` without writing to them.
fn reserve(bytes: usize) -> Result<Vec<u8>, OutOfMemory> {
    let mut probe = Vec::new();
    probe.try_reserve_exact(bytes).map_err(|_| OutOfMemory)?;
    // Without `black_box`, the compiler would optimise the allocation away.
    Ok(std::hint::black_box(probe))
}

/// Returns `vec![value; length]`, or an error if that cannot be allocated with [`SPARE_BYTES`]
/// still free.
pub fn try_filled<T: Clone>(length: usize, value: T) -> Result<Vec<T>, OutOfMemory> {
    let mut values = Vec::new();
    values.try_reserve_exact(length).map_err(|_| OutOfMemory)?;
    check_room_for(SPARE_BYTES)?;
    values.resize(length, value);
    Ok(values)
}
