//! What each tool does to a particle's velocity: the original [`formulas`], and the named terms
//! that we add to them.

use super::chunk::{Chunk, Column, ParticleBlock};
use super::formulas::{self, VORTEX_CORE};
use super::lanes::Floats;
use super::{Cursor, Cursors, Vec2};
use crate::tool::{ERASE_REACH, FREEZE_RADIUS, Tool};

/// At the formulas' own gain of 1 the field crawls, and their caps never apply.
const TOOL_GAIN: f32 = 100.0;
/// Attract shakes what it has gathered, which would otherwise be one pixel.
const SWARM_RADIUS: f32 = 50.0;
const SWARM_JITTER: f32 = 1.0;
const FREEZE_DAMPING: f32 = 0.78;
const ERASE_SUCTION: f32 = 1.3;
/// Without drag, what Erase sucks in would swing past its mouth.
const ERASE_DRAG: f32 = 0.88;
/// The speed that a burst gives at its middle, and the distance at which it gives half.
const BURST: (f32, f32) = (9.0, 170.0);

/// The rule of each tool, as one pass for one cursor.
#[inline(never)]
#[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
pub fn apply_tool(
    chunk: &mut Chunk,
    Cursors { tool, force, .. }: Cursors,
    cursor: &Cursor,
    friction: &mut Column,
    salt: u32,
) {
    let (at, strength) = (cursor.at, force * cursor.share());
    match tool {
        Tool::Attract => chunk.pass(
            #[inline(always)]
            |motion| motion.attract(at, strength, salt),
        ),
        Tool::Repel => chunk.pass(
            #[inline(always)]
            |motion| motion.repel(at, strength),
        ),
        Tool::Vortex => chunk.pass(
            #[inline(always)]
            |motion| motion.vortex(at, strength),
        ),
        Tool::Erase if cursor.pressed => chunk.pass_near(
            at,
            ERASE_REACH,
            #[inline(always)]
            |motion| motion.suck(at, friction),
        ),
        // Freeze comes after every force, and the rest add or remove things.
        Tool::Erase | Tool::Freeze | Tool::Spawn | Tool::Singularity | Tool::Repulsor => {}
    }
}

/// Inside the ring, undoes this step's forces, and damps the velocity from `before` them.
#[inline(never)]
#[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
pub fn freeze(chunk: &mut Chunk, at: Vec2, before: &[Column; 2], friction: &mut Column) {
    chunk.pass_near(
        at,
        FREEZE_RADIUS,
        #[inline(always)]
        |motion| {
            let (frozen, block) = (motion.within(FREEZE_RADIUS, at), motion.block);
            motion.vx = frozen.select(Floats::load(&before[0], block), motion.vx);
            motion.vy = frozen.select(Floats::load(&before[1], block), motion.vy);
            frozen
                .select(Floats::splat(FREEZE_DAMPING), Floats::load(friction, block))
                .store(friction, block);
        },
    );
}

#[inline(never)]
#[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
pub fn burst(chunk: &mut Chunk, at: Vec2, strength: f32) {
    chunk.pass(
        #[inline(always)]
        |motion| {
            let to = motion.bearing(at);
            // Uneven, or they would all land on one ring.
            let share = Floats::noise(motion.first, 0).0 * 0.3 + 1.0;
            motion.pull(
                &to,
                share * (-BURST.0 * strength) / (1.0 + (to.distance / BURST.1).squared()),
            );
        },
    );
}

impl ParticleBlock {
    #[inline(always)]
    fn attract(&mut self, at: Vec2, strength: f32, salt: u32) {
        let to = self.bearing(at);
        self.pull(&to, formulas::attract(to.distance, TOOL_GAIN) * strength);
        // Jitter is a random walk, so its square is what must match the pull.
        self.jitter(to.distance.below(SWARM_RADIUS), SWARM_JITTER * strength.sqrt(), salt);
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
        let orbit_hold = self.speeds(&to).1.squared() * formulas::over(to.distance, VORTEX_CORE);
        self.pull(&to, formulas::vortex_inward(to.distance, TOOL_GAIN) * strength + orbit_hold);
        self.swirl(&to, formulas::vortex_tangential(to.distance, TOOL_GAIN) * strength);
    }

    #[inline(always)]
    fn suck(&mut self, at: Vec2, friction: &mut Column) {
        let caught = self.within(ERASE_REACH, at);
        self.pull(&self.bearing(at), caught.keep(Floats::splat(ERASE_SUCTION)));
        self.drag(caught, ERASE_DRAG, friction);
    }
}
