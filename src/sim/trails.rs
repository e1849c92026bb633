use super::{OutOfMemory, Vec2, try_filled};

/// How many past positions each particle keeps.
pub const TRAIL_POINTS: usize = 6;

/// Every particle's past positions, in one ring buffer with a rotating head.
///
/// A slot is a plane of x then a plane of y, so a step writes two contiguous runs.
#[derive(Default)]
pub struct Trails {
    points: Vec<f32>,
    capacity: usize,
    head: usize,
}

impl Trails {
    pub(super) fn new(capacity: usize) -> Result<Self, OutOfMemory> {
        let length = capacity.checked_mul(TRAIL_POINTS * 2).ok_or(OutOfMemory)?;
        Ok(Self { points: try_filled(length, 0.0)?, capacity, head: 0 })
    }

    /// Records where particles are before they move, over the oldest slot.
    pub(super) fn push(&mut self, x: &[f32], y: &[f32]) {
        self.head = (self.head + TRAIL_POINTS - 1) % TRAIL_POINTS;
        let start = self.start(0);
        self.points[start..][..x.len()].copy_from_slice(x);
        self.points[start + self.capacity..][..y.len()].copy_from_slice(y);
    }

    #[inline(always)]
    pub fn point(&self, index: usize, age: usize) -> Vec2 {
        let at = self.start(age) + index;
        Vec2::new(self.points[at], self.points[at + self.capacity])
    }

    /// Gathers a whole trail at one place, so that a jump draws no streak.
    pub(super) fn collapse(&mut self, index: usize, to: Vec2) {
        for slot in self.points.chunks_exact_mut(2 * self.capacity) {
            (slot[index], slot[index + self.capacity]) = (to.x, to.y);
        }
    }

    pub(super) fn copy(&mut self, from: usize, to: usize) {
        for plane in self.points.chunks_exact_mut(self.capacity) {
            plane[to] = plane[from];
        }
    }

    #[inline(always)]
    fn start(&self, age: usize) -> usize {
        (self.head + age) % TRAIL_POINTS * 2 * self.capacity
    }
}
