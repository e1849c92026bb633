//! What the model asks of the world outside it.

use super::{Model, Setting};
use crate::error::Error;
use crate::labels::{Argument, Label};
use crate::scene::Scene;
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
    /// What the field now spells.
    Word(Option<String>),
    /// The visitor has muted or unmuted, which holds for every sandbox of the site.
    RememberMute(bool),
    /// The arrangement is now the visitor's own, and no link's.
    Edited,
    /// What the open menu should offer as Recent.
    ListRecent(Vec<Scene>),
    /// The last picture is no longer one to blur into the next.
    DrawAfresh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

impl Message {
    pub fn of_failure(error: &Error) -> Self {
        let label = match error {
            Error::OutOfMemory => Label::OutOfMemory,
            Error::Scene(_) => Label::SceneRefused,
            _ => Label::Failed,
        };
        Self { urgency: Urgency::Problem, label, argument: Argument::Text(error.to_string()) }
    }
}

impl Model {
    /// Moves the effects that are due to the end of `effects`, in order.
    pub fn take_effects(&mut self, effects: &mut Vec<SideEffect>) {
        effects.append(&mut self.effects);
    }

    pub fn say(&mut self, urgency: Urgency, label: Label, argument: Argument) {
        self.emit(SideEffect::Say(Message { urgency, label, argument }));
    }

    /// Tells the visitor and the host of a failure.
    pub fn fail(&mut self, error: Error) {
        self.emit(SideEffect::Say(Message::of_failure(&error)));
        self.emit(SideEffect::Fail(error));
    }

    pub(super) fn emit(&mut self, effect: SideEffect) {
        self.effects.push(effect);
    }
}
