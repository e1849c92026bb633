//! How each body changes a particle's velocity: the original [`formulas`], and the added terms that
//! give a black hole its disc and a repulsor its band.

use super::chunk::{Bearing, Chunk, Column, FlaggedBlocks};
use super::formulas::{self, BAND_FRICTION, SINGULARITY_SWIRL};
use super::lanes::{Floats, Lanes};
use super::{BAND_REACH, Body, BodyKind, Vec2};
use crate::tables::bounded::Bounded;

/// Where a disc's steering starts to fade and where it ends, in `GravitySource::disc_unit`s.
const DISC_REACH: (f32, f32) = (8.0, 12.0);
/// Keeps orbits near-circular. The share of radial speed lost in a step is this over the distance
/// in disc units, so the rim falls inward quickly and the middle stays full.
const DISC_DRAG: f32 = 1.3;
const DISC_DRAG_RANGE: (f32, f32) = (0.12, 0.36);
/// The sideways push toward the nearer of a disc's two arms, as a share of the pull.
const ARM_SHARE: f32 = 0.36;
/// In periods per √px.
const ARM_WINDING: f32 = 0.11;

/// The steps that one arm takes to turn to where the other was.
const ARM_PERIOD: u64 = 900;
/// A disc shrinks in a field whose shorter side is below this, in px.
const FULL_DISC_SIDE: f32 = 720.0;

/// How many times as wide a disc is in a fully dense field.
const GALAXY_SIZE: f32 = 2.0;
/// The inward force at every distance, in px/step².
const GALAXY_PULL: f32 = 0.08;
/// The sideways force at every distance, in px/step².
const GALAXY_SWIRL: f32 = 0.022;
/// The shares of a black hole's own pull and swirl that a galaxy replaces with even forces.
const GALAXY_REPLACES: (f32, f32) = (0.85, 0.7);
/// Any pull above this, in px/step², is kept in full, so a black hole still consumes the core.
const GALAXY_CORE: f32 = 0.9;
/// The share of its radius where a galaxy starts to pull harder, or orbits would pile up at the
/// field's edges.
const GALAXY_RIM: f32 = 0.45;
/// The extra pull for each galaxy radius beyond [`GALAXY_RIM`], in px/step².
const RIM_PULL: f32 = 0.5;
/// The sideways push toward the nearer arm, in px/step².
const GALAXY_ARMS: f32 = 0.024;
/// Softens the arms. It is the largest random force on each axis, in px/step².
const GALAXY_JITTER: f32 = 0.2;

/// The inward force at the outer edge of a band, in px/step² at a mass of 1.
const SHELL_TENSION: f32 = 0.16;
/// A band lets go of a particle whose heading's x is above this, which is one in fourteen at any
/// moment. Otherwise it would gather the whole field.
const LEAK_HEADING: f32 = 0.975;
/// The sideways force in a band, in px/step² at a mass of 1.
const SHIMMER_SWIRL: f32 = 0.03;
/// The largest random force on each axis in a band, in px/step² at a mass of 1.
const SHIMMER_JITTER: f32 = 0.3;

/// One body's forces in one step, worked out once for all particles.
///
/// A black hole steers near particles into an orbiting spiral, its *disc*. In a dense field that
/// becomes a *galaxy*, which is wider, and pulls evenly so that every radius stays filled.
#[derive(Clone, Copy, Default)]
pub struct GravitySource {
    at: Vec2,
    /// The body's acting mass.
    mass: f32,
    radius: f32,
    /// In px. It is the radius, but less in a small field, whose edges would cut through the disc,
    /// and more in a dense one.
    disc_unit: f32,
    /// How far the arms have turned, in `0..1` of [`ARM_PERIOD`].
    turn: f32,
    denseness: f32,
}

