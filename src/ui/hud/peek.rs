use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::ui::context::{use_sandbox, use_state};
use crate::ui::state::State;

const PEEK_MILLISECONDS: u32 = 900;

/// True for a moment after something that the visitor may want to do again, such as Undo or the
/// next theme. The menu then stays open, but lets them see the result through it.
pub fn use_peek() -> ReadSignal<bool> {
    let (peeking, set_peeking) = signal(false);
    let (State { theme, force, panel, .. }, history_moved) =
        (use_state(), use_sandbox().history_moved);
    // The effect keeps the timer, which the next run or cleanup cancels.
    Effect::watch(
        move || (theme.track(), force.track(), history_moved.track()),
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
