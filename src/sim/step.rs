//! Moves every particle by one step: a chunk at a time, and in that, one force at a time.

use fastrand::Rng;

use super::chunk::{CHUNK, Chunk, Column, FlaggedBlocks};
use super::currents::Currents;
use super::drift::Drift;
use super::forces::{apply_tool, freeze};
use super::gravity::GravitySource;
use super::lanes::{Floats, LANES, blocks};
use super::obstacle::{STANDOFF, STANDOFF_IN_WIND, evict};
use super::wind::Wind;
use super::{
    Body, BodyKind, Cursors, DETAILED, MAX_BODIES, Obstacle, Particles, Rect, Shape, Vec2,
};
use crate::tool::{ToolKind, USUAL_FRICTION};

/// Less than a horizon's width, so that nothing tunnels through one.
const SPEED_LIMIT: f32 = 14.0;
/// The most speed at which a consumed particle comes back in. Were it the same for all, they would
/// advance from the edges as a frame.
const RESPAWN_SPEED: f32 = 2.4;
/// Drift, currents and a galaxy's arms are weak, and change slowly. So chunks of dust take turns to
/// get several steps' worth at once: this many, in a fully dense field.
const LONGEST_STRIDE: f32 = 8.0;
/// The share of their drift that particles keep in a wind, whose heading it would blur.
const DRIFT_IN_WIND: f32 = 0.35;

/// The conditions of one step.
pub struct Step<'a> {
    pub field: Vec2,
    pub cursors: Cursors<'a>,
    pub bodies: &'a [Body],
    pub shape: Option<&'a Shape>,
    pub obstacles: &'a [Obstacle],
    pub currents: Currents,
    pub wind: Option<Wind<'a>>,
    pub denseness: f32,
    /// How many came before it.
    pub steps: u64,
}

/// How many particles each body consumed.
pub type Consumed = [u32; MAX_BODIES];

impl Step<'_> {
    pub fn run(&self, particles: &mut Particles, rng: &mut Rng) -> Consumed {
        let count = particles.count();
        let Particles { x, y, vx, vy, size, headings, trails, .. } = particles;
        trails.push(&x[..count], &y[..count]);
        headings.turn(count);

        let Cursors { tool, list: cursors, .. } = self.cursors;
        let mut sources = [GravitySource::default(); MAX_BODIES];
        for (source, body) in sources.iter_mut().zip(self.bodies) {
            *source = GravitySource::of(body, self.bodies, self.field, self.denseness, self.steps);
        }
        let usual_friction = if cursors.is_empty() { USUAL_FRICTION } else { tool.row().friction };
        let mut friction: Column = [[usual_friction; LANES]; CHUNK / LANES];
        let standoff = if self.wind.is_some() { STANDOFF_IN_WIND } else { STANDOFF };
        let mut flagged = FlaggedBlocks::NONE;
        let (salt, mut consumed) = (rng.u32(..), [0; MAX_BODIES]);

        for mut chunk in Chunk::each([x, y, vx, vy], count) {
            let chunk = &mut chunk;
            let (drift, slow_steps) =
                (headings.drift(chunk.first, self.denseness), self.slow_steps(chunk));
            let before = (tool.row().kind == ToolKind::Brake).then(|| chunk.velocities());
            if let Some(shape) = self.shape {
                shape.pull(chunk, self.cursors, self.bodies, self.wind.as_ref(), !salt);
            } else {
                if let Some(wind) = &self.wind {
                    wind.blow(chunk, blocks(&size[chunk.first % DETAILED..]), usual_friction);
                }
                if let Some(steps) = slow_steps {
                    self.wander(chunk, &drift, steps);
                }
            }
            for cursor in cursors.iter().filter(|cursor| !self.is_smothered(cursor.at)) {
                apply_tool(chunk, self.cursors, cursor, &mut friction, salt);
            }
            for ((body, source), consumed) in self.bodies.iter().zip(&sources).zip(&mut consumed) {
                match body.kind {
                    BodyKind::Repulsor => {
                        source.repulsor(chunk, drift.heading_x, &mut friction, salt)
                    }
                    BodyKind::Singularity => {
                        source.singularity(chunk, &mut flagged);
                        if let Some(steps) = slow_steps {
                            source.arms(chunk, steps, salt);
                        }
                        chunk.revisit(&mut flagged, |index, at, velocity| {
                            if source.has_swallowed(*at) {
                                (*at, *velocity) = respawn(self.field, rng);
                                trails.collapse(index, *at);
                                *consumed += 1;
                            }
                        });
                    }
                }
            }
            if let Some(before) = &before {
                cursors.iter().for_each(|cursor| freeze(chunk, cursor.at, before, &mut friction));
            }
            self.obstacles.iter().for_each(|obstacle| obstacle.deflect(chunk, standoff));
            travel(chunk, self.field, &mut friction, usual_friction, &mut flagged);
            chunk.revisit(&mut flagged, |index, at, _| {
                let wrapped = self.confined(*at);
                if std::mem::replace(at, wrapped) != wrapped {
                    trails.collapse(index, wrapped);
                }
            });
            evict(self.obstacles, chunk, self.field, rng, |index, _, to| {
                trails.collapse(index, to)
            });
        }
        consumed
    }

    /// Where a particle goes that has left the field.
    fn confined(&self, at: Vec2) -> Vec2 {
        match self.shape.map(Shape::place) {
            // Its points may be at the edge, and to wrap would send it across the whole field.
            Some(place) if place.is_anchored => {
                place.bounds.joined(Rect::from_origin(self.field)).nearest_inside(at, 0.0)
            }
            _ => wrap(at, self.field),
        }
    }

    /// A tool that pulls from inside an obstacle would only pack the field around it.
    fn is_smothered(&self, cursor: Vec2) -> bool {
        self.cursors.tool.row().pulls
            && self.obstacles.iter().any(|obstacle| obstacle.contains(cursor))
    }

    /// How many steps' worth of the slow forces a chunk gets now, if it is its turn.
    fn slow_steps(&self, chunk: &Chunk) -> Option<f32> {
        let stride = if chunk.first < DETAILED {
            1.0
        } else {
            (LONGEST_STRIDE * self.denseness).max(1.0).floor()
        };
        (self.steps + (chunk.first / CHUNK) as u64).is_multiple_of(stride as u64).then_some(stride)
    }

    /// Drift and currents, for some `steps` at once.
    #[inline(never)]
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    fn wander(&self, chunk: &mut Chunk, drift: &Drift, steps: f32) {
        let currents = self.currents;
        let drifting = if self.wind.is_some() { steps * DRIFT_IN_WIND } else { steps };
        chunk.pass(
            #[inline(always)]
            |motion| {
                let (across, down) = drift.of(motion.block);
                motion.push(across * drifting, down * drifting);
                if currents.flowing() {
                    let (across, down) = currents.at(motion.x, motion.y);
                    motion.push(across * steps, down * steps);
                }
            },
        );
    }
}

