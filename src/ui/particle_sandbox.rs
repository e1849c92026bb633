//! The public `<ParticleSandbox>` component.

use super::SandboxHandle;
use super::component::prelude::*;
use super::props::call;
use super::view::Sandbox;
use crate::config::options::{field_options, sandbox_options};
use crate::config::scene::Scene;
use crate::interface::{BodyStats, HostEvent, Setting};

sandbox_options! { with_props! {
    /// An interactive particle toy, with pointer tools, black holes and bubbles, and on-screen
    /// controls. It fills its parent, or is 420 px tall in a parent of automatic height.
    ///
    /// Every prop is optional. A [`Prop`] or a [`Binding`] takes a plain value, a signal or a closure,
    /// and a `Binding` also writes the visitor's changes back to an `RwSignal`. A number that is out of
    /// range is clamped, with a warning in the console.
    ///
    /// ```
    /// use leptos::prelude::*;
    /// use particle_sandbox::{ParticleSandbox, Preset, Theme, Tool};
    ///
    /// #[component]
    /// fn Playground() -> impl IntoView {
    ///     let tool = RwSignal::new(Tool::Vortex);
    ///     view! {
    ///         <ParticleSandbox
    ///             tool
    ///             theme=Theme::Ember
    ///             scene=Preset::Binary
    ///             particles=2_000
    ///             force=1.5
    ///         />
    ///         <p>"You are holding " {move || tool.get().name()}</p>
    ///     }
    /// }
    /// ```
    pub fn ParticleSandbox(
        /// A handle through which your code can control this sandbox and read its state. Default: none.
        #[prop(optional)]
        handle: Option<SandboxHandle>,
        /// Called with the new tool when it changes, whether the visitor or your code changed it.
        #[prop(optional, into)]
        on_tool_change: Option<Callback<Tool>>,
        /// Called with the new theme when it changes.
        #[prop(optional, into)]
        on_theme_change: Option<Callback<Theme>>,
        /// Called with the new `force`, the strength of the tools, when it changes.
        #[prop(optional, into)]
        on_force_change: Option<Callback<f32>>,
        /// Called with `true` when sound is muted, and with `false` when it is unmuted.
        #[prop(optional, into)]
        on_mute_change: Option<Callback<bool>>,
        /// Called with a list of all the bodies (black holes and bubbles) after any are added, moved or
        /// removed.
        #[prop(optional, into)]
        on_body_change: Option<Callback<Vec<BodyStats>>>,
        /// Content to show over the field, along its bottom edge: HUD controls such as
        /// [`ToolDock`](crate::ToolDock), or anything of your own.
        #[prop(optional)]
        children: Option<Children>,
    ) => |props, options, callbacks| {
        // The sandbox uses a private handle, because the host may pass its own on to another one.
        let (shared_handle, handle) = (handle, SandboxHandle::new());
        props.tool.on_host_write(move |tool| handle.set(Setting::Tool(tool)));
        props.theme.on_host_write(move |theme| handle.set(Setting::Theme(theme)));
        props.force.on_host_write(move |force| handle.set(Setting::Force(force)));
        props.paused.on_host_write(move |paused| handle.set(Setting::Paused(paused)));
        props.muted.on_host_write(move |muted| handle.set(Setting::Muted(muted)));

        let on_event = Callback::new(move |event| match event {
            HostEvent::Changed(setting) => match setting {
                Setting::Tool(tool) => props.tool.notify(tool, on_tool_change),
                Setting::Theme(theme) => props.theme.notify(theme, on_theme_change),
                Setting::Force(force) => props.force.notify(force, on_force_change),
                Setting::Paused(paused) => props.paused.notify(paused, callbacks.on_pause_change),
                Setting::Muted(muted) => props.muted.notify(muted, on_mute_change),
            },
            HostEvent::Bodies(bodies) => call(on_body_change, bodies),
            event => callbacks.run(event),
        });
        let (options, inline_styles) = (Signal::derive(options), props.inline_styles);
        let labels = Memo::new(move |_| props.labels.get().unwrap_or_default());
        let class = MaybeProp::derive(move || props.class.get());
        view! { <Sandbox options labels class inline_styles handle shared_handle on_event overlay=children /> }
    }
} }
