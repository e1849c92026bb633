//! The methods of [`World`] for the shape that particles form, and the obstacles they flow around.

use fastrand::Rng;

use super::chunk::Chunk;
use super::obstacle::evict;
use super::step::wrap;
use super::{Obstacle, Particles, Shape, ShapePlace, Vec2, World};

/// How many particles are sampled to estimate whether they have finished forming a word or picture.
const SAMPLES: usize = 64;
/// How near to its point of a word or picture a particle must be to count as settled, in CSS
/// pixels. It allows for the constant jitter.
const SETTLED_DISTANCE: f32 = 3.0;
/// The most speed on each axis that [`World::scatter`] adds to a particle, in CSS pixels per step.
/// The push breaks up a word or picture that was removed.
const SCATTER_SPEED: f32 = 4.0;

impl World {
    /// Sets or clears the shape (a word or picture) that the particles are pulled toward, without
    /// moving any of them.
    pub fn set_shape(&mut self, shape: Option<Shape>) {
        *self.shape = shape;
    }

    /// Moves the word or picture, if there is one. If it was anchored to a page element, its
    /// particles move with it at once. Otherwise they fly to the new position over the next steps.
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

    /// Removes the word or picture that the particles form, and brings back any particles that it
    /// led out of the field or into an obstacle.
    pub fn drop_shape(&mut self) {
        self.set_shape(None);
        let size = self.size();
        self.particles.move_each(|at| wrap(at, size));
        self.evict_from_obstacles();
    }

    /// Gives each particle a random push, to break up a word or picture that was removed. With
    /// drift alone, its outline would linger for a minute.
    pub fn scatter(&mut self) {
        let count = self.particles.count();
        let Particles { vx, vy, .. } = &mut *self.particles;
        for speed in vx[..count].iter_mut().chain(&mut vy[..count]) {
            *speed += (2.0 * self.rng.f32() - 1.0) * SCATTER_SPEED;
        }
    }

    /// Estimates the share of the particles, from 0 to 1, that have reached their points of the
    /// word or picture. Returns 0 if there is none.
    pub fn share_on_shape(&self) -> f32 {
        let (Some(shape), count) = (self.shape(), self.particles.count()) else { return 0.0 };
        let samples = count.min(SAMPLES);
        let is_unsettled = |nth: &usize| {
            let index = nth * (count / samples);
            self.particles.position(index).distance(shape.point(index)) > SETTLED_DISTANCE
        };
        1.0 - (0..samples).filter(is_unsettled).count() as f32 / samples.max(1) as f32
    }

    /// Returns the word or picture that the particles are forming, if any.
    pub fn shape(&self) -> Option<&Shape> {
        self.shape.as_ref()
    }

    /// Puts every particle at rest on its point of the word or picture at once, if there is one.
    pub fn finish_shape(&mut self) {
        let Some(shape) = &*self.shape else { return };
        self.displaced.clear();
        for index in 0..self.particles.count() {
            self.particles.teleport(index, shape.point(index));
            (self.particles.vx[index], self.particles.vy[index]) = (0.0, 0.0);
        }
    }

    /// Replaces the obstacles (boxes that particles flow around), and moves particles out of the
    /// new ones.
    ///
    /// Particles that the old obstacles displaced since the last step are put back first, because a
    /// stopped field takes no steps that would refill the space that an obstacle leaves.
    pub fn set_obstacles(&mut self, obstacles: Vec<Obstacle>) {
        if obstacles != self.obstacles {
            self.obstacles = obstacles;
            self.restore_displaced();
            self.evict_from_obstacles();
        }
    }

    /// Returns the boxes, such as page elements, that particles flow around.
    pub fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    /// Returns whether `at` is inside any obstacle (a box that particles flow around).
    pub fn is_obstructed(&self, at: Vec2) -> bool {
        self.obstacles.iter().any(|obstacle| obstacle.contains(at))
    }

    /// Moves particles out of the boxes that they flow around, unless they are forming a word or
    /// picture, and records where they were. Call it after placing particles other than by a step.
    pub(super) fn evict_from_obstacles(&mut self) {
        if self.shape.is_some() {
            return;
        }
        let (count, size) = (self.particles.count(), self.size());
        let (mut rng, displaced) = (Rng::with_seed(!self.seed() as u64), &mut self.displaced);
        let Particles { x, y, vx, vy, trails, .. } = &mut *self.particles;
        for mut chunk in Chunk::each([x, y, vx, vy], count) {
            evict(&self.obstacles, &mut chunk, size, &mut rng, |index, from, to| {
                trails.collapse(index, to);
                // If there is no memory to record the move, the particle is never put back.
                if displaced.try_reserve(1).is_ok() {
                    displaced.push((index, from));
                }
            });
        }
    }

    /// Puts back the particles that were moved out of obstacles (boxes that they flow around) since
    /// the last step, so that a box that has moved leaves no hole.
    pub(super) fn restore_displaced(&mut self) {
        while let Some((index, place)) = self.displaced.pop() {
            self.particles.teleport(index, place);
        }
    }
}
