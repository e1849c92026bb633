//! Allocation of large buffers that returns an error, rather than aborting, when memory runs out.

/// The error for a buffer that could not be allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

/// How much memory must remain free after a large buffer is allocated. Small allocations, such as
/// Leptos's, abort when they fail, which would stop every sandbox on the page.
pub const SPARE_BYTES: usize = 1 << 20;

/// Checks that `bytes` could be allocated now, by allocating and freeing that much.
pub fn check_room_for(bytes: usize) -> Result<(), OutOfMemory> {
    let mut probe = Vec::<u8>::new();
    probe.try_reserve_exact(bytes).map_err(|_| OutOfMemory)?;
    // Without `black_box`, the compiler would optimise the allocation away.
    std::hint::black_box(probe);
    Ok(())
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
