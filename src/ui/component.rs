use leptos::prelude::*;

use super::props::call;
use super::sandbox::Sandbox;
use super::{Binding, Prop, SandboxHandle};
use crate::error::Error;
use crate::labels::Labels;
use crate::options::{Hud, Input, Options, Renderer, Touch};
use crate::runtime::Change;
use crate::scene::Scene;
use crate::stats::BodyStats;
use crate::theme::Theme;
use crate::tool::Tool;
use crate::toy::Setting;

/// The sandbox. It fills its parent, or is 420 px tall in a parent of automatic height.
///
/// Every prop is optional, and takes a plain value, a signal or a closure. A number out of range is clamped,
/// with a warning in the console.
///
/// ```
/// use leptos::prelude::*;
/// use particle_sandbox::{ParticleSandbox, Preset, Theme, Tool};
///
/// #[component]
/// fn Playground() -> impl IntoView {
///     let tool = RwSignal::new(Tool::Vortex);
///     view! {
///         <ParticleSandbox tool theme=Theme::Ember scene=Preset::Binary particles=2_000 force=1.5 />
///         <p>"You are holding " {move || tool.get().name()}</p>
///     }
/// }
/// ```
#[component]
pub fn ParticleSandbox(
    /// The count at the start. A change starts the field over. Default: 1,500, or fewer in a
    /// small field.
    #[prop(optional, into)]
    particles: Prop<usize>,
    /// The most that the field may hold, up to 1,000,000. Memory is taken in proportion.
    /// Default: 3,000.
    #[prop(optional, into)]
    max_particles: Prop<usize>,
    /// The active tool. Default: [`Tool::Attract`].
    #[prop(optional, into)]
    tool: Binding<Tool>,
    /// The colours. Default: [`Theme::Aurora`].
    #[prop(optional, into)]
    theme: Binding<Theme>,
    /// The strength of Attract, Repel and Vortex, from 0.1 to 3. Default: 1.
    #[prop(optional, into)]
    force: Binding<f32>,
    /// Stops the field. Default: `false`.
    #[prop(optional, into)]
    paused: Binding<bool>,
    /// Silences the sounds. At the start, a choice that the visitor has stored wins.
    /// Default: `false`.
    #[prop(optional, into)]
    muted: Binding<bool>,
    /// In one build, the same seed, size and input give the same field. Default: random.
    #[prop(optional, into)]
    seed: Prop<i64>,
    /// A [`Preset`](crate::Preset) or a [`Scene`] to start from. The other props win over what it says.
    /// Default: none.
    #[prop(optional, into)]
    scene: Prop<Scene>,
    /// Like `scene`, but a remembered arrangement wins, and a change waits for the next reset.
    /// Default: none.
    #[prop(optional, into)]
    default_scene: Prop<Scene>,
    /// One to six CSS colours, separated by commas, which make a theme of your own. `var()` and
    /// `light-dark()` follow the page. Default: none.
    #[prop(optional, into)]
    colors: Prop<String>,
    /// A CSS colour. With `transparent`, it only says what lies behind. Default: the theme's.
    #[prop(optional, into)]
    background: Prop<String>,
    /// The tools to offer, in order. Default: all.
    #[prop(optional, into)]
    tools: Prop<Vec<Tool>>,
    /// The themes to offer, in order. Your own is always offered, so an empty list leaves just that.
    /// Default: all.
    #[prop(optional, into)]
    themes: Prop<Vec<Theme>>,
    /// The visitor cannot add, move or remove bodies, nor load a scene. Default: `false`.
    #[prop(optional, into)]
    locked: Prop<bool>,
    /// A factor on time, from 0.05 to 2. Default: 1.
    #[prop(optional, into)]
    speed: Prop<f32>,
    /// A factor on the size of particles, from 0.5 to 3. Default: 1.
    #[prop(optional, into)]
    particle_size: Prop<f32>,
    /// Lines between the particles near the pointer. Default: `true`.
    #[prop(optional, into)]
    links: Prop<bool>,
    /// Up to 80 characters for the particles to form, on one or more lines. Default: none.
    #[prop(optional, into)]
    shape_text: Prop<String>,
    /// The URL of an image for the particles to form. It wins over `shape_text`. Default: none.
    #[prop(optional, into)]
    shape_image: Prop<String>,
    /// A CSS selector of an element for the particles to form, as the page shows it and where it
    /// stands. It wins over `shape_image`. Default: none.
    #[prop(optional, into)]
    shape_from: Prop<String>,
    /// The steady speed of the field, across and down, in pixels a second up to 300. Default: none.
    #[prop(optional, into)]
    wind: Prop<(f32, f32)>,
    /// A CSS selector of the page's elements that the field flows around. Default: none.
    #[prop(optional, into)]
    avoid: Prop<String>,
    /// Takes the focus on mount. Default: `false`.
    #[prop(optional, into)]
    autofocus: Prop<bool>,
    /// Lets the page's background show through. Default: `false`.
    #[prop(optional, into)]
    transparent: Prop<bool>,
    /// A faint ghost cursor plays the force tools while nobody else does. Default: `false`.
    #[prop(optional, into)]
    autopilot: Prop<bool>,
    /// How much of the HUD to show. Default: [`Hud::Full`].
    #[prop(optional, into)]
    hud: Prop<Hud>,
    /// What the field responds to. Default: [`Input::Full`].
    #[prop(optional, into)]
    input: Prop<Input>,
    /// What a finger does. Default: [`Touch::Scroll`].
    #[prop(optional, into)]
    touch: Prop<Touch>,
    /// How particles are painted. Default: [`Renderer::Auto`].
    #[prop(optional, into)]
    renderer: Prop<Renderer>,
    /// The most frames a second, from 1. Below 20, time slows as well. Default: the display's rate.
    #[prop(optional, into)]
    max_fps: Prop<f32>,
    /// Keeps the visitor's arrangement in `localStorage`, under this name. Default: nothing is kept.
    #[prop(optional, into)]
    remember: Prop<String>,
    /// The address of a standalone page, which Copy link points to. Default: no Copy link.
    #[prop(optional, into)]
    share_url: Prop<String>,
    /// Your own wording. Default: English.
    #[prop(optional, into)]
    labels: Prop<Labels>,
    /// More classes for the root. Default: none.
    #[prop(optional, into)]
    class: Prop<String>,
    /// Whether a server puts the CSS in the markup, with Leptos's nonce if there is one. Turn it off
    /// if you link to [`STYLESHEET`](crate::STYLESHEET) as a file. Default: `true`.
    #[prop(default = true)]
    inline_styles: bool,
    /// Receives this sandbox's operations and stats. Default: none.
    #[prop(optional)]
    handle: Option<SandboxHandle>,
    /// Called once the sandbox is mounted, and the handle works.
    #[prop(optional, into)]
    on_ready: Option<Callback<()>>,
    /// Called when the tool changes, whoever changed it.
    #[prop(optional, into)]
    on_tool_change: Option<Callback<Tool>>,
    /// Called when the theme changes.
    #[prop(optional, into)]
    on_theme_change: Option<Callback<Theme>>,
    /// Called when the force changes.
    #[prop(optional, into)]
    on_force_change: Option<Callback<f32>>,
    /// Called on pause, with `true`, and on play.
    #[prop(optional, into)]
    on_pause_change: Option<Callback<bool>>,
    /// Called when sound is muted, with `true`, or unmuted.
    #[prop(optional, into)]
    on_mute_change: Option<Callback<bool>>,
    /// Called with all the bodies after some are added, moved or removed.
    #[prop(optional, into)]
    on_body_change: Option<Callback<Vec<BodyStats>>>,
    /// Called when a new shape has settled.
    #[prop(optional, into)]
    on_shape_formed: Option<Callback<()>>,
    /// Called for a failure that no caller is waiting on, such as a bad file that was dropped.
    #[prop(optional, into)]
    on_error: Option<Callback<Error>>,
    /// Shown over the field, along its bottom edge: parts of the HUD, or anything of your own.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (shared_handle, handle) = (handle, SandboxHandle::new());
    let options = Signal::derive(move || Options {
        particles: particles.get(),
        max_particles: max_particles.get(),
        tool: tool.get(),
        theme: theme.get(),
        force: force.get(),
        seed: seed.get(),
        scene: scene.get(),
        default_scene: default_scene.get(),
        colors: colors.get(),
        background: background.get(),
        tools: tools.get(),
        themes: themes.get(),
        locked: locked.get(),
        speed: speed.get(),
        particle_size: particle_size.get(),
        links: links.get(),
        shape_text: shape_text.get(),
        shape_image: shape_image.get(),
        shape_from: shape_from.get(),
        wind: wind.get(),
        avoid: avoid.get(),
        paused: paused.get(),
        muted: muted.get(),
        autofocus: autofocus.get(),
        transparent: transparent.get(),
        autopilot: autopilot.get(),
        hud: hud.get(),
        input: input.get(),
        touch: touch.get(),
        renderer: renderer.get(),
        max_fps: max_fps.get(),
        remember: remember.get(),
        share_url: share_url.get(),
        standalone: false,
    });

    let set = move |setting| {
        _ = handle.session().and_then(|session| session.command(|toy, _| toy.set(setting)))
    };
    tool.on_host_write(move |tool| set(Setting::Tool(tool)));
    theme.on_host_write(move |theme| set(Setting::Theme(theme)));
    force.on_host_write(move |force| set(Setting::Force(force)));
    paused.on_host_write(move |paused| set(Setting::Paused(paused)));
    muted.on_host_write(move |muted| set(Setting::Muted(muted)));

    let on_change = Callback::new(move |change| match change {
        Change::Ready => call(on_ready, ()),
        Change::Setting(Setting::Tool(value)) => announce(tool, on_tool_change, value),
        Change::Setting(Setting::Theme(value)) => announce(theme, on_theme_change, value),
        Change::Setting(Setting::Force(value)) => announce(force, on_force_change, value),
        Change::Setting(Setting::Paused(value)) => announce(paused, on_pause_change, value),
        Change::Setting(Setting::Muted(value)) => announce(muted, on_mute_change, value),
        Change::FirstFrame | Change::Shape(_) => {}
        Change::ShapeFormed => call(on_shape_formed, ()),
        Change::Bodies(bodies) => call(on_body_change, bodies),
        Change::Error(error) | Change::CannotStart(error) => call(on_error, error),
    });
    let labels = Memo::new(move |_| labels.get().unwrap_or_default());
    let class = MaybeProp::derive(move || class.get());
    view! { <Sandbox options labels class inline_styles handle shared_handle on_change overlay=children /> }
}

fn announce<T: Copy + PartialEq + Send + Sync>(
    binding: Binding<T>,
    callback: Option<Callback<T>>,
    value: T,
) {
    binding.write_back(value);
    call(callback, value);
}
