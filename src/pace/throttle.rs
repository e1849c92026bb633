/// A display's frames come a little early or late.
const JITTER: f64 = 0.002;

/// Takes only some of the display's frames.
#[derive(Default)]
pub struct Throttle {
    waited: f64,
    /// How late the last frame was taken. The next is that much sooner, so that the rate holds.
    overdue: f64,
}

impl Throttle {
    /// Notes a frame of the display, and takes one in every `period` seconds. For those it returns
    /// the seconds since the last.
    pub fn take(&mut self, interval: f64, period: f64) -> Option<f64> {
        self.waited += interval;
        let overdue = self.overdue + self.waited - period;
        (overdue >= -JITTER).then(|| {
            self.overdue = if overdue < period { overdue } else { 0.0 };
            std::mem::take(&mut self.waited)
        })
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
