//! The side effects that the toy queues for the runtime, and its messages to the visitor.

use std::collections::VecDeque;

use crate::config::scene::Scene;
use crate::engine::field::ShapeSource;
use crate::engine::sim::Body;
use crate::interface::{Error, HostEvent};
use crate::tables::labels::{Argument, Label};
use crate::tables::sound::Cue;

/// Something that the toy needs the browser to do.
#[derive(Clone, Debug, PartialEq)]
pub enum SideEffect {
    Sound(Cue),
    Say(Message),
    /// Dismisses the problem message on screen.
    ClearProblem,
    /// For the console.
    Warn(String),
    Host(HostEvent),
    BodiesChanged,
    /// Asks for a new shape to be traced. The particles cannot form it until then.
    Shape(ShapeSource),
    /// The choice applies to every sandbox on the site.
    RememberMute(bool),
    /// The scene on screen has changed, so any link in the page's address is out of date.
    Edited,
    /// For the open menu, newest first.
    ListRecent(Vec<Scene>),
}

/// From the least urgent to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// Only for screen readers, as a sighted visitor has seen it happen.
    Spoken,
    Shown,
    /// Shown for long enough to read it and act on it.
    Problem,
    /// Shown with text to copy from a box, such as a scene's JSON.
    ToCopy,
}

/// A message for the visitor. The UI looks up its wording, which the host can replace.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub urgency: Urgency,
    pub label: Label,
    pub argument: Argument,
    /// A second sentence.
    pub note: Option<Label>,
}

impl Message {
    pub const fn new(urgency: Urgency, label: Label, argument: Argument) -> Self {
        Self { urgency, label, argument, note: None }
    }

    pub fn of_failure(error: &Error) -> Self {
        let label = match error {
            Error::OutOfMemory => Label::OutOfMemory,
            Error::Scene(_) => Label::SceneRefused,
            _ => Label::Failed,
        };
        Self::new(Urgency::Problem, label, Argument::Text(error.to_string()))
    }
}

#[derive(Default)]
pub struct Effects(VecDeque<SideEffect>);

impl Effects {
    pub fn push(&mut self, effect: SideEffect) {
        self.0.push_back(effect);
    }

    pub fn pop(&mut self) -> Option<SideEffect> {
        self.0.pop_front()
    }

    pub fn warn(&mut self, warnings: impl IntoIterator<Item = String>) {
        self.0.extend(warnings.into_iter().map(SideEffect::Warn));
    }

    pub fn say(&mut self, urgency: Urgency, label: Label, argument: Argument) {
        self.push(SideEffect::Say(Message::new(urgency, label, argument)));
    }

    pub fn say_about_body(&mut self, urgency: Urgency, label: Label, body: Option<&Body>) {
        if let Some(body) = body {
            self.say(urgency, label, body.kind.row().label.into());
        }
    }

    pub fn report(&mut self, outcome: Result<(), Error>) {
        if let Err(error) = outcome {
            self.fail(error);
        }
    }

    /// Tells both the visitor and the host.
    pub fn fail(&mut self, error: Error) {
        self.push(SideEffect::Say(Message::of_failure(&error)));
        self.push(SideEffect::Host(HostEvent::Error(error)));
    }
}
