//! Measures the frame rate, and times the refresh of the HUD's readouts.

/// The seconds between refreshes of the on-screen counters, such as the frame rate: often enough to
/// feel live, and seldom enough to read.
const REFRESH_SECONDS: f32 = 0.25;

/// Counts frames to compute the frame rate, which it updates every [`REFRESH_SECONDS`].
#[derive(Default)]
pub struct FpsMeter {
    /// The number of frames since the last refresh.
    frames: u32,
    /// The seconds since the last refresh.
    seconds: f32,
    /// The frames per second, as computed at the last refresh.
    fps: u32,
}

impl FpsMeter {
    /// Counts a frame that came `interval` seconds after the last. Returns whether to refresh the
    /// on-screen counters.
    pub fn tick(&mut self, interval: f32) -> bool {
        (self.frames, self.seconds) = (self.frames + 1, self.seconds + interval);
        let due = self.seconds >= REFRESH_SECONDS;
        if due {
            *self =
                Self { fps: (self.frames as f32 / self.seconds).round() as u32, ..Self::default() };
        }
        due
    }

    pub fn fps(&self) -> u32 {
        self.fps
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn readouts_are_due_four_times_a_second_with_the_frame_rate() {
        let mut meter = FpsMeter::default();
        assert_eq!((0..128).filter(|_| meter.tick(1.0 / 128.0)).count(), 4);
        assert_eq!(meter.fps(), 128);
    }
}
