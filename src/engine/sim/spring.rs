//! A damped spring, which eases a number toward a target.

use crate::tables::platform::{cos, cosh, exp, sin, sinh};

/// The constants of a spring of unit mass.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// Per second².
    pub stiffness: f32,
    /// Per second. From `2 * sqrt(stiffness)` up, a spring released from rest does not overshoot.
    pub damping: f32,
}

impl Tuning {
    /// For a part of the HUD that slides.
    pub const POSITION: Self = Self { stiffness: 500.0, damping: 25.0 };
    /// For a part of the HUD that grows or shrinks.
    pub const SCALE: Self = Self { stiffness: 550.0, damping: 30.0 };
}

/// Solved in closed form, so it is exact at any frame rate. It keeps its velocity when the target
/// moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spring {
    pub value: f32,
    pub target: f32,
    /// Per second.
    velocity: f32,
}

impl Spring {
    pub const fn resting(value: f32) -> Self {
        Self { value, target: value, velocity: 0.0 }
    }

    /// Snaps to the target once it is very close and slow.
    pub fn advance(&mut self, seconds: f32, tuning: Tuning) {
        let decay = tuning.damping / 2.0;
        let discriminant = tuning.stiffness - decay * decay;
        let rate = discriminant.abs().sqrt();
        // The offset is e^(-decay·t) · (a·even(t) + b·odd(t)), where even' = -discriminant · odd.
        let (even, odd) = if rate < 1e-3 {
            (1.0, seconds)
        } else if discriminant > 0.0 {
            (cos(rate * seconds), sin(rate * seconds) / rate)
        } else {
            (cosh(rate * seconds), sinh(rate * seconds) / rate)
        };
        let a = self.value - self.target;
        let b = self.velocity + decay * a;
        let envelope = exp(-decay * seconds);
        let offset = envelope * (a * even + b * odd);
        self.velocity = envelope * (b * even - discriminant * a * odd) - decay * offset;
        self.value = self.target + offset;
        if offset.abs() < 1e-3 && self.velocity.abs() < 2e-2 {
            *self = Self::resting(self.target);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RELEASED: Spring = Spring { value: 0.0, target: 1.0, velocity: 0.0 };

    #[test]
    fn matches_numerical_integration_however_it_is_damped() {
        for damping in [25.0, 40.0, 70.0] {
            let (mut value, mut velocity) = (0.0_f64, 0.0);
            for _ in 0..100_000 {
                velocity += (400.0 * (1.0 - value) - f64::from(damping) * velocity) * 1e-6;
                value += velocity * 1e-6;
            }
            let mut spring = RELEASED;
            spring.advance(0.1, Tuning { stiffness: 400.0, damping });
            assert!((f64::from(spring.value) - value).abs() < 1e-3, "damping {damping}");
            assert!((f64::from(spring.velocity) - velocity).abs() < 1e-2, "damping {damping}");
        }
    }

    #[test]
    fn many_short_frames_equal_one_long_frame() {
        let (mut often, mut once) = (RELEASED, RELEASED);
        for _ in 0..12 {
            often.advance(0.01, Tuning::POSITION);
        }
        once.advance(0.12, Tuning::POSITION);
        assert!((often.value - once.value).abs() < 1e-4);
    }

    #[test]
    fn an_interrupted_spring_carries_on_before_it_turns_back() {
        let mut spring = RELEASED;
        spring.advance(0.04, Tuning::POSITION);
        let interrupted_at = spring.value;
        spring.target = 0.0;
        spring.advance(0.01, Tuning::POSITION);
        assert!(spring.value > interrupted_at);
        spring.advance(1.0, Tuning::POSITION);
        assert_eq!(spring, Spring::resting(0.0));
    }
}
