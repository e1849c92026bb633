//! Limits the frame rate by skipping some of the display's frames.

/// How early a frame may be, in seconds, as a display's timing varies.
const JITTER: f64 = 0.002;

#[derive(Default)]
pub struct Throttle {
    /// Seconds since the last accepted frame.
    waited: f64,
    /// How late that frame was. The next is accepted that much sooner, so the average rate holds.
    overdue: f64,
}

impl Throttle {
    /// Accepts a frame every `period` seconds, and returns the seconds since the last accepted one.
    pub fn take(&mut self, interval: f64, period: f64) -> Option<f64> {
        self.waited += interval;
        let overdue = self.overdue + self.waited - period;
        if overdue >= -JITTER {
            self.overdue = if overdue < period { overdue } else { 0.0 };
            Some(std::mem::take(&mut self.waited))
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rate_is_the_lower_of_the_limit_and_the_display_and_no_time_is_lost() {
        for hertz in [30, 60, 144] {
            for limit in [1, 20, 24, 30, 45, 60, 240] {
                let mut throttle = Throttle::default();
                let mut take = |_| throttle.take(1.0 / f64::from(hertz), 1.0 / f64::from(limit));
                let taken: Vec<_> = (0..10 * hertz).filter_map(&mut take).collect();
                let rate = taken.len() as f64 / 10.0;
                assert!(
                    (rate - f64::from(limit.min(hertz))).abs() < 0.2,
                    "{limit} at {hertz}: {rate}"
                );
                assert!(taken.iter().sum::<f64>() > 9.9);
            }
        }
    }

    #[test]
    fn a_stall_is_not_followed_by_a_rush() {
        let mut throttle = Throttle::default();
        throttle.take(5.0, 0.1);
        assert_eq!((0..60).filter_map(|_| throttle.take(1.0 / 60.0, 0.1)).count(), 10);
    }
}
