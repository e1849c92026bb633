//! Moves every particle by one step, a chunk at a time. Each force makes one pass over the chunk.

use fastrand::Rng;

use super::chunk::{CHUNK, Chunk, Column, FlaggedBlocks};
use super::currents::Currents;
use super::drift::Drift;
use super::fluid::{Fluid, Stirrers};
use super::forces::{apply_tool, freeze};
use super::gravity::GravitySource;
use super::lanes::{Floats, LANES, blocks};
use super::obstacle::{STANDOFF, STANDOFF_IN_WIND, evict};
use super::shape::restrain;
use super::wind::{EVEN_SIZES, Wind};
use super::{
    Body, BodyKind, Cursor, Cursors, DETAILED_COUNT, MAX_BODIES, Obstacle, Particles, Shape, Vec2,
};
use crate::tables::bounded::Bounded;
use crate::tables::tool::ToolKind;

/// In px/step. It is less than the smallest black hole's diameter, so no particle jumps one.
const SPEED_LIMIT: f32 = 14.0;
/// In px/step. Each particle gets a random share of it, or they would advance as one rectangle.
const RESPAWN_SPEED: f32 = 2.4;
/// To save work, a fully dense field gets the weak forces (drift, currents and arms) only once in
/// this many steps, that many times as strongly. The first [`DETAILED_COUNT`] get them always.
const LONGEST_STRIDE: f32 = 8.0;

/// Everything that acts on the particles during one step.
pub struct Step<'a> {
    pub field: Vec2,
    pub cursors: Cursors<'a>,
    pub bodies: &'a [Body],
    pub shape: Option<&'a Shape>,
    pub obstacles: &'a [Obstacle],
    pub currents: Currents,
    /// The factor on velocity after all of the forces.
    pub friction: f32,
    pub fluid: Option<(&'a Fluid, &'a Stirrers)>,
    /// How firmly the shape holds its particles, in `0..=1`.
    pub firmness: f32,
    /// Ink must move all alike, or its threads would blur.
    pub is_marbled: bool,
    pub wind: Option<Wind>,
    pub denseness: f32,
    /// How many steps were taken before this one.
    pub steps: u64,
}

/// How many particles each body consumed in a step, in the order of the world's bodies.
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
        let usual_friction = self.friction;
        let mut friction: Column = [[usual_friction; LANES]; CHUNK / LANES];
        let standoff = if self.wind.is_some() { STANDOFF_IN_WIND } else { STANDOFF };
        let only_hovers = self.fluid.is_none()
            && !cursors.is_empty()
            && cursors.iter().all(|cursor| !cursor.pressed);
        let mut flagged = FlaggedBlocks::NONE;
        let (salt, mut consumed) = (rng.u32(..), [0; MAX_BODIES]);

        for mut chunk in Chunk::each([x, y, vx, vy], count) {
            let chunk = &mut chunk;
            let (drift, slow_steps) =
                (headings.drift(chunk.first, self.denseness), self.slow_steps(chunk));
            let before = tool.brakes().then(|| chunk.velocities());
            let wind = self.wind.as_ref();
            let hold = self.shape.map(|shape| shape.pull(chunk, self, !salt));
            if hold.is_none() {
                if let Some(wind) = wind {
                    let sizes = if self.is_marbled {
                        &EVEN_SIZES
                    } else {
                        blocks(&size[chunk.first % DETAILED_COUNT..])
                    };
                    wind.blow(chunk, sizes, usual_friction);
                }
                if let Some(steps) = slow_steps.filter(|_| !self.is_marbled) {
                    self.wander(chunk, &drift, steps);
                }
            }
            if let Some((fluid, _)) = self.fluid {
                fluid.carry(chunk);
            }
            // A hovering tool reaches the whole field, and would blur all of a shape.
            let held = hold.filter(|_| only_hovers).map(|hold| (chunk.velocities(), hold));
            for (nth, cursor) in cursors.iter().enumerate() {
                let share = self.tool_share(nth, cursor);
                if share > 0.01 {
                    let force = self.cursors.force * share;
                    apply_tool(
                        chunk,
                        Cursors { force, ..self.cursors },
                        cursor,
                        &mut friction,
                        salt,
                    );
                }
            }
            if let Some((before, hold)) = &held {
                restrain(chunk, before, hold);
            }
            for ((body, source), consumed) in self.bodies.iter().zip(&sources).zip(&mut consumed) {
                match body.kind {
                    BodyKind::Repulsor if self.wind.is_some() => source.repulsor_in_wind(chunk),
                    BodyKind::Repulsor => {
                        source.repulsor(chunk, drift.heading_x, &mut friction, salt)
                    }
                    BodyKind::Singularity => {
                        source.singularity(chunk, &mut flagged);
                        if let Some(steps) = slow_steps {
                            source.arms(chunk, steps, salt);
                        }
                        chunk.revisit(&mut flagged, |index, at, velocity| {
                            if source.is_inside_horizon(*at) {
                                (*at, *velocity) = respawn(self.field, rng);
                                trails.collapse(index, *at);
                                *consumed += 1;
                            }
                        });
                    }
                }
            }
            if let Some(before) = &before {
                for cursor in cursors {
                    freeze(chunk, cursor.at, before, &mut friction);
                }
            }
            for obstacle in self.obstacles {
                obstacle.deflect(chunk, standoff);
            }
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

    /// An anchored shape's points may be at the edge, where wrapping would send a particle across
    /// the field. So its particles may leave, and the pull brings them back.
    fn confined(&self, at: Vec2) -> Vec2 {
        if self.shape.is_some_and(|shape| shape.place().is_anchored) {
            at
        } else {
            wrap(at, self.field)
        }
    }

    /// A tool that pulls is skipped inside an obstacle, where it would only pack particles around
    /// it. In a fluid, a force gives way to stirring.
    fn tool_share(&self, nth: usize, cursor: &Cursor) -> f32 {
        let row = self.cursors.tool.row();
        match self.fluid {
            _ if row.pulls
                && self.obstacles.iter().any(|obstacle| obstacle.contains(cursor.at)) =>
            {
                0.0
            }
            Some((_, stirrers)) if matches!(row.kind, ToolKind::Force) => stirrers.tool_share(nth),
            _ => 1.0,
        }
    }

    /// Returns how many steps' worth of weak forces `chunk` gets now. See [`LONGEST_STRIDE`].
    fn slow_steps(&self, chunk: &Chunk) -> Option<f32> {
        let stride = if chunk.first < DETAILED_COUNT {
            1.0
        } else {
            (LONGEST_STRIDE * self.denseness).max(1.0).floor()
        };
        (self.steps + (chunk.first / CHUNK) as u64).is_multiple_of(stride as u64).then_some(stride)
    }

    /// Applies `steps` steps' worth of drift and currents.
    #[inline(never)]
    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    fn wander(&self, chunk: &mut Chunk, drift: &Drift, steps: f32) {
        let currents = self.currents;
        chunk.pass(
            #[inline(always)]
            |particles| {
                let (across, down) = match &self.wind {
                    Some(wind) => wind.tame_drift(drift.of(particles.block)),
                    None => drift.of(particles.block),
                };
                particles.push(across * steps, down * steps);
                if currents.flowing() {
                    let (across, down) = currents.at(particles.x, particles.y);
                    particles.push(across * steps, down * steps);
                }
            },
        );
    }
}

