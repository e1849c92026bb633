//! Slow currents that fold a dense field into filaments. With drift alone, a hundred thousand
//! particles average out to an even fog.

use super::Vec2;
use super::lanes::Floats;

/// The greatest force on each axis, in px/step².
const STRENGTH: f32 = 0.013;
/// How far a second wave shifts each main wave's phase, in periods. This bending makes the flow
/// converge, which gathers particles into filaments.
const BEND: f32 = 0.15;
/// The approximate width of a pair of eddies, in px.
const WAVELENGTH: f32 = 520.0;
/// In periods per step. No two share a short cycle, so the pattern does not visibly repeat.
const TURN_RATES: [f64; 4] = [0.000_31, -0.000_23, 0.000_43, -0.000_37];

/// One step's slow eddies. Each axis has a main wave of force, bent by a second wave.
#[derive(Clone, Copy)]
pub struct Currents {
    strength: f32,
    /// In periods per px. A whole number fits the field, so the flow is seamless at the edges.
    frequency: Vec2,
    /// One period across the field. Mixed into the bending waves, it stops the pattern repeating.
    slowest: Vec2,
    /// The two main waves and then the two bending waves, in periods.
    phases: [f32; 4],
}

impl Currents {
    /// `seed` chooses the starting pattern, and `denseness` scales the force.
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

    /// Only a dense field has currents.
    #[inline(always)]
    pub fn flowing(&self) -> bool {
        self.strength > 0.0
    }

    /// Returns the force at each position.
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
