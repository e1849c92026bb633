//! The HUD's slider, which ignores a finger that is only scrolling the page.

use std::ops::RangeInclusive;

use leptos::html::Input;
use leptos::prelude::*;
use web_sys::PointerEvent;

use super::context::use_sandbox;
use super::live_text::LiveText;
use super::styling::use_style;
use crate::browser::watch::client_point;
use crate::tables::labels::Label;
use crate::tables::text::rounded;
use crate::ui::props::call;

/// How far a finger must move along the track to count as sliding and not scrolling.
const SLIDE_PIXELS: f32 = 8.0;

/// Browsers move the thumb under any finger, even one that is only scrolling past, so input is held
/// back until it is known what the finger is doing.
#[derive(Clone, Copy, PartialEq)]
enum Finger {
    NoneOrSliding,
    /// At this x in the viewport. It may yet slide or scroll.
    LandedAt(f32),
    /// Its input is reverted.
    Scrolling,
}

#[component]
pub fn Slider(
    label: Label,
    range: RangeInclusive<f32>,
    #[prop(into)] value: Signal<f32>,
    #[prop(into)] on_input: Callback<f32>,
    #[prop(optional, into)] on_change: Option<Callback<()>>,
) -> impl IntoView {
    let (name, (min_value, max_value)) = (use_sandbox().text(label), range.into_inner());
    let (input_ref, finger) = (NodeRef::<Input>::new(), StoredValue::new(Finger::NoneOrSliding));
    let text = move || rounded(value.get(), 2).to_string();

    let take_input = move || {
        let Some(input) = input_ref.try_get_untracked().flatten() else { return };
        match finger.try_get_value() {
            Some(Finger::NoneOrSliding) => {
                _ = on_input.try_run(rounded(input.value_as_number() as f32, 1) as f32)
            }
            Some(Finger::Scrolling) => input.set_value(&untrack(text)),
            Some(Finger::LandedAt(_)) | None => {}
        }
    };
    let decide = move |decided| {
        if matches!(finger.try_get_value(), Some(Finger::LandedAt(_))) {
            finger.set_value(decided);
            take_input();
        }
    };
    let on_down = move |event: PointerEvent| {
        let is_finger = event.pointer_type() == "touch";
        finger.set_value(if is_finger {
            Finger::LandedAt(client_point(&event).x)
        } else {
            Finger::NoneOrSliding
        });
    };
    let on_move = move |event: PointerEvent| {
        if matches!(finger.try_get_value(), Some(Finger::LandedAt(x)) if (client_point(&event).x - x).abs() > SLIDE_PIXELS)
        {
            decide(Finger::NoneOrSliding);
        }
    };
    view! {
        <div class="ps-slider" style=("--_share", use_style(move || (value.get() - min_value) / (max_value - min_value)))>
            <span aria-hidden="true">{name}</span>
            <input
                node_ref=input_ref
                type="range"
                aria-label=name
                min=min_value
                max=max_value
                step="0.1"
                // The attribute is for server-rendered markup. The property keeps it up to date.
                value=untrack(text)
                prop:value=text
                on:input:capture=move |_| take_input()
                on:change:capture=move |_| call(on_change, ())
                on:pointerdown:capture=on_down
                on:pointermove:capture=on_move
                on:pointerup:capture=move |_| decide(Finger::NoneOrSliding)
                on:pointercancel:capture=move |_| decide(Finger::Scrolling)
                on:touchend:capture=move |_| finger.set_value(Finger::NoneOrSliding)
            />
            <span class="ps-value" aria-hidden="true"><LiveText text=move || text() + "×" /></span>
        </div>
    }
    .into_any()
}
