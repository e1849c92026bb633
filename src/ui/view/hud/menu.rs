//! The menu, which holds the counters, the action buttons, the dock and the scenes panel.

use leptos::html::Div;
use leptos::prelude::*;

use super::buttons::{HistoryButtons, Mute, PanelButton};
use super::dock::Dock;
use super::full_screen::FullScreenButton;
use super::peek::use_peek;
use super::readouts::Tallies;
use super::scenes::Scenes;
use crate::tables::icons;
use crate::tables::labels::Label;
use crate::toy::{Action, Panel};
use crate::ui::view::animation::use_shown;
use crate::ui::view::button::Button;
use crate::ui::view::context::{use_sandbox, use_status};

/// The compact layout shows it as one sheet, and the wide one spreads its parts around the field.
#[component]
pub fn Menu(sheet_ref: NodeRef<Div>, scenes_ref: NodeRef<Div>) -> impl IntoView {
    let panel = use_status(|status| status.panel);
    let is_open = move || panel.get() == Some(Panel::Menu);
    view! {
        <div
            node_ref=sheet_ref
            class="ps-sheet"
            tabindex="-1"
            data-shown=is_open
            data-peeking=use_peek()
            style=("--_shown", use_shown(is_open))
        >
            <Tallies />
            <Actions />
            <Dock />
            <Scenes node_ref=scenes_ref />
        </div>
    }
    .into_any()
}

#[component]
fn Actions() -> impl IntoView {
    let (sandbox, locked) = (use_sandbox(), use_status(|status| status.locked));
    view! {
        <div class="ps-actions">
            <Show when=move || !locked.get()>
                <HistoryButtons />
                <Button icon=icons::RESET on_click=move || sandbox.act(Action::Reset)>
                    {sandbox.text(Label::Reset)}
                </Button>
                <Button icon=icons::CLEAR on_click=move || sandbox.act(Action::ClearBodies)>
                    {sandbox.text(Label::ClearBodies)}
                </Button>
            </Show>
            <Mute />
            <FullScreenButton />
            <PanelButton panel=Panel::Help label=Label::Help icon=icons::HELP class="ps-round" />
        </div>
    }
}
