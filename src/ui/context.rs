use leptos::prelude::*;

use super::SandboxHandle;
use super::springs::Springs;
use crate::input::Command;
use crate::labels::{Argument, Label, Labels};
use crate::model::{Action, Status};
use crate::runtime::{Readouts, Session};

/// What every part of one sandbox's UI shares. It is a prop rather than Leptos context, which the
/// host's own components would see.
///
/// Its reads are fallible, as a host may dispose of the UI while effects are still queued.
#[derive(Clone, Copy)]
pub struct Ui {
    pub handle: SandboxHandle,
    pub labels: Signal<Labels>,
    pub springs: Springs,
}

impl Ui {
    pub fn status(self) -> Status {
        self.handle.status.try_get().unwrap_or_default()
    }

    pub fn readouts(self) -> Readouts {
        self.handle.readouts.try_get().unwrap_or_default()
    }

    pub fn words(self, label: Label, value: &Argument) -> String {
        self.labels.try_with(|labels| labels.fill(label, value)).unwrap_or_default()
    }

    pub fn label(self, label: Label) -> Text {
        text(move || self.words(label, &Argument::None))
    }

    /// A name that follows the status, such as for a `data-*` attribute.
    pub fn name(self, pick: fn(Status) -> &'static str) -> Text {
        text(move || pick(self.status()).to_owned())
    }

    pub fn with_session(self, use_it: impl FnOnce(&Session)) {
        if let Ok(session) = self.handle.session() {
            use_it(&session);
        }
    }

    pub fn act(self, action: Action) {
        self.with_session(|session| session.act(action));
    }

    pub fn command(self, command: Command) {
        self.act(Action::Command(command));
    }
}

/// Reactive text, and an attribute that may be absent. Every closure in a view would compile the
/// renderer's code again; with these two types it is compiled twice.
pub type Text = Box<dyn FnMut() -> String + Send>;
pub type MaybeText = Box<dyn FnMut() -> Option<&'static str> + Send>;

pub fn text(compute: impl FnMut() -> String + Send + 'static) -> Text {
    Box::new(compute)
}

pub fn maybe(compute: impl FnMut() -> Option<&'static str> + Send + 'static) -> MaybeText {
    Box::new(compute)
}

/// An attribute that is there, and empty, while a condition holds.
pub fn flag(holds: impl Fn() -> bool + Send + 'static) -> MaybeText {
    maybe(move || holds().then_some(""))
}

pub const fn true_or_false(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}
