//! What a [`World`] has besides bodies: a shape to form, and obstacles to flow around.

use super::chunk::Chunk;
use super::obstacle::evict;
use super::{Obstacle, Particles, Shape, Vec2, World};

/// The most speed with which particles leave a shape that has let them go.
const LETTING_GO: f32 = 4.0;

impl World {
    /// Without one the particles scatter, as drift alone would leave its ghost for a minute.
    pub fn set_shape(&mut self, shape: Option<Shape>) {
        if std::mem::replace(&mut self.shape, shape).is_some() && self.shape.is_none() {
            let count = self.particles.count();
            let Particles { vx, vy, .. } = &mut self.particles;
            for speed in vx[..count].iter_mut().chain(&mut vy[..count]) {
                *speed += (2.0 * self.rng.f32() - 1.0) * LETTING_GO;
            }
        }
    }

    pub fn shape(&self) -> Option<&Shape> {
        self.shape.as_ref()
    }

    /// A particle's place on the ramp of colours, in `0..1`.
    #[inline(always)]
    pub fn hue(&self, index: usize) -> f32 {
        match &self.shape {
            Some(shape) => shape.hues()[index % shape.hues().len()],
            None => self.particles.hue(index),
        }
    }

    /// Puts every particle on its point at once.
    pub fn finish_shape(&mut self) {
        let (Some(shape), size) = (&self.shape, self.size()) else { return };
        for index in 0..self.particles.count() {
            self.particles.teleport(index, shape.point(index, size));
            (self.particles.vx[index], self.particles.vy[index]) = (0.0, 0.0);
        }
        self.clear_obstacles();
    }

    /// Returns whether that is a change.
    pub fn set_obstacles(&mut self, obstacles: Vec<Obstacle>) -> bool {
        let changed = std::mem::replace(&mut self.obstacles, obstacles) != self.obstacles;
        if changed {
            self.clear_obstacles();
        }
        changed
    }

    pub fn is_obstructed(&self, at: Vec2) -> bool {
        self.obstacles.iter().any(|obstacle| obstacle.contains(at))
    }

    /// Call when particles have been placed other than by a step.
    pub(super) fn clear_obstacles(&mut self) {
        let (count, size) = (self.particles.count(), self.size());
        let Particles { x, y, vx, vy, trails, .. } = &mut self.particles;
        for mut chunk in Chunk::each([x, y, vx, vy], count) {
            evict(&self.obstacles, &mut chunk, size, &mut self.rng, |index, at| {
                trails.collapse(index, at)
            });
        }
    }
}