/// Applies `friction` and the speed limit, and moves the particles. It resets `friction` to `usual`
/// for the next chunk, and flags in `left` each block with a particle outside the field.
#[inline(never)]
#[cfg_attr(simd, target_feature(enable = "simd128"))]
fn travel(
    chunk: &mut Chunk,
    field: Vec2,
    friction: &mut Column,
    usual: f32,
    left: &mut FlaggedBlocks,
) {
    chunk.pass(
        #[inline(always)]
        |particles| {
            let factor = Floats::load(friction, particles.block);
            Floats::splat(usual).store(friction, particles.block);
            let (mut vx, mut vy) = (particles.vx * factor, particles.vy * factor);
            let speed_squared = vx.squared() + vy.squared();
            if speed_squared.above(SPEED_LIMIT * SPEED_LIMIT).any() {
                let allowed = SPEED_LIMIT / speed_squared.sqrt().at_least(SPEED_LIMIT);
                (vx, vy) = (vx * allowed, vy * allowed);
            }
            let (x, y) = (particles.x + vx, particles.y + vy);
            (particles.x, particles.y, particles.vx, particles.vy) = (x, y, vx, vy);
            left.flag_if(
                x.below(0.0) | x.above(field.x) | y.below(0.0) | y.above(field.y),
                particles.block,
            );
        },
    );
}

pub(super) fn wrap(at: Vec2, field: Vec2) -> Vec2 {
    let axis = |at: f32, extent: f32| {
        if at >= 0.0 && at <= extent {
            at
        } else {
            (at - (at / extent).floor() * extent).bounded(0.0, extent)
        }
    };
    Vec2::new(axis(at.x, field.x), axis(at.y, field.y))
}

/// Returns a random point on the border, chosen evenly by length, and a velocity straight inward.
fn respawn(field: Vec2, rng: &mut Rng) -> (Vec2, Vec2) {
    let (along, speed) = (rng.f32() * (field.x + field.y), RESPAWN_SPEED * rng.f32());
    let (side, inward) = if rng.bool() { (0.0, speed) } else { (1.0, -speed) };
    if along < field.x {
        (Vec2::new(along, side * field.y), Vec2::new(0.0, inward))
    } else {
        (Vec2::new(side * field.x, (along - field.x).min(field.y)), Vec2::new(inward, 0.0))
    }
}
