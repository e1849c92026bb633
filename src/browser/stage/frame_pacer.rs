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

/// A frame's full cost, including the browser's painting, is timed once in this many.
const FRAMES_PER_TIMING: u32 = 5;
/// How long heavy frames stay spaced out after the visitor scrolls or types in the host's page.
const HOST_IN_USE_SECONDS: f64 = 0.4;
/// The time between heavy frames meanwhile, as a multiple of their cost.
const YIELD_PERIOD_FACTOR: f32 = 3.0;
/// In seconds.
const LONGEST_YIELD_PERIOD: f32 = 0.15;
/// Caps a frame's cost at this multiple of its script time, because the host's own work may have
/// delayed the cost timer.
const MOST_COST_PER_WORK: f32 = 6.0;
/// The time between frames that must leave over half of their thread free, as a multiple of their cost.
const SHARING_PERIOD_FACTOR: f32 = 2.4;

thread_local! {
    /// Each pacer on this thread holds a clone, which counts the fields that are moving.
    static THREAD: Rc<()> = Rc::default();
}

/// It is dropped whenever the field stops. All times here are in seconds.
#[derive(Default)]
pub struct FramePacer {
    meter: FpsMeter,
    /// The last frame's script time.
    work: f32,
    throttle: Throttle,
    gauge: LoadGauge,
    /// Modulo [`FRAMES_PER_TIMING`].
    frames: u32,
    /// From the start of a recent frame until the browser had painted it.
    cost: Rc<Cell<f32>>,
    _cost_timer: Option<Timeout>,
    host_used_at: Option<f64>,
    /// The field's own limit in the last frame.
    max_fps: Option<f32>,
    thread: Rc<()>,
}

/// An animation frame in which the field should advance. Times are in seconds, as from [`now`].
pub struct DueFrame {
    /// Since the field last advanced.
    pub interval: f64,
    pub last_work: f32,
    began: f64,
    /// No step starts after this. Under load the simulation then slows, and the frame rate holds.
    pub deadline: f64,
    /// False while frames are timed without drawing, to tell a slow device from a slow display.
    pub draws: bool,
}

impl FramePacer {
    pub fn new() -> Self {
        Self { thread: THREAD.with(Rc::clone), ..Self::default() }
    }

    pub fn fps(&self) -> u32 {
        self.meter.fps()
    }

    pub fn note_host_use(&mut self) {
        self.host_used_at = Some(now());
    }

    /// Returns `None` if this display frame is skipped to limit the rate.
    pub fn begin(
        &mut self,
        interval: f64,
        field: &Field,
        governor: &mut Governor,
    ) -> Option<DueFrame> {
        let (began, cost) = (now(), self.cost.get().max(self.work));
        if std::mem::replace(&mut self.max_fps, field.max_fps()) != self.max_fps {
            self.gauge.start_over();
        }
        let own_period = self.max_fps.map_or(0.0, f32::recip);
        let own_cost = cost.min(MOST_COST_PER_WORK * self.work);
        let has_neighbour = Rc::strong_count(&self.thread) > 2;
        let must_share = cfg!(unoptimized) || (has_neighbour && own_cost > FRAME_SECONDS);
        let period =
            own_period.max(if must_share { own_cost * SHARING_PERIOD_FACTOR } else { 0.0 });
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
        let deadline = began + f64::from(own_period.max(FRAME_SECONDS)) / 2.0;
        Some(DueFrame {
            interval,
            last_work: self.work,
            began,
            deadline,
            draws: measurement != Measurement::Skip,
        })
    }

    /// Returns whether to refresh the readouts.
    pub fn end(&mut self, &DueFrame { interval, began, draws, .. }: &DueFrame) -> bool {
        self.work = (now() - began) as f32;
        self.frames = (self.frames + 1) % FRAMES_PER_TIMING;
        // Not the first frames, which also pay for new buffers.
        if draws && self.frames == 2 {
            // Without a GPU most of the cost comes after the script returns, hence the timer.
            let cost = Rc::clone(&self.cost);
            self._cost_timer = Some(Timeout::new(0, move || cost.set((now() - began) as f32)));
        }
        self.meter.tick(interval as f32)
    }
}
