//! Works out from frame times what drawing costs, and whether the device keeps up.

use super::{FRAME_SECONDS, HEAVY_FRAME_SECONDS};

/// The frames in one measurement, unless [`FrameTimes::is_full`] ends it early.
const WINDOW_FRAMES: u32 = 30;
/// A window with at least [`FEWEST_FRAMES`] ends after this long.
const WINDOW_SECONDS: f32 = 0.5;
const FEWEST_FRAMES: u32 = 6;
/// The frames ignored after a change, as of resolution, because they include its own cost.
const SETTLING_FRAMES: u32 = 3;
const PROBE_FRAMES: u32 = 4;
/// The longest plausible refresh period, in seconds. Slower frames are load, without a probe.
const SLOWEST_DISPLAY: f32 = 1.0 / 19.0;

/// How heavily drawing loads the thread, measured over a window of consecutive frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameLoad {
    /// The seconds for which the window's cheapest frame occupied the thread.
    pub cost: f32,
    /// The share of the thread that `cost` would take at 60 frames a second, or on a faster display.
    pub busy: f32,
    /// Whether frames came more slowly than both the display and the frame rate limit allow.
    pub late: bool,
    pub seconds: f32,
}

/// A way to make frames cheaper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// From paths to pixels.
    SwitchPainter,
    LowerResolution,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measurement {
    Pending,
    /// The caller should draw nothing in this frame, for a probe.
    Skip,
    Ready(FrameLoad),
}

/// The intervals of a window of consecutive frames, in seconds.
#[derive(Clone, Copy)]
struct FrameTimes {
    frames: u32,
    total: f32,
    shortest: f32,
    longest: f32,
    /// The lowest cost. It is the best estimate, as other work can only add to a cost.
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

    /// A few heavy frames are enough to switch the painter, which costs no sharpness. Lowering the
    /// resolution blurs the particles, so that waits for more.
    fn is_full(&self, remedy: Option<Remedy>) -> bool {
        let is_urgent = remedy == Some(Remedy::SwitchPainter) && self.cost > HEAVY_FRAME_SECONDS;
        self.frames >= WINDOW_FRAMES
            || (self.frames >= FEWEST_FRAMES && (is_urgent || self.total >= WINDOW_SECONDS))
    }

    /// The mean interval, leaving out the longest as a possible hiccup.
    fn typical(&self) -> f32 {
        (self.total - self.longest) / (self.frames - 1) as f32
    }
}

/// Measures the load of drawing. To tell a slow device from a slow display it runs a *probe*: a few
/// frames skip drawing, and it checks whether they come any faster.
pub struct LoadGauge {
    window: FrameTimes,
    settling: u32,
    /// An estimate, in seconds.
    display_period: f32,
    /// The frames left in a probe, and the slow window that prompted it.
    probe: Option<(u32, FrameTimes)>,
}

impl Default for LoadGauge {
    fn default() -> Self {
        Self {
            window: FrameTimes::EMPTY,
            settling: SETTLING_FRAMES,
            display_period: FRAME_SECONDS,
            probe: None,
        }
    }
}

impl LoadGauge {
    /// Call this when past frames no longer predict the next ones.
    pub fn start_over(&mut self) {
        *self = Self { display_period: self.display_period, ..Self::default() };
    }

