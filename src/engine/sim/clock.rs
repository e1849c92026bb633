//! Converts real time into fixed simulation steps.

use super::{Spring, Tuning};
use crate::tables::bounded::Bounded;

pub const STEP_SECONDS: f64 = 1.0 / 60.0;
/// In seconds. It stops a long stall from making the simulation jump ahead.
const LONGEST_FRAME: f64 = 0.1;
/// Limits the catching up after a slow frame. It is multiplied by the speed, rounded up.
const MOST_STEPS_A_FRAME: u32 = 3;
/// The factor on time.
const SLOW_MOTION: f32 = 0.15;
/// Critically damped, so that time slows without stopping.
const SLOWING: Tuning = Tuning { stiffness: 400.0, damping: 40.0 };
const RECOVERING: Tuning = Tuning { stiffness: 260.0, damping: 20.0 };

/// Turns frames of any length into fixed steps, and eases into and out of slow motion.
pub struct Clock {
    /// Time that has passed but is not yet simulated, in steps.
    owed: f64,
    time_scale: Spring,
}

impl Default for Clock {
    fn default() -> Self {
        Self { owed: 0.0, time_scale: Spring::resting(1.0) }
    }
}

impl Clock {
    /// Returns how many steps are due.
    pub fn advance(&mut self, seconds: f64, speed: f32) -> u32 {
        let seconds = seconds.bounded(0.0, LONGEST_FRAME);
        let tuning = if self.time_scale.target < 1.0 { SLOWING } else { RECOVERING };
        self.time_scale.advance(seconds as f32, tuning);
        self.owed += seconds * f64::from(self.time_scale() * speed) / STEP_SECONDS;
        // The small margin stops a rounding error from delaying a step that is exactly due.
        let due = (self.owed + 1e-6).floor();
        // Steps beyond the limit are dropped, or a slow period would end in a fast-forward.
        self.owed -= due;
        (due as u32).min(MOST_STEPS_A_FRAME * speed.ceil() as u32)
    }

    /// How far between the last two steps to draw the particles, in `0..=1`.
    pub fn blend(&self) -> f32 {
        self.owed.bounded(0.0, 1.0) as f32
    }

    pub fn time_scale(&self) -> f32 {
        self.time_scale.value.max(0.0)
    }

    pub fn set_slow(&mut self, slow: bool) {
        self.time_scale.target = if slow { SLOW_MOTION } else { 1.0 };
    }

    /// Ends any easing at once, for when no more frames will come to animate it.
    pub fn settle(&mut self) {
        self.time_scale = Spring::resting(self.time_scale.target);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps_in_a_second(clock: &mut Clock, hertz: u32) -> u32 {
        (0..hertz).map(|_| clock.advance(1.0 / f64::from(hertz), 1.0)).sum()
    }

    #[test]
    fn a_second_is_sixty_steps_at_any_refresh_rate() {
        for hertz in [30, 60, 120, 144] {
            assert_eq!(steps_in_a_second(&mut Clock::default(), hertz), 60);
        }
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let mut clock = Clock::default();
        assert_eq!(clock.advance(5.0, 1.0), 3);
        assert_eq!(clock.advance(STEP_SECONDS, 1.0), 1);
    }

    #[test]
    fn slow_motion_eases_to_nine_steps_a_second_and_recovers() {
        let mut clock = Clock::default();
        clock.set_slow(true);
        clock.advance(0.05, 1.0);
        assert!((0.2..0.95).contains(&clock.time_scale()));
        steps_in_a_second(&mut clock, 60);
        assert_eq!(clock.time_scale(), 0.15);
        assert_eq!(steps_in_a_second(&mut clock, 60), 9);
        clock.set_slow(false);
        steps_in_a_second(&mut clock, 60);
        assert_eq!(clock.time_scale(), 1.0);
    }

    #[test]
    fn blend_is_the_share_of_a_step_still_owed() {
        let mut clock = Clock::default();
        assert_eq!(clock.advance(STEP_SECONDS * 1.25, 1.0), 1);
        assert!((clock.blend() - 0.25).abs() < 1e-5);
    }
}
