//! The HUD's buttons that show a state as well as change it.

use leptos::prelude::*;

use crate::tables::icons;
use crate::tables::labels::Label;
use crate::toy::input::Intent;
use crate::toy::{Action, Panel, Status};
use crate::ui::view::button::Button;
use crate::ui::view::context::{use_sandbox, use_status};
use crate::ui::view::live_text::LiveText;

#[component]
pub fn Pause(class: &'static str) -> impl IntoView {
    let (sandbox, stopped) = (use_sandbox(), use_status(Status::is_stopped));
    view! {
        <Button
            class
            icon=move || if stopped.get() { icons::PLAY } else { icons::PAUSE }
            on_click=move || sandbox.intend(Intent::TogglePause)
        >
            <LiveText text=move || sandbox.words(if stopped.get() { Label::Play } else { Label::Pause }) />
        </Button>
    }
}

#[component]
pub fn Mute() -> impl IntoView {
    let (sandbox, muted) = (use_sandbox(), use_status(|status| status.settings.muted));
    view! {
        <Button
            icon=move || if muted.get() { icons::MUTED } else { icons::SOUND }
            pressed=muted
            on_click=move || sandbox.intend(Intent::ToggleMute)
        >
            {sandbox.text(Label::Mute)}
        </Button>
    }
}

#[component]
pub fn FluidButton() -> impl IntoView {
    let (sandbox, fluid) = (use_sandbox(), use_status(|status| status.fluid));
    view! {
        <Button class="ps-round ps-fluid" icon=icons::FLUID pressed=fluid on_click=move || sandbox.intend(Intent::ToggleFluid)>
            <span data-key="F">{sandbox.text(Label::Fluid)}</span>
        </Button>
    }
}

#[component]
pub fn HistoryButtons() -> impl IntoView {
    let sandbox = use_sandbox();
    let can_undo = use_status(|status| status.can_undo);
    let can_redo = use_status(|status| status.can_redo);
    let undo_or_redo = move |intend| {
        sandbox.undo_or_redo_pressed.notify();
        sandbox.intend(intend);
    };
    view! {
        <Button icon=icons::UNDO disabled=move || !can_undo.get() on_click=move || undo_or_redo(Intent::Undo)>
            {sandbox.text(Label::Undo)}
        </Button>
        <Button icon=icons::REDO disabled=move || !can_redo.get() on_click=move || undo_or_redo(Intent::Redo)>
            {sandbox.text(Label::Redo)}
        </Button>
    }
}

/// Opens the tool wheel in the compact layout, which has no room for a row of tools.
#[component]
pub fn CurrentToolButton() -> impl IntoView {
    let (sandbox, tool) = (use_sandbox(), use_status(|status| status.settings.tool));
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
    let (sandbox, open) = (use_sandbox(), use_status(|status| status.panel));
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
