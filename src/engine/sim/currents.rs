//! Slow currents that fold a dense field into filaments. With drift alone, a hundred thousand
//! particles average out to an even fog.

use super::Vec2;
use super::lanes::Floats;

/// The greatest force of the currents (slow eddies that gather particles into filaments) on each
/// axis in a fully dense field, in CSS pixels per step².
const STRENGTH: f32 = 0.013;
/// Sets how much the eddies are distorted, which is what gathers particles into filaments. It is
/// how far a second wave shifts the phase of each main wave, in periods.
const BEND: f32 = 0.15;
/// The approximate width of one pair of eddies, in CSS pixels.
const WAVELENGTH: f32 = 520.0;
/// Sets how fast the pattern of eddies changes: the rate of each of its four waves, in periods per
/// step. No two rates share a short cycle, so the pattern does not visibly repeat.
const TURN_RATES: [f64; 4] = [0.000_31, -0.000_23, 0.000_43, -0.000_37];

/// The slow eddies that gather a dense field's particles into filaments, during one step. They are
/// a force that varies smoothly over the field. Each axis has a main wave, whose phase is bent by a
/// second wave.
#[derive(Clone, Copy)]
pub struct Currents {
    /// The greatest force on each axis, in CSS pixels per step². It is zero in a field of up to
    /// 4,000 particles.
    strength: f32,
    /// The waves' periods per CSS pixel on each axis. A whole number of periods fits the field, so
    /// the flow is seamless where particles wrap.
    frequency: Vec2,
    /// The frequency of one period across the whole field. Mixing it into the bending waves stops
    /// the pattern from repeating across the field.
    slowest: Vec2,
    /// The current phases of the two main waves and then the two bending waves, in periods.
    phases: [f32; 4],
}

impl Currents {
    /// Returns the currents at step number `steps` in a field of size `field`. `seed` chooses the
    /// starting pattern, and `denseness` (0 to 1) scales the force.
    pub fn new(field: Vec2, denseness: f32, steps: u64, seed: i64) -> Self {
        let waves = |extent: f32| (extent / WAVELENGTH).ceil() / extent;
        let time = (steps + seed.unsigned_abs() % 997 * 1000) as f64;
        Self {
            strength: STRENGTH * denseness,
            frequency: Vec2::new(waves(field.x), waves(field.y)),
            slowest: Vec2::new(1.0, 1.0).over(field),
            phases: TURN_RATES.map(|rate| (time * rate).fract() as f32),
        }
    }

    /// Returns whether the currents have any force, which they do only in a field of more than
    /// 4,000 particles.
    #[inline(always)]
    pub fn flowing(&self) -> bool {
        self.strength > 0.0
    }

    /// Returns the change of velocity, in x and y, at each position. Bending the waves makes the
    /// flow converge, which gathers particles into filaments.
    #[inline(always)]
    pub fn at(&self, x: Floats, y: Floats) -> (Floats, Floats) {
        let (u, v) = (x * self.frequency.x, y * self.frequency.y);
        let (slow_u, slow_v) = (x * self.slowest.x, y * self.slowest.y);
        let bend_u = (u - slow_u + slow_v + self.phases[2]).wave();
        let bend_v = (v - slow_u + self.phases[3]).wave();
        let across = (v + bend_u * BEND + self.phases[0]).wave();
        let down = (u + bend_v * BEND + self.phases[1]).wave();
        (across * self.strength, down * self.strength)
    }
}
