//! The bar beside a body that has been clicked: Move, Mass and Remove.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::button::Button;
use super::context::{use_sandbox, use_state};
use super::slider::Slider;
use super::state::State;
use super::styling::use_style;
use crate::icons;
use crate::input::{Command, VisiblePart};
use crate::labels::Label;
use crate::runtime::focus;
use crate::sim::MASS_RANGE;
use crate::toy::{self, Action};

#[component]
pub fn BodyBar() -> impl IntoView {
    let bar = use_state().body_bar;
    view! {
        <For each=move || bar.get() key=|bar| (bar.body, bar.takes_focus) let:first>
            <div class="ps-bar-room"><Bar first /></div>
        </For>
    }
    .into_any()
}

#[component]
fn Bar(first: toy::BodyBar) -> impl IntoView {
    let (sandbox, State { body_bar, visible_part, zoom, .. }) = (use_sandbox(), use_state());
    let bar = move || body_bar.get().unwrap_or(first);
    // In the room that the bar has, which is the part of the field that is on screen.
    let body_at = move || match visible_part.get() {
        Some(VisiblePart { rect, zoom }) => (bar().at - rect.min) * zoom,
        None => bar().at,
    };
    let bar_ref = NodeRef::<Div>::new();
    if first.takes_focus {
        // The slider, so that the arrows change the mass at once.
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
            aria-label=sandbox.text(first.kind.row().label)
            tabindex="-1"
            style=("--_x", use_style(move || body_at().x))
            style=("--_y", use_style(move || body_at().y))
            // As it was at first, or the bar would slide from under the hand that changes the mass.
            style=("--_size", use_style(move || first.radius * zoom.get()))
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
            <Button icon=icons::CLEAR on_click=move || sandbox.command(Command::RemoveBody(first.body))>
                {sandbox.text(Label::Remove)}
            </Button>
        </div>
    }
}
