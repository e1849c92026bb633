//! Measures the frame rate, and times the refresh of the HUD's readouts.

/// Often enough to feel live, and seldom enough to read.
const REFRESH_SECONDS: f32 = 0.25;

#[derive(Default)]
pub struct FpsMeter {
    frames: u32,
    seconds: f32,
    fps: u32,
}

impl FpsMeter {
    /// `interval` is in seconds. Returns whether to refresh the readouts.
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
