//! Decides which of the display's frames a running field uses, and measures what they cost.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;

use super::fps_meter::FpsMeter;
use crate::browser::now;
use crate::engine::field::Field;
use crate::engine::pace::{
    FRAME_SECONDS, Governor, HEAVY_FRAME_SECONDS, LoadGauge, Measurement, Throttle,
};

/// The full cost of a frame, including the browser's painting, is timed once in this many frames.
const FRAMES_PER_TIMING: u32 = 5;
/// How long heavy frames stay spaced out after the visitor scrolls or types in the embedding page,
/// in seconds.
const HOST_IN_USE_SECONDS: f64 = 0.4;
/// Keeps the embedding page responsive while the visitor scrolls or types. It is the time between
/// heavy frames then, as a multiple of their cost, so each is followed by a gap of twice its
/// length.
const YIELD_PERIOD_FACTOR: f32 = 3.0;
/// The longest time between frames, in seconds, that spacing them out can cause while the visitor
/// scrolls or types in the embedding page.
const LONGEST_YIELD_PERIOD: f32 = 0.15;
/// Stops the embedding page's own work from being blamed on the field. It is the highest multiple
/// of a frame's script time that counts as the field's cost.
const MOST_COST_PER_WORK: f32 = 6.0;

/// Throttles and times the frames of a running field. It is dropped whenever the field stops.
#[derive(Default)]
pub struct FramePacer {
    /// Measures the frame rate to report.
    meter: FpsMeter,
    /// The script time of the last frame, in seconds.
    work: f32,
    /// Skips some of the display's frames, to limit the frame rate.
    throttle: Throttle,
    /// Measures what drawing costs, and whether the device keeps up.
    gauge: LoadGauge,
    /// The frame count modulo [`FRAMES_PER_TIMING`], which selects the frames to time.
    frames: u32,
    /// The seconds from the start of a recent frame until the browser had painted it.
    cost: Rc<Cell<f32>>,
    /// The zero-delay timer that sets `cost` after the browser has painted.
    _cost_timer: Option<Timeout>,
    /// When the visitor last scrolled or typed in the embedding page, in seconds as returned by
    /// [`now`].
    host_used_at: Option<f64>,
}

/// The timing of an animation frame in which the field should advance.
pub struct DueFrame {
    /// The seconds since the last frame in which the field advanced.
    pub interval: f64,
    /// The script time of the previous frame, in seconds.
    pub last_work: f32,
    /// When this frame began, in seconds as returned by [`now`].
    began: f64,
    /// The time, in seconds as returned by [`now`], after which no further step is started. Under
    /// load the simulation then slows down, and the frame rate holds.
    pub deadline: f64,
    /// Whether to draw this frame. It is false while frames are timed without drawing, to tell a
    /// slow device from a slow display.
    pub draws: bool,
}

impl FramePacer {
    pub fn fps(&self) -> u32 {
        self.meter.fps()
    }

    /// Records that the visitor has just scrolled or typed in the embedding page, so that heavy
    /// frames are spaced out for a moment.
    pub fn note_host_use(&mut self) {
        self.host_used_at = Some(now());
    }

    /// Handles a display frame that came `interval` seconds after the last, and passes load
    /// measurements to `governor`, which adjusts the quality. Returns `None` if the frame is
    /// skipped to limit the rate.
    pub fn begin(
        &mut self,
        interval: f64,
        field: &Field,
        governor: &mut Governor,
    ) -> Option<DueFrame> {
        let (began, cost) = (now(), self.cost.get().max(self.work));
        let period = field.max_fps().map_or(0.0, f32::recip);
        // The host's own work may have delayed the cost timer, so script time caps the cost.
        let own_cost = cost.min(MOST_COST_PER_WORK * self.work);
        let is_host_in_use =
            self.host_used_at.is_some_and(|time| began - time < HOST_IN_USE_SECONDS);
        let should_yield = own_cost > HEAVY_FRAME_SECONDS && is_host_in_use;
        let yield_period = if should_yield {
            (own_cost * YIELD_PERIOD_FACTOR).min(LONGEST_YIELD_PERIOD)
        } else {
            0.0
        };
        let interval = self.throttle.take(interval, period.max(yield_period).into())?;

        let measurement = self.gauge.observe(interval as f32, cost, period, governor.remedy());
        if let Measurement::Ready(load) = measurement
            && governor.observe(load)
        {
            self.gauge.start_over();
            self.frames = 0;
        } else if should_yield || field.is_resting() {
            // Frames that are spaced out on purpose do not predict the load at the full rate.
            self.gauge.start_over();
        }
        let deadline = began + f64::from(period.max(FRAME_SECONDS)) / 2.0;
        Some(DueFrame {
            interval,
            last_work: self.work,
            began,
            deadline,
            draws: measurement != Measurement::Skip,
        })
    }

    /// Records the script time of a finished frame. Returns whether to refresh the on-screen
    /// counters.
    pub fn end(&mut self, &DueFrame { interval, began, draws, .. }: &DueFrame) -> bool {
        self.work = (now() - began) as f32;
        self.frames = (self.frames + 1) % FRAMES_PER_TIMING;
        if draws && self.frames == 2 {
            // Without a GPU most of the cost comes after the script returns, so a timer measures
            // it.
            let cost = Rc::clone(&self.cost);
            self._cost_timer = Some(Timeout::new(0, move || cost.set((now() - began) as f32)));
        }
        self.meter.tick(interval as f32)
    }
}