    /// Records a frame. The times are in seconds, and `period` is the wanted `interval`. A probe
    /// visibly freezes the canvas, so none is started without a `remedy`.
    pub fn observe(
        &mut self,
        interval: f32,
        cost: f32,
        period: f32,
        remedy: Option<Remedy>,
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
                    self.display_period = slow.typical();
                }
                Measurement::Ready(self.load_of(slow, period))
            }
            Some((left, slow)) => {
                self.probe = Some((left - 1, slow));
                // Discard the probe's first frames, which are still slowed by earlier drawing.
                if left > PROBE_FRAMES / 2 {
                    self.window = FrameTimes::EMPTY;
                }
                Measurement::Skip
            }
            None if self.window.is_full(remedy) => self.evaluate_window(period, remedy.is_some()),
            None => Measurement::Pending,
        }
    }

    fn evaluate_window(&mut self, period: f32, may_probe: bool) -> Measurement {
        let window = std::mem::replace(&mut self.window, FrameTimes::EMPTY);
        let (typical, load) = (window.typical(), self.load_of(window, period));
        // Slow but even frames, with the thread mostly idle, may be all that the display offers.
        // They may also be GPU work, which a script cannot time. Only a probe can tell which.
        let even = typical < window.shortest * 1.15 && window.shortest > self.display_period * 1.05;
        if may_probe && load.late && even && typical < SLOWEST_DISPLAY && load.cost < 0.6 * typical
        {
            self.probe = Some((PROBE_FRAMES, window));
            return Measurement::Skip;
        }
        if typical < self.display_period * 0.8 {
            self.display_period = typical.max(FRAME_SECONDS);
        }
        Measurement::Ready(load)
    }

    fn load_of(&self, window: FrameTimes, period: f32) -> FrameLoad {
        let typical = window.typical().max(1e-3);
        let late = typical > self.display_period.max(period) * 1.05;
        let busy = window.cost / typical.min(FRAME_SECONDS);
        FrameLoad { cost: window.cost, busy, late, seconds: window.total }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Simulates ten seconds on a display of `hertz`. Drawn frame `n` takes `time(n)` seconds, of
    /// which 2 ms are on the main thread.
    fn measurements(hertz: f32, period: f32, time: impl Fn(u32) -> f32) -> Vec<Measurement> {
        let (mut gauge, mut measurements, mut seconds) = (LoadGauge::default(), Vec::new(), 0.0);
        while seconds < 10.0 {
            let skipped = measurements.last() == Some(&Measurement::Skip);
            let time = if skipped { 1e-4 } else { time(measurements.len() as u32) };
            let interval = ((time * hertz).ceil() / hertz).max(period);
            measurements.push(gauge.observe(interval, 0.002, period, Some(Remedy::SwitchPainter)));
            seconds += interval;
        }
        measurements
    }

    fn is_late(measurement: &Measurement) -> bool {
        matches!(measurement, Measurement::Ready(FrameLoad { late: true, .. }))
    }

    fn late_and_skipped(measurements: &[Measurement]) -> (usize, usize) {
        let skipped =
            measurements.iter().filter(|&&measurement| measurement == Measurement::Skip).count();
        (measurements.iter().filter(|measurement| is_late(measurement)).count(), skipped)
    }

    #[test]
    fn a_fast_machine_is_on_time_in_spite_of_hiccups_and_busier_on_a_faster_display() {
        for hertz in [60.0, 144.0] {
            let measurements =
                measurements(hertz, 0.0, |frame| if frame % 100 == 50 { 0.2 } else { 0.005 });
            assert_eq!(late_and_skipped(&measurements), (0, 0));
            let Measurement::Ready(load) = measurements[32] else {
                panic!("no measurement after 33 frames")
            };
            assert!((load.busy - 0.002 * hertz).abs() < 0.01);
        }
    }

    #[test]
    fn a_slow_display_is_probed_once_and_is_not_a_slow_machine() {
        for hertz in [24.0, 30.0, 50.0] {
            assert_eq!(late_and_skipped(&measurements(hertz, 0.0, |_| 0.005)), (0, 4));
        }
    }

    #[test]
    fn a_limit_on_the_frame_rate_is_not_a_slow_machine() {
        assert_eq!(late_and_skipped(&measurements(60.0, 0.05, |_| 0.03)), (0, 0));
    }

    #[test]
    fn a_slow_machine_is_found_within_a_second() {
        for (hertz, time) in [(60.0, 0.03), (60.0, 0.1), (30.0, 0.05)] {
            let first = measurements(hertz, 0.0, |_| time).iter().position(is_late);
            assert!(
                first.is_some_and(|frames| frames as f32 * time < 1.0),
                "{hertz} Hz, {time} s: {first:?}"
            );
        }
    }

    #[test]
    fn heavy_frames_end_a_window_early_only_to_switch_the_painter() {
        let frames_to_measure = |cost, remedy| {
            let mut gauge = LoadGauge::default();
            (1..).find(|_| gauge.observe(FRAME_SECONDS, cost, 0.0, remedy) != Measurement::Pending)
        };
        assert_eq!(frames_to_measure(0.015, Some(Remedy::SwitchPainter)), Some(9));
        assert_eq!(frames_to_measure(0.005, Some(Remedy::SwitchPainter)), Some(33));
        assert_eq!(frames_to_measure(0.015, Some(Remedy::LowerResolution)), Some(33));
    }

    #[test]
    fn a_stutter_needs_no_probe() {
        let (late, skipped) =
            late_and_skipped(&measurements(
                60.0,
                0.0,
                |frame| if frame % 5 == 0 { 0.02 } else { 0.01 },
            ));
        assert!(late > 0 && skipped == 0);
    }
}
