//! The bar beside a body that has been clicked: Move, Mass and Remove.

use leptos::html::Div;
use leptos::prelude::*;

use super::button::Button;
use super::context::{use_sandbox, use_state};
use super::slider::Slider;
use super::styling::use_style;
use crate::icons;
use crate::input::Command;
use crate::labels::Label;
use crate::runtime::focus;
use crate::sim::MASS_RANGE;
use crate::toy::{self, Action};

#[component]
pub fn BodyBar() -> impl IntoView {
    let bar = use_state().body_bar;
    view! {
        <For each=move || bar.get() key=|bar| (bar.body, bar.takes_focus) let:first>
            <Bar first />
        </For>
    }
    .into_any()
}

#[component]
fn Bar(first: toy::BodyBar) -> impl IntoView {
    let (sandbox, live) = (use_sandbox(), use_state().body_bar);
    let bar = move || live.get().unwrap_or(first);
    let bar_ref = NodeRef::<Div>::new();
    if first.takes_focus {
        bar_ref.on_load(|bar| focus(&bar));
    }
    view! {
        <div
            node_ref=bar_ref
            class="ps-bar ps-glass"
            role="group"
            aria-label=sandbox.text(first.kind.row().label)
            tabindex="-1"
            style=("--_x", use_style(move || bar().at.x))
            style=("--_y", use_style(move || bar().at.y))
            // As it was at first, or the bar would slide from under the hand that changes the mass.
            style=("--_size", use_style(move || first.radius))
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
