use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use fastrand::Rng;

use super::lanes::WIDEST;
use super::trails::{TRAIL_POINTS, Trails};
use super::{OutOfMemory, Vec2, try_filled};

/// The radius of a particle's core.
pub const SIZE_RANGE: RangeInclusive<f32> = 0.8..=2.0;

/// A structure of arrays with a live count. Adding and removing never allocate.
#[derive(Default)]
pub struct Particles {
    count: usize,
    pub x: Vec<f32>,
    pub y: Vec<f32>,
    pub vx: Vec<f32>,
    pub vy: Vec<f32>,
    pub size: Vec<f32>,
    /// The colour seed: a place on the theme's ramp, in `0..1`.
    pub hue: Vec<f32>,
    /// The unit vector along which the particle drifts.
    pub(super) heading_x: Vec<f32>,
    pub(super) heading_y: Vec<f32>,
    pub trails: Trails,
}

impl Particles {
    pub(super) fn with_capacity(capacity: usize) -> Result<Self, OutOfMemory> {
        let capacity = capacity.next_multiple_of(WIDEST);
        // The largest buffer goes first, so that a hopeless request costs nothing.
        let mut particles = Self { trails: Trails::new(capacity)?, ..Self::default() };
        for column in particles.columns() {
            *column = try_filled(capacity, 0.0)?;
        }
        Ok(particles)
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
        self.trails.point(index, 0).lerp(self.position(index), blend)
    }

    /// The trail to draw, head first. Its tail is blended too, so it never jumps in length.
    pub fn drawn_trail(&self, index: usize, blend: f32) -> [Vec2; TRAIL_POINTS + 1] {
        let mut trail = [self.drawn_at(index, blend); TRAIL_POINTS + 1];
        for (age, point) in trail[1..].iter_mut().enumerate() {
            *point = self.trails.point(index, age);
        }
        trail[TRAIL_POINTS] = trail[TRAIL_POINTS].lerp(trail[TRAIL_POINTS - 1], blend);
        trail
    }

    /// Adds a particle, if there is room.
    pub(super) fn push(&mut self, at: Vec2, velocity: Vec2, hue: f32, rng: &mut Rng) {
        let index = self.count;
        if index == self.capacity() {
            return;
        }
        self.count += 1;
        self.teleport(index, at);
        self.set_velocity(index, velocity);
        // Mostly small, with a few large ones, like stars.
        let size = rng.f32();
        self.size[index] =
            SIZE_RANGE.start() + (SIZE_RANGE.end() - SIZE_RANGE.start()) * size * size * size;
        self.hue[index] = hue.clamp(0.0, 0.999);
        let heading = Vec2::from_angle(rng.f32() * TAU);
        (self.heading_x[index], self.heading_y[index]) = (heading.x, heading.y);
    }

    pub(super) fn swap_remove(&mut self, index: usize) {
        self.count -= 1;
        let last = self.count;
        for column in self.columns() {
            column[index] = column[last];
        }
        self.trails.copy(last, index);
    }

    pub(super) fn truncate(&mut self, count: usize) {
        self.count = self.count.min(count);
    }

    /// Takes over as many of `other`'s particles as fit.
    pub(super) fn copy_from(&mut self, other: &mut Self) {
        let count = other.count.min(self.capacity());
        self.count = count;
        for (to, from) in self.columns().into_iter().zip(other.columns()) {
            to[..count].copy_from_slice(&from[..count]);
        }
        for index in 0..count {
            self.trails.collapse(index, self.position(index));
        }
    }

    /// Moves a particle without leaving a trail.
    pub(super) fn teleport(&mut self, index: usize, to: Vec2) {
        (self.x[index], self.y[index]) = (to.x, to.y);
        self.trails.collapse(index, to);
    }

    pub(super) fn set_velocity(&mut self, index: usize, velocity: Vec2) {
        (self.vx[index], self.vy[index]) = (velocity.x, velocity.y);
    }

    fn columns(&mut self) -> [&mut Vec<f32>; 8] {
        let Self { x, y, vx, vy, size, hue, heading_x, heading_y, .. } = self;
        [x, y, vx, vy, size, hue, heading_x, heading_y]
    }
}
