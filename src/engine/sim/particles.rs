//! The storage for a field's particles.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::chunk::{CHUNK, Chunk};
use super::drift::Headings;
use super::trails::{TRAIL_POINTS, Trails};
use super::{OutOfMemory, Vec2, try_filled};
use crate::tables::bounded::Bounded;

/// The radius of a particle's core, in px.
pub const SIZE_RANGE: RangeInclusive<f32> = 0.8..=2.0;
/// How many particles have their own trail, size, hue and heading. The rest have no trail and reuse
/// the other values by index, so they take only 16 bytes each.
pub const DETAILED_COUNT: usize = 4_000;

/// One array for each property, allocated in advance so that adding particles never allocates.
#[derive(Default)]
pub struct Particles {
    count: usize,
    /// With `y`, the position from the field's top left corner, in px.
    pub x: Vec<f32>,
    pub y: Vec<f32>,
    /// With `vy`, the velocity in px/step.
    pub vx: Vec<f32>,
    pub vy: Vec<f32>,
    pub size: Vec<f32>,
    /// A position on the palette's ramp, in `0..1`.
    hue: Vec<f32>,
    pub(super) headings: Headings,
    pub trails: Trails,
}

impl Particles {
    /// Keeps the first `capacity` particles, and allocates whole chunks. A failure changes nothing.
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
        self.size[index % DETAILED_COUNT]
    }

    #[inline(always)]
    pub fn hue(&self, index: usize) -> f32 {
        self.hue[index % DETAILED_COUNT]
    }

    pub fn hues(&self) -> &[f32] {
        &self.hue
    }

    /// In the order x0, y0, x1, y1 and so on.
    pub fn positions(&self) -> Result<Vec<f32>, OutOfMemory> {
        let mut positions = try_filled(2 * self.count, 0.0)?;
        for (index, pair) in positions.as_chunks_mut().0.iter_mut().enumerate() {
            *pair = [self.x[index], self.y[index]];
        }
        Ok(positions)
    }

    /// `blend` runs from 0, before the last step, to 1, after it.
    #[inline(always)]
    pub fn drawn_at(&self, index: usize, blend: f32) -> Vec2 {
        self.past(index, 0).lerp(self.position(index), blend)
    }

    /// Head first. The tail is interpolated too, so that the length never jumps.
    pub fn drawn_trail(&self, index: usize, blend: f32) -> [Vec2; TRAIL_POINTS + 1] {
        let mut trail = [self.drawn_at(index, blend); TRAIL_POINTS + 1];
        for (age, point) in trail[1..].iter_mut().enumerate() {
            *point = self.past(index, age);
        }
        trail[TRAIL_POINTS] = trail[TRAIL_POINTS].lerp(trail[TRAIL_POINTS - 1], blend);
        trail
    }

    /// Returns where a particle was `age + 1` steps ago, estimated if it has no trail.
    #[inline(always)]
    fn past(&self, index: usize, age: usize) -> Vec2 {
        if index < DETAILED_COUNT {
            self.trails.point(index, age)
        } else {
            self.position(index) - self.velocity(index) * (age + 1) as f32
        }
    }

    /// Does nothing if the arrays are full.
    pub(super) fn push(&mut self, at: Vec2, velocity: Vec2, hue: f32, rng: &mut Rng) {
        let index = self.count;
        if index < self.capacity() {
            self.teleport(index, at);
            (self.vx[index], self.vy[index]) = (velocity.x, velocity.y);
            self.init_up_to(index + 1, rng, |_, _| hue);
        }
    }

    /// Raises the count. The caller must already have written the new positions and velocities.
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
            self.hue[index] = hue_at(self.position(index), rng).bounded(0.0, 0.999);
            self.headings.choose(index, rng);
            self.trails.collapse(index, self.position(index));
        }
        self.count = count;
    }

    /// Raises the count with copies of the existing particles, of which there must be at least one.
    pub(super) fn split_to(&mut self, count: usize, rng: &mut Rng) {
        let parents = self.count;
        for column in self.motion_columns() {
            for index in parents..count {
                column[index] = column[index - parents];
            }
        }
        self.init_up_to(count, rng, |_, rng| rng.f32());
    }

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

    pub(super) fn truncate(&mut self, count: usize) {
        self.count = self.count.min(count);
    }

    /// Collapses the trail too, so that the jump draws no streak.
    pub(super) fn teleport(&mut self, index: usize, to: Vec2) {
        (self.x[index], self.y[index]) = (to.x, to.y);
        self.trails.collapse(index, to);
    }

    /// Particles that do not move keep their trails.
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

    fn motion_columns(&mut self) -> [&mut Vec<f32>; 4] {
        [&mut self.x, &mut self.y, &mut self.vx, &mut self.vy]
    }
}
