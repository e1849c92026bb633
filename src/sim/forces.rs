//! What each tool does to a particle's velocity: the original [`formulas`], and the named terms
//! that we add to them.

use super::formulas::{self, VORTEX_CORE};
use super::lanes::{Floats, Mask};
use super::{Cursor, Vec2};
use crate::tool::Tool;

/// At the formulas' own gain of 1 the field crawls, and their caps never apply.
const TOOL_GAIN: f32 = 100.0;
/// Less than a horizon's width, so that nothing tunnels through one.
pub const SPEED_LIMIT: f32 = 14.0;
/// Attract shakes what it has gathered, which would otherwise be one pixel.
const SWARM_RADIUS: f32 = 50.0;
const SWARM_JITTER: f32 = 1.0;
pub const FREEZE_RADIUS: f32 = 90.0;
const FREEZE_DAMPING: f32 = 0.78;
pub const ERASE_REACH: f32 = 90.0;
const ERASE_SUCTION: f32 = 1.3;
/// Without drag, what Erase sucks in would swing past its mouth.
const ERASE_DRAG: f32 = 0.88;

/// A block of particles part-way through a step.
pub struct Motion {
    pub x: Floats,
    pub y: Floats,
    pub vx: Floats,
    pub vy: Floats,
    /// What the velocity is multiplied by, once every force is in.
    pub friction: Floats,
    /// Of the direction in which each drifts.
    pub heading_x: Floats,
    pub block: usize,
    pub salt: u32,
}

/// The distance and unit vector from particles to a point.
pub struct Bearing {
    pub distance: Floats,
    pub x: Floats,
    pub y: Floats,
}

impl Motion {
    /// The rule of each tool.
    #[inline(always)]
    pub fn apply_tool(&mut self, tool: Tool, cursor: &Cursor, force: f32) {
        let strength = force * cursor.share();
        match tool {
            Tool::Attract => self.attract(cursor.at, strength),
            Tool::Repel => self.repel(cursor.at, strength),
            Tool::Vortex => self.vortex(cursor.at, strength),
            Tool::Erase if cursor.pressed => self.suck(cursor.at),
            // Freeze comes after every force, and the rest add or remove things.
            Tool::Erase | Tool::Freeze | Tool::Spawn | Tool::Singularity | Tool::Repulsor => {}
        }
    }

    #[inline(always)]
    fn attract(&mut self, at: Vec2, strength: f32) {
        let to = self.bearing(at);
        self.pull(&to, formulas::attract(to.distance, TOOL_GAIN) * strength);
        // Jitter is a random walk, so its square is what must match the pull.
        self.jitter(to.distance.below(SWARM_RADIUS), SWARM_JITTER * strength.sqrt());
    }

    #[inline(always)]
    fn repel(&mut self, at: Vec2, strength: f32) {
        let to = self.bearing(at);
        self.pull(&to, formulas::repel(to.distance, TOOL_GAIN) * -strength);
    }

    #[inline(always)]
    fn vortex(&mut self, at: Vec2, strength: f32) {
        let to = self.bearing(at);
        // The centripetal force of the present orbit, whatever the strength that started it.
        let sideways = self.vx * to.y - self.vy * to.x;
        let orbit_hold = sideways.squared() / to.distance.at_least(VORTEX_CORE);
        self.pull(&to, formulas::vortex_inward(to.distance, TOOL_GAIN) * strength + orbit_hold);
        self.swirl(&to, formulas::vortex_tangential(to.distance, TOOL_GAIN) * strength);
    }

    #[inline(always)]
    fn suck(&mut self, at: Vec2) {
        let to = self.bearing(at);
        let caught = to.distance.below(ERASE_REACH);
        self.pull(&to, caught.keep(Floats::splat(ERASE_SUCTION)));
        self.drag(caught, ERASE_DRAG);
    }

    /// Inside the ring, undoes this step's forces and damps the velocity from `before` them.
    #[inline(always)]
    pub fn freeze(&mut self, at: Vec2, before: (Floats, Floats)) {
        let frozen = self.bearing(at).distance.below(FREEZE_RADIUS);
        self.vx = frozen.select(before.0 * FREEZE_DAMPING, self.vx);
        self.vy = frozen.select(before.1 * FREEZE_DAMPING, self.vy);
    }

    /// Applies friction, then the speed limit.
    #[inline(always)]
    pub fn brake(&mut self) {
        let (vx, vy) = (self.vx * self.friction, self.vy * self.friction);
        let speed = (vx.squared() + vy.squared()).sqrt();
        let allowed = SPEED_LIMIT / speed.at_least(SPEED_LIMIT);
        (self.vx, self.vy) = (vx * allowed, vy * allowed);
    }

    #[inline(always)]
    pub fn bearing(&self, at: Vec2) -> Bearing {
        let (dx, dy) = (at.x - self.x, at.y - self.y);
        let distance = (dx.squared() + dy.squared()).sqrt();
        let inverse = 1.0 / distance.at_least(1e-3);
        Bearing { distance, x: dx * inverse, y: dy * inverse }
    }

    #[inline(always)]
    pub fn pull(&mut self, to: &Bearing, amount: Floats) {
        self.vx = self.vx + to.x * amount;
        self.vy = self.vy + to.y * amount;
    }

    /// Pushes clockwise around the point.
    #[inline(always)]
    pub fn swirl(&mut self, to: &Bearing, amount: Floats) {
        self.vx = self.vx + to.y * amount;
        self.vy = self.vy - to.x * amount;
    }

    #[inline(always)]
    pub fn drag(&mut self, which: Mask, factor: f32) {
        self.friction = which.select(self.friction * factor, self.friction);
    }

    #[inline(always)]
    pub fn jitter(&mut self, which: Mask, amount: f32) {
        if which.any() {
            let (x, y) = Floats::noise(self.block, self.salt);
            self.vx = self.vx + which.keep(x * amount);
            self.vy = self.vy + which.keep(y * amount);
        }
    }
}