/// Applies `friction`, which it sets back to `usual`, and the speed limit. Then it moves each
/// particle, and notes where some have `left` the field.
#[inline(never)]
#[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
fn travel(
    chunk: &mut Chunk,
    field: Vec2,
    friction: &mut Column,
    usual: f32,
    left: &mut FlaggedBlocks,
) {
    chunk.pass(
        #[inline(always)]
        |motion| {
            let factor = Floats::load(friction, motion.block);
            Floats::splat(usual).store(friction, motion.block);
            let (mut vx, mut vy) = (motion.vx * factor, motion.vy * factor);
            let speed_squared = vx.squared() + vy.squared();
            if speed_squared.above(SPEED_LIMIT * SPEED_LIMIT).any() {
                let allowed = SPEED_LIMIT / speed_squared.sqrt().at_least(SPEED_LIMIT);
                (vx, vy) = (vx * allowed, vy * allowed);
            }
            let (x, y) = (motion.x + vx, motion.y + vy);
            (motion.x, motion.y, motion.vx, motion.vy) = (x, y, vx, vy);
            left.note_if(
                x.below(0.0) | x.above(field.x) | y.below(0.0) | y.above(field.y),
                motion.block,
            );
        },
    );
}

pub(super) fn wrap(at: Vec2, field: Vec2) -> Vec2 {
    let axis = |at: f32, extent: f32| {
        if at >= 0.0 && at <= extent {
            at
        } else {
            (at - (at / extent).floor() * extent).clamp(0.0, extent)
        }
    };
    Vec2::new(axis(at.x, field.x), axis(at.y, field.y))
}

/// A point on the border, evenly by length, and a velocity into the field from there.
fn respawn(field: Vec2, rng: &mut Rng) -> (Vec2, Vec2) {
    let (along, speed) = (rng.f32() * (field.x + field.y), RESPAWN_SPEED * rng.f32());
    let (side, inward) = if rng.bool() { (0.0, speed) } else { (1.0, -speed) };
    if along < field.x {
        (Vec2::new(along, side * field.y), Vec2::new(0.0, inward))
    } else {
        (Vec2::new(side * field.x, (along - field.x).min(field.y)), Vec2::new(inward, 0.0))
    }
}
