//! What each body does to a particle's velocity: the original [`formulas`], and the named terms
//! that make a disc and a pool of them.

use super::chunk::{Bearing, Chunk, Column, FlaggedBlocks};
use super::formulas::{self, BAND_FRICTION, SINGULARITY_SWIRL};
use super::lanes::{Floats, Lanes};
use super::{BAND_REACH, Body, BodyKind, Vec2};

/// In horizons: a hole's disc is in full up to the first, and has faded out by the second.
const DISC_REACH: (f32, f32) = (8.0, 12.0);
/// The share of radial speed that the disc takes in a step is this over the distance in horizons.
/// So its rim feeds quickly, and its middle stays full.
const DISC_DRAG: f32 = 1.3;
const DISC_DRAG_RANGE: (f32, f32) = (0.12, 0.36);
/// The sideways push toward the nearer of the disc's two arms, as a share of the hole's pull.
const ARM_SHARE: f32 = 0.36;
/// How tightly the arms are wound, in periods for each √px.
const ARM_WINDING: f32 = 0.11;

/// The steps in which one arm turns to where the other was.
const ARM_PERIOD: u64 = 900;
/// The shorter side of a field that has room for a whole disc.
const FULL_DISC_SIDE: f32 = 720.0;

/// In a dense field the disc is a galaxy, which is this many times as wide.
const GALAXY_SIZE: f32 = 2.0;
/// It pulls and turns alike at every distance, in place of this share of the hole's own force.
const GALAXY_PULL: f32 = 0.08;
const GALAXY_SWIRL: f32 = 0.022;
const GALAXY_TAKES: (f32, f32) = (0.85, 0.7);
/// Where the hole's own pull is over this, the excess is kept: the core must still be swallowed.
const GALAXY_CORE: f32 = 0.9;
/// Beyond this share of its radius it pulls harder, or its orbits would pile up on the edges.
const GALAXY_RIM: f32 = 0.45;
const RIM_PULL: f32 = 0.5;
/// The push toward its arms, and the scatter that softens them.
const GALAXY_ARMS: f32 = 0.024;
const GALAXY_JITTER: f32 = 0.2;

/// The inward pull at the outer edge of the band of a repulsor of mass 1.
const SHELL_TENSION: f32 = 0.16;
/// A band has no hold on a particle whose heading is further east than this, which is one in
/// fourteen at any moment. Without that leak it would gather the whole field in time.
const LEAK_HEADING: f32 = 0.975;
/// What makes the band turn, and glitter.
const SHIMMER_SWIRL: f32 = 0.03;
const SHIMMER_JITTER: f32 = 0.3;

/// A body, as the forces need it for one step.
#[derive(Clone, Copy, Default)]
pub struct GravitySource {
    at: Vec2,
    mass: f32,
    radius: f32,
    /// The length in which a hole's disc is measured: its horizon, but less in a small field, whose
    /// edges would cut through the disc, and more in a dense one.
    disc_unit: f32,
    /// How far the disc's arms have turned, in periods.
    turn: f32,
    denseness: f32,
}

impl GravitySource {
    pub fn of(body: &Body, bodies: &[Body], field: Vec2, denseness: f32, steps: u64) -> Self {
        let (radius, room) = (body.radius(), field.shorter_side() / FULL_DISC_SIDE);
        let unit = radius * room.clamp(0.5, 1.0) * (1.0 + (GALAXY_SIZE - 1.0) * denseness);
        // Galaxies that overlapped would trap the whole field between them.
        let holes = bodies
            .iter()
            .filter(|other| other.kind == BodyKind::Singularity && other.id != body.id);
        let apart = holes
            .map(|other| other.at.distance(body.at) / (2.0 * DISC_REACH.0 + 2.0))
            .fold(unit, f32::min)
            .max(0.5 * radius);
        Self {
            at: body.at,
            mass: body.acting_mass(),
            radius,
            disc_unit: unit + (apart - unit) * denseness,
            turn: (steps % ARM_PERIOD) as f32 / ARM_PERIOD as f32,
            denseness,
        }
    }

