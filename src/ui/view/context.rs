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

/// What all the components of one sandbox share: its labels, its messages, and the way to send it
/// actions.
#[derive(Clone, Copy)]
pub struct SandboxContext {
    /// The handle through which components control the running sandbox and read its state.
    pub handle: SandboxHandle,
    /// The wording of all the text that the sandbox shows, which the host may have replaced.
    pub labels: Signal<Labels>,
    /// The messages that are being shown or announced to the visitor.
    pub messages: Messages,
    /// The scenes for the menu's Recent list, which restores work that the visitor has replaced.
    /// They are updated only while the menu is open.
    pub recent: RwSignal<Vec<Scene>>,
    /// The text that the particles are forming, if any.
    pub word: RwSignal<Option<String>>,
    /// Fires when the Undo or Redo button is pressed, so that the open menu can turn see-through to
    /// show the result.
    pub undo_or_redo_pressed: Trigger,
    /// Whether the view is live in a browser. It is false on a server, and until hydration is over.
    pub in_browser: RwSignal<bool>,
}

/// Returns the enclosing sandbox's labels, messages and methods for sending it actions. Panics
/// outside a sandbox or a public control such as `ToolDock`.
pub fn use_sandbox() -> SandboxContext {
    expect_context()
}

/// Returns a memo of one part of the sandbox's status, so that a view updates only with that part.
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

    /// Returns a signal of the text for `label`, in the host's wording.
    pub fn text(self, label: Label) -> Signal<String> {
        Signal::derive(move || self.words(label))
    }

    /// Returns the current text for `label`. A reactive caller runs again when the labels change.
    pub fn words(self, label: Label) -> String {
        self.words_with(label, &Argument::None)
    }

    /// Returns the current text for `label`, with `argument` in its placeholder.
    pub fn words_with(self, label: Label, argument: &Argument) -> String {
        self.labels.read().fill(label, argument)
    }

    /// Calls `callback` with the session (the running sandbox's elements and engine). It does
    /// nothing if the sandbox is not mounted.
    pub fn with_session(self, callback: impl FnOnce(&Rc<Session>)) {
        if let Ok(session) = self.handle.slot.get() {
            callback(&session);
        }
    }

    /// Asks the sandbox to carry out a visitor's action, such as Reset, from an on-screen control.
    /// It does nothing if the sandbox is not mounted.
    pub fn act(self, action: Action) {
        self.with_session(|session| session.act(action));
    }

    /// Sends the sandbox an intent, as if the visitor had given it by key or pointer.
    pub fn intend(self, intent: Intent) {
        self.act(Action::Intent(intent));
    }

    /// Returns the window that contains the sandbox, or the global window if it is not mounted.
    pub fn window(self) -> web_sys::Window {
        self.handle
            .slot
            .get()
            .map_or_else(|_| window(), |session| session.elements().surface().window())
    }

    /// Moves the keyboard focus to the element that holds the canvas, without scrolling the page.
    pub fn focus_field(self) {
        self.with_session(|session| focus(session.elements().field()));
    }
}
