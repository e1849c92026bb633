use crate::error::Error;
use crate::labels::{Argument, Label};
use crate::sound::Cue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// For screen readers alone: the eye has seen it happen.
    Spoken,
    Shown,
    /// Shown for long enough to read and act on.
    Problem,
}

/// Something to tell the visitor.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub urgency: Urgency,
    pub label: Label,
    pub value: Argument,
}

impl Message {
    pub fn of_failure(error: &Error) -> Self {
        let label = match error {
            Error::OutOfMemory => Label::OutOfMemory,
            Error::Scene(_) => Label::SceneRefused,
            _ => Label::Failed,
        };
        Self { urgency: Urgency::Problem, label, value: Argument::Text(error.to_string()) }
    }
}

/// What to do with the remembered arrangement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    Save,
    Forget,
}

/// What has happened that the world outside should act on.
#[derive(Default)]
pub struct Outbox {
    pub cues: Vec<Cue>,
    pub messages: Vec<Message>,
    /// Failures that no caller is waiting to hear of.
    pub errors: Vec<Error>,
    /// For the host's developer.
    pub warnings: Vec<String>,
    pub memory: Option<Memory>,
    pub mute_chosen: bool,
    pub bodies_changed: bool,
    /// A stopped field needs drawing.
    pub moved: bool,
    /// The last picture is no longer one to blur into the next.
    pub cut: bool,
    /// The field has started over, perhaps with another count.
    pub restarted: bool,
}

impl Outbox {
    pub fn say(&mut self, urgency: Urgency, label: Label, value: Argument) {
        self.messages.push(Message { urgency, label, value });
    }

    /// Tells the visitor and the host of a failure.
    pub fn fail(&mut self, error: Error) {
        self.messages.push(Message::of_failure(&error));
        self.errors.push(error);
    }
}
