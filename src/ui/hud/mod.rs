//! The HUD. It has one DOM, which container queries lay out as wide or compact.

mod button;
mod dock;
mod force;
mod help;
mod panel;
mod prompts;
mod readouts;
mod scenes;
mod theme;

pub use button::Button;
use leptos::html::Div;
use leptos::prelude::*;

use self::dock::Dock;
use self::help::Help;
use self::prompts::Prompts;
use self::readouts::{Count, Tallies};
use self::scenes::Scenes;
use super::context::{Ui, flag, text};
use super::icons;
use crate::input::Command;
use crate::labels::{Argument, Label};
use crate::model::{Action, Panel};
use crate::options::Hud;

/// As much of the HUD as the host has asked for.
#[component]
pub fn Overlay(ui: Ui, field: NodeRef<Div>) -> impl IntoView {
    let hud = Memo::new(move |_| ui.status().hud);
    let controls = move || match hud.try_get() {
        Some(Hud::Full) => view! { <FullHud ui field /> }.into_any(),
        Some(Hud::Minimal) => pause_button(ui).view("ps-round ps-glass ps-lone"),
        _ => ().into_any(),
    };
    view! {
        {controls}
        <Prompts ui />
    }
    .into_any()
}

#[component]
fn FullHud(ui: Ui, field: NodeRef<Div>) -> impl IntoView {
    let is_open = move |panel| ui.status().panel == Some(panel);
    let opener = move |label, panel| {
        Button::new(ui.label(label), move || ui.act(Action::Toggle(panel)))
            .expanded(move || is_open(panel))
    };
    let action = move |label, action| Button::new(ui.label(label), move || ui.act(action));
    let current_tool =
        text(move || ui.words(Label::CurrentTool, &ui.status().tool.row().label.into()));
    let current_tool = Button::new(current_tool, move || ui.act(Action::OpenWheel))
        .changing_icon(move || ui.status().tool.row().icon);
    let menu_icon = move || if is_open(Panel::Menu) { icons::CLOSE } else { icons::MENU };
    let mute = action(Label::Mute, Action::Command(Command::ToggleMute))
        .changing_icon(move || if ui.status().muted { icons::MUTED } else { icons::SOUND })
        .pressed(move || ui.status().muted);

    let bar = vec![
        current_tool.view("ps-round ps-compact ps-current"),
        pause_button(ui).view("ps-round ps-pause"),
        opener(Label::Menu, Panel::Menu)
            .changing_icon(menu_icon)
            .view("ps-round ps-compact ps-menu"),
        opener(Label::Scenes, Panel::Menu).icon(icons::SCENES).view("ps-round ps-wide ps-menu"),
    ];
    let actions = vec![
        action(Label::Reset, Action::Reset).icon(icons::RESET).view("ps-round"),
        action(Label::ClearBodies, Action::ClearBodies).icon(icons::CLEAR).view("ps-round"),
        mute.view("ps-round"),
        opener(Label::Help, Panel::Help).icon(icons::HELP).view("ps-round"),
    ];
    let (sheet, scenes, help) =
        (ui.springing(Box::new(move |_| is_open(Panel::Menu))), NodeRef::new(), NodeRef::new());
    panel::lead_focus(ui, field, [sheet, scenes], help);
    view! {
        <div class="ps-hud">
            <Count ui />
            {bar}
            <div node_ref=sheet class="ps-sheet" tabindex="-1" data-shown=flag(move || is_open(Panel::Menu))>
                <Tallies ui />
                <div class="ps-actions">{actions}</div>
                <Dock ui />
                <Scenes ui node=scenes />
            </div>
            <Help ui node=help />
        </div>
    }
    .into_any()
}

fn pause_button(ui: Ui) -> Button {
    let stopped = move || ui.status().paused || ui.status().held_still;
    let label =
        text(move || ui.words(if stopped() { Label::Play } else { Label::Pause }, &Argument::None));
    Button::new(label, move || ui.command(Command::TogglePause))
        .changing_icon(move || if stopped() { icons::PLAY } else { icons::PAUSE })
}
