use std::ops::RangeInclusive;

use fastrand::Rng;

use super::chunk::{CHUNK, Chunk};
use super::drift::Headings;
use super::trails::{TRAIL_POINTS, Trails};
use super::{OutOfMemory, Vec2, try_filled};

/// The radius of a particle's core.
pub const SIZE_RANGE: RangeInclusive<f32> = 0.8..=2.0;
/// How many particles have a trail, and a size, colour seed and heading of their own. The rest of a
/// dense field borrow those, and so take only 16 bytes each.
pub const DETAILED: usize = 4_000;

/// A structure of arrays with a live count. Adding and removing never allocate.
#[derive(Default)]
pub struct Particles {
    count: usize,
    pub x: Vec<f32>,
    pub y: Vec<f32>,
    pub vx: Vec<f32>,
    pub vy: Vec<f32>,
    /// Those of the first [`DETAILED`].
    pub size: Vec<f32>,
    hue: Vec<f32>,
    pub(super) headings: Headings,
    pub trails: Trails,
}

impl Particles {
    /// Makes room for `capacity`, keeping the particles that fit. On failure nothing changes.
    pub(super) fn set_capacity(&mut self, capacity: usize) -> Result<(), OutOfMemory> {
        let column = || try_filled(capacity.next_multiple_of(CHUNK), 0.0);
        let columns = [column()?, column()?, column()?, column()?];
        if self.capacity() == 0 {
            let detail = || try_filled(DETAILED, 0.0);
            (self.size, self.hue, self.headings, self.trails) =
                (detail()?, detail()?, Headings::new()?, Trails::new()?);
        }
        self.truncate(capacity);
        let count = self.count;
        for (old, mut new) in self.motion().into_iter().zip(columns) {
            new[..count].copy_from_slice(&old[..count]);
            *old = new;
        }
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn capacity(&self) -> usize {
        self.x.len()
    }

    #[inline(always)]
    pub fn position(&self, index: usize) -> Vec2 {
        Vec2::new(self.x[index], self.y[index])
    }

    #[inline(always)]
    pub fn velocity(&self, index: usize) -> Vec2 {
        Vec2::new(self.vx[index], self.vy[index])
    }

    #[inline(always)]
    pub fn size(&self, index: usize) -> f32 {
        self.size[index % DETAILED]
    }

    /// The colour seed: a place on the theme's ramp, in `0..1`.
    #[inline(always)]
    pub fn hue(&self, index: usize) -> f32 {
        self.hue[index % DETAILED]
    }

    /// A copy of every position: x0, y0, x1, y1, …
    pub fn positions(&self) -> Result<Vec<f32>, OutOfMemory> {
        let mut positions = try_filled(2 * self.count, 0.0)?;
        for (index, pair) in positions.as_chunks_mut().0.iter_mut().enumerate() {
            *pair = [self.x[index], self.y[index]];
        }
        Ok(positions)
    }

    /// Where to draw a particle, `blend` of the way through the last step.
    #[inline(always)]
    pub fn drawn_at(&self, index: usize, blend: f32) -> Vec2 {
        self.past(index, 0).lerp(self.position(index), blend)
    }

    /// The trail to draw, head first. Its tail is blended too, so it never jumps in length.
    pub fn drawn_trail(&self, index: usize, blend: f32) -> [Vec2; TRAIL_POINTS + 1] {
        let mut trail = [self.drawn_at(index, blend); TRAIL_POINTS + 1];
        for (age, point) in trail[1..].iter_mut().enumerate() {
            *point = self.past(index, age);
        }
        trail[TRAIL_POINTS] = trail[TRAIL_POINTS].lerp(trail[TRAIL_POINTS - 1], blend);
        trail
    }

    /// Where a particle was before its last step, and `age` steps before that.
    #[inline(always)]
    fn past(&self, index: usize, age: usize) -> Vec2 {
        if index < DETAILED {
            self.trails.point(index, age)
        } else {
            self.position(index) - self.velocity(index) * (age + 1) as f32
        }
    }

    /// Adds a particle, if there is room.
    pub(super) fn push(&mut self, at: Vec2, velocity: Vec2, hue: f32, rng: &mut Rng) {
        let index = self.count;
        if index < self.capacity() {
            self.teleport(index, at);
            (self.vx[index], self.vy[index]) = (velocity.x, velocity.y);
            self.admit(index + 1, rng, |_, _| hue);
        }
    }

    /// Raises the count over particles whose motion has been written. `hue_at` colours them.
    pub(super) fn admit(
        &mut self,
        count: usize,
        rng: &mut Rng,
        hue_at: impl Fn(Vec2, &mut Rng) -> f32,
    ) {
        for index in self.count..count.min(DETAILED) {
            // Mostly small, with a few large ones, like stars.
            let share = rng.f32().powi(3);
            self.size[index] = SIZE_RANGE.start() + (SIZE_RANGE.end() - SIZE_RANGE.start()) * share;
            self.hue[index] = hue_at(self.position(index), rng).clamp(0.0, 0.999);
            self.headings.choose(index, rng);
            self.trails.collapse(index, self.position(index));
        }
        self.count = count;
    }

    /// Raises the count with copies: each new particle starts as the one at its index modulo the old
    /// count, which must not be zero.
    pub(super) fn split_to(&mut self, count: usize, rng: &mut Rng) {
        let parents = self.count;
        for column in self.motion() {
            for index in parents..count {
                column[index] = column[index - parents];
            }
        }
        self.admit(count, rng, |_, rng| rng.f32());
    }

    pub(super) fn swap_remove(&mut self, index: usize) {
        self.count -= 1;
        let last = self.count;
        for column in self.motion() {
            column[index] = column[last];
        }
        if last < DETAILED {
            (self.size[index], self.hue[index]) = (self.size[last], self.hue[last]);
            self.headings.copy(last, index);
            self.trails.copy(last, index);
        } else {
            self.trails.collapse(index, self.position(index));
        }
    }

    pub(super) fn truncate(&mut self, count: usize) {
        self.count = self.count.min(count);
    }

    /// Moves a particle without leaving a trail.
    pub(super) fn teleport(&mut self, index: usize, to: Vec2) {
        (self.x[index], self.y[index]) = (to.x, to.y);
        self.trails.collapse(index, to);
    }

    /// Likewise for all, but those that stay put keep their trails.
    pub(super) fn move_each(&mut self, to: impl Fn(Vec2) -> Vec2) {
        for index in 0..self.count {
            let (from, to) = (self.position(index), to(self.position(index)));
            if to != from {
                self.teleport(index, to);
            }
        }
    }

    pub(super) fn chunks(&mut self) -> impl Iterator<Item = Chunk<'_>> {
        let Self { x, y, vx, vy, count, .. } = self;
        Chunk::each([x, y, vx, vy], *count)
    }

    fn motion(&mut self) -> [&mut Vec<f32>; 4] {
        [&mut self.x, &mut self.y, &mut self.vx, &mut self.vy]
    }
}
