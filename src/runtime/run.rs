//! An unbroken run of frames: which to take, and what they cost.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use web_sys::{Event, Node};

use super::Elements;
use super::frame_loop::now;
use super::readouts::Meter;
use crate::pace::{FRAME_SECONDS, Gauge, Governor, Reading, Throttle};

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

pub struct Run {
    pub meter: Meter,
    /// The seconds of script in the last frame.
    pub work: f32,
    throttle: Throttle,
    gauge: Gauge,
    frames: u32,
    /// The seconds from the start of a recent frame until the browser had painted it.
    cost: Rc<Cell<f32>>,
    _stopwatch: Option<Timeout>,
    host_used_at: Rc<Cell<f64>>,
    _listeners: [EventListener; 2],
}

/// A frame that is to be taken.
pub struct Turn {
    pub interval: f64,
    pub began: f64,
    /// After this, no further step is begun: time slows rather than the frames.
    pub deadline: f64,
    pub draws: bool,
}

impl Run {
    pub fn new(elements: &Elements) -> Self {
        let host_used_at = Rc::new(Cell::new(f64::MIN));
        let overhear = |name| {
            let (used_at, root) = (Rc::clone(&host_used_at), Node::from(elements.root.clone()));
            let note = move |event: &Event| {
                if !event.composed_path().includes(&root, 0) {
                    used_at.set(now());
                }
            };
            let options = EventListenerOptions::run_in_capture_phase();
            EventListener::new_with_options(&elements.document(), name, options, note)
        };
        Self {
            meter: Meter::default(),
            work: 0.0,
            throttle: Throttle::default(),
            gauge: Gauge::default(),
            frames: 0,
            cost: Rc::default(),
            _stopwatch: None,
            _listeners: ["scroll", "input"].map(overhear),
            host_used_at,
        }
    }

    /// Notes a frame of the display, and lets the governor learn from it.
    pub fn begin(
        &mut self,
        interval: f64,
        max_fps: Option<f32>,
        governor: &mut Governor,
    ) -> Option<Turn> {
        let (began, cost) = (now(), self.cost.get().max(self.work));
        let period = max_fps.map_or(0.0, f32::recip);
        // A stall of the host's own may have held up the stopwatch, so our script has a say.
        let own_cost = cost.min(MOST_COST_PER_WORK * self.work);
        let gives_way = own_cost > HEAVY_FRAME && began - self.host_used_at.get() < HOST_SECONDS;
        let rest = if gives_way { (own_cost * RESTING_PERIODS).min(LONGEST_REST) } else { 0.0 };
        let interval = self.throttle.take(interval, period.max(rest).into())?;

        let reading = self.gauge.observe(interval as f32, cost, period, governor.can_lighten());
        if matches!(reading, Reading::Ready(load) if governor.observe(load)) {
            self.gauge.start_over();
            self.frames = 0;
        } else if gives_way {
            self.gauge.start_over();
        }
        let deadline = began + f64::from(period.max(FRAME_SECONDS)) / 2.0;
        Some(Turn { interval, began, deadline, draws: reading != Reading::Skip })
    }

    pub fn end(&mut self, &Turn { began, draws, .. }: &Turn) {
        self.work = (now() - began) as f32;
        self.frames = (self.frames + 1) % TIMED_FRAMES;
        if draws && self.frames == 2 {
            // With no graphics card, most of the cost comes after our script. A timer waits for that.
            let cost = Rc::clone(&self.cost);
            self._stopwatch = Some(Timeout::new(0, move || cost.set((now() - began) as f32)));
        }
    }
}
