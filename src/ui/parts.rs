//! The HUD's controls as public components, which a host can place anywhere on its page.

use leptos::context::Provider;
use leptos::prelude::*;

use super::view::context::{SandboxContext, use_status};
use super::view::hud::{Force, Mute, ParticleCount, Pause, Tallies, ThemeButton, Tools};
use super::view::styling::{use_custom_color, use_scheme};
use super::{Prop, SandboxHandle};
use crate::browser::warn;

/// A row of buttons, one for each tool that the sandbox offers.
///
/// Place it inside a [`ParticleSandbox`](crate::ParticleSandbox), or give it that sandbox's
/// `handle` and place it anywhere.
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
    /// The handle of the sandbox to connect to. Default: the sandbox that contains this component.
    #[prop(optional)]
    handle: Option<SandboxHandle>,
    /// Extra CSS classes for this component's outer element. Default: none.
    #[prop(optional, into)]
    class: Prop<String>,
) -> impl IntoView {
    view! { <Part handle class><Tools /></Part> }
}

/// A slider that sets the strength of the tools that pull, push and spin in a sandbox.
#[component]
pub fn ForceSlider(
    /// The handle of the sandbox to connect to. Default: the sandbox that contains this component.
    #[prop(optional)]
    handle: Option<SandboxHandle>,
    /// Extra CSS classes for this component's outer element. Default: none.
    #[prop(optional, into)]
    class: Prop<String>,
) -> impl IntoView {
    view! { <Part handle class><Force /></Part> }
}

/// A button that shows a sandbox's theme as a swatch and a name. Pressing it switches to the next
/// theme on offer.
#[component]
pub fn ThemeControl(
    /// The handle of the sandbox to connect to. Default: the sandbox that contains this component.
    #[prop(optional)]
    handle: Option<SandboxHandle>,
    /// Extra CSS classes for this component's outer element. Default: none.
    #[prop(optional, into)]
    class: Prop<String>,
) -> impl IntoView {
    view! { <Part handle class><ThemeButton /></Part> }
}

/// A sandbox's live counts of particles, black holes and bubbles, particles consumed by black
/// holes, and frames per second.
#[component]
pub fn Readouts(
    /// The handle of the sandbox to connect to. Default: the sandbox that contains this component.
    #[prop(optional)]
    handle: Option<SandboxHandle>,
    /// Extra CSS classes for this component's outer element. Default: none.
    #[prop(optional, into)]
    class: Prop<String>,
) -> impl IntoView {
    view! { <Part handle class><ParticleCount /><Tallies /></Part> }
}

/// A button that pauses a sandbox. It becomes a Play button while the field is stopped.
#[component]
pub fn PauseButton(
    /// The handle of the sandbox to connect to. Default: the sandbox that contains this component.
    #[prop(optional)]
    handle: Option<SandboxHandle>,
    /// Extra CSS classes for this component's outer element. Default: none.
    #[prop(optional, into)]
    class: Prop<String>,
) -> impl IntoView {
    view! { <Part handle class><Pause class="ps-round" /></Part> }
}

/// A button that mutes and unmutes a sandbox's sound.
#[component]
pub fn MuteButton(
    /// The handle of the sandbox to connect to. Default: the sandbox that contains this component.
    #[prop(optional)]
    handle: Option<SandboxHandle>,
    /// Extra CSS classes for this component's outer element. Default: none.
    #[prop(optional, into)]
    class: Prop<String>,
) -> impl IntoView {
    view! { <Part handle class><Mute /></Part> }
}

/// Gives a public control the context that it would have inside a sandbox.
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
            <PartFrame class>{children()}</PartFrame>
        </Provider>
    }
    .into_any()
}

/// A background in the sandbox's colours, so that a control is legible on any page.
#[component]
fn PartFrame(class: Prop<String>, children: Children) -> impl IntoView {
    let theme = use_status(|status| status.settings.theme);
    view! {
        <div
            class=move || class.get()
            data-particle-sandbox=""
            data-part=""
            role="none"
            data-theme=move || theme.get().name()
            data-scheme=use_scheme()
            style=("--_base", use_custom_color(|palette| palette.panel_background()))
            style=("--_tint", use_custom_color(|palette| palette.accent))
        >
            {children()}
        </div>
    }
}
