//! The public `<ParticleSandbox>` component, which turns its props into options and its events into
//! callbacks.

use leptos::prelude::*;

use super::props::call;
use super::view::Sandbox;
use super::{Binding, Prop, SandboxHandle};
use crate::config::options::Options;
use crate::config::scene::Scene;
use crate::host::sandbox::Change;
use crate::interface::{BodyStats, Error};
use crate::tables::labels::Labels;
use crate::tables::modes::{Hud, Input, Renderer, Touch};
use crate::tables::theme::Theme;
use crate::tables::tool::Tool;
use crate::toy::Setting;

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
#[component]
pub fn ParticleSandbox(
    /// The number of particles to start with. Changing it restarts the field. Default: 1,500, or
    /// fewer in a small field.
    #[prop(optional, into)]
    particles: Prop<usize>,
    /// The most particles that the field may hold, up to 1,000,000. Memory use grows in proportion.
    /// Default: 3,000.
    #[prop(optional, into)]
    max_particles: Prop<usize>,
    /// The tool that the pointer applies to the particles. Default: [`Tool::Attract`].
    #[prop(optional, into)]
    tool: Binding<Tool>,
    /// The colour theme of the particles and the controls. Default: [`Theme::Aurora`].
    #[prop(optional, into)]
    theme: Binding<Theme>,
    /// The strength of the Attract, Repel and Vortex tools, from 0.1 to 3. Default: 1.
    #[prop(optional, into)]
    force: Binding<f32>,
    /// Whether the field is paused. Default: `false`.
    #[prop(optional, into)]
    paused: Binding<bool>,
    /// Whether sound is muted. On mount, the visitor's stored choice overrides this. Default:
    /// `false`.
    #[prop(optional, into)]
    muted: Binding<bool>,
    /// The seed of the random numbers. Within one build, the same seed, size and input give the
    /// same field. Default: random.
    #[prop(optional, into)]
    seed: Prop<i64>,
    /// A [`Preset`](crate::Preset) or a [`Scene`] (a saved layout of black holes and bubbles, with
    /// its settings) to start from. The other props override the scene's own settings. Default:
    /// none.
    #[prop(optional, into)]
    scene: Prop<Scene>,
    /// A scene (a layout of black holes and bubbles, with its settings) to start from if there is
    /// no `scene` and nothing saved by `remember`. A change takes effect at the next reset.
    /// Default: none.
    #[prop(optional, into)]
    default_scene: Prop<Scene>,
    /// One to six CSS colours, separated by commas, from which a custom theme is made. Colours that
    /// use `var()` or `light-dark()` update when the page changes. Default: none.
    #[prop(optional, into)]
    colors: Prop<String>,
    /// The field's background, as a CSS colour. With `transparent` it is not painted, and only says
    /// what colour is behind the field. Default: the theme's background.
    #[prop(optional, into)]
    background: Prop<String>,
    /// The tools that the visitor can choose from, in order. Default: all tools.
    #[prop(optional, into)]
    tools: Prop<Vec<Tool>>,
    /// The themes that the visitor can choose from, in order. Your custom theme is always offered,
    /// so an empty list leaves only that one. Default: all themes.
    #[prop(optional, into)]
    themes: Prop<Vec<Theme>>,
    /// Whether to stop the visitor from adding, moving or removing black holes and bubbles,
    /// changing the word or picture that the particles form, and loading scenes. The handle's
    /// methods still work. Default: `false`.
    #[prop(optional, into)]
    locked: Prop<bool>,
    /// The speed of the simulation, as a multiplier from 0.05 to 2. Default: 1.
    #[prop(optional, into)]
    speed: Prop<f32>,
    /// The size of the particles, as a multiplier from 0.5 to 3. Default: 1.
    #[prop(optional, into)]
    particle_size: Prop<f32>,
    /// Whether to draw lines between the particles near the pointer. Default: `true`.
    #[prop(optional, into)]
    links: Prop<bool>,
    /// Text for the particles to form: up to 80 characters, on one or more lines. Default: none.
    #[prop(optional, into)]
    shape_text: Prop<String>,
    /// The URL of a picture for the particles to form. It overrides `shape_text`. Default: none.
    #[prop(optional, into)]
    shape_image: Prop<String>,
    /// A CSS selector for an element of the page. The particles form that element, with its
    /// appearance and at its position. It overrides `shape_image`. Default: none.
    #[prop(optional, into)]
    shape_from: Prop<String>,
    /// A steady drift of the particles, as (rightwards, downwards) in CSS pixels per second, each
    /// from -300 to 300. Default: none.
    #[prop(optional, into)]
    wind: Prop<(f32, f32)>,
    /// A CSS selector for the elements of the page that the particles flow around. Default: none.
    #[prop(optional, into)]
    avoid: Prop<String>,
    /// Whether the field takes the keyboard focus on mount. Default: `false`.
    #[prop(optional, into)]
    autofocus: Prop<bool>,
    /// Whether the page shows through the field, in place of a painted background. Default:
    /// `false`.
    #[prop(optional, into)]
    transparent: Prop<bool>,
    /// Whether a faint automatic cursor uses the Attract, Repel and Vortex tools while nobody is
    /// playing. Default: `false`.
    #[prop(optional, into)]
    autopilot: Prop<bool>,
    /// How much of the HUD (the controls and counters over the particles) to show. Default:
    /// [`Hud::Full`].
    #[prop(optional, into)]
    hud: Prop<Hud>,
    /// Which user input the particles respond to: all of it, only a hovering pointer, or none.
    /// Default: [`Input::Full`].
    #[prop(optional, into)]
    input: Prop<Input>,
    /// Whether a finger on the field scrolls the page or uses the tool. Default: [`Touch::Scroll`].
    #[prop(optional, into)]
    touch: Prop<Touch>,
    /// How the particles are drawn on the canvas. Default: [`Renderer::Auto`].
    #[prop(optional, into)]
    renderer: Prop<Renderer>,
    /// The highest frame rate, in frames per second, from 1. Below 20, the simulation slows down as
    /// well. Default: the display's refresh rate.
    #[prop(optional, into)]
    max_fps: Prop<f32>,
    /// A name under which to save the visitor's arrangement (their black holes, bubbles, word and
    /// particle count) in `localStorage`, so that it is restored on their next visit. Default: no
    /// arrangement is saved.
    #[prop(optional, into)]
    remember: Prop<String>,
    /// The URL of a standalone sandbox page, which links from the Copy link button will open.
    /// Default: none, which hides that button.
    #[prop(optional, into)]
    share_url: Prop<String>,
    /// Your own wording for the text that the sandbox shows, such as a translation. Default:
    /// English.
    #[prop(optional, into)]
    labels: Prop<Labels>,
    /// Extra CSS classes for the root element. Default: none.
    #[prop(optional, into)]
    class: Prop<String>,
    /// Whether server-rendered markup includes the CSS in a `<style>` element, with Leptos's nonce
    /// if there is one. Turn it off if you link to [`STYLESHEET`](crate::STYLESHEET) as a file.
    /// Default: `true`.
    #[prop(default = true)]
    inline_styles: bool,
    /// A handle through which your code can control this sandbox and read its state. Default: none.
    #[prop(optional)]
    handle: Option<SandboxHandle>,
    /// Called once the sandbox is mounted and the handle's methods work.
    #[prop(optional, into)]
    on_ready: Option<Callback<()>>,
    /// Called with the new tool when it changes, whether the visitor or your code changed it.
    #[prop(optional, into)]
    on_tool_change: Option<Callback<Tool>>,
    /// Called with the new theme when it changes.
    #[prop(optional, into)]
    on_theme_change: Option<Callback<Theme>>,
    /// Called with the new `force` (the strength of Attract, Repel and Vortex) when it changes.
    #[prop(optional, into)]
    on_force_change: Option<Callback<f32>>,
    /// Called with `true` when the field is paused, and with `false` when it resumes.
    #[prop(optional, into)]
    on_pause_change: Option<Callback<bool>>,
    /// Called with `true` when sound is muted, and with `false` when it is unmuted.
    #[prop(optional, into)]
    on_mute_change: Option<Callback<bool>>,
    /// Called with a list of all the bodies (black holes and bubbles) after any are added, moved or
    /// removed.
    #[prop(optional, into)]
    on_body_change: Option<Callback<Vec<BodyStats>>>,
    /// Called when the particles have settled into a new word, picture or page element.
    #[prop(optional, into)]
    on_shape_formed: Option<Callback<()>>,
    /// Called with an error that no method call could return, such as a failure to start or a
    /// dropped file that cannot be opened.
    #[prop(optional, into)]
    on_error: Option<Callback<Error>>,
    /// Content to show over the field, along its bottom edge: HUD controls such as
    /// [`ToolDock`](crate::ToolDock), or anything of your own.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    // The sandbox uses a private handle, because the host may pass its own on to another sandbox.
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
        Change::Setting(Setting::Tool(value)) => notify_host(tool, on_tool_change, value),
        Change::Setting(Setting::Theme(value)) => notify_host(theme, on_theme_change, value),
        Change::Setting(Setting::Force(value)) => notify_host(force, on_force_change, value),
        Change::Setting(Setting::Paused(value)) => notify_host(paused, on_pause_change, value),
        Change::Setting(Setting::Muted(value)) => notify_host(muted, on_mute_change, value),
        Change::FirstFrame | Change::Shape(_) => {}
        Change::ShapeFormed => call(on_shape_formed, ()),
        Change::Bodies(bodies) => call(on_body_change, bodies),
        Change::Error(error) | Change::CannotStart(error) => call(on_error, error),
    });
    let labels = Memo::new(move |_| labels.get().unwrap_or_default());
    let class = MaybeProp::derive(move || class.get());
    view! { <Sandbox options labels class inline_styles handle shared_handle on_change overlay=children /> }
}

/// Writes a setting's new value to the host's two-way signal, if any, and then calls its callback.
fn notify_host<T: Copy + PartialEq + Send + Sync>(
    binding: Binding<T>,
    callback: Option<Callback<T>>,
    value: T,
) {
    binding.write_back(value);
    call(callback, value);
}
