//! Slow currents that fold a dense field into filaments. Left to drift alone, a hundred thousand
//! particles average out to an even fog.

use super::Vec2;
use super::lanes::Floats;

const STRENGTH: f32 = 0.013;
/// How far one wave shifts the other, in periods.
const BEND: f32 = 0.15;
/// Roughly the width of one eddy pair.
const WAVELENGTH: f32 = 520.0;
/// How far each wave has turned after a step, in periods. No two share a short cycle.
const TURN_RATES: [f64; 4] = [0.000_31, -0.000_23, 0.000_43, -0.000_37];

#[derive(Clone, Copy)]
pub struct Currents {
    strength: f32,
    /// A whole number of waves fits the field, so the flow is seamless where particles wrap.
    frequency: Vec2,
    /// One wave to the whole field. Bending by this keeps the pattern from repeating.
    slowest: Vec2,
    phases: [f32; 4],
}

impl Currents {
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

    #[inline(always)]
    pub fn flowing(&self) -> bool {
        self.strength > 0.0
    }

    /// The change of velocity at a place. Each wave bends the other, which makes the flow converge.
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
