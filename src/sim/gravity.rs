//! What each body does to a particle's velocity: the original [`formulas`], and the named terms
//! that make a disc and a pool of them.

use super::body::UNIT_SHELL;
use super::forces::{Bearing, Motion};
use super::formulas::{self, BAND_FRICTION, SINGULARITY_SWIRL};
use super::lanes::{Floats, Mask};
use super::{BAND_REACH, Vec2};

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
pub struct Source {
    pub at: Vec2,
    pub mass: f32,
    pub radius: f32,
    /// Below 1 in a small field, whose edges would cut through a disc.
    pub disc_scale: f32,
    /// How far a disc's arms have turned, in periods.
    pub turn: f32,
}

/// Where particles are in a hole's disc.
struct InDisc {
    /// How much of the disc acts on them, from 0 to 1.
    share: Floats,
    /// Their distance, as a share of the disc's radius.
    out: Floats,
    /// From -1 to 1, the way round to the nearer arm.
    toward_arm: Floats,
}

impl Motion {
    /// Returns the particles that have crossed the horizon.
    #[inline(always)]
    pub fn singularity(&mut self, hole: &Source, density: f32) -> Mask {
        let (to, horizon) = (self.bearing(hole.at), hole.radius);
        let (sideways, inward) = (self.vx * to.y - self.vy * to.x, self.vx * to.x + self.vy * to.y);
        let pull = formulas::singularity(to.distance, hole.mass, horizon);
        self.pull(&to, pull);
        self.swirl(&to, pull * SINGULARITY_SWIRL);

        let unit = horizon * hole.disc_scale * (1.0 + (GALAXY_SIZE - 1.0) * density);
        let horizons = to.distance * (1.0 / unit);
        let (full, edge) = DISC_REACH;
        let disc = InDisc {
            share: ((edge - horizons) * (1.0 / (edge - full))).at_least(0.0).at_most(1.0),
            out: horizons * (1.0 / edge),
            toward_arm: toward_arm(&to, hole.turn),
        };
        let orbit_hold = sideways.squared() / to.distance.at_least(horizon + 8.0);
        let drag = (DISC_DRAG / horizons.at_least(0.1))
            .at_least(DISC_DRAG_RANGE.0)
            .at_most(DISC_DRAG_RANGE.1);
        self.pull(&to, disc.share * (orbit_hold - inward * drag));
        self.swirl(&to, disc.share * disc.toward_arm * pull * (ARM_SHARE * (1.0 - density)));
        if density > 0.0 {
            self.galaxy(&to, pull, &InDisc { share: disc.share * density, ..disc });
        }
        to.distance.below(horizon)
    }

    /// Trades a hole's own `pull` for the even one of a galaxy, which is then full all through.
    #[inline(always)]
    fn galaxy(&mut self, to: &Bearing, pull: Floats, disc: &InDisc) {
        let (across, along) = Floats::noise(self.block, self.salt);
        let inward = GALAXY_PULL + (disc.out - GALAXY_RIM).at_least(0.0) * RIM_PULL
            - pull.at_most(GALAXY_CORE) * GALAXY_TAKES.0;
        let sideways = GALAXY_SWIRL + disc.toward_arm * GALAXY_ARMS
            - pull * (SINGULARITY_SWIRL * GALAXY_TAKES.1);
        self.pull(to, disc.share * (inward + across * GALAXY_JITTER));
        self.swirl(to, disc.share * (sideways + along * GALAXY_JITTER));
    }

    #[inline(always)]
    pub fn repulsor(&mut self, bubble: &Source) {
        let (to, shell) = (self.bearing(bubble.at), bubble.radius);
        let near = to.distance.below(BAND_REACH * shell);
        let in_band = near & to.distance.above(shell);
        // The push at a bubble's shell goes with its size, so the rest must too.
        let size = shell / UNIT_SHELL;
        let tension = (to.distance - shell) * (SHELL_TENSION * size / ((BAND_REACH - 1.0) * shell));
        // Beyond the band, tension cancels the push.
        let push = near.keep(formulas::repulsor(to.distance, bubble.mass, shell));
        self.pull(&to, (in_band & self.heading_x.below(LEAK_HEADING)).keep(tension) - push);
        self.swirl(&to, in_band.keep(Floats::splat(SHIMMER_SWIRL * size)));
        self.jitter(in_band, SHIMMER_JITTER * size);
        self.drag(in_band, BAND_FRICTION);
    }
}

/// The sine of twice the angle, plus a phase that grows outward: two spiral arms.
#[inline(always)]
fn toward_arm(to: &Bearing, turn: f32) -> Floats {
    let phase = to.distance.sqrt() * ARM_WINDING - turn;
    let (sin, cos) = (to.x * to.y * 2.0, to.x.squared() - to.y.squared());
    sin * (phase + 0.25).wave() + cos * phase.wave()
}
