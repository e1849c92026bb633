//! Springs that drive CSS custom properties. They run on real time, however slow the field is.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::html::Div;
use leptos::prelude::*;
use send_wrapper::SendWrapper;
use web_sys::{CssStyleDeclaration, HtmlElement};

use super::context::Ui;
use crate::model::{RunState, Status};
use crate::runtime::FrameLoop;
use crate::sim::{Spring, Tuning};

/// Where a spring should go.
#[derive(Clone, Copy)]
pub struct Aim {
    pub target: f32,
    /// Seconds to carry on as before, which staggers a group.
    pub delay: f32,
    /// Be there at once.
    pub jump: bool,
}

impl From<f32> for Aim {
    fn from(target: f32) -> Self {
        Self { target, delay: 0.0, jump: false }
    }
}

impl From<bool> for Aim {
    fn from(shown: bool) -> Self {
        f32::from(shown).into()
    }
}

struct Track {
    style: CssStyleDeclaration,
    property: &'static str,
    tuning: Tuning,
    spring: Spring,
    aim: Aim,
}

impl Track {
    fn is_moving(&self) -> bool {
        !self.spring.is_resting() || self.spring.target != self.aim.target
    }

    fn advance(&mut self, seconds: f32) {
        self.aim.delay -= seconds;
        if self.aim.delay <= 0.0 {
            self.spring.target = self.aim.target;
        }
        self.spring.advance(seconds, self.tuning);
        self.show();
    }

    fn show(&self) {
        set_number(&self.style, self.property, self.spring.value);
    }
}

/// Through the CSSOM, which a strict CSP allows where it would block a `style` attribute.
pub fn set_number(style: &CssStyleDeclaration, property: &str, value: f32) {
    _ = style.set_property(property, &value.to_string());
}

struct Animator {
    tracks: Vec<Track>,
    frames: FrameLoop,
}

impl Animator {
    fn frame(&mut self, time: f64) {
        let seconds = self.frames.begin(time).unwrap_or(1.0 / 60.0).min(0.1) as f32;
        self.tracks
            .iter_mut()
            .filter(|track| track.is_moving())
            .for_each(|track| track.advance(seconds));
        self.schedule();
    }

    fn schedule(&mut self) {
        self.frames.keep_going(self.tracks.iter().any(Track::is_moving));
    }

    fn aim(&mut self, track: usize, aim: Aim) {
        let track = &mut self.tracks[track];
        if aim.target != track.aim.target {
            track.aim = aim;
        }
        if aim.jump && track.is_moving() {
            track.spring = Spring::resting(aim.target);
            track.show();
        }
        self.schedule();
    }
}

/// All of one sandbox's springs, which share a frame loop that runs only while one moves.
#[derive(Clone, Copy)]
pub struct Springs(StoredValue<Option<SendWrapper<Rc<RefCell<Animator>>>>>);

impl Default for Springs {
    fn default() -> Self {
        Self(StoredValue::new(None))
    }
}

impl Springs {
    /// It is made on first use, which is never on a server.
    fn animator(self) -> Option<Rc<RefCell<Animator>>> {
        let make = || {
            SendWrapper::new(Rc::new_cyclic(|this: &std::rc::Weak<RefCell<Animator>>| {
                let this = this.clone();
                let on_frame = move |time| {
                    this.upgrade().into_iter().for_each(|this| this.borrow_mut().frame(time))
                };
                RefCell::new(Animator {
                    tracks: Vec::new(),
                    frames: FrameLoop::new(Box::new(on_frame)),
                })
            }))
        };
        self.0.try_update_value(|animator| Rc::clone(animator.get_or_insert_with(make)))
    }
}

/// Gives a spring its aim from the status, and from its last target.
type Steer = Box<dyn Fn(Status, f32) -> Aim>;

impl Ui {
    /// Keeps a custom property of `node` on a spring.
    pub fn animate(self, node: NodeRef<Div>, property: &'static str, tuning: Tuning, steer: Steer) {
        Effect::new(move |track: Option<Option<usize>>| {
            let (element, status) = (node.try_get()??, self.status());
            let animator = self.springs.animator()?;
            let mut animator = animator.borrow_mut();
            let Some(track) = track.flatten() else {
                let aim = steer(status, 0.0);
                let style = HtmlElement::style(&element);
                let track =
                    Track { style, property, tuning, spring: Spring::resting(aim.target), aim };
                track.show();
                animator.tracks.push(track);
                return Some(animator.tracks.len() - 1);
            };
            let mut aim = steer(status, animator.tracks[track].aim.target);
            aim.jump |= status.reduced_motion || status.state == RunState::Asleep;
            animator.aim(track, aim);
            Some(track)
        });
    }

    /// A node whose `--_shown` springs between 0 and 1.
    pub fn springing(self, shown: Box<dyn Fn(Status) -> bool>) -> NodeRef<Div> {
        let node = NodeRef::new();
        self.animate(
            node,
            "--_shown",
            Tuning::SCALE,
            Box::new(move |status, _| shown(status).into()),
        );
        node
    }

    /// Keeps the inline style of `node` in step with the status.
    pub fn restyle(self, node: NodeRef<Div>, apply: fn(&CssStyleDeclaration, Status)) {
        Effect::new(move || {
            if let Some(element) = node.try_get().flatten() {
                apply(&HtmlElement::style(&element), self.status());
            }
        });
    }
}
