use std::rc::Rc;

use leptos::prelude::*;

use super::SandboxHandle;
use super::notices::Messages;
use super::state::State;
use crate::input::Command;
use crate::labels::{Argument, Label, Labels};
use crate::runtime::{Session, focus};
use crate::scene::Scene;
use crate::toy::Action;

/// What every part of one sandbox shares.
#[derive(Clone, Copy)]
pub struct SandboxContext {
    pub handle: SandboxHandle,
    pub labels: Signal<Labels>,
    pub messages: Messages,
    /// The shelf, as it was when the menu last showed.
    pub recent: RwSignal<Vec<Scene>>,
    /// What the field spells.
    pub word: RwSignal<Option<String>>,
    /// Fires when the Undo or Redo button is pressed.
    pub history_moved: Trigger,
    /// False on a server, and until hydration is over.
    pub in_browser: RwSignal<bool>,
}

pub fn use_sandbox() -> SandboxContext {
    expect_context()
}

pub fn use_state() -> State {
    expect_context()
}

impl SandboxContext {
    pub fn new(handle: SandboxHandle, labels: Signal<Labels>) -> Self {
        let in_browser = RwSignal::new(false);
        Effect::new(move || in_browser.set(true));
        Self {
            handle,
            labels,
            messages: Messages::new(),
            recent: RwSignal::default(),
            word: RwSignal::default(),
            history_moved: Trigger::new(),
            in_browser,
        }
    }

    /// A label, in the host's wording.
    pub fn text(self, label: Label) -> Signal<String> {
        Signal::derive(move || self.words(label))
    }

    pub fn words(self, label: Label) -> String {
        self.words_with(label, &Argument::None)
    }

    pub fn words_with(self, label: Label, argument: &Argument) -> String {
        self.labels.read().fill(label, argument)
    }

    pub fn with_session(self, use_it: impl FnOnce(&Rc<Session>)) {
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

    /// The one that the sandbox is in.
    pub fn window(self) -> web_sys::Window {
        self.handle
            .session()
            .map_or_else(|_| window(), |session| session.elements().surface().window())
    }

    pub fn focus_field(self) {
        self.with_session(|session| focus(session.elements().field()));
    }
}
