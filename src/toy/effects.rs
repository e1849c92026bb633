//! The side effects that the toy queues for the runtime to perform, and its messages to the
//! visitor.

use std::collections::VecDeque;

use crate::config::scene::Scene;
use crate::engine::field::ShapeSource;
use crate::engine::sim::Body;
use crate::interface::{Error, HostEvent};
use crate::tables::labels::{Argument, Label};
use crate::tables::sound::Cue;

/// Something that the sandbox's rules need the browser to do, such as play a sound or notify the
/// host.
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
    Host(HostEvent),
    /// Notifies the host that an edit or a scene has changed the bodies.
    BodiesChanged,
    /// Asks the browser to draw a new word, picture or page element and read back its pixels. The
    /// particles cannot form it until that is done.
    Shape(ShapeSource),
    /// Stores whether the visitor has muted the sound, which applies to every sandbox on the site.
    RememberMute(bool),
    /// Removes any scene link from the page's address, as the scene on screen was edited or
    /// replaced and no longer matches it.
    Edited,
    /// Gives the open menu its Recent list of scenes that the visitor edited earlier, newest first.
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
    /// The message is shown with text for the visitor to copy from a box, such as a scene's JSON.
    ToCopy,
}

/// A message for the visitor. The UI looks up its wording, which the host can replace.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// How prominently the message is presented, from only spoken to shown with text to copy.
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

/// The queue of things that the browser has yet to do for the sandbox, such as play a sound or
/// notify the host, oldest first.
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

    pub fn report(&mut self, outcome: Result<(), Error>) {
        if let Err(error) = outcome {
            self.fail(error);
        }
    }

    /// Queues a report of `error` for both the visitor and the host.
    pub fn fail(&mut self, error: Error) {
        self.push(SideEffect::Say(Message::of_failure(&error)));
        self.push(SideEffect::Host(HostEvent::Error(error)));
    }
}
