//! How each body changes a particle's velocity: the original [`formulas`], and the added terms that
//! give a black hole its spiral disc and a repulsor its band.
//!
//! In a dense field the disc becomes a *galaxy*, which is wider and pulls evenly at every distance.

use super::chunk::{Bearing, Chunk, Column, FlaggedBlocks};
use super::formulas::{self, BAND_FRICTION, SINGULARITY_SWIRL};
use super::lanes::{Floats, Lanes};
use super::{BAND_REACH, Body, BodyKind, Vec2};

/// Sets the size of a black hole's disc, the region in which particles are steered into an orbiting
/// spiral. The steering acts in full up to the first distance, and has faded out at the second.
/// Both are multiples of `GravitySource::disc_unit`, which is usually the black hole's radius.
const DISC_REACH: (f32, f32) = (8.0, 12.0);
/// Keeps the particles that orbit a black hole on near-circular paths, by damping their radial
/// speed. The share that is lost in a step is this value divided by the distance in
/// `GravitySource::disc_unit`s, so the rim falls inward quickly and the middle stays full.
const DISC_DRAG: f32 = 1.3;
/// The least and the greatest share of its radial speed that a particle orbiting a black hole loses
/// in a step.
const DISC_DRAG_RANGE: (f32, f32) = (0.12, 0.36);
/// Gathers the particles that orbit a black hole into two spiral arms. It is the sideways push
/// toward the nearer arm, as a share of the black hole's pull.
const ARM_SHARE: f32 = 0.36;
/// How tightly the spiral arms of particles around a black hole are wound, in periods per square
/// root of the distance in CSS pixels.
const ARM_WINDING: f32 = 0.11;

/// Sets how fast the two spiral arms around a black hole rotate. It is the number of steps that one
/// arm takes to turn to where the other was.
const ARM_PERIOD: u64 = 900;
/// The shorter side, in CSS pixels, of the smallest field that has room for a full-size disc (the
/// spiral of particles around a black hole). In a smaller field the disc shrinks.
const FULL_DISC_SIDE: f32 = 720.0;

/// How many times as wide a black hole's disc of orbiting particles is in a fully dense field,
/// where it becomes a galaxy.
const GALAXY_SIZE: f32 = 2.0;
/// The inward force in a galaxy, the wide spiral of particles around a black hole in a dense field,
/// in CSS pixels per step². It is the same at every distance.
const GALAXY_PULL: f32 = 0.08;
/// The sideways force that turns a galaxy (the wide spiral of particles around a black hole in a
/// dense field), in CSS pixels per step². It is the same at every distance.
const GALAXY_SWIRL: f32 = 0.022;
/// The shares of a black hole's own pull and sideways force that are replaced by even forces in a
/// galaxy (its wide spiral of particles in a dense field). That keeps every radius filled.
const GALAXY_REPLACES: (f32, f32) = (0.85, 0.7);
/// Keeps a black hole consuming the core of its galaxy (its wide spiral of particles in a dense
/// field). The galaxy replaces a share of the pull only up to this many CSS pixels per step², and
/// any pull above that is kept in full.
const GALAXY_CORE: f32 = 0.9;
/// Where a galaxy (the wide spiral of particles around a black hole in a dense field) starts to
/// pull harder, as a share of its radius. Otherwise its orbits would pile up at the edges of the
/// field.
const GALAXY_RIM: f32 = 0.45;
/// Holds in the outer particles of a black hole's spiral in a dense field. It is the extra inward
/// force, in CSS pixels per step², for each radius of the spiral beyond [`GALAXY_RIM`].
const RIM_PULL: f32 = 0.5;
/// The sideways force that gathers particles into the spiral arms around a black hole in a dense
/// field, in CSS pixels per step².
const GALAXY_ARMS: f32 = 0.024;
/// Softens the spiral arms around a black hole in a dense field. It is the largest random force on
/// each axis, in CSS pixels per step².
const GALAXY_JITTER: f32 = 0.2;

/// Holds a band of particles around a repulsor (a bubble that keeps particles out). It is the
/// inward force at the band's outer edge, for a mass of 1, in CSS pixels per step².
const SHELL_TENSION: f32 = 0.16;
/// Lets a few particles escape from the band that a repulsor holds around itself, which would
/// otherwise gather the whole field. A particle is not held while the x component of its direction
/// of drift is above this value, which is one in fourteen at any moment.
const LEAK_HEADING: f32 = 0.975;
/// The sideways force that turns the band of particles around a repulsor of mass 1, in CSS pixels
/// per step².
const SHIMMER_SWIRL: f32 = 0.03;
/// Makes the band of particles around a repulsor glitter. It is the largest random force on each
/// axis, for a mass of 1, in CSS pixels per step².
const SHIMMER_JITTER: f32 = 0.3;

