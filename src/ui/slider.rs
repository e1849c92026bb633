use std::ops::RangeInclusive;

use leptos::html::Input;
use leptos::prelude::*;
use web_sys::PointerEvent;

use super::context::use_sandbox;
use super::live_text::LiveText;
use super::styling::use_style;
use crate::labels::Label;
use crate::text::rounded;
use crate::watch::client_point;

/// How far a finger goes along the track before it is taken to be sliding, and not scrolling.
const SLIDE_PIXELS: f32 = 8.0;

/// A browser moves the thumb under any finger, even one that is only scrolling past.
#[derive(Clone, Copy, PartialEq)]
enum Finger {
    NoneOrSliding,
    LandedAt(f32),
    Scrolling,
}

/// A native range input in steps of 0.1, with its name and its value.
#[component]
pub fn Slider(
    label: Label,
    range: RangeInclusive<f32>,
    #[prop(into)] value: Signal<f32>,
    #[prop(into)] on_input: Callback<f32>,
    /// Called when the visitor lets go.
    #[prop(optional, into)]
    on_change: Option<Callback<()>>,
) -> impl IntoView {
    let (name, (least, most)) = (use_sandbox().text(label), range.into_inner());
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
        <div class="ps-slider" style=("--_share", use_style(move || (value.get() - least) / (most - least)))>
            <span aria-hidden="true">{name}</span>
            <input
                node_ref=input_ref
                type="range"
                aria-label=name
                min=least
                max=most
                step="0.1"
                // The attribute is for a server's markup, and the property for ever after.
                value=untrack(text)
                prop:value=text
                on:input:capture=move |_| take_input()
                on:change:capture=move |_| _ = on_change.and_then(|on_change| on_change.try_run(()))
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
