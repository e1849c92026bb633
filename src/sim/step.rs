//! The kernel that moves every particle by one step.

use fastrand::Rng;

use super::currents::Currents;
use super::forces::Motion;
use super::gravity::Source;
use super::lanes::{Floats, LANES, Lanes, blocks, blocks_mut};
use super::{Body, BodyKind, Cursors, MAX_BODIES, Particles, Vec2, formulas};
use crate::tool::Tool;

/// The push along each particle's own heading: an idle field lives, and a clump spreads again.
const DRIFT: f32 = 0.007;
/// The share of drift that gives way to currents in a dense field, where it would blur them.
const DRIFT_LOST_TO_CURRENTS: f32 = 0.5;
/// The fastest that a heading turns, in radians a step.
const DRIFT_TURN: f32 = 0.004;
/// The most speed at which a consumed particle comes back in. Were it the same for all, they would
/// advance from the edges as a frame.
const RESPAWN_SPEED: f32 = 2.4;
/// The steps in which one arm of a disc turns to where the other was.
const ARM_PERIOD: u64 = 900;
/// The shorter side of a field that has room for a whole disc.
const FULL_DISC_SIDE: f32 = 720.0;

/// The conditions of one step.
pub struct Step<'a> {
    pub field: Vec2,
    pub cursors: Cursors<'a>,
    pub bodies: &'a [Body],
    pub currents: Currents,
    pub density: f32,
    /// How many came before it.
    pub steps: u64,
}

/// How many particles each body consumed.
pub type Consumed = [u32; MAX_BODIES];

impl Step<'_> {
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub fn run(&self, particles: &mut Particles, rng: &mut Rng) -> Consumed {
        let count = particles.count();
        particles.trails.push(&particles.x[..count], &particles.y[..count]);

        let turn = (self.steps % ARM_PERIOD) as f32 / ARM_PERIOD as f32;
        let disc_scale = (self.field.x.min(self.field.y) / FULL_DISC_SIDE).clamp(0.5, 1.0);
        let mut sources = [Source::default(); MAX_BODIES];
        for (source, body) in sources.iter_mut().zip(self.bodies) {
            *source = Source {
                at: body.at,
                mass: body.acting_mass(),
                radius: body.radius(),
                disc_scale,
                turn,
            };
        }
        let acting = (!self.cursors.list.is_empty()).then_some(self.cursors.tool);
        let friction = Floats::splat(formulas::friction(acting));
        let drift = DRIFT * (1.0 - DRIFT_LOST_TO_CURRENTS * self.density);
        let salt = rng.u32(..);

        let mut consumed = [0; MAX_BODIES];
        let mut columns = Columns::of(particles);
        for block in 0..count.div_ceil(LANES) {
            let mut motion = columns.load(block, friction, salt);
            let before = (motion.vx, motion.vy);
            columns.drift(&mut motion, drift);
            let eater = self.accelerate(&mut motion, &sources);
            motion.brake();
            if self.cursors.tool == Tool::Freeze {
                for cursor in self.cursors.list {
                    motion.freeze(cursor.at, before);
                }
            }

            let (x, y) = (motion.x + motion.vx, motion.y + motion.vy);
            columns.store(&motion, x, y);
            let outside =
                x.below(0.0) | x.above(self.field.x) | y.below(0.0) | y.above(self.field.y);
            if (outside | eater.above(0.0)).any() {
                self.relocate(particles, block, eater.to_array(), &mut consumed, rng);
                columns = Columns::of(particles);
            }
        }
        consumed
    }

    /// Applies every force. Returns, for each particle, one more than the index of the body that
    /// consumes it, or zero.
    #[inline(always)]
    fn accelerate(&self, motion: &mut Motion, sources: &[Source; MAX_BODIES]) -> Floats {
        if self.currents.flowing() {
            let (across, down) = self.currents.at(motion.x, motion.y);
            (motion.vx, motion.vy) = (motion.vx + across, motion.vy + down);
        }
        for cursor in self.cursors.list {
            motion.apply_tool(self.cursors.tool, cursor, self.cursors.force);
        }
        let mut eater = Floats::splat(0.0);
        let mut index = 0;
        for body in self.bodies {
            let source = &sources[index];
            index += 1;
            match body.kind {
                BodyKind::Singularity => {
                    let consumed = motion.singularity(source, self.density);
                    eater = consumed.select(Floats::splat(index as f32), eater);
                }
                BodyKind::Repulsor => motion.repulsor(source),
            }
        }
        eater
    }

    /// Respawns the consumed particles of a block, and wraps those that left the field.
    #[inline(never)]
    fn relocate(
        &self,
        particles: &mut Particles,
        block: usize,
        eaters: Lanes,
        consumed: &mut Consumed,
        rng: &mut Rng,
    ) {
        for (index, eater) in (block * LANES..particles.count()).zip(eaters) {
            if eater > 0.0 {
                consumed[eater as usize - 1] += 1;
                let (at, inward) = random_edge(self.field, rng);
                particles.teleport(index, at);
                particles.set_velocity(index, inward * (RESPAWN_SPEED * rng.f32()));
                continue;
            }
            let at = particles.position(index);
            let wrapped = wrap(at, self.field);
            if wrapped != at {
                particles.teleport(index, wrapped);
            }
        }
    }
}

