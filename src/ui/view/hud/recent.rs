//! The menu's Recent list, which restores arrangements that the visitor made and then replaced.

use leptos::html::Div;
use leptos::prelude::*;

use super::scenes::short_count;
use crate::config::scene::Scene;
use crate::engine::sim::{BodyKind, Placement, Vec2};
use crate::host::sandbox::focus;
use crate::tables::labels::{Argument, Label};
use crate::toy::Action;
use crate::ui::view::button::Button;
use crate::ui::view::context::{SandboxContext, use_sandbox, use_status};
use crate::ui::view::styling::use_style;

/// Of the SVG view box.
const THUMBNAIL_SIZE: Vec2 = Vec2::new(64.0, 40.0);

#[component]
pub fn RecentButtons(panel_ref: NodeRef<Div>) -> impl IntoView {
    let recent = use_sandbox().recent;
    view! {
        <For each=move || recent.get() key=Scene::to_compact_json let:scene>
            <RecentButton scene panel_ref />
        </For>
    }
}

#[component]
fn RecentButton(scene: Scene, panel_ref: NodeRef<Div>) -> impl IntoView {
    let sandbox = use_sandbox();
    let shown = scene.clone();
    let (name, caption) = (scene.clone(), scene.clone());
    let load = move || {
        // Loading removes this button from the list, so move the focus to the panel first.
        if let Some(panel) = panel_ref.get_untracked() {
            focus(&panel);
        }
        sandbox.act(Action::LoadRecent(scene.clone()));
    };
    view! {
        <Button class="ps-chip" on_click=load>
            <Thumbnail scene=shown />
            <span class="ps-spoken">{move || name_of(&name, sandbox)}</span>
            <span class="ps-caption" dir="auto" aria-hidden="true">{move || caption_of(&caption, sandbox)}</span>
        </Button>
    }
}

/// The accessible name.
fn name_of(scene: &Scene, sandbox: SandboxContext) -> String {
    let count = scene.bodies.len();
    let label = if count == 1 { Label::RecentOneBody } else { Label::RecentBodies };
    let mut parts = vec![sandbox.words_with(label, &count.into())];
    if let Some(word) = &scene.shape_text {
        parts.push(sandbox.words_with(Label::RecentWord, &Argument::Text(word.clone())));
    }
    if let Some(count) = scene.dense_count() {
        parts.push(sandbox.words_with(Label::RecentDensity, &count.into()));
    }
    parts.join(", ")
}

fn caption_of(scene: &Scene, sandbox: SandboxContext) -> Option<String> {
    match (&scene.shape_text, scene.dense_count()) {
        (Some(word), _) => Some(word.clone()),
        (None, Some(count)) if scene.bodies.is_empty() => Some(short_count(count, sandbox)),
        (None, _) => None,
    }
}

#[component]
fn Thumbnail(scene: Scene) -> impl IntoView {
    let (custom_theme, theme) = (scene.theme, use_status(|status| status.settings.theme));
    let palette = move || custom_theme.unwrap_or_else(|| theme.get()).palette();
    let circles = |kind| {
        scene.bodies.iter().filter(|body| body.kind == kind).map(circle_path).collect::<String>()
    };
    view! {
        <svg
            class="ps-thumbnail"
            viewBox=format!("0 0 {} {}", THUMBNAIL_SIZE.x, THUMBNAIL_SIZE.y)
            aria-hidden="true"
            style=("--_ground", use_style(move || palette().background))
            style=("--_tint", use_style(move || palette().accent))
        >
            <path class="ps-bubbles" d=circles(BodyKind::Repulsor) />
            <path class="ps-holes" d=circles(BodyKind::Singularity) />
        </svg>
    }
}

/// The radius is exaggerated, as a black hole drawn to scale would be under a pixel wide.
fn circle_path(body: &Placement) -> String {
    let radius = body.kind.radius(body.mass).sqrt() / 2.0;
    let Vec2 { x, y } = body.fraction.times(THUMBNAIL_SIZE);
    let half = |direction: f32| {
        format!("a{radius:.1} {radius:.1} 0 0 0 {:.1} 0", direction * 2.0 * radius)
    };
    format!("M{:.1} {y:.1}{}{}", x - radius, half(1.0), half(-1.0))
}
