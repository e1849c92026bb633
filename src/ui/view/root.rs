//! The internal sandbox component, which provides the context and starts the session.

use leptos::context::Provider;
use leptos::prelude::*;
use leptos::tachys::reactive_graph::OwnedView;

use super::body_bar::BodyBar;
use super::connect::{NodeRefs, use_session};
use super::context::{SandboxContext, use_sandbox, use_status};
use super::hud::HudLayout;
use super::notices::Notices;
use super::play_area::PlayArea;
use super::styling::{use_custom_color, use_scheme, use_style, use_visible_length};
use crate::config::options::Options;
use crate::interface::{HostEvent, ShapeState};
use crate::tables::labels::{Label, Labels};
use crate::toy::{Status, SuspendedToy};
use crate::ui::SandboxHandle;
use crate::ui::server_styles::{ServerStyles, palette_key};

/// What `<ParticleSandbox>`, the standalone page and the custom element all render.
#[component]
pub fn Sandbox(
    #[prop(into)] options: Signal<Options>,
    #[prop(optional, into)] labels: Signal<Labels>,
    #[prop(optional)] class: MaybeProp<String>,
    #[prop(optional)] inline_styles: bool,
    /// Whether no host's CSS can reach the sandbox, so that it can skip its style reset.
    #[prop(optional)]
    isolated: bool,
    /// For the sandbox's own controls. It belongs to this sandbox alone.
    handle: SandboxHandle,
    /// The host's, which it may later pass to another sandbox.
    #[prop(optional_no_strip)]
    shared_handle: Option<SandboxHandle>,
    #[prop(optional_no_strip)] resume: Option<SuspendedToy>,
    on_event: Callback<HostEvent>,
    #[prop(optional_no_strip)] overlay: Option<Children>,
) -> impl IntoView {
    let status = options.with_untracked(Status::before_mount);
    handle.status.set(status);
    if let Some(shared) = shared_handle {
        shared.show_before_mount(status, labels.get_untracked());
    }
    let owner = owner_paused_on_cleanup();
    let view = owner.with(|| {
        let (sandbox, nodes) = (SandboxContext::new(handle, labels), NodeRefs::default());
        sandbox.word.set(options.with_untracked(Options::word));
        if let Some(shared) = shared_handle {
            Effect::new(move || _ = shared.labels.try_set(labels.get()));
        }
        use_session(sandbox, nodes, options, resume, shared_handle, on_event);
        view! {
            <Provider value=sandbox>
            <Root nodes class inline_styles isolated overlay />
            </Provider>
        }
    });
    // Erase the type, so that the view tree is compiled here and not again in every host.
    OwnedView::new_with_owner(view, owner).into_any()
}

/// A router may dispose of a page's signals some time before it drops the view. An effect that was
/// still queued would then read them and panic.
fn owner_paused_on_cleanup() -> Owner {
    // Owners are cleaned up in order of creation, so `guard` pauses `owner` before its signals go.
    let (guard, owner) = (Owner::new(), Owner::new());
    let guarded = owner.clone();
    guard.with(|| on_cleanup(move || guarded.pause()));
    StoredValue::new(guard);
    owner
}

#[component]
fn Root(
    nodes: NodeRefs,
    class: MaybeProp<String>,
    inline_styles: bool,
    isolated: bool,
    overlay: Option<Children>,
) -> impl IntoView {
    let sandbox = use_sandbox();
    let tool = use_status(|status| status.settings.tool);
    let theme = use_status(|status| status.settings.theme);
    let wheel_is_open = use_status(|status| status.wheel.is_some());
    let renderer = use_status(|status| status.renderer);
    let run_state = use_status(|status| status.state);
    let shape = use_status(|status| status.shape);
    let hud = use_status(|status| status.hud);
    let input = use_status(|status| status.input);
    let takes_input = use_status(Status::takes_input);
    let transparent = use_status(|status| status.transparent);
    let awaits_colors = use_status(|status| status.awaits_colors);
    let panel = use_status(|status| status.panel);
    let zoom = use_status(Status::zoom);
    let server_styles =
        inline_styles.then(|| ServerStyles::of_sandbox(theme.get_untracked())).flatten();
    let class = move || match class.get() {
        Some(class) => format!("particle-sandbox {class}"),
        None => "particle-sandbox".to_owned(),
    };
    view! {
        <div
            node_ref=nodes.root
            class=class
            data-particle-sandbox=""
            role="group"
            aria-label=sandbox.text(Label::Sandbox)
            data-tool=move || tool.get().name()
            data-theme=move || theme.get().name()
            data-palette=move || palette_key(theme.get())
            data-wheel=move || if wheel_is_open.get() { "open" } else { "closed" }
            data-renderer=move || renderer.get().name()
            data-state=move || run_state.get().name()
            data-shape=move || shape.get().map(ShapeState::name)
            data-hud=move || hud.get().name()
            data-input=move || input.get().name()
            data-scheme=use_scheme()
            data-awaits-colors=awaits_colors
            data-transparent=transparent
            data-isolated=isolated
            style=("--_ground", use_custom_color(|palette| palette.background))
            style=("--_base", use_custom_color(|palette| palette.panel_background()))
            style=("--_tint", use_custom_color(|palette| palette.accent))
        >
            {leptos::html::div().hidden(true).inner_html(server_styles)}
            // Safari does not focus a clicked button, so this takes the focus and keys still work.
            <div
                class="ps-frame"
                tabindex=move || takes_input.get().then_some("-1")
                data-hud-follows-screen=move || { panel.get().is_some() || zoom.get() > 1.0 }
                style=("--_seen-left", use_visible_length(|part| part.rect.min.x))
                style=("--_seen-top", use_visible_length(|part| part.rect.min.y))
                style=("--_seen-width", use_visible_length(|part| part.rect.size().x * part.zoom))
                style=("--_seen-height", use_visible_length(|part| part.rect.size().y * part.zoom))
                style=("--_zoom", use_style(move || zoom.get()))
            >
                <PlayArea canvas_ref=nodes.canvas />
                <BodyBar />
                <HudLayout />
                <Notices />
            </div>
            {overlay.map(|children| view! { <div class="ps-children">{children()}</div> })}
        </div>
    }
    .into_any()
}
