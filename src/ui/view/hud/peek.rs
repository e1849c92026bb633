//! Makes the open menu briefly see-through, so that the visitor can see the effect of a control.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::ui::view::context::{use_sandbox, use_status};

const PEEK_MILLISECONDS: u32 = 900;

/// True for a moment after a change of theme or force, an undo or a redo. The visitor may want to
/// repeat those, so the menu fades instead of closing.
pub fn use_peek() -> ReadSignal<bool> {
    let (peeking, set_peeking) = signal(false);
    let theme = use_status(|status| status.settings.theme);
    let force = use_status(|status| status.settings.force);
    let panel = use_status(|status| status.panel);
    let undo_or_redo_pressed = use_sandbox().undo_or_redo_pressed;
    // The timer is the effect's value, so the next run or the cleanup drops and cancels it.
    Effect::watch(
        move || (theme.get(), force.get(), undo_or_redo_pressed.track()),
        move |_, _, _| {
            set_peeking.set(panel.get_untracked().is_some());
            peeking
                .get_untracked()
                .then(|| Timeout::new(PEEK_MILLISECONDS, move || _ = set_peeking.try_set(false)))
        },
        false,
    );
    peeking
}
