//! The storage for a field's particles.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::chunk::{CHUNK, Chunk};
use super::drift::Headings;
use super::trails::{TRAIL_POINTS, Trails};
use super::{OutOfMemory, Vec2, try_filled};

/// The smallest and largest radius of a particle's core, in CSS pixels.
pub const SIZE_RANGE: RangeInclusive<f32> = 0.8..=2.0;
/// How many particles have their own trail, size, hue and direction of drift. The rest of a dense
/// field have no trail and reuse the other values by index, so they take only 16 bytes each.
pub const DETAILED_COUNT: usize = 4_000;

/// All the particles of a field, as one array for each property. The arrays are allocated in
/// advance, so adding and removing particles never allocates.
#[derive(Default)]
pub struct Particles {
    /// How many particles exist. Entries of the arrays beyond this count are unused.
    count: usize,
    /// Each particle's distance from the left edge of the field, in CSS pixels.
    pub x: Vec<f32>,
    /// Each particle's distance from the top edge of the field, in CSS pixels.
    pub y: Vec<f32>,
    /// Each particle's velocity to the right, in CSS pixels per step.
    pub vx: Vec<f32>,
    /// Each particle's velocity downward, in CSS pixels per step.
    pub vy: Vec<f32>,
    /// The core radius of each of the first [`DETAILED_COUNT`] particles, in CSS pixels.
    pub size: Vec<f32>,
    /// The colour, as a position on the palette's gradient, in `0..1`, of each of the first
    /// [`DETAILED_COUNT`] particles.
    hue: Vec<f32>,
    /// The directions in which the particles drift.
    pub(super) headings: Headings,
    /// The particles' recent positions, from which the streaks behind them are drawn.
    pub trails: Trails,
}

