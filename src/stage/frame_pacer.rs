//! An unbroken run of frames: which to take, and what they cost.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;

use super::fps_meter::FpsMeter;
use crate::browser::now;
use crate::field::Field;
use crate::pace::{FRAME_SECONDS, Governor, LoadGauge, Measurement, Throttle};

/// What a frame costs is timed on one in so many.
const TIMED_FRAMES: u32 = 5;
/// For so long after a scroll or a key, the host's page is taken to be in use.
const HOST_SECONDS: f64 = 0.4;
/// Meanwhile a frame that takes most of its time is followed by a rest of twice that.
const HEAVY_FRAME: f32 = 0.75 * FRAME_SECONDS;
const RESTING_PERIODS: f32 = 3.0;
const LONGEST_REST: f32 = 0.15;
/// The browser's part of a frame is taken to be no more than this many times our script's.
const MOST_COST_PER_WORK: f32 = 6.0;

#[derive(Default)]
pub struct FramePacer {
    meter: FpsMeter,
    /// The seconds of script in the last frame.
    work: f32,
    throttle: Throttle,
    gauge: LoadGauge,
    frames: u32,
    /// The seconds from the start of a recent frame until the browser had painted it.
    cost: Rc<Cell<f32>>,
    _stopwatch: Option<Timeout>,
    host_used_at: Option<f64>,
}

/// A frame that is to be taken.
pub struct DueFrame {
    /// The seconds since the last one.
    pub interval: f64,
    /// The seconds of script in the last one.
    pub last_work: f32,
    began: f64,
    /// After this, no further step is begun: time slows rather than the frames.
    pub deadline: f64,
    pub draws: bool,
}

impl FramePacer {
    pub fn fps(&self) -> u32 {
        self.meter.fps()
    }

    pub fn note_host_use(&mut self) {
        self.host_used_at = Some(now());
    }

    /// Notes a frame of the display, and lets the governor learn from it.
    pub fn begin(
        &mut self,
        interval: f64,
        field: &Field,
        governor: &mut Governor,
    ) -> Option<DueFrame> {
        let (began, cost) = (now(), self.cost.get().max(self.work));
        let period = field.max_fps().map_or(0.0, f32::recip);
        // A stall of the host's own may have held up the stopwatch, so our script has a say.
        let own_cost = cost.min(MOST_COST_PER_WORK * self.work);
        let is_host_in_use = self.host_used_at.is_some_and(|time| began - time < HOST_SECONDS);
        let gives_way = own_cost > HEAVY_FRAME && is_host_in_use;
        let rest = if gives_way { (own_cost * RESTING_PERIODS).min(LONGEST_REST) } else { 0.0 };
        let interval = self.throttle.take(interval, period.max(rest).into())?;

        let reading = self.gauge.observe(interval as f32, cost, period, governor.can_lighten());
        if matches!(reading, Measurement::Ready(load) if governor.observe(load)) {
            self.gauge.start_over();
            self.frames = 0;
        } else if gives_way || field.is_resting() {
            // Frames that are this far apart say nothing of how the others will go.
            self.gauge.start_over();
        }
        let deadline = began + f64::from(period.max(FRAME_SECONDS)) / 2.0;
        Some(DueFrame {
            interval,
            last_work: self.work,
            began,
            deadline,
            draws: reading != Measurement::Skip,
        })
    }

    /// Returns whether the readouts are due.
    pub fn end(&mut self, &DueFrame { interval, began, draws, .. }: &DueFrame) -> bool {
        self.work = (now() - began) as f32;
        self.frames = (self.frames + 1) % TIMED_FRAMES;
        if draws && self.frames == 2 {
            // With no graphics card, most of the cost comes after our script. A timer waits for that.
            let cost = Rc::clone(&self.cost);
            self._stopwatch = Some(Timeout::new(0, move || cost.set((now() - began) as f32)));
        }
        self.meter.tick(interval as f32)
    }
}
