//! The tool wheel. It only shows the controller's state: the field's listeners do the steering.

use std::f32::consts::{FRAC_PI_2, PI};

use leptos::prelude::*;

use super::context::{use_sandbox, use_state};
use super::icons::{self, Icon};
use super::live_text::LiveText;
use super::spring::{Aim, use_shown, use_spring};
use super::state::State;
use super::styling::use_style;
use crate::input::WheelView;
use crate::labels::Label;
use crate::sim::{Tuning, Vec2};
use crate::tool::Tool;

const SEGMENTS: f32 = Tool::ALL.len() as f32;
const STAGGER_SECONDS: f32 = 0.016;

#[component]
pub fn ToolWheel() -> impl IntoView {
    let sandbox = use_sandbox();
    let State { wheel, wheel_is_open, .. } = use_state();
    let highlighted = Memo::new(move |_| wheel.get()?.highlighted);
    // A closing wheel stays where it was.
    let shape = Memo::new(move |last: Option<&(Vec2, f32)>| match wheel.get() {
        Some(WheelView { centre, radius, .. }) => (centre, radius),
        None => last.copied().unwrap_or_default(),
    });
    let in_hub =
        move || sandbox.words(highlighted.get().map_or(Label::Cancel, |tool| tool.row().label));
    view! {
        <div
            class="ps-wheel"
            role="menu"
            aria-label=sandbox.text(Label::Wheel)
            aria-hidden=move || (!wheel_is_open.get()).then_some("true")
            style=("--_shown", use_shown(move || wheel_is_open.get()))
            style=("--_x", use_style(move || shape.get().0.x))
            style=("--_y", use_style(move || shape.get().0.y))
            style=("--_size", use_style(move || shape.get().1))
            style=("--_segments", use_style(|| SEGMENTS))
        >
            {Tool::ALL.iter().map(|&tool| view! { <Segment tool highlighted /> }).collect_view()}
            <Highlight highlighted />
            <div class="ps-hub" aria-hidden="true" data-cancels=move || highlighted.get().is_none()>
                <Icon path=icons::CLOSE />
                <LiveText text=in_hub />
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn Segment(tool: Tool, highlighted: Memo<Option<Tool>>) -> impl IntoView {
    let State { tool: active, wheel_is_open, .. } = use_state();
    let shown = use_spring(Tuning::SCALE, move || {
        let open = wheel_is_open.get();
        Aim {
            delay: if open { tool.index() as f32 * STAGGER_SECONDS } else { 0.0 },
            ..Aim::at(open)
        }
    });
    view! {
        <div
            class="ps-segment"
            data-lit=move || highlighted.get() == Some(tool)
            style=("--_place", use_style(move || tool.index()))
            style=("--_shown", use_style(move || shown.get()))
        >
            <Wedge />
            <div class="ps-item" role="menuitemradio" aria-checked=move || (active.get() == tool).to_string()>
                <Icon path=tool.row().icon />
                {use_sandbox().text(tool.row().label)}
            </div>
        </div>
    }
}

#[component]
fn Highlight(highlighted: Memo<Option<Tool>>) -> impl IntoView {
    // It is counted in segments. It appears in place, and from there goes round the short way.
    let aim = Memo::new(move |last: Option<&(Aim, bool)>| {
        let (Aim { target, .. }, was_lit) = last.copied().unwrap_or_default();
        let Some(tool) = highlighted.get() else { return (Aim::at(target), false) };
        let way = tool.index() as f32 - target;
        let nearest = target + way - (way / SEGMENTS).round() * SEGMENTS;
        (Aim { jump: !was_lit, ..Aim::at(nearest) }, true)
    });
    let place = use_spring(Tuning::POSITION, move || aim.get().0);
    view! {
        <div
            class="ps-highlight"
            style=("--_shown", use_shown(move || highlighted.get().is_some()))
            style=("--_place", use_style(move || place.get()))
        >
            <Wedge />
        </div>
    }
}

#[component]
fn Wedge() -> impl IntoView {
    view! {
        <svg class="ps-wedge" viewBox="-100 -100 200 200" aria-hidden="true">
            <path d=wedge_path() />
        </svg>
    }
}

/// The top segment of a wheel of radius 100, with rounded corners.
fn wedge_path() -> String {
    const OUTER: f32 = 99.5;
    const INNER: f32 = 38.5;
    const HALF_GAP: f32 = 1.0;
    const CORNER: f32 = 4.5;
    // A point at `radius`, `inset` in from the right edge, and its twin on the left.
    let pair = |radius: f32, inset: f32| {
        let angle = PI / SEGMENTS - (HALF_GAP + inset) / radius;
        let Vec2 { x, y } = Vec2::from_angle(angle - FRAC_PI_2) * radius;
        (format!("{:.1} {y:.1}", -x), format!("{x:.1} {y:.1}"))
    };
    let (rim, rim_corner, rim_side) =
        (pair(OUTER, CORNER), pair(OUTER, 0.0), pair(OUTER - CORNER, 0.0));
    let (hub, hub_corner, hub_side) =
        (pair(INNER, CORNER), pair(INNER, 0.0), pair(INNER + CORNER, 0.0));
    [
        format!("M{}A{OUTER} {OUTER} 0 0 1 {}", rim.0, rim.1),
        format!("Q{} {}L{}Q{} {}", rim_corner.1, rim_side.1, hub_side.1, hub_corner.1, hub.1),
        format!("A{INNER} {INNER} 0 0 0 {}", hub.0),
        format!("Q{} {}L{}Q{} {}z", hub_corner.0, hub_side.0, rim_side.0, rim_corner.0, rim.0),
    ]
    .concat()
}
