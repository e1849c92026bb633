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

/// The duration assumed for an animation's first frame, which has no earlier frame to measure from.
const FIRST_FRAME_SECONDS: f64 = 1.0 / 60.0;
/// The most time that one frame advances a spring by, so that a stall does not make it jump.
const LONGEST_FRAME_SECONDS: f64 = 0.1;

/// The value that a spring animation should move to, and when it should start.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct SpringTarget {
    /// The value at which the spring comes to rest.
    pub target: f32,
    /// The seconds for which the spring keeps its previous target, used to stagger a group.
    pub delay: f32,
    /// Whether to jump to the target without animating.
    pub jump: bool,
}

impl SpringTarget {
    /// Creates a target that the spring starts moving to without delay.
    pub fn at(target: impl Into<f32>) -> Self {
        Self { target: target.into(), ..Self::default() }
    }
}

/// Returns a signal that follows the reactive `goal` with a spring animation.
///
/// It jumps to its first target, and to any target while animation is off. It requests animation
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

/// Animates an element's appearing and disappearing. Returns the value for its `--_shown` CSS
/// property, which springs to 1 while `shown` is true and to 0 while it is false.
pub fn use_shown(shown: impl Fn() -> bool + 'static) -> Signal<Option<String>> {
    let share = use_spring(Tuning::SCALE, move || SpringTarget::at(shown()));
    use_style(move || share.get())
}

/// One spring, with the frame loop that advances it and the signal that it writes to.
struct Animation {
    /// The spring's stiffness and damping.
    tuning: Tuning,
    /// The animated value, with its velocity and the target that it is now moving to.
    spring: Spring,
    /// The latest target. Its delay counts down, and the spring takes the target when that runs
    /// out.
    goal: SpringTarget,
    frames: FrameLoop,
    /// The signal through which the view receives the animated value.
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

    /// Sets a new target. Repeating the current target does not restart its delay.
    fn set_goal(&mut self, goal: SpringTarget) {
        if goal.target != self.goal.target {
            self.goal = goal;
        }
        if goal.jump {
            self.spring = Spring::resting(goal.target);
        }
        self.publish();
    }

    /// Advances the spring by one animation frame. `time` is the frame's timestamp in milliseconds.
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

    /// Writes the spring's value to the signal, and requests another frame unless the spring is at
    /// rest on its target.
    fn publish(&mut self) {
        self.set_value.try_set(self.spring.value);
        self.frames.set_running(self.spring != Spring::resting(self.goal.target));
    }
}
