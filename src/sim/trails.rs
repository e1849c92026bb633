use super::{DETAILED, OutOfMemory, Vec2, try_filled};

/// How many past positions a trail has.
pub const TRAIL_POINTS: usize = 6;

/// The past positions of the first [`DETAILED`] particles, in one ring buffer with a rotating head.
///
/// A slot is a plane of x then a plane of y, so a step writes two contiguous runs.
#[derive(Default)]
pub struct Trails {
    points: Vec<f32>,
    head: usize,
}

impl Trails {
    pub(super) fn new() -> Result<Self, OutOfMemory> {
        Ok(Self { points: try_filled(DETAILED * TRAIL_POINTS * 2, 0.0)?, head: 0 })
    }

    /// Records where particles are before they move, over the oldest slot.
    pub(super) fn push(&mut self, x: &[f32], y: &[f32]) {
        self.head = (self.head + TRAIL_POINTS - 1) % TRAIL_POINTS;
        let (start, count) = (self.start(0), x.len().min(DETAILED));
        self.points[start..][..count].copy_from_slice(&x[..count]);
        self.points[start + DETAILED..][..count].copy_from_slice(&y[..count]);
    }

    #[inline(always)]
    pub fn point(&self, index: usize, age: usize) -> Vec2 {
        let at = self.start(age) + index;
        Vec2::new(self.points[at], self.points[at + DETAILED])
    }

    /// Gathers a particle's trail, if it has one, at one place, so that a jump draws no streak.
    pub(super) fn collapse(&mut self, index: usize, to: Vec2) {
        if index < DETAILED {
            for slot in self.points.chunks_exact_mut(2 * DETAILED) {
                (slot[index], slot[index + DETAILED]) = (to.x, to.y);
            }
        }
    }

    pub(super) fn copy(&mut self, from: usize, to: usize) {
        for plane in self.points.chunks_exact_mut(DETAILED) {
            plane[to] = plane[from];
        }
    }

    #[inline(always)]
    fn start(&self, age: usize) -> usize {
        (self.head + age) % TRAIL_POINTS * 2 * DETAILED
    }
}
