//! The side effects that the toy queues for the runtime to perform, and its messages to the
//! visitor.

use std::collections::VecDeque;

use super::Setting;
use crate::error::Error;
use crate::field::ShapeSource;
use crate::labels::{Argument, Label};
use crate::scene::Scene;
use crate::sim::Body;
use crate::sound::Cue;

/// Something that the toy needs the runtime to do, such as play a sound or notify the host.
#[derive(Clone, Debug, PartialEq)]
pub enum SideEffect {
    /// Plays a sound, unless the sandbox is muted.
    Sound(Cue),
    /// Shows a message to the visitor, or announces it to their screen reader.
    Say(Message),
    /// Dismisses the problem message on screen, which no longer applies.
    ClearProblem,
    /// Logs a warning to the console, for the host's developer.
    Warn(String),
    /// Reports an error to the host when there is no method call to return it from.
    Fail(Error),
    /// Notifies the host that a setting has a new value.
    Changed(Setting),
    /// Notifies the host that an edit or a scene has changed the bodies.
    BodiesChanged,
    /// Asks the browser to trace a new shape, which the field cannot form until that is done.
    Shape(ShapeSource),
    /// Notifies the host that the particles have settled on a new shape.
    ShapeFormed,
    /// Stores whether the visitor has muted the sound, which applies to every sandbox on the site.
    RememberMute(bool),
    /// Removes any scene link from the page's address, as the arrangement was edited or replaced.
    Edited,
    /// Gives the open menu the scenes for its Recent list, newest first.
    ListRecent(Vec<Scene>),
}

/// How prominently a message is presented, from the least urgent to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// The message is only for screen readers, as a sighted visitor has seen the event happen.
    Spoken,
    /// The message is shown briefly.
    Shown,
    /// The message is shown for long enough to read it and act on it.
    Problem,
    /// The message is shown with its argument in a text box, for the visitor to copy.
    ToCopy,
}

/// A message for the visitor. The UI looks up its wording, which the host can replace.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub urgency: Urgency,
    /// Identifies the message's wording.
    pub label: Label,
    /// The value that fills the `{}` placeholder in the wording.
    pub argument: Argument,
    /// A second sentence to add after the message, if any.
    pub note: Option<Label>,
}

impl Message {
    pub const fn new(urgency: Urgency, label: Label, argument: Argument) -> Self {
        Self { urgency, label, argument, note: None }
    }

    /// Returns the problem message that explains `error` to the visitor.
    pub fn of_failure(error: &Error) -> Self {
        let label = match error {
            Error::OutOfMemory => Label::OutOfMemory,
            Error::Scene(_) => Label::SceneRefused,
            _ => Label::Failed,
        };
        Self::new(Urgency::Problem, label, Argument::Text(error.to_string()))
    }
}

/// The queue of side effects that the runtime has yet to perform, oldest first.
#[derive(Default)]
pub struct Effects(VecDeque<SideEffect>);

impl Effects {
    pub fn push(&mut self, effect: SideEffect) {
        self.0.push_back(effect);
    }

    /// Removes and returns the oldest side effect.
    pub fn pop(&mut self) -> Option<SideEffect> {
        self.0.pop_front()
    }

    /// Queues console warnings for the host's developer.
    pub fn warn(&mut self, warnings: impl IntoIterator<Item = String>) {
        self.0.extend(warnings.into_iter().map(SideEffect::Warn));
    }

    /// Queues a message for the visitor.
    pub fn say(&mut self, urgency: Urgency, label: Label, argument: Argument) {
        self.push(SideEffect::Say(Message::new(urgency, label, argument)));
    }

    /// Queues a message that names the kind of `body`. Does nothing if `body` is `None`.
    pub fn say_about_body(&mut self, urgency: Urgency, label: Label, body: Option<&Body>) {
        if let Some(body) = body {
            self.say(urgency, label, body.kind.row().label.into());
        }
    }

    /// Queues a report of `error` for both the visitor and the host.
    pub fn fail(&mut self, error: Error) {
        self.push(SideEffect::Say(Message::of_failure(&error)));
        self.push(SideEffect::Fail(error));
    }
}
