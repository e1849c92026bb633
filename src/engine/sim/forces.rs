//! How each tool changes a particle's velocity: the original [`formulas`], and the terms that are
//! added to them.

use super::chunk::{Chunk, Column, ParticleBlock};
use super::formulas::{self, VORTEX_CORE};
use super::lanes::Floats;
use super::{Cursor, Cursors, Vec2};
use crate::tables::tool::{ERASE_REACH, FREEZE_RADIUS, Tool};

/// Multiplies the forces of the Attract, Repel and Vortex tools. At the gain of 1 that their
/// formulas originally had, the field barely moves, and their caps never apply.
const TOOL_GAIN: f32 = 100.0;
/// The distance from the cursor, in CSS pixels, within which Attract shakes particles. Without the
/// shaking, everything that it gathers would collapse into one pixel.
const SWARM_RADIUS: f32 = 50.0;
/// The largest random force on each axis with which Attract shakes particles at strength 1, in CSS
/// pixels per step².
const SWARM_JITTER: f32 = 1.0;
/// Sets how quickly the Freeze tool stops particles. It is the factor on a particle's velocity in
/// each step that it spends inside the cursor's ring.
const FREEZE_DAMPING: f32 = 0.78;
/// The force with which Erase pulls particles toward the cursor, in CSS pixels per step².
const ERASE_SUCTION: f32 = 1.3;
/// Slows the particles that the Erase tool sucks in, which would otherwise swing past the cursor
/// instead of being removed. It is an extra factor on velocity in each step inside the ring.
const ERASE_DRAG: f32 = 0.88;
/// The speed that a burst (a single push away from a point) of strength 1 adds at its centre, in
/// CSS pixels per step, and the distance at which it adds half as much, in CSS pixels.
const BURST: (f32, f32) = (9.0, 170.0);

/// Applies the active tool's force at one `cursor` to the particles of `chunk`. Erase also adds
/// drag to `friction`. `salt` seeds the random jitter.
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

/// Brings to a stop the particles inside the Freeze tool's ring around `at`. It restores their
/// velocities from `before` this step's forces, and sets their `friction` to a strong damping.
#[inline(never)]
#[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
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

/// Pushes the particles of `chunk` away from `at`, once. The nearest are pushed hardest.
#[inline(never)]
#[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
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
    /// Applies Attract: a pull toward `at`, and a random shake for the particles close to it.
    #[inline(always)]
    fn attract(&mut self, at: Vec2, strength: f32, salt: u32) {
        let to = self.bearing(at);
        self.pull(&to, formulas::attract(to.distance, TOOL_GAIN) * strength);
        // The jitter is a random walk, so its square must scale with the pull.
        self.jitter(to.distance.below(SWARM_RADIUS), SWARM_JITTER * strength.sqrt(), salt);
    }

    /// Applies Repel: a push away from `at`.
    #[inline(always)]
    fn repel(&mut self, at: Vec2, strength: f32) {
        let to = self.bearing(at);
        self.pull(&to, formulas::repel(to.distance, TOOL_GAIN) * -strength);
    }

    /// Applies Vortex: a clockwise push around `at`, and a pull that holds the orbit.
    #[inline(always)]
    fn vortex(&mut self, at: Vec2, strength: f32) {
        let to = self.bearing(at);
        // This is the centripetal force of the current orbit, whatever strength started it.
        let orbit_hold = self.speeds(&to).1.squared() * formulas::over(to.distance, VORTEX_CORE);
        self.pull(&to, formulas::vortex_inward(to.distance, TOOL_GAIN) * strength + orbit_hold);
        self.swirl(&to, formulas::vortex_tangential(to.distance, TOOL_GAIN) * strength);
    }

    /// Applies the force of Erase: a pull toward `at`, with drag, on the particles inside its ring.
    #[inline(always)]
    fn suck(&mut self, at: Vec2, friction: &mut Column) {
        let caught = self.within(ERASE_REACH, at);
        self.pull(&self.bearing(at), caught.keep(Floats::splat(ERASE_SUCTION)));
        self.drag(caught, ERASE_DRAG, friction);
    }
}