impl Particles {
    /// Reallocates the arrays for `capacity` particles, rounded up to whole batches of 1,000, and
    /// keeps the first `capacity` particles. If memory runs out, nothing changes.
    pub(super) fn set_capacity(&mut self, capacity: usize) -> Result<(), OutOfMemory> {
        let column = || try_filled(capacity.next_multiple_of(CHUNK), 0.0);
        let columns = [column()?, column()?, column()?, column()?];
        if self.capacity() == 0 {
            let detail = || try_filled(DETAILED_COUNT, 0.0);
            (self.size, self.hue, self.headings, self.trails) =
                (detail()?, detail()?, Headings::new()?, Trails::new()?);
        }
        self.truncate(capacity);
        let count = self.count;
        for (old, mut new) in self.motion_columns().into_iter().zip(columns) {
            new[..count].copy_from_slice(&old[..count]);
            *old = new;
        }
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Returns how many particles the arrays have room for.
    pub fn capacity(&self) -> usize {
        self.x.len()
    }

    #[inline(always)]
    pub fn position(&self, index: usize) -> Vec2 {
        Vec2::new(self.x[index], self.y[index])
    }

    /// Returns a particle's velocity, in CSS pixels per step.
    #[inline(always)]
    pub fn velocity(&self, index: usize) -> Vec2 {
        Vec2::new(self.vx[index], self.vy[index])
    }

    /// Returns the radius of a particle's core, in CSS pixels.
    #[inline(always)]
    pub fn size(&self, index: usize) -> f32 {
        self.size[index % DETAILED_COUNT]
    }

    /// Returns a particle's position on the palette's colour ramp, in `0..1`.
    #[inline(always)]
    pub fn hue(&self, index: usize) -> f32 {
        self.hue[index % DETAILED_COUNT]
    }

    /// Returns a copy of every position, in the order x0, y0, x1, y1 and so on.
    pub fn positions(&self) -> Result<Vec<f32>, OutOfMemory> {
        let mut positions = try_filled(2 * self.count, 0.0)?;
        for (index, pair) in positions.as_chunks_mut().0.iter_mut().enumerate() {
            *pair = [self.x[index], self.y[index]];
        }
        Ok(positions)
    }

    /// Returns where to draw a particle, between its position before the last step (`blend` is 0)
    /// and its current position (`blend` is 1).
    #[inline(always)]
    pub fn drawn_at(&self, index: usize, blend: f32) -> Vec2 {
        self.past(index, 0).lerp(self.position(index), blend)
    }

    /// Returns the points of a particle's trail, head first, at `blend` (0 to 1) of the way through
    /// the last step. The tail is interpolated too, so that the length never jumps.
    pub fn drawn_trail(&self, index: usize, blend: f32) -> [Vec2; TRAIL_POINTS + 1] {
        let mut trail = [self.drawn_at(index, blend); TRAIL_POINTS + 1];
        for (age, point) in trail[1..].iter_mut().enumerate() {
            *point = self.past(index, age);
        }
        trail[TRAIL_POINTS] = trail[TRAIL_POINTS].lerp(trail[TRAIL_POINTS - 1], blend);
        trail
    }

    /// Returns where a particle was `age + 1` steps ago. For a particle with no stored trail, that
    /// is estimated from its velocity.
    #[inline(always)]
    fn past(&self, index: usize, age: usize) -> Vec2 {
        if index < DETAILED_COUNT {
            self.trails.point(index, age)
        } else {
            self.position(index) - self.velocity(index) * (age + 1) as f32
        }
    }

    /// Adds a particle, unless the arrays are full.
    pub(super) fn push(&mut self, at: Vec2, velocity: Vec2, hue: f32, rng: &mut Rng) {
        let index = self.count;
        if index < self.capacity() {
            self.teleport(index, at);
            (self.vx[index], self.vy[index]) = (velocity.x, velocity.y);
            self.init_up_to(index + 1, rng, |_, _| hue);
        }
    }

    /// Raises the count to `count`, and gives each new particle a size, hue, heading and trail. The
    /// caller must already have written their positions and velocities. `hue_at` picks a hue from a
    /// position.
    pub(super) fn init_up_to(
        &mut self,
        count: usize,
        rng: &mut Rng,
        hue_at: impl Fn(Vec2, &mut Rng) -> f32,
    ) {
        for index in self.count..count.min(DETAILED_COUNT) {
            // Cubing makes most particles small and a few large, like stars.
            let share = rng.f32().powi(3);
            self.size[index] = SIZE_RANGE.start() + (SIZE_RANGE.end() - SIZE_RANGE.start()) * share;
            self.hue[index] = hue_at(self.position(index), rng).clamp(0.0, 0.999);
            self.headings.choose(index, rng);
            self.trails.collapse(index, self.position(index));
        }
        self.count = count;
    }

    /// Raises the count to `count` with copies. Each new particle takes the position and velocity
    /// of the one at its index modulo the old count, which must not be zero.
    pub(super) fn split_to(&mut self, count: usize, rng: &mut Rng) {
        let parents = self.count;
        for column in self.motion_columns() {
            for index in parents..count {
                column[index] = column[index - parents];
            }
        }
        self.init_up_to(count, rng, |_, rng| rng.f32());
    }

    /// Removes the particle at `index` by moving the last particle into its slot.
    pub(super) fn swap_remove(&mut self, index: usize) {
        self.count -= 1;
        let last = self.count;
        for column in self.motion_columns() {
            column[index] = column[last];
        }
        if last < DETAILED_COUNT {
            (self.size[index], self.hue[index]) = (self.size[last], self.hue[last]);
            self.headings.copy(last, index);
            self.trails.copy(last, index);
        } else {
            self.trails.collapse(index, self.position(index));
        }
    }

    /// Removes every particle after the first `count`.
    pub(super) fn truncate(&mut self, count: usize) {
        self.count = self.count.min(count);
    }

    /// Moves a particle and collapses its trail, so that the jump draws no streak.
    pub(super) fn teleport(&mut self, index: usize, to: Vec2) {
        (self.x[index], self.y[index]) = (to.x, to.y);
        self.trails.collapse(index, to);
    }

    /// Teleports each particle to the position that `to` returns for it. Particles that do not move
    /// keep their trails.
    pub(super) fn move_each(&mut self, to: impl Fn(Vec2) -> Vec2) {
        for index in 0..self.count {
            let (from, to) = (self.position(index), to(self.position(index)));
            if to != from {
                self.teleport(index, to);
            }
        }
    }

    /// Returns the particles in chunks (batches that fit the processor's cache), for a force to
    /// pass over.
    pub(super) fn chunks(&mut self) -> impl Iterator<Item = Chunk<'_>> {
        let Self { x, y, vx, vy, count, .. } = self;
        Chunk::each([x, y, vx, vy], *count)
    }

    /// Returns the arrays that every particle has an entry in: `x`, `y`, `vx` and `vy`.
    fn motion_columns(&mut self) -> [&mut Vec<f32>; 4] {
        [&mut self.x, &mut self.y, &mut self.vx, &mut self.vy]
    }
}
