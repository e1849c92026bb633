use leptos::html::{Canvas, Div};
use leptos::prelude::*;

use super::context::{Ui, flag, maybe, text};
use super::springs::set_number;
use super::wheel::Wheel;
use crate::input::Grip;
use crate::labels::{Argument, Label};
use crate::runtime::focus;

/// The canvas, in the element that takes the pointer and the keys.
#[component]
pub fn Field(ui: Ui, field: NodeRef<Div>, canvas: NodeRef<Canvas>) -> impl IntoView {
    // The keys that steer the wheel must not also press the button that opened it.
    Effect::new(move |was_open: Option<bool>| {
        let open = ui.status().wheel.is_some();
        if open && was_open != Some(true) {
            field.try_get_untracked().flatten().inspect(|field| focus(field));
        }
        open
    });
    let takes_input = move || ui.status().takes_input();
    let name = move || {
        ui.words(if takes_input() { Label::Field } else { Label::Backdrop }, &Argument::None)
    };
    view! {
        <div
            node_ref=field
            class="ps-field"
            // A screen reader passes keys through to an application.
            role=ui.name(|status| if status.takes_input() { "application" } else { "img" })
            aria-label=text(name)
            tabindex=maybe(move || takes_input().then_some("0"))
            data-touch=ui.name(|status| status.touch.name())
            data-grip=ui.name(|status| match status.grip {
                Grip::Tool => "tool",
                Grip::OverBody => "over-body",
                Grip::Body => "body",
            })
            data-owns-tab=flag(move || ui.status().owns_tab)
        >
            <canvas node_ref=canvas aria-hidden="true"></canvas>
            <LongPressRing ui />
            <Wheel ui />
        </div>
    }
    .into_any()
}

#[component]
fn LongPressRing(ui: Ui) -> impl IntoView {
    let ring = NodeRef::new();
    ui.restyle(ring, |style, status| {
        if let Some(at) = status.long_press {
            set_number(style, "--_x", at.x);
            set_number(style, "--_y", at.y);
        }
    });
    view! {
        <div node_ref=ring class="ps-ring" data-shown=flag(move || ui.status().long_press.is_some())>
            <svg viewBox="0 0 96 96" aria-hidden="true">
                <path d="M48 4a44 44 0 0 1 0 88a44 44 0 0 1 0-88" pathLength="1" />
            </svg>
        </div>
    }
    .into_any()
}
