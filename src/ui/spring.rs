//! A signal that follows another on a spring. It runs on real time, however slow the field is.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use leptos::prelude::*;
use web_sys::Window;

use super::context::{use_sandbox, use_state};
use super::styling::use_style;
use crate::browser::FrameLoop;
use crate::sim::{Spring, Tuning};

const FIRST_FRAME_SECONDS: f64 = 1.0 / 60.0;
const LONGEST_FRAME_SECONDS: f64 = 0.1;

/// Where a spring should go.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct SpringTarget {
    pub target: f32,
    /// Seconds to carry on as before, which staggers a group.
    pub delay: f32,
    /// Be there at once.
    pub jump: bool,
}

impl SpringTarget {
    pub fn at(target: impl Into<f32>) -> Self {
        Self { target: target.into(), ..Self::default() }
    }
}

/// It starts at its first aim, and asks for frames only while it moves.
pub fn use_spring(tuning: Tuning, aim: impl Fn() -> SpringTarget + 'static) -> ReadSignal<f32> {
    let (value, set_value) = signal(0.0);
    let animates = use_state().animates;
    let sandbox = use_sandbox();
    Effect::new(move |animation: Option<Rc<RefCell<Animation>>>| {
        let aim = aim();
        let jump = aim.jump || !animates.get() || animation.is_none();
        let animation =
            animation.unwrap_or_else(|| Animation::new(sandbox.window(), tuning, set_value));
        animation.borrow_mut().aim(SpringTarget { jump, ..aim });
        animation
    });
    value
}

/// The value for a `--_shown` property, which springs between 0 and 1.
pub fn use_shown(shown: impl Fn() -> bool + 'static) -> Signal<Option<String>> {
    let share = use_spring(Tuning::SCALE, move || SpringTarget::at(shown()));
    use_style(move || share.get())
}

struct Animation {
    tuning: Tuning,
    spring: Spring,
    aim: SpringTarget,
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
            let (spring, aim) = (Spring::resting(0.0), SpringTarget::default());
            RefCell::new(Self { tuning, spring, aim, frames, set_value })
        })
    }

    fn aim(&mut self, aim: SpringTarget) {
        if aim.target != self.aim.target {
            self.aim = aim;
        }
        if aim.jump {
            self.spring = Spring::resting(aim.target);
        }
        self.show();
    }

    fn frame(&mut self, time: f64) {
        let interval = self.frames.begin(time).unwrap_or(FIRST_FRAME_SECONDS);
        let seconds = interval.min(LONGEST_FRAME_SECONDS) as f32;
        self.aim.delay -= seconds;
        if self.aim.delay <= 0.0 {
            self.spring.target = self.aim.target;
        }
        self.spring.advance(seconds, self.tuning);
        self.show();
    }

    fn show(&mut self) {
        self.set_value.try_set(self.spring.value);
        self.frames.keep_going(self.spring != Spring::resting(self.aim.target));
    }
}
