//! The toolbar beside a selected body, with its Move, Mass and Remove controls.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::button::Button;
use super::context::{use_sandbox, use_status};
use super::slider::Slider;
use super::styling::use_style;
use crate::engine::sim::MASS_RANGE;
use crate::host::sandbox::focus;
use crate::tables::icons;
use crate::tables::labels::Label;
use crate::toy::input::{Intent, VisiblePart};
use crate::toy::{self, Action, Status};

/// The toolbar is rebuilt when another body is selected.
#[component]
pub fn BodyBar() -> impl IntoView {
    let bar = use_status(|status| status.body_bar);
    view! {
        <For each=move || bar.get() key=|bar| (bar.body, bar.takes_focus) let:initial>
            <div class="ps-bar-room"><Bar initial /></div>
        </For>
    }
    .into_any()
}

#[component]
fn Bar(initial: toy::SelectedBody) -> impl IntoView {
    let sandbox = use_sandbox();
    let body_bar = use_status(|status| status.body_bar);
    let visible_part = use_status(|status| status.visible_part);
    let zoom = use_status(Status::zoom);
    let bar = move || body_bar.get().unwrap_or(initial);
    // The bar is laid out in the visible part of the field.
    let body_at = move || match visible_part.get() {
        Some(VisiblePart { rect, zoom }) => (bar().at - rect.min) * zoom,
        None => bar().at,
    };
    let bar_ref = NodeRef::<Div>::new();
    if initial.takes_focus {
        // Focus the slider, so that the arrow keys change the mass straight away.
        bar_ref.on_load(|bar| {
            if let Ok(Some(slider)) = bar.query_selector("input") {
                focus(slider.unchecked_ref());
            }
        });
    }
    view! {
        <div
            node_ref=bar_ref
            class="ps-bar ps-glass"
            role="group"
            aria-label=sandbox.text(initial.kind.row().label)
            tabindex="-1"
            style=("--_x", use_style(move || body_at().x))
            style=("--_y", use_style(move || body_at().y))
            // With the live radius, the bar would slide from under the pointer as the mass changes.
            style=("--_size", use_style(move || initial.radius * zoom.get()))
        >
            <Button icon=icons::MOVE on_click=move || sandbox.act(Action::MoveSelected)>
                {sandbox.text(Label::Move)}
            </Button>
            <Slider
                label=Label::Mass
                range=MASS_RANGE
                value=move || bar().mass
                on_input=move |mass| sandbox.act(Action::SetMass(mass))
                on_change=move || sandbox.act(Action::FinishMass)
            />
            <Button icon=icons::CLEAR on_click=move || sandbox.intend(Intent::RemoveBody(initial.body))>
                {sandbox.text(Label::Remove)}
            </Button>
        </div>
    }
}
