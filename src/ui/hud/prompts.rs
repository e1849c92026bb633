//! What a visitor must be told for the field to make sense: why it is still, and how touch works.

use leptos::prelude::*;

use super::Button;
use crate::input::Command;
use crate::play::{Action, Status};
use crate::runtime::focus;
use crate::ui::context::{Ui, flag};
use crate::ui::icons;
use crate::{Hud, Input, Label, Touch};

#[component]
pub fn Prompts(ui: Ui) -> impl IntoView {
    // Each button goes away once pressed, and the focus must not go with it.
    let button = move |label, action| {
        Button::new(ui.label(label), move || {
            ui.with_session(|session| focus(&session.elements().field));
            ui.act(action);
        })
    };
    let words = move |label| view! { <span>{ui.label(label)}</span> }.into_any();
    let play = button(Label::Play, Action::Command(Command::TogglePause))
        .icon(icons::PLAY)
        .view("ps-chip");
    let done = button(Label::Done, Action::ResumeScrolling).icon(icons::DONE).view("ps-chip");
    let is_still = |status: Status| status.held_still && status.hud == Hud::Full;
    let awaits_tap = |status: Status| {
        status.touch == Touch::Scroll && status.input == Input::Full && status.hud != Hud::None
    };
    let prompts = vec![
        prompt(ui, "ps-prompt ps-glass", is_still, vec![words(Label::StillNote), play]),
        prompt(ui, "ps-prompt ps-glass ps-with-touch", awaits_tap, vec![words(Label::TapToPlay)]),
        // Whatever the HUD: without this a field that fills the screen would trap the page.
        prompt(ui, "ps-prompt ps-glass", |status| status.touch_borrowed, vec![done]),
    ];
    view! { <div class="ps-prompts">{prompts}</div> }.into_any()
}

fn prompt(ui: Ui, class: &'static str, shown: fn(Status) -> bool, parts: Vec<AnyView>) -> AnyView {
    view! { <div class=class hidden=flag(move || !shown(ui.status()))>{parts}</div> }.into_any()
}
