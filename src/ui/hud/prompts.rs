//! What a visitor needs to be told: what the tool does, why the field is still, how touch works.

use leptos::prelude::*;

use super::Button;
use crate::input::Command;
use crate::labels::{Argument, Label};
use crate::model::{Action, Status};
use crate::options::{Hud, Input, Touch};
use crate::runtime::focus;
use crate::ui::context::{Ui, flag, text};
use crate::ui::icons;

#[component]
pub fn Prompts(ui: Ui) -> impl IntoView {
    // Each button goes away once pressed, and the focus must not go with it.
    let button = move |label, icon, action| {
        let press = move || {
            ui.with_session(|session| focus(&session.elements().field));
            ui.act(action);
        };
        Button::new(ui.label(label), press).icon(icon).view("ps-chip")
    };
    let still = vec![
        words(ui, "", |_| Label::StillNote),
        button(Label::Play, icons::PLAY, Action::Command(Command::TogglePause)),
    ];
    let done = vec![button(Label::Done, icons::DONE, Action::ResumeScrolling)];
    let hints =
        vec![
            words(ui, "", |status| {
                if status.paused || status.held_still {
                    Label::PausedHint
                } else {
                    status.tool.row().hint
                }
            }),
            words(ui, "ps-with-mouse", |status| {
                if status.owns_tab { Label::TabHint } else { Label::WheelHint }
            }),
            words(ui, "ps-with-touch", |status| {
                if status.touch == Touch::Scroll { Label::TapToPlay } else { Label::TouchHint }
            }),
        ];
    let prompts = vec![
        prompt(
            ui,
            "ps-prompt ps-glass",
            |status| status.held_still && status.hud == Hud::Full,
            still,
        ),
        // Whatever the HUD: without this a field that fills the screen would trap the page.
        prompt(ui, "ps-prompt ps-glass", |status| status.touch_borrowed, done),
        prompt(
            ui,
            "ps-hint ps-glass",
            |status| status.hud == Hud::Full && status.input == Input::Full,
            hints,
        ),
    ];
    view! { <div class="ps-prompts">{prompts}</div> }.into_any()
}

fn words(ui: Ui, class: &'static str, pick: fn(Status) -> Label) -> AnyView {
    view! { <span class=class>{text(move || ui.words(pick(ui.status()), &Argument::None))}</span> }
        .into_any()
}

fn prompt(ui: Ui, class: &'static str, shown: fn(Status) -> bool, parts: Vec<AnyView>) -> AnyView {
    view! { <div class=class hidden=flag(move || !shown(ui.status()))>{parts}</div> }.into_any()
}
