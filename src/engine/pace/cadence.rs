//! Lets the frame rate follow the motion, since most of a backdrop's cost is in presenting pixels.

use crate::engine::sim::Particles;

/// Each frame rate, with the most px/step that looks smooth at it. Both rates divide 60 and 120.
const RATES: [(f32, f32); 2] = [(20.0, 0.55), (30.0, 1.1)];
const SAMPLES: usize = 200;
/// One particle in this many may be faster than the rate suits.
const TOLERANCE: usize = 10;
/// How long a lower rate must have been enough before it is used.
const PATIENCE_SECONDS: f32 = 0.7;

/// The lowest frame rate at which a field's particles look smooth. It starts at the full rate.
#[derive(Clone, Copy, Default)]
pub struct Cadence {
    /// How long each of [`RATES`] has been enough, in seconds.
    enough_for: [f32; RATES.len()],
}

impl Cadence {
    /// `speed` is the factor on time, and `seconds` is since the last frame.
    pub fn observe(&mut self, particles: &Particles, speed: f32, seconds: f32) {
        let samples = particles.count().min(SAMPLES);
        for (enough_for, (_, fastest)) in self.enough_for.iter_mut().zip(RATES) {
            let is_too_fast = |&nth: &usize| {
                particles.velocity(nth * (particles.count() / samples)).length() * speed > fastest
            };
            let is_enough = (0..samples).filter(is_too_fast).count() <= samples / TOLERANCE;
            *enough_for = if is_enough { *enough_for + seconds } else { 0.0 };
        }
    }

    /// `None` is the display's own rate.
    pub fn fps(self) -> Option<f32> {
        let lowest = self.enough_for.iter().position(|&seconds| seconds >= PATIENCE_SECONDS)?;
        Some(RATES[lowest].0)
    }
}
