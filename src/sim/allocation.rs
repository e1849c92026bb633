//! Large buffers, which may be refused.

/// The allocator refused a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

/// What a large buffer must leave free. Small allocations, such as Leptos's, abort when they fail,
/// and would take every sandbox of the page with them.
pub const SPARE_BYTES: usize = 1 << 20;

/// Whether `bytes` could be allocated now.
pub fn check_room_for(bytes: usize) -> Result<(), OutOfMemory> {
    let mut probe = Vec::<u8>::new();
    probe.try_reserve_exact(bytes).map_err(|_| OutOfMemory)?;
    // Or the compiler would take the allocation out.
    std::hint::black_box(probe);
    Ok(())
}

/// Like `vec![value; length]`, but failure is an error rather than an abort.
pub fn try_filled<T: Clone>(length: usize, value: T) -> Result<Vec<T>, OutOfMemory> {
    let mut values = Vec::new();
    values.try_reserve_exact(length).map_err(|_| OutOfMemory)?;
    check_room_for(SPARE_BYTES)?;
    values.resize(length, value);
    Ok(values)
}