    /// A hole's pull and its disc. It notes where some have `crossed` the horizon.
    #[inline(never)]
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub fn singularity(self, chunk: &mut Chunk, crossed: &mut FlaggedBlocks) {
        let Self { at, mass, radius: horizon, disc_unit, denseness, .. } = self;
        chunk.pass(
            #[inline(always)]
            |motion| {
                let to = motion.bearing(at);
                let (inward, sideways) = motion.speeds(&to);
                let pull = formulas::singularity(to.distance, mass, horizon);
                let orbit_hold = sideways.squared() * formulas::over(to.distance, horizon + 8.0);
                let drag = (DISC_DRAG * disc_unit * to.nearness)
                    .at_least(DISC_DRAG_RANGE.0)
                    .at_most(DISC_DRAG_RANGE.1);
                let (galaxy_pull, galaxy_swirl) = self.galaxy(&to, pull);
                let disc = self.disc_share(&to);
                motion.pull(
                    &to,
                    pull + disc * (orbit_hold - inward * drag + galaxy_pull * denseness),
                );
                motion.swirl(&to, pull * SINGULARITY_SWIRL + disc * galaxy_swirl * denseness);
                crossed.note_if(to.distance.below(horizon), motion.block);
            },
        );
    }

    pub fn has_swallowed(&self, particle: Vec2) -> bool {
        particle.distance(self.at) < self.radius
    }

    /// The push toward a disc's arms, and a galaxy's scatter, for some `steps` at once.
    #[inline(never)]
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub fn arms(self, chunk: &mut Chunk, steps: f32, salt: u32) {
        let Self { at, mass, radius: horizon, turn, denseness, .. } = self;
        // Scatter is a random walk, so it adds up by the square root.
        let scatter = GALAXY_JITTER * denseness * steps.sqrt();
        chunk.pass(
            #[inline(always)]
            |motion| {
                let to = motion.bearing(at);
                let pull = formulas::singularity(to.distance, mass, horizon);
                let push = pull * (ARM_SHARE * (1.0 - denseness) * steps)
                    + GALAXY_ARMS * denseness * steps;
                let (disc, (across, down)) =
                    (self.disc_share(&to), Floats::noise(motion.first, salt));
                motion.swirl(&to, disc * toward_arm(&to, turn) * push);
                motion.push(across * (disc * scatter), down * (disc * scatter));
            },
        );
    }

    /// How much of the disc acts, from 0 to 1.
    #[inline(always)]
    fn disc_share(&self, to: &Bearing) -> Floats {
        let (full, edge) = DISC_REACH;
        (edge / (edge - full) - to.distance * (1.0 / (self.disc_unit * (edge - full))))
            .at_least(0.0)
            .at_most(1.0)
    }

    /// What trades a hole's own `pull` for the even one of a galaxy, which is then full all through:
    /// inward, and sideways.
    #[inline(always)]
    fn galaxy(&self, to: &Bearing, pull: Floats) -> (Floats, Floats) {
        let out = to.distance * (1.0 / (self.disc_unit * DISC_REACH.1));
        (
            GALAXY_PULL + (out - GALAXY_RIM).at_least(0.0) * RIM_PULL
                - pull.at_most(GALAXY_CORE) * GALAXY_TAKES.0,
            GALAXY_SWIRL - pull * (SINGULARITY_SWIRL * GALAXY_TAKES.1),
        )
    }

    #[inline(never)]
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub fn repulsor(
        self,
        chunk: &mut Chunk,
        heading_x: &[Lanes],
        friction: &mut Column,
        salt: u32,
    ) {
        let Self { at, mass, radius: shell, .. } = self;
        // The push at a bubble's shell goes with its size, so the rest must too.
        let size = shell / BodyKind::Repulsor.row().unit_radius;
        // Beyond the band, tension cancels the push.
        chunk.pass_near(
            at,
            BAND_REACH * shell,
            #[inline(always)]
            |motion| {
                let near = motion.within(BAND_REACH * shell, at);
                let to = motion.bearing(at);
                let in_band = near & to.distance.above(shell);
                let held = in_band & Floats::load(heading_x, motion.block).below(LEAK_HEADING);
                let tension =
                    (to.distance - shell) * (SHELL_TENSION * size / ((BAND_REACH - 1.0) * shell));
                let push = near.keep(formulas::repulsor(to.distance, mass, shell));
                motion.pull(&to, held.keep(tension) - push);
                motion.swirl(&to, in_band.keep(Floats::splat(SHIMMER_SWIRL * size)));
                motion.jitter(in_band, SHIMMER_JITTER * size, salt);
                motion.drag(in_band, BAND_FRICTION, friction);
            },
        );
    }
}

/// The sine of twice the angle, plus a phase that grows outward: two spiral arms.
#[inline(always)]
fn toward_arm(to: &Bearing, turn: f32) -> Floats {
    let phase = to.distance.sqrt() * ARM_WINDING - turn;
    let (sin, cos) = (to.x * to.y * 2.0, to.x.squared() - to.y.squared());
    sin * (phase + 0.25).wave() + cos * phase.wave()
}
