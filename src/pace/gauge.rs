//! Tells from frame times what drawing costs, and whether the machine keeps up.

use super::FRAME_SECONDS;

/// A reading takes this many frames, or fewer if they fill [`WINDOW_SECONDS`].
const WINDOW_FRAMES: u32 = 30;
const WINDOW_SECONDS: f32 = 0.5;
const FEWEST_FRAMES: u32 = 6;
/// The frames just after a change pay for the change.
const SETTLING_FRAMES: u32 = 3;
const PROBE_FRAMES: u32 = 4;
const SLOWEST_DISPLAY: f32 = 1.0 / 19.0;

/// How a run of frames went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameLoad {
    /// The seconds for which a frame holds the main thread, and the share of all time that makes.
    pub cost: f32,
    pub busy: f32,
    pub late: bool,
    /// How long the run was.
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measurement {
    Pending,
    /// Draw nothing this frame, to see how fast frames come without us.
    Skip,
    Ready(FrameLoad),
}

#[derive(Clone, Copy)]
struct FrameTimes {
    frames: u32,
    total: f32,
    shortest: f32,
    longest: f32,
    /// The least, as other work can only add to a frame's.
    cost: f32,
}

impl FrameTimes {
    const EMPTY: Self =
        Self { frames: 0, total: 0.0, shortest: f32::MAX, longest: 0.0, cost: f32::MAX };

    fn add(&mut self, interval: f32, cost: f32) {
        (self.frames, self.total) = (self.frames + 1, self.total + interval);
        (self.shortest, self.longest) = (self.shortest.min(interval), self.longest.max(interval));
        self.cost = self.cost.min(cost);
    }

    fn is_full(&self) -> bool {
        self.frames >= WINDOW_FRAMES
            || (self.frames >= FEWEST_FRAMES && self.total >= WINDOW_SECONDS)
    }

    /// The mean interval, forgiving one hiccup.
    fn typical(&self) -> f32 {
        (self.total - self.longest) / (self.frames - 1) as f32
    }
}

pub struct LoadGauge {
    window: FrameTimes,
    settling: u32,
    /// The time that this display gives a frame, as far as we know.
    display: f32,
    /// While probing: the frames left, and the frames that raised the question.
    probe: Option<(u32, FrameTimes)>,
}

impl Default for LoadGauge {
    fn default() -> Self {
        Self {
            window: FrameTimes::EMPTY,
            settling: SETTLING_FRAMES,
            display: FRAME_SECONDS,
            probe: None,
        }
    }
}

impl LoadGauge {
    /// Forgets the frames so far, which no longer say how the next will go.
    pub fn start_over(&mut self) {
        *self = Self { display: self.display, ..Self::default() };
    }

    /// Takes the seconds since the last frame, what a frame has lately cost, and the seconds that
    /// the host wants between frames. A probe shows, so it needs leave.
    pub fn observe(
        &mut self,
        interval: f32,
        cost: f32,
        period: f32,
        may_probe: bool,
    ) -> Measurement {
        if self.settling > 0 {
            self.settling -= 1;
            return Measurement::Pending;
        }
        self.window.add(interval, cost);
        match self.probe.take() {
            Some((1, slow)) => {
                let idle = std::mem::replace(&mut self.window, FrameTimes::EMPTY);
                if idle.shortest > slow.typical() * 0.85 {
                    self.display = slow.typical();
                }
                Measurement::Ready(self.load_of(slow, period))
            }
            Some((left, slow)) => {
                self.probe = Some((left - 1, slow));
                // The first frames still drain what was drawn before.
                if left > PROBE_FRAMES / 2 {
                    self.window = FrameTimes::EMPTY;
                }
                Measurement::Skip
            }
            None if self.window.is_full() => self.judge(period, may_probe),
            None => Measurement::Pending,
        }
    }

