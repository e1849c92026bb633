//! The sandbox's interactive area: the canvas, the long-press ring and the tool wheel.

use leptos::html::Canvas;
use leptos::prelude::*;

use super::context::{use_sandbox, use_status};
use super::styling::use_style;
use super::tool_wheel::ToolWheel;
use crate::tables::labels::{Argument, Label};
use crate::tables::tool::ToolAccess;
use crate::toy::Status;
use crate::toy::input::CursorStyle;

/// A circle drawn clockwise from its top.
const RING_PATH: &str = "M48 4a44 44 0 0 1 0 88a44 44 0 0 1 0-88";

#[component]
pub fn PlayArea(canvas_ref: NodeRef<Canvas>) -> impl IntoView {
    let sandbox = use_sandbox();
    let takes_input = use_status(Status::takes_input);
    let wheel_is_open = use_status(|status| status.wheel.is_some());
    let touch = use_status(|status| status.touch);
    let grip = use_status(|status| status.grip);
    let owns_tab = use_status(|status| status.owns_tab);
    let zoom = use_status(Status::zoom);
    let tool_access = use_status(|status| status.tool_access);
    // Otherwise the keys that steer the wheel would also press the button that opened it.
    Effect::new(move || {
        if wheel_is_open.get() {
            untrack(|| sandbox.focus_field());
        }
    });
    let name = move || {
        let keys = match tool_access.get() {
            ToolAccess::Choice => Label::Field,
            ToolAccess::Fixed | ToolAccess::None => Label::FieldWithoutWheel,
        };
        let forming = sandbox
            .word
            .get()
            .map(|word| sandbox.words_with(Label::Forming, &Argument::Text(word)));
        match (forming, takes_input.get()) {
            (Some(forming), true) => format!("{forming} {}", sandbox.words(keys)),
            (Some(forming), false) => forming,
            (None, true) => sandbox.words(keys),
            (None, false) => sandbox.words(Label::Backdrop),
        }
    };
    view! {
        <div
            class="ps-field"
            // Screen readers pass key presses through to an element with the role "application".
            role=move || if takes_input.get() { "application" } else { "img" }
            aria-label=name
            tabindex=move || takes_input.get().then_some("0")
            data-touch=move || touch.get().name()
            data-grip=move || match grip.get() {
                CursorStyle::Tool => "tool",
                CursorStyle::OverBody => "over-body",
                CursorStyle::Body => "body",
                CursorStyle::Nothing => "nothing",
            }
            data-owns-tab=owns_tab
            data-pinched=move || { zoom.get() > 1.0 }
        >
            <canvas node_ref=canvas_ref aria-hidden="true"></canvas>
            <LongPressRing />
            <ToolWheel />
        </div>
    }
    .into_any()
}

/// Fills around a held finger, until the tool wheel opens.
#[component]
fn LongPressRing() -> impl IntoView {
    let long_press = use_status(|status| status.long_press);
    let at = move || long_press.get().unwrap_or_default();
    view! {
        <div
            class="ps-ring"
            data-shown=move || long_press.get().is_some()
            style=("--_x", use_style(move || at().x))
            style=("--_y", use_style(move || at().y))
        >
            <svg viewBox="0 0 96 96" aria-hidden="true">
                <path d=RING_PATH pathLength="1" />
            </svg>
        </div>
    }
}
