//! What the toy asks of the world outside it.

use std::collections::VecDeque;

use super::Setting;
use crate::error::Error;
use crate::field::ShapeSource;
use crate::labels::{Argument, Label};
use crate::scene::Scene;
use crate::sim::Body;
use crate::sound::Cue;

#[derive(Clone, Debug, PartialEq)]
pub enum SideEffect {
    Sound(Cue),
    /// For the visitor.
    Say(Message),
    /// The problem that the visitor was last told of is over.
    ClearProblem,
    /// For the host's developer.
    Warn(String),
    /// A failure that no caller is waiting to hear of.
    Fail(Error),
    Changed(Setting),
    BodiesChanged,
    /// What the field should now form, which the browser has to draw first.
    Shape(ShapeSource),
    ShapeFormed,
    /// The visitor has muted or unmuted, which holds for every sandbox of the site.
    RememberMute(bool),
    /// The arrangement is now the visitor's own, and no link's.
    Edited,
    /// What the open menu should offer as Recent.
    ListRecent(Vec<Scene>),
}

/// How a message is given, from the least pressing way to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// For screen readers alone: the eye has seen it happen.
    Spoken,
    Shown,
    /// Shown for long enough to read and act on.
    Problem,
    /// Shown with its argument in a box, to be copied from.
    ToCopy,
}

/// Something to tell the visitor.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub urgency: Urgency,
    pub label: Label,
    pub argument: Argument,
    /// A further sentence.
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

/// The effects that are still to be performed, oldest first.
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

    /// Says something of a body, if it is still there.
    pub fn mention(&mut self, urgency: Urgency, label: Label, body: Option<&Body>) {
        if let Some(body) = body {
            self.say(urgency, label, body.kind.row().label.into());
        }
    }

    /// Tells the visitor and the host of a failure.
    pub fn fail(&mut self, error: Error) {
        self.push(SideEffect::Say(Message::of_failure(&error)));
        self.push(SideEffect::Fail(error));
    }
}