impl GravitySource {
    pub fn of(body: &Body, bodies: &[Body], field: Vec2, denseness: f32, steps: u64) -> Self {
        let (radius, room) = (body.radius(), field.shorter_side() / FULL_DISC_SIDE);
        let unit = radius * room.bounded(0.5, 1.0) * (1.0 + (GALAXY_SIZE - 1.0) * denseness);
        // A galaxy shrinks to keep clear of other black holes. Two that overlapped would trap the
        // whole field between them.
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

    /// Flags in `crossed` each block with a particle inside the horizon.
    #[inline(never)]
    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    pub fn singularity(self, chunk: &mut Chunk, crossed: &mut FlaggedBlocks) {
        let Self { at, mass, radius: horizon, disc_unit, denseness, .. } = self;
        chunk.pass(
            #[inline(always)]
            |particles| {
                let to = particles.bearing(at);
                let (inward, sideways) = particles.speeds(&to);
                let pull = formulas::singularity(to.distance, mass, horizon);
                let orbit_hold = sideways.squared() * formulas::over(to.distance, horizon + 8.0);
                let drag = (DISC_DRAG * disc_unit * to.inverse_distance)
                    .at_least(DISC_DRAG_RANGE.0)
                    .at_most(DISC_DRAG_RANGE.1);
                let (galaxy_pull, galaxy_swirl) = self.galaxy(&to, pull);
                let disc = self.disc_share(&to);
                particles.pull(
                    &to,
                    pull + disc * (orbit_hold - inward * drag + galaxy_pull * denseness),
                );
                particles.swirl(&to, pull * SINGULARITY_SWIRL + disc * galaxy_swirl * denseness);
                crossed.flag_if(to.distance.below(horizon), particles.block);
            },
        );
    }

    pub fn is_inside_horizon(&self, particle: Vec2) -> bool {
        particle.distance(self.at) < self.radius
    }

    /// Applies `steps` steps' worth of the push toward the arms, and of a galaxy's scatter.
    #[inline(never)]
    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    pub fn arms(self, chunk: &mut Chunk, steps: f32, salt: u32) {
        let Self { at, mass, radius: horizon, turn, denseness, .. } = self;
        // The scatter is a random walk, so it grows with the square root of the number of steps.
        let scatter = GALAXY_JITTER * denseness * steps.sqrt();
        chunk.pass(
            #[inline(always)]
            |particles| {
                let to = particles.bearing(at);
                let pull = formulas::singularity(to.distance, mass, horizon);
                let push = pull * (ARM_SHARE * (1.0 - denseness) * steps)
                    + GALAXY_ARMS * denseness * steps;
                let (disc, (across, down)) =
                    (self.disc_share(&to), Floats::noise(particles.first, salt));
                particles.swirl(&to, disc * toward_arm(&to, turn) * push);
                particles.push(across * (disc * scatter), down * (disc * scatter));
            },
        );
    }

    /// How strongly the disc steers each particle, from 1 near the black hole to 0 outside it.
    #[inline(always)]
    fn disc_share(&self, to: &Bearing) -> Floats {
        let (full, edge) = DISC_REACH;
        (edge / (edge - full) - to.distance * (1.0 / (self.disc_unit * (edge - full))))
            .at_least(0.0)
            .at_most(1.0)
    }

    /// Returns the inward and sideways forces that turn a black hole's `pull` into a galaxy's.
    #[inline(always)]
    fn galaxy(&self, to: &Bearing, pull: Floats) -> (Floats, Floats) {
        let out = to.distance * (1.0 / (self.disc_unit * DISC_REACH.1));
        (
            GALAXY_PULL + (out - GALAXY_RIM).at_least(0.0) * RIM_PULL
                - pull.at_most(GALAXY_CORE) * GALAXY_REPLACES.0,
            GALAXY_SWIRL - pull * (SINGULARITY_SWIRL * GALAXY_REPLACES.1),
        )
    }

    /// `heading_x` decides which particles leak from the band.
    #[inline(never)]
    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    pub fn repulsor(
        self,
        chunk: &mut Chunk,
        heading_x: &[Lanes],
        friction: &mut Column,
        salt: u32,
    ) {
        let Self { at, mass, radius: shell, .. } = self;
        // The push at the shell is proportional to the repulsor's size, so the other forces are
        // too.
        let size = shell / BodyKind::Repulsor.row().unit_radius;
        // Beyond the band the tension cancels the push, so those particles can be skipped.
        chunk.pass_near(
            at,
            BAND_REACH * shell,
            #[inline(always)]
            |particles| {
                let near = particles.within(BAND_REACH * shell, at);
                let to = particles.bearing(at);
                let in_band = near & to.distance.above(shell);
                let held = in_band & Floats::load(heading_x, particles.block).below(LEAK_HEADING);
                let tension =
                    (to.distance - shell) * (SHELL_TENSION * size / ((BAND_REACH - 1.0) * shell));
                let push = near.keep(formulas::repulsor(to.distance, mass, shell));
                particles.pull(&to, held.keep(tension) - push);
                particles.swirl(&to, in_band.keep(Floats::splat(SHIMMER_SWIRL * size)));
                particles.jitter(in_band, SHIMMER_JITTER * size, salt);
                particles.drag(in_band, BAND_FRICTION, friction);
            },
        );
    }

    /// Holds no band, because a wind would sweep that into a clump behind the repulsor.
    #[inline(never)]
    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    pub fn repulsor_in_wind(self, chunk: &mut Chunk) {
        let Self { at, mass, radius: shell, .. } = self;
        chunk.pass_near(
            at,
            BAND_REACH * shell,
            #[inline(always)]
            |particles| {
                let near = particles.within(BAND_REACH * shell, at);
                let to = particles.bearing(at);
                particles.pull(&to, near.keep(formulas::repulsor(to.distance, mass, shell)) * -1.0);
            },
        );
    }
}

/// About `-1..1`: the sine of twice the angle around the black hole plus a phase that grows
/// outward.
#[inline(always)]
fn toward_arm(to: &Bearing, turn: f32) -> Floats {
    let phase = to.distance.sqrt() * ARM_WINDING - turn;
    let (sin, cos) = (to.x * to.y * 2.0, to.x.squared() - to.y.squared());
    sin * (phase + 0.25).wave() + cos * phase.wave()
}