    fn judge(&mut self, period: f32, may_probe: bool) -> Measurement {
        let window = std::mem::replace(&mut self.window, FrameTimes::EMPTY);
        let (typical, load) = (window.typical(), self.load_of(window, period));
        // Slow but even frames, in which we are mostly idle, may be all that the display gives.
        // They may also be the work of a graphics card, which script cannot time: only a probe tells.
        let even = typical < window.shortest * 1.15 && window.shortest > self.display * 1.05;
        if may_probe && load.late && even && typical < SLOWEST_DISPLAY && load.busy < 0.6 {
            self.probe = Some((PROBE_FRAMES, window));
            return Measurement::Skip;
        }
        if typical < self.display * 0.8 {
            self.display = typical.max(FRAME_SECONDS);
        }
        Measurement::Ready(load)
    }

    fn load_of(&self, window: FrameTimes, period: f32) -> FrameLoad {
        let typical = window.typical().max(1e-3);
        let late = typical > self.display.max(period) * 1.05;
        FrameLoad { cost: window.cost, busy: window.cost / typical, late, seconds: window.total }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ten seconds on a display of `hertz`, where a drawn frame takes `time(n)` seconds, of which
    /// the main thread's are 2 ms.
    fn readings(hertz: f32, period: f32, time: impl Fn(u32) -> f32) -> Vec<Measurement> {
        let (mut gauge, mut readings, mut seconds) = (LoadGauge::default(), Vec::new(), 0.0);
        while seconds < 10.0 {
            let skipped = readings.last() == Some(&Measurement::Skip);
            let time = if skipped { 1e-4 } else { time(readings.len() as u32) };
            let interval = ((time * hertz).ceil() / hertz).max(period);
            readings.push(gauge.observe(interval, 0.002, period, true));
            seconds += interval;
        }
        readings
    }

    fn is_late(reading: &Measurement) -> bool {
        matches!(reading, Measurement::Ready(FrameLoad { late: true, .. }))
    }

    fn late_and_skipped(readings: &[Measurement]) -> (usize, usize) {
        let skipped = readings.iter().filter(|&&reading| reading == Measurement::Skip).count();
        (readings.iter().filter(|reading| is_late(reading)).count(), skipped)
    }

    #[test]
    fn a_fast_machine_is_on_time_in_spite_of_hiccups_and_busier_on_a_faster_display() {
        for hertz in [60.0, 144.0] {
            let readings =
                readings(hertz, 0.0, |frame| if frame % 100 == 50 { 0.2 } else { 0.005 });
            assert_eq!(late_and_skipped(&readings), (0, 0));
            let Measurement::Ready(load) = readings[32] else {
                panic!("no reading after 33 frames")
            };
            assert!((load.busy - 0.002 * hertz).abs() < 0.01);
        }
    }

    #[test]
    fn a_slow_display_is_probed_once_and_is_not_a_slow_machine() {
        for hertz in [24.0, 30.0, 50.0] {
            assert_eq!(late_and_skipped(&readings(hertz, 0.0, |_| 0.005)), (0, 4));
        }
    }

    #[test]
    fn a_limit_on_the_frame_rate_is_not_a_slow_machine() {
        assert_eq!(late_and_skipped(&readings(60.0, 0.05, |_| 0.03)), (0, 0));
    }

    #[test]
    fn a_slow_machine_is_found_within_a_second() {
        for (hertz, time) in [(60.0, 0.03), (60.0, 0.1), (30.0, 0.05)] {
            let first = readings(hertz, 0.0, |_| time).iter().position(is_late);
            assert!(
                first.is_some_and(|frames| frames as f32 * time < 1.0),
                "{hertz} Hz, {time} s: {first:?}"
            );
        }
    }

    #[test]
    fn a_stutter_needs_no_probe() {
        let (late, skipped) =
            late_and_skipped(&readings(
                60.0,
                0.0,
                |frame| if frame % 5 == 0 { 0.02 } else { 0.01 },
            ));
        assert!(late > 0 && skipped == 0);
    }
}
