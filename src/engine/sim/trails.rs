//! The recent positions of particles, from which their trails are drawn.

use super::{DETAILED_COUNT, OutOfMemory, Vec2, try_filled};

/// One for each step.
pub const TRAIL_POINTS: usize = 6;

/// The past positions of the first [`DETAILED_COUNT`] particles, in a ring buffer with a slot per
/// step. A slot holds every x and then every y, so a step writes two contiguous runs.
#[derive(Default)]
pub struct Trails {
    points: Vec<f32>,
    /// The slot with the newest positions.
    head: usize,
}

impl Trails {
    pub(super) fn new() -> Result<Self, OutOfMemory> {
        Ok(Self { points: try_filled(DETAILED_COUNT * TRAIL_POINTS * 2, 0.0)?, head: 0 })
    }

    /// Call it before the particles move.
    pub(super) fn push(&mut self, x: &[f32], y: &[f32]) {
        self.head = (self.head + TRAIL_POINTS - 1) % TRAIL_POINTS;
        let (start, count) = (self.start(0), x.len().min(DETAILED_COUNT));
        self.points[start..][..count].copy_from_slice(&x[..count]);
        self.points[start + DETAILED_COUNT..][..count].copy_from_slice(&y[..count]);
    }

    /// Returns where particle `index` was `age + 1` steps ago.
    #[inline(always)]
    pub fn point(&self, index: usize, age: usize) -> Vec2 {
        let at = self.start(age) + index;
        Vec2::new(self.points[at], self.points[at + DETAILED_COUNT])
    }

    /// Moves the whole trail to `to`, if the particle has one, so that a jump draws no streak.
    pub(super) fn collapse(&mut self, index: usize, to: Vec2) {
        if index < DETAILED_COUNT {
            for slot in self.points.chunks_exact_mut(2 * DETAILED_COUNT) {
                (slot[index], slot[index + DETAILED_COUNT]) = (to.x, to.y);
            }
        }
    }

    pub(super) fn copy(&mut self, from: usize, to: usize) {
        for plane in self.points.chunks_exact_mut(DETAILED_COUNT) {
            plane[to] = plane[from];
        }
    }

    #[inline(always)]
    fn start(&self, age: usize) -> usize {
        (self.head + age) % TRAIL_POINTS * 2 * DETAILED_COUNT
    }
}