/// The values that the forces of one black hole or repulsor need during one step, worked out once
/// for all particles.
#[derive(Clone, Copy, Default)]
pub struct GravitySource {
    /// The centre of the body, in CSS pixels.
    at: Vec2,
    /// The body's mass, reduced if the body is scaled down to fit a small field.
    mass: f32,
    /// The radius within which a black hole consumes particles, or a repulsor keeps them out, in
    /// CSS pixels.
    radius: f32,
    /// Scales a black hole's disc (its spiral of orbiting particles), whose distances are multiples
    /// of this many CSS pixels. It is the black hole's radius, but less in a small field, whose
    /// edges would cut through the disc, and more in a dense one.
    disc_unit: f32,
    /// How far the spiral arms around a black hole have turned, from 0 to 1 of [`ARM_PERIOD`].
    turn: f32,
    /// How crowded the field is, from 0 (up to 4,000 particles) to 1 (40,000 or more). It widens a
    /// black hole's spiral of particles into a galaxy.
    denseness: f32,
}

impl GravitySource {
    /// Works out the force parameters of the black hole or repulsor `body`, which is one of
    /// `bodies`, for step number `steps` in a field of size `field`.
    pub fn of(body: &Body, bodies: &[Body], field: Vec2, denseness: f32, steps: u64) -> Self {
        let (radius, room) = (body.radius(), field.shorter_side() / FULL_DISC_SIDE);
        let unit = radius * room.clamp(0.5, 1.0) * (1.0 + (GALAXY_SIZE - 1.0) * denseness);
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

    /// Pulls the particles of `chunk` toward a black hole, and steers the near ones into orbit. It
    /// flags in `crossed` each SIMD block with a particle close enough to be consumed.
    #[inline(never)]
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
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

    /// Returns whether a particle at this position has crossed the black hole's horizon, the radius
    /// within which it is consumed.
    pub fn is_inside_horizon(&self, particle: Vec2) -> bool {
        particle.distance(self.at) < self.radius
    }

    /// Pushes the particles of `chunk` toward the spiral arms around a black hole, and in a dense
    /// field adds a random scatter. It applies `steps` steps' worth at once. `salt` seeds the
    /// scatter.
    #[inline(never)]
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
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

    /// Returns how strongly each particle is steered into the black hole's orbiting spiral, from 1
    /// near the black hole to 0 outside the spiral.
    #[inline(always)]
    fn disc_share(&self, to: &Bearing) -> Floats {
        let (full, edge) = DISC_REACH;
        (edge / (edge - full) - to.distance * (1.0 / (self.disc_unit * (edge - full))))
            .at_least(0.0)
            .at_most(1.0)
    }

    /// Returns the inward and sideways forces to add to a black hole's own `pull` to make it the
    /// even pull of a galaxy (its wide spiral of particles in a dense field). An even pull keeps
    /// the galaxy filled at every radius.
    #[inline(always)]
    fn galaxy(&self, to: &Bearing, pull: Floats) -> (Floats, Floats) {
        let out = to.distance * (1.0 / (self.disc_unit * DISC_REACH.1));
        (
            GALAXY_PULL + (out - GALAXY_RIM).at_least(0.0) * RIM_PULL
                - pull.at_most(GALAXY_CORE) * GALAXY_REPLACES.0,
            GALAXY_SWIRL - pull * (SINGULARITY_SWIRL * GALAXY_REPLACES.1),
        )
    }

    /// Pushes the particles of `chunk` away from a repulsor, and applies the forces and `friction`
    /// that hold some in a band around it. `heading_x` decides which particles leak from the band,
    /// and `salt` seeds the jitter.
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

    /// Pushes the particles of `chunk` away from a repulsor, without holding the usual band of them
    /// around it. A wind would sweep the band into a clump behind the repulsor.
    #[inline(never)]
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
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

/// Returns the sideways push, from about -1 to 1, toward the nearer of two spiral arms. It is the
/// sine of twice the angle around the black hole plus a phase that grows outward.
#[inline(always)]
fn toward_arm(to: &Bearing, turn: f32) -> Floats {
    let phase = to.distance.sqrt() * ARM_WINDING - turn;
    let (sin, cos) = (to.x * to.y * 2.0, to.x.squared() - to.y.squared());
    sin * (phase + 0.25).wave() + cos * phase.wave()
}
