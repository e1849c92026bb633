//! The controls of the HUD, for a host to place: as children of the sandbox, or anywhere else.

use leptos::context::Provider;
use leptos::prelude::*;

use super::context::{SandboxContext, use_state};
use super::hud::{Force, Mute, ParticleCount, Pause, Tallies, ThemeButton, Tools};
use super::state::State;
use super::styling::{use_custom_color, use_scheme};
use super::{Prop, SandboxHandle};
use crate::browser::warn;

/// A button for each tool on offer.
///
/// ```
/// use leptos::prelude::*;
/// use particle_sandbox::{ForceSlider, Hud, ParticleSandbox, SandboxHandle, ToolDock};
///
/// #[component]
/// fn Lab() -> impl IntoView {
///     let handle = SandboxHandle::new();
///     view! {
///         <ParticleSandbox handle hud=Hud::None>
///             <ToolDock />
///         </ParticleSandbox>
///         <aside><ForceSlider handle class="wide" /></aside>
///     }
/// }
/// ```
#[component]
pub fn ToolDock(
    /// The sandbox to control. Default: the one that this is a child of.
    #[prop(optional)]
    handle: Option<SandboxHandle>,
    /// Classes for its pane. Default: none.
    #[prop(optional, into)]
    class: Prop<String>,
) -> impl IntoView {
    view! { <Part handle class><Tools /></Part> }
}

/// The Force slider.
#[component]
pub fn ForceSlider(
    /// The sandbox to control. Default: the one that this is a child of.
    #[prop(optional)]
    handle: Option<SandboxHandle>,
    /// Classes for its pane. Default: none.
    #[prop(optional, into)]
    class: Prop<String>,
) -> impl IntoView {
    view! { <Part handle class><Force /></Part> }
}

/// The theme's swatch and name. A press goes on to the next on offer.
#[component]
pub fn ThemeControl(
    /// The sandbox to control. Default: the one that this is a child of.
    #[prop(optional)]
    handle: Option<SandboxHandle>,
    /// Classes for its pane. Default: none.
    #[prop(optional, into)]
    class: Prop<String>,
) -> impl IntoView {
    view! { <Part handle class><ThemeButton /></Part> }
}

/// The counts of particles, bodies, particles consumed and frames a second.
#[component]
pub fn Readouts(
    /// The sandbox to control. Default: the one that this is a child of.
    #[prop(optional)]
    handle: Option<SandboxHandle>,
    /// Classes for its pane. Default: none.
    #[prop(optional, into)]
    class: Prop<String>,
) -> impl IntoView {
    view! { <Part handle class><ParticleCount /><Tallies /></Part> }
}

/// Pause, or Play while the field is stopped.
#[component]
pub fn PauseButton(
    /// The sandbox to control. Default: the one that this is a child of.
    #[prop(optional)]
    handle: Option<SandboxHandle>,
    /// Classes for its pane. Default: none.
    #[prop(optional, into)]
    class: Prop<String>,
) -> impl IntoView {
    view! { <Part handle class><Pause class="ps-round" /></Part> }
}

/// Mutes and unmutes.
#[component]
pub fn MuteButton(
    /// The sandbox to control. Default: the one that this is a child of.
    #[prop(optional)]
    handle: Option<SandboxHandle>,
    /// Classes for its pane. Default: none.
    #[prop(optional, into)]
    class: Prop<String>,
) -> impl IntoView {
    view! { <Part handle class><Mute /></Part> }
}

/// Gives a control of the HUD the contexts that it has inside a sandbox.
#[component]
fn Part(handle: Option<SandboxHandle>, class: Prop<String>, children: Children) -> impl IntoView {
    let sandbox =
        handle.map(|handle| SandboxContext::new(handle, handle.labels.into())).or_else(use_context);
    let Some(sandbox) = sandbox else {
        Effect::new(|| {
            warn("A part of the HUD needs a `handle`, unless it is a child of the sandbox.")
        });
        return ().into_any();
    };
    view! {
        <Provider value=sandbox>
            <Provider value=State::of(sandbox.handle)>
                <PartFrame class>{children()}</PartFrame>
            </Provider>
        </Provider>
    }
    .into_any()
}

/// A part stands on its own pane, in the sandbox's colours, and so can be read on any page.
#[component]
fn PartFrame(class: Prop<String>, children: Children) -> impl IntoView {
    let theme = use_state().theme;
    view! {
        <div
            class=move || class.get()
            data-particle-sandbox=""
            data-part=""
            role="none"
            data-theme=move || theme.get().name()
            data-scheme=use_scheme()
            style=("--_base", use_custom_color(|palette| palette.panel_ground()))
            style=("--_tint", use_custom_color(|palette| palette.accent))
        >
            {children()}
        </div>
    }
}
