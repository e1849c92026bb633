//! How each tool changes a particle's velocity: the original [`formulas`], plus added terms.

use super::chunk::{Chunk, Column, ParticleBlock};
use super::formulas::{self, VORTEX_CORE};
use super::lanes::Floats;
use super::{Cursor, Cursors, Vec2};
use crate::tables::tool::{ERASE_REACH, FREEZE_RADIUS, Tool};

/// At the formulas' own gain of 1, the field barely moves and their caps never apply.
const TOOL_GAIN: f32 = 100.0;
/// In px. Attract shakes the particles within it, or they would collapse into one pixel.
const SWARM_RADIUS: f32 = 50.0;
/// The largest random force on each axis at strength 1, in px/step².
const SWARM_JITTER: f32 = 1.0;
/// The factor on velocity in each step inside the ring.
const FREEZE_DAMPING: f32 = 0.78;
/// In px/step².
const ERASE_SUCTION: f32 = 1.3;
/// An extra factor on velocity inside the ring, without which particles would swing past.
const ERASE_DRAG: f32 = 0.88;
/// The speed added at the centre at strength 1, in px/step, and where it has halved, in px.
const BURST: (f32, f32) = (9.0, 170.0);

#[inline(never)]
#[cfg_attr(simd, target_feature(enable = "simd128"))]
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
            |particles| particles.attract(at, strength, salt),
        ),
        Tool::Repel => chunk.pass(
            #[inline(always)]
            |particles| particles.repel(at, strength),
        ),
        Tool::Vortex => chunk.pass(
            #[inline(always)]
            |particles| particles.vortex(at, strength),
        ),
        Tool::Erase if cursor.pressed => chunk.pass_near(
            at,
            ERASE_REACH,
            #[inline(always)]
            |particles| particles.suck(at, friction),
        ),
        // Freeze is applied after the other forces. The other tools only add or remove things.
        Tool::Erase | Tool::Freeze | Tool::Spawn | Tool::Singularity | Tool::Repulsor => {}
    }
}

/// Undoes this step's forces inside the ring, from the velocities `before` them, and damps there.
#[inline(never)]
#[cfg_attr(simd, target_feature(enable = "simd128"))]
pub fn freeze(chunk: &mut Chunk, at: Vec2, before: &[Column; 2], friction: &mut Column) {
    chunk.pass_near(
        at,
        FREEZE_RADIUS,
        #[inline(always)]
        |particles| {
            let (frozen, block) = (particles.within(FREEZE_RADIUS, at), particles.block);
            particles.vx = frozen.select(Floats::load(&before[0], block), particles.vx);
            particles.vy = frozen.select(Floats::load(&before[1], block), particles.vy);
            frozen
                .select(Floats::splat(FREEZE_DAMPING), Floats::load(friction, block))
                .store(friction, block);
        },
    );
}

#[inline(never)]
#[cfg_attr(simd, target_feature(enable = "simd128"))]
pub fn burst(chunk: &mut Chunk, at: Vec2, strength: f32) {
    chunk.pass(
        #[inline(always)]
        |particles| {
            let to = particles.bearing(at);
            // The push varies between particles, or they would all land on one ring.
            let share = Floats::noise(particles.first, 0).0 * 0.3 + 1.0;
            particles.pull(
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
        // The jitter is a random walk, so its square must scale with the pull.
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
        // This is the centripetal force of the current orbit, whatever strength started it.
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
