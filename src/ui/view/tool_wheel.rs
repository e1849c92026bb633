//! The tool wheel. It only shows the input's state, and the field's listeners do the steering.

use std::f32::consts::{FRAC_PI_2, PI};

use leptos::prelude::*;

use super::animation::{SpringTarget, use_shown, use_spring};
use super::context::{use_sandbox, use_status};
use super::icon::Icon;
use super::live_text::LiveText;
use super::styling::use_style;
use crate::engine::sim::{Tuning, Vec2};
use crate::tables::icons;
use crate::tables::labels::Label;
use crate::tables::tool::Tool;
use crate::toy::Status;
use crate::toy::input::WheelView;

/// Between one segment appearing and the next.
const STAGGER_SECONDS: f32 = 0.016;

/// It stays in the DOM while closed.
#[component]
pub fn ToolWheel() -> impl IntoView {
    let sandbox = use_sandbox();
    let wheel = use_status(|status| status.wheel);
    let wheel_is_open = use_status(|status| status.wheel.is_some());
    let tools = use_status(|status| status.tools);
    let zoom = use_status(Status::zoom);
    let highlighted = Memo::new(move |_| wheel.get()?.highlighted);
    // Keep the last centre and radius, so that the wheel stays in place while it fades out.
    let geometry = Memo::new(move |last: Option<&(Vec2, f32)>| match wheel.get() {
        Some(WheelView { centre, radius, .. }) => (centre, radius * zoom.get()),
        None => last.copied().unwrap_or_default(),
    });
    let hub_text =
        move || sandbox.words(highlighted.get().map_or(Label::Cancel, |tool| tool.row().label));
    view! {
        <div
            class="ps-wheel"
            role="menu"
            aria-label=sandbox.text(Label::Wheel)
            aria-hidden=move || (!wheel_is_open.get()).then_some("true")
            style=("--_shown", use_shown(move || wheel_is_open.get()))
            style=("--_x", use_style(move || geometry.get().0.x))
            style=("--_y", use_style(move || geometry.get().0.y))
            style=("--_size", use_style(move || geometry.get().1))
            style=("--_segments", use_style(move || tools.get().len()))
        >
            <For each=move || tools.get().to_vec() key=|&tool| tool let:tool>
                <Segment tool highlighted />
            </For>
            <Highlight highlighted />
            <Arm />
            <div class="ps-hub" aria-hidden="true" data-cancels=move || highlighted.get().is_none()>
                <Icon path=icons::CLOSE />
                <LiveText text=hub_text />
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn Segment(tool: Tool, highlighted: Memo<Option<Tool>>) -> impl IntoView {
    let active = use_status(|status| status.settings.tool);
    let wheel_is_open = use_status(|status| status.wheel.is_some());
    let tools = use_status(|status| status.tools);
    let place = move || tools.get().index_of(tool).unwrap_or(0);
    let shown = use_spring(Tuning::SCALE, move || {
        let open = wheel_is_open.get();
        SpringTarget {
            delay: if open { place() as f32 * STAGGER_SECONDS } else { 0.0 },
            ..SpringTarget::at(open)
        }
    });
    view! {
        <div
            class="ps-segment"
            data-lit=move || highlighted.get() == Some(tool)
            style=("--_place", use_style(place))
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
    let tools = use_status(|status| status.tools);
    // The angle is in segments. The highlight jumps when it appears, then takes the shorter way.
    let spring_target = Memo::new(move |last: Option<&(SpringTarget, bool)>| {
        let (SpringTarget { target, .. }, was_lit) = last.copied().unwrap_or_default();
        let Some(tool) = highlighted.get() else { return (SpringTarget::at(target), false) };
        let (offset, segments) =
            (tools.get().index_of(tool).unwrap_or(0) as f32 - target, tools.get().len() as f32);
        let nearest = target + offset - (offset / segments).round() * segments;
        (SpringTarget { jump: !was_lit, ..SpringTarget::at(nearest) }, true)
    });
    let place = use_spring(Tuning::POSITION, move || spring_target.get().0);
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

/// A line from the wheel's centre to the pointer.
#[component]
fn Arm() -> impl IntoView {
    let wheel = use_status(|status| status.wheel);
    let zoom = use_status(Status::zoom);
    let arm = Memo::new(move |_| Some(wheel.get()?.arm? * zoom.get()));
    view! {
        <div
            class="ps-arm"
            style=("--_length", use_style(move || arm.get().map_or(0.0, Vec2::length)))
            style=("--_radians", use_style(move || arm.get().map_or(0.0, |arm| arm.y.atan2(arm.x))))
        ></div>
    }
}

/// One segment's outline, which CSS rotates into place.
#[component]
fn Wedge() -> impl IntoView {
    let tools = use_status(|status| status.tools);
    view! {
        <svg class="ps-wedge" viewBox="-100 -100 200 200" aria-hidden="true">
            <path d=move || wedge_path(tools.get().len().max(1)) />
        </svg>
    }
}

/// The top segment, with rounded corners, in a wheel of radius 100.
fn wedge_path(segments: usize) -> String {
    const OUTER: f32 = 99.5;
    const INNER: f32 = 38.5;
    const HALF_GAP: f32 = 1.0;
    /// How far a rounded corner reaches along each edge.
    const CORNER: f32 = 4.5;
    // A left and a right point, at `radius` from the centre and `inset` from the segment's sides.
    let pair = |radius: f32, inset: f32| {
        let angle = PI / segments as f32 - (HALF_GAP + inset) / radius;
        let Vec2 { x, y } = Vec2::from_angle(angle - FRAC_PI_2) * radius;
        (format!("{:.1} {y:.1}", -x), format!("{x:.1} {y:.1}"))
    };
    let (rim, rim_corner, rim_side) =
        (pair(OUTER, CORNER), pair(OUTER, 0.0), pair(OUTER - CORNER, 0.0));
    let (hub, hub_corner, hub_side) =
        (pair(INNER, CORNER), pair(INNER, 0.0), pair(INNER + CORNER, 0.0));
    let large_arc = u8::from(segments == 1);
    [
        format!("M{}A{OUTER} {OUTER} 0 {large_arc} 1 {}", rim.0, rim.1),
        format!("Q{} {}L{}Q{} {}", rim_corner.1, rim_side.1, hub_side.1, hub_corner.1, hub.1),
        format!("A{INNER} {INNER} 0 {large_arc} 0 {}", hub.0),
        format!("Q{} {}L{}Q{} {}z", hub_corner.0, hub_side.0, rim_side.0, rim_corner.0, rim.0),
    ]
    .concat()
}
