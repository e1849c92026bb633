//! Spring animations for the HUD. They run in real time, whatever the speed of the simulation.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use leptos::prelude::*;
use web_sys::Window;

use super::context::{use_sandbox, use_status};
use super::styling::use_style;
use crate::browser::FrameLoop;
use crate::engine::sim::{Spring, Tuning};
use crate::toy::Status;

/// Assumed, as the first frame has no earlier one to measure from.
const FIRST_FRAME_SECONDS: f64 = 1.0 / 60.0;
/// Stops a stall from making a spring jump.
const LONGEST_FRAME_SECONDS: f64 = 0.1;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct SpringTarget {
    pub target: f32,
    /// The seconds for which the spring keeps its previous target, to stagger a group.
    pub delay: f32,
    pub jump: bool,
}

impl SpringTarget {
    pub fn at(target: impl Into<f32>) -> Self {
        Self { target: target.into(), ..Self::default() }
    }
}

/// Follows `goal`, but jumps to the first target, and to any while animation is off. It requests
/// frames only while it is moving.
pub fn use_spring(tuning: Tuning, goal: impl Fn() -> SpringTarget + 'static) -> ReadSignal<f32> {
    let (value, set_value) = signal(0.0);
    let animates = use_status(Status::animates);
    let sandbox = use_sandbox();
    Effect::new(move |animation: Option<Rc<RefCell<Animation>>>| {
        let goal = goal();
        let jump = goal.jump || !animates.get() || animation.is_none();
        let animation =
            animation.unwrap_or_else(|| Animation::new(sandbox.window(), tuning, set_value));
        animation.borrow_mut().set_goal(SpringTarget { jump, ..goal });
        animation
    });
    value
}

/// The value for `--_shown`, which springs to 1 while `shown` is true, and otherwise to 0.
pub fn use_shown(shown: impl Fn() -> bool + 'static) -> Signal<Option<String>> {
    let share = use_spring(Tuning::SCALE, move || SpringTarget::at(shown()));
    use_style(move || share.get())
}

struct Animation {
    tuning: Tuning,
    spring: Spring,
    /// Its delay counts down, and the spring takes its target when that runs out.
    goal: SpringTarget,
    frames: FrameLoop,
    set_value: WriteSignal<f32>,
}

impl Animation {
    fn new(window: Window, tuning: Tuning, set_value: WriteSignal<f32>) -> Rc<RefCell<Self>> {
        Rc::new_cyclic(|this: &Weak<RefCell<Self>>| {
            let this = this.clone();
            let frames = FrameLoop::new(&window, move |time| {
                if let Some(this) = this.upgrade() {
                    this.borrow_mut().frame(time);
                }
            });
            let (spring, goal) = (Spring::resting(0.0), SpringTarget::default());
            RefCell::new(Self { tuning, spring, goal, frames, set_value })
        })
    }

    /// Repeating the current target does not restart its delay.
    fn set_goal(&mut self, goal: SpringTarget) {
        if goal.target != self.goal.target {
            self.goal = goal;
        }
        if goal.jump {
            self.spring = Spring::resting(goal.target);
        }
        self.publish();
    }

    /// `time` is in milliseconds.
    fn frame(&mut self, time: f64) {
        let interval = self.frames.begin(time).unwrap_or(FIRST_FRAME_SECONDS);
        let seconds = interval.min(LONGEST_FRAME_SECONDS) as f32;
        self.goal.delay -= seconds;
        if self.goal.delay <= 0.0 {
            self.spring.target = self.goal.target;
        }
        self.spring.advance(seconds, self.tuning);
        self.publish();
    }

    fn publish(&mut self) {
        self.set_value.try_set(self.spring.value);
        self.frames.set_running(self.spring != Spring::resting(self.goal.target));
    }
}
