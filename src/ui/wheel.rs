//! The tool wheel. It only shows the controller's state: the field's listeners do the steering.

use leptos::prelude::*;

use super::context::{Ui, flag, maybe, text, true_or_false};
use super::icons::Icon;
use super::springs::{Aim, set_number};
use crate::labels::{Argument, Label};
use crate::model::Status;
use crate::sim::Tuning;
use crate::tool::Tool;

const STAGGER_SECONDS: f32 = 0.016;

fn highlighted(status: Status) -> Option<Tool> {
    status.wheel?.highlighted
}

#[component]
pub fn Wheel(ui: Ui) -> impl IntoView {
    let wheel = ui.springing(Box::new(|status| status.wheel.is_some()));
    // A closing wheel stays where it was.
    ui.restyle(wheel, |style, status| {
        if let Some(wheel) = status.wheel {
            for (property, value) in
                [("--_x", wheel.centre.x), ("--_y", wheel.centre.y), ("--_size", wheel.radius)]
            {
                set_number(style, property, value);
            }
        }
    });
    let in_hub = move || {
        let status = ui.status();
        ui.words(highlighted(status).unwrap_or(status.tool).row().label, &Argument::None)
    };
    let segments: Vec<_> =
        Tool::ALL.iter().map(|&tool| view! { <Segment ui tool /> }.into_any()).collect();
    view! {
        <div
            node_ref=wheel
            class="ps-wheel"
            role="menu"
            aria-label=ui.label(Label::Wheel)
            aria-hidden=maybe(move || ui.status().wheel.is_none().then_some("true"))
        >
            {segments}
            <Highlight ui />
            <div class="ps-hub" aria-hidden="true">{text(in_hub)}</div>
        </div>
    }
    .into_any()
}

#[component]
fn Segment(ui: Ui, tool: Tool) -> impl IntoView {
    let segment = NodeRef::new();
    let steer = move |status: Status, _| {
        let open = status.wheel.is_some();
        Aim { delay: if open { tool.index() as f32 * STAGGER_SECONDS } else { 0.0 }, ..open.into() }
    };
    ui.animate(segment, "--_shown", Tuning::SCALE, Box::new(steer));
    view! {
        <div node_ref=segment class="ps-segment" data-lit=flag(move || highlighted(ui.status()) == Some(tool))>
            <Wedge />
            <div
                class="ps-item"
                role="menuitemradio"
                aria-checked=maybe(move || Some(true_or_false(ui.status().tool == tool)))
            >
                <Icon path=maybe(move || Some(tool.row().icon)) />
                {ui.label(tool.row().label)}
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn Highlight(ui: Ui) -> impl IntoView {
    let highlight = ui.springing(Box::new(|status| highlighted(status).is_some()));
    let was_lit = std::cell::Cell::new(false);
    let steer = move |status, last: f32| {
        let tool = highlighted(status);
        let glides = was_lit.replace(tool.is_some());
        // It is counted in segments, and goes round the short way.
        let whole = Tool::ALL.len() as f32;
        let way = tool.map_or(0.0, |tool| tool.index() as f32 - last);
        Aim { jump: !glides, ..(last + way - (way / whole).round() * whole).into() }
    };
    ui.animate(highlight, "--_place", Tuning::POSITION, Box::new(steer));
    view! { <div node_ref=highlight class="ps-highlight"><Wedge /></div> }.into_any()
}

/// The top segment of a wheel of radius 100.
#[component]
fn Wedge() -> impl IntoView {
    view! {
        <svg class="ps-wedge" viewBox="-100 -100 200 200" aria-hidden="true">
            <path d="M-32.4-94.1A99.5 99.5 0 0 1 32.4-94.1Q37.1-92.3 35.1-87.7L15.2-39.7Q13.7-36 9.9-37.2A38.5 38.5 0 0 0-9.9-37.2Q-13.7-36-15.2-39.7L-35.1-87.7Q-37.1-92.3-32.4-94.1z" />
        </svg>
    }
    .into_any()
}
