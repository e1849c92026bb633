//! The buttons that show a state as well as change it.

use leptos::prelude::*;

use crate::icons;
use crate::input::Command;
use crate::labels::Label;
use crate::toy::{Action, Panel};
use crate::ui::button::Button;
use crate::ui::context::{use_sandbox, use_state};
use crate::ui::live_text::LiveText;
use crate::ui::state::State;

#[component]
pub fn Pause(class: &'static str) -> impl IntoView {
    let (sandbox, stopped) = (use_sandbox(), use_state().stopped);
    view! {
        <Button
            class
            icon=move || if stopped.get() { icons::PLAY } else { icons::PAUSE }
            on_click=move || sandbox.command(Command::TogglePause)
        >
            <LiveText text=move || sandbox.words(if stopped.get() { Label::Play } else { Label::Pause }) />
        </Button>
    }
}

#[component]
pub fn Mute() -> impl IntoView {
    let (sandbox, muted) = (use_sandbox(), use_state().muted);
    view! {
        <Button
            icon=move || if muted.get() { icons::MUTED } else { icons::SOUND }
            pressed=muted
            on_click=move || sandbox.command(Command::ToggleMute)
        >
            {sandbox.text(Label::Mute)}
        </Button>
    }
}

#[component]
pub fn HistoryButtons() -> impl IntoView {
    let sandbox = use_sandbox();
    let State { can_undo, can_redo, .. } = use_state();
    let travel = move |command| {
        sandbox.history_moved.notify();
        sandbox.command(command);
    };
    view! {
        <Button icon=icons::UNDO disabled=move || !can_undo.get() on_click=move || travel(Command::Undo)>
            {sandbox.text(Label::Undo)}
        </Button>
        <Button icon=icons::REDO disabled=move || !can_redo.get() on_click=move || travel(Command::Redo)>
            {sandbox.text(Label::Redo)}
        </Button>
    }
}

/// Opens the wheel, where there is no room for the dock.
#[component]
pub fn CurrentToolButton() -> impl IntoView {
    let (sandbox, tool) = (use_sandbox(), use_state().tool);
    view! {
        <Button
            class="ps-round ps-compact ps-current"
            icon=move || tool.get().row().icon
            on_click=move || sandbox.act(Action::OpenWheel)
        >
            <LiveText text=move || sandbox.words_with(Label::CurrentTool, &tool.get().row().label.into()) />
        </Button>
    }
}

#[component]
pub fn PanelButton(
    panel: Panel,
    label: Label,
    #[prop(into)] icon: Signal<&'static str>,
    class: &'static str,
) -> impl IntoView {
    let (sandbox, open) = (use_sandbox(), use_state().panel);
    view! {
        <Button
            class
            icon
            expanded=move || open.get() == Some(panel)
            on_click=move || sandbox.act(Action::Toggle(panel))
        >
            {sandbox.text(label)}
        </Button>
    }
}
