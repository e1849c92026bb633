//! What a [`World`] has besides bodies: a shape to form, and obstacles to flow around.

use fastrand::Rng;

use super::chunk::Chunk;
use super::obstacle::evict;
use super::step::wrap;
use super::{Obstacle, Particles, Shape, ShapePlace, Vec2, World};

/// How many particles are looked at to tell whether a shape has settled.
const SAMPLES: usize = 64;
/// A particle this many pixels from its point is on it, give or take its shimmer.
const ON_ITS_POINT: f32 = 3.0;
/// The most speed with which particles leave a shape that has let them go.
const LETTING_GO: f32 = 4.0;

impl World {
    pub fn set_shape(&mut self, shape: Option<Shape>) {
        *self.shape = shape;
    }

    /// Moves the shape. The particles of one that is anchored go with it at once, and the others fly.
    pub fn place_shape(&mut self, place: ShapePlace) {
        let Some(before) = self.shape().map(Shape::place).filter(|&before| before != place) else {
            return;
        };
        if let Some(shape) = &mut *self.shape {
            shape.place = place;
        }
        if before.is_anchored {
            let shift = place.bounds.centre() - before.bounds.centre();
            self.particles.move_each(|at| at + shift);
        }
    }

    /// Ends the shape, and brings back any particles that it has led out of the field or into an obstacle.
    pub fn drop_shape(&mut self) {
        self.set_shape(None);
        let size = self.size();
        self.particles.move_each(|at| wrap(at, size));
        self.clear_obstacles();
    }

    /// Gives each particle a random push. Drift alone would leave a shape's ghost for a minute.
    pub fn scatter(&mut self) {
        let count = self.particles.count();
        let Particles { vx, vy, .. } = &mut *self.particles;
        for speed in vx[..count].iter_mut().chain(&mut vy[..count]) {
            *speed += (2.0 * self.rng.f32() - 1.0) * LETTING_GO;
        }
    }

    /// About what share of the particles are on their points of the shape.
    pub fn share_on_shape(&self) -> f32 {
        let (Some(shape), count) = (self.shape(), self.particles.count()) else { return 0.0 };
        let samples = count.min(SAMPLES);
        let is_astray = |nth: &usize| {
            let index = nth * (count / samples);
            self.particles.position(index).distance(shape.point(index)) > ON_ITS_POINT
        };
        1.0 - (0..samples).filter(is_astray).count() as f32 / samples.max(1) as f32
    }

    pub fn shape(&self) -> Option<&Shape> {
        self.shape.as_ref()
    }

    /// Puts every particle on its point at once.
    pub fn finish_shape(&mut self) {
        let Some(shape) = &*self.shape else { return };
        self.displaced.clear();
        for index in 0..self.particles.count() {
            self.particles.teleport(index, shape.point(index));
            (self.particles.vx[index], self.particles.vy[index]) = (0.0, 0.0);
        }
    }

    /// A stopped field has no steps to fill the space that a box leaves, so the particles that the
    /// old boxes moved go back first.
    pub fn set_obstacles(&mut self, obstacles: Vec<Obstacle>) {
        if obstacles != self.obstacles {
            self.obstacles = obstacles;
            self.return_displaced();
            self.clear_obstacles();
        }
    }

    pub fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    pub fn is_obstructed(&self, at: Vec2) -> bool {
        self.obstacles.iter().any(|obstacle| obstacle.contains(at))
    }

    /// Call when particles have been placed other than by a step.
    pub(super) fn clear_obstacles(&mut self) {
        if self.shape.is_some() {
            return;
        }
        let (count, size) = (self.particles.count(), self.size());
        let (mut rng, displaced) = (Rng::with_seed(!self.seed() as u64), &mut self.displaced);
        let Particles { x, y, vx, vy, trails, .. } = &mut *self.particles;
        for mut chunk in Chunk::each([x, y, vx, vy], count) {
            evict(&self.obstacles, &mut chunk, size, &mut rng, |index, from, to| {
                trails.collapse(index, to);
                // With no memory to note it in, the particle stays where it has gone.
                if displaced.try_reserve(1).is_ok() {
                    displaced.push((index, from));
                }
            });
        }
    }

    pub(super) fn return_displaced(&mut self) {
        while let Some((index, place)) = self.displaced.pop() {
            self.particles.teleport(index, place);
        }
    }
}
