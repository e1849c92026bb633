//! The Leptos context that the components inside a sandbox share.

use std::rc::Rc;

use leptos::prelude::*;

use super::notices::Messages;
use crate::config::scene::Scene;
use crate::host::sandbox::{Session, focus};
use crate::tables::labels::{Argument, Label, Labels};
use crate::toy::input::Intent;
use crate::toy::{Action, Status};
use crate::ui::SandboxHandle;
use crate::ui::sandbox_handle::memo_of_part;

#[derive(Clone, Copy)]
pub struct SandboxContext {
    pub handle: SandboxHandle,
    pub labels: Signal<Labels>,
    pub messages: Messages,
    /// Updated only while the menu is open.
    pub recent: RwSignal<Vec<Scene>>,
    pub word: RwSignal<Option<String>>,
    /// Makes the open menu see-through, to show the result.
    pub undo_or_redo_pressed: Trigger,
    /// False on a server, and until hydration is over.
    pub in_browser: RwSignal<bool>,
}

/// Panics outside a sandbox or a public control such as `ToolDock`.
pub fn use_sandbox() -> SandboxContext {
    expect_context()
}

/// A memo, so that a view updates only with its part of the status. It follows the status only
/// once it is read, so `track` alone hears nothing.
pub fn use_status<Part: PartialEq + Send + Sync + 'static>(
    part: fn(&Status) -> Part,
) -> Signal<Part> {
    memo_of_part(use_sandbox().handle.status, part)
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
            undo_or_redo_pressed: Trigger::new(),
            in_browser,
        }
    }

    pub fn text(self, label: Label) -> Signal<String> {
        Signal::derive(move || self.words(label))
    }

    pub fn words(self, label: Label) -> String {
        self.words_with(label, &Argument::None)
    }

    pub fn words_with(self, label: Label, argument: &Argument) -> String {
        self.labels.read().fill(label, argument)
    }

    /// Does nothing if the sandbox is not mounted.
    pub fn with_session(self, callback: impl FnOnce(&Rc<Session>)) {
        if let Ok(session) = self.handle.slot.get() {
            callback(&session);
        }
    }

    pub fn act(self, action: Action) {
        self.with_session(|session| session.act(action));
    }

    pub fn intend(self, intent: Intent) {
        self.act(Action::Intent(intent));
    }

    /// The window that contains the sandbox, or the global one if it is not mounted.
    pub fn window(self) -> web_sys::Window {
        self.handle
            .slot
            .get()
            .map_or_else(|_| window(), |session| session.elements().surface().window())
    }

    pub fn focus_field(self) {
        self.with_session(|session| focus(session.elements().field()));
    }
}
