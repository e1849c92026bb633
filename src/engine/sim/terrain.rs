//! The methods of [`World`] for its [`Shape`] and its [`Obstacle`]s.

use fastrand::Rng;

use super::chunk::Chunk;
use super::obstacle::evict;
use super::step::wrap;
use super::{Obstacle, Particles, Ripple, Shape, ShapePlace, Vec2, World};

const SAMPLES: usize = 256;
/// The most that is added on each axis, in px/step.
const SCATTER_SPEED: f32 = 4.0;

impl World {
    /// Moves no particles. Returns the previous shape.
    pub fn set_shape(&mut self, shape: Option<Shape>) -> Option<Shape> {
        std::mem::replace(&mut *self.shape, shape)
    }

    /// The particles of an anchored shape move with it at once. Others fly there over the next
    /// steps.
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

    /// Also brings back any particles that the shape led out of the field or into an obstacle.
    pub fn drop_shape(&mut self) {
        self.set_shape(None);
        let size = self.size();
        self.particles.move_each(|at| wrap(at, size));
        self.evict_from_obstacles();
    }

    /// Breaks up a shape that was removed. With drift alone, its outline would linger for a minute.
    pub fn scatter(&mut self) {
        let count = self.particles.count();
        let Particles { vx, vy, .. } = &mut *self.particles;
        for speed in vx[..count].iter_mut().chain(&mut vy[..count]) {
            *speed += (2.0 * self.rng.f32() - 1.0) * SCATTER_SPEED;
        }
    }

    /// Estimates the share of the particles within `distance` px of their points, or 0 with no shape.
    pub fn share_on_shape(&self, distance: f32) -> f32 {
        // The first ones are spread evenly, and never stray in a wind.
        let (Some(shape), samples) = (self.shape(), self.particles.count().min(SAMPLES)) else {
            return 0.0;
        };
        let is_unsettled =
            |&index: &usize| self.particles.position(index).distance(shape.point(index)) > distance;
        1.0 - (0..samples).filter(is_unsettled).count() as f32 / samples.max(1) as f32
    }

    /// Lasts until the shape is replaced. See [`Shape::pace`].
    pub fn drive_shape(&mut self, pace: f32, ripple: Option<Ripple>) {
        if let Some(shape) = &mut *self.shape {
            (shape.pace, shape.ripple) = (pace, ripple);
        }
    }

    /// Gives each particle the position and velocity at its index in `starts`, which wraps around.
    pub fn restart_from(&mut self, starts: &[(Vec2, Vec2)]) {
        for (index, &(at, velocity)) in
            starts.iter().cycle().take(self.particles.count()).enumerate()
        {
            self.particles.teleport(index, at);
            (self.particles.vx[index], self.particles.vy[index]) = (velocity.x, velocity.y);
        }
    }

    pub fn shape(&self) -> Option<&Shape> {
        self.shape.as_ref()
    }

    /// Puts every particle at rest on its point.
    pub fn finish_shape(&mut self) {
        let Some(shape) = &*self.shape else { return };
        self.displaced.clear();
        for index in 0..self.particles.count() {
            self.particles.teleport(index, shape.point(index));
            (self.particles.vx[index], self.particles.vy[index]) = (0.0, 0.0);
        }
    }

    /// First puts back the particles that the old obstacles displaced since the last step, because
    /// a stopped field takes no steps that would refill the space.
    pub fn set_obstacles(&mut self, obstacles: Vec<Obstacle>) {
        if obstacles != self.obstacles {
            self.obstacles = obstacles;
            self.restore_displaced();
            self.evict_from_obstacles();
        }
    }

    pub fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    pub fn is_obstructed(&self, at: Vec2) -> bool {
        self.obstacles.iter().any(|obstacle| obstacle.contains(at))
    }

    /// Call it after placing particles other than by a step.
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

    pub(super) fn restore_displaced(&mut self) {
        while let Some((index, place)) = self.displaced.pop() {
            self.particles.teleport(index, place);
        }
    }
}