pub(super) fn wrap(at: Vec2, field: Vec2) -> Vec2 {
    let axis = |at: f32, extent: f32| {
        if (0.0..=extent).contains(&at) { at } else { at - (at / extent).floor() * extent }
    };
    Vec2::new(axis(at.x, field.x), axis(at.y, field.y)).inside(field, 0.0)
}

/// A point on the border, evenly by length, and the direction into the field from there.
fn random_edge(field: Vec2, rng: &mut Rng) -> (Vec2, Vec2) {
    let along = rng.f32() * (field.x + field.y);
    let (side, inward) = if rng.bool() { (0.0, 1.0) } else { (1.0, -1.0) };
    if along < field.x {
        (Vec2::new(along, side * field.y), Vec2::new(0.0, inward))
    } else {
        (Vec2::new(side * field.x, (along - field.x).min(field.y)), Vec2::new(inward, 0.0))
    }
}

/// The arrays that a step touches, in blocks.
struct Columns<'a> {
    x: &'a mut [Lanes],
    y: &'a mut [Lanes],
    vx: &'a mut [Lanes],
    vy: &'a mut [Lanes],
    heading_x: &'a mut [Lanes],
    heading_y: &'a mut [Lanes],
    size: &'a [Lanes],
}

impl<'a> Columns<'a> {
    #[inline(always)]
    fn of(particles: &'a mut Particles) -> Self {
        Self {
            x: blocks_mut(&mut particles.x),
            y: blocks_mut(&mut particles.y),
            vx: blocks_mut(&mut particles.vx),
            vy: blocks_mut(&mut particles.vy),
            heading_x: blocks_mut(&mut particles.heading_x),
            heading_y: blocks_mut(&mut particles.heading_y),
            size: blocks(&particles.size),
        }
    }

    #[inline(always)]
    fn load(&self, block: usize, friction: Floats, salt: u32) -> Motion {
        let (x, y) = (Floats::load(self.x, block), Floats::load(self.y, block));
        let (vx, vy) = (Floats::load(self.vx, block), Floats::load(self.vy, block));
        Motion {
            x,
            y,
            vx,
            vy,
            friction,
            heading_x: Floats::load(self.heading_x, block),
            block,
            salt,
        }
    }

    #[inline(always)]
    fn store(&mut self, motion: &Motion, x: Floats, y: Floats) {
        x.store(self.x, motion.block);
        y.store(self.y, motion.block);
        motion.vx.store(self.vx, motion.block);
        motion.vy.store(self.vy, motion.block);
    }

    /// Turns each heading a little, and pushes along it.
    #[inline(always)]
    fn drift(&mut self, motion: &mut Motion, amount: f32) {
        let block = motion.block;
        // The low digits of the size are as good as a random number, and need no array.
        let digits = Floats::load(self.size, block) * 4096.0;
        let turn = (digits - digits.floor() - 0.5) * (2.0 * DRIFT_TURN);
        let (x, y) = (Floats::load(self.heading_x, block), Floats::load(self.heading_y, block));
        let (x, y) = (x - y * turn, y + x * turn);
        // One Newton step keeps the length at 1.
        let correction = 1.5 - (x.squared() + y.squared()) * 0.5;
        (x * correction).store(self.heading_x, block);
        (y * correction).store(self.heading_y, block);
        (motion.vx, motion.vy) = (motion.vx + x * amount, motion.vy + y * amount);
    }
}
