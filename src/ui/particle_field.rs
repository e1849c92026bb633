//! The public `<ParticleField>` component. It shares no view code with the sandbox, so a host that
//! uses only this component links none of the toy.

use std::rc::Rc;

use leptos::html::Div;
use leptos::prelude::*;
use send_wrapper::SendWrapper;
use web_sys::{HtmlCanvasElement, HtmlElement};

use super::field_handle::MountedField;
use super::props::call;
use super::server_styles::ServerStyles;
use super::{Binding, FieldHandle, Prop};
use crate::browser::stage::SoloStage;
use crate::browser::weakly;
use crate::config::options::Options;
use crate::host::field::{Backdrop, BackdropEvent, SendCommands, Thread};
use crate::interface::Error;
use crate::tables::labels::Labels;
use crate::tables::modes::{Hud, Input, Renderer};
use crate::tables::theme::Theme;
use crate::tables::tool::Tool;

/// A field of particles for use as a backdrop or a heading. It has no tool picker, sound or
/// storage.
///
/// By default it is transparent: the particles glow on a dark page, and are drawn as ink on a light
/// one. It fills its parent, or is 420 px tall in a parent of automatic height.
///
/// Every prop is optional. A [`Prop`] or a [`Binding`] takes a plain value, a signal or a closure.
///
/// ```
/// use leptos::prelude::*;
/// use particle_sandbox::ParticleField;
///
/// #[component]
/// fn Hero() -> impl IntoView {
///     view! { <ParticleField shape_text="Hello" colors="coral, gold" /> }
/// }
/// ```
#[component]
pub fn ParticleField(
    /// The number of particles, up to 1,000,000. Changing it restarts the field. Default: a number
    /// that suits the field's size and any word or picture, or fewer if the device is too slow for
    /// that.
    #[prop(optional, into)]
    particles: Prop<usize>,
    /// The seed of the random numbers. Within one build, the same seed, size and input give the
    /// same field. Default: random.
    #[prop(optional, into)]
    seed: Prop<i64>,
    /// The colour theme, which is used unless `colors` is set. Default: [`Theme::Aurora`].
    #[prop(optional, into)]
    theme: Binding<Theme>,
    /// One to six CSS colours for the particles, separated by commas. Colours that use `var()` or
    /// `light-dark()` update when the page changes. Default: the theme's colours.
    #[prop(optional, into)]
    colors: Prop<String>,
    /// The CSS colour that is behind the field. With `transparent=false`, the field paints it as
    /// its background. Default: the page's colour, or the theme's with `transparent=false`.
    #[prop(optional, into)]
    background: Prop<String>,
    /// Whether the page shows through the field, in place of a painted background. Default: `true`.
    #[prop(optional, into)]
    transparent: Prop<bool>,
    /// The speed of the simulation, as a multiplier from 0.05 to 2. Default: 1.
    #[prop(optional, into)]
    speed: Prop<f32>,
    /// The size of the particles, as a multiplier from 0.5 to 3. Default: 1.
    #[prop(optional, into)]
    particle_size: Prop<f32>,
    /// Whether to draw lines between the particles near the pointer. Default: `true`.
    #[prop(optional, into)]
    links: Prop<bool>,
    /// The tool that the pointer applies: Attract, Repel, Vortex or Freeze. Default:
    /// [`Tool::Attract`].
    #[prop(optional, into)]
    tool: Binding<Tool>,
    /// The strength of the Attract, Repel and Vortex tools, from 0.1 to 3. Default: 1.
    #[prop(optional, into)]
    force: Binding<f32>,
    /// Whether a faint automatic cursor uses the Attract, Repel and Vortex tools while nobody is
    /// playing. Default: `false`.
    #[prop(optional, into)]
    autopilot: Prop<bool>,
    /// Whether the field is paused. If you pass an `RwSignal`, the pause button writes to it.
    /// Default: `false`.
    #[prop(optional, into)]
    paused: Binding<bool>,
    /// The highest frame rate, in frames per second, from 1. Below 20, the simulation slows down as
    /// well. Default: the display's refresh rate.
    #[prop(optional, into)]
    max_fps: Prop<f32>,
    /// How the particles are drawn on the canvas. Default: [`Renderer::Auto`].
    #[prop(optional, into)]
    renderer: Prop<Renderer>,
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
    /// Whether to show a pause button: [`Hud::Minimal`] shows one, and [`Hud::None`] does not.
    /// Default: [`Hud::Minimal`].
    #[prop(optional, into)]
    hud: Prop<Hud>,
    /// Whether the particles react to the pointer: they do with [`Input::Hover`], and do not with
    /// [`Input::None`]. Default: [`Input::Hover`].
    #[prop(optional, into)]
    input: Prop<Input>,
    /// Your own wording for the button's Pause and Play labels. Default: English.
    #[prop(optional, into)]
    labels: Prop<Labels>,
    /// Extra CSS classes for the root element. Default: none.
    #[prop(optional, into)]
    class: Prop<String>,
    /// Whether server-rendered markup includes the CSS in a `<style>` element, with Leptos's nonce
    /// if there is one. Turn it off if you link to [`FIELD_STYLESHEET`](crate::FIELD_STYLESHEET) as
    /// a file. Default: `true`.
    #[prop(default = true)]
    inline_styles: bool,
    /// A handle through which your code can control this field. Default: none.
    #[prop(optional)]
    handle: Option<FieldHandle>,
    /// Called once the field is mounted and the handle's methods work.
    #[prop(optional, into)]
    on_ready: Option<Callback<()>>,
    /// Called with `true` when the field is paused, and with `false` when it resumes.
    #[prop(optional, into)]
    on_pause_change: Option<Callback<bool>>,
    /// Called when the particles have settled into a new word, picture or page element.
    #[prop(optional, into)]
    on_shape_formed: Option<Callback<()>>,
    /// Called with an error that no method call could return, such as a picture that failed to
    /// load.
    #[prop(optional, into)]
    on_error: Option<Callback<Error>>,
) -> impl IntoView {
    let options = move || Options {
        particles: particles.get(),
        seed: seed.get(),
        theme: theme.get(),
        colors: colors.get(),
        background: background.get(),
        transparent: transparent.get(),
        speed: speed.get(),
        particle_size: particle_size.get(),
        links: links.get(),
        tool: tool.get(),
        force: force.get(),
        autopilot: autopilot.get(),
        paused: paused.get(),
        max_fps: max_fps.get(),
        renderer: renderer.get(),
        shape_text: shape_text.get(),
        shape_image: shape_image.get(),
        shape_from: shape_from.get(),
        wind: wind.get(),
        avoid: avoid.get(),
        hud: hud.get(),
        input: input.get(),
        ..Options::default()
    };
    // A router may dispose of the props some time before it drops the view, so the effects read
    // them through this memo, with `try_get`.
    let config = Memo::new(move |_| (options(), labels.get().unwrap_or_default()));
    // The component uses a private handle, because the host may pass its own on to another field.
    let (root_ref, handle, private_handle) =
        (NodeRef::<Div>::new(), handle.unwrap_or_default(), FieldHandle::new());

    // An event may arrive while one of the host's effects is running. `untrack` stops that effect
    // from subscribing to the signals that are read here.
    let deliver = move |event| {
        untrack(|| match event {
            BackdropEvent::Status(status) if handle.shares_field_with(&private_handle) => {
                handle.set_state(status.state)
            }
            BackdropEvent::Status(_) | BackdropEvent::Showing => {}
            BackdropEvent::Paused(is_paused) => {
                paused.write_back(is_paused);
                call(on_pause_change, is_paused);
            }
            BackdropEvent::ShapeFormed => call(on_shape_formed, ()),
            BackdropEvent::Failed(error) => call(on_error, error),
            BackdropEvent::Ready => call(on_ready, ()),
        });
    };
    // Effects never run on a server, so no browser API is called there.
    Effect::new(move || {
        let (Some(root), Some(config)) = (root_ref.try_get().flatten(), config.try_get_untracked())
        else {
            return;
        };
        if let Err(error) =
            untrack(|| mount(root.into(), config, [handle, private_handle], Box::new(deliver)))
        {
            deliver(BackdropEvent::Failed(error));
        }
    });
    Effect::new(move || {
        if let (Some((options, labels)), Ok(field)) = (config.try_get(), private_handle.mounted()) {
            field.backdrop.configure(options);
            field.backdrop.set_labels(labels);
        }
    });
    paused.on_host_write(move |paused| {
        if let Ok(field) = private_handle.mounted() {
            field.backdrop.set_paused(paused);
        }
    });

    let class =
        move || format!("particle-field {}", class.get().unwrap_or_default()).trim_end().to_owned();
    let server_styles = inline_styles.then(ServerStyles::of_field).flatten();
    view! {
        <div node_ref=root_ref class=class data-particle-field="">
            {leptos::html::div().hidden(true).inner_html(server_styles)}
        </div>
    }
}

/// Starts a field in `root` on the main thread, and attaches `handles` to it. The field runs until
/// the current reactive owner is cleaned up.
fn mount(
    root: HtmlElement,
    config: (Options, Labels),
    handles: [FieldHandle; 2],
    deliver: Box<dyn Fn(BackdropEvent)>,
) -> Result<(), Error> {
    // The host's CSS may select this class, but a host's `attr:class` overwrites it, so add it
    // back.
    _ = root.class_list().add_1("particle-field");
    let backdrop = Backdrop::new(deliver);
    let open_stage = |canvas: &HtmlCanvasElement| {
        let scope = canvas.owner_document().and_then(|document| document.default_view());
        let on_report = weakly(&backdrop, |backdrop, report| backdrop.handle_report(report));
        let stage = SoloStage::start(
            canvas.clone().into(),
            &scope.unwrap_or_else(window),
            Box::new(on_report),
        )?;
        let field = MountedField {
            backdrop: Rc::clone(&backdrop),
            stage: Rc::clone(&stage),
            canvas: canvas.clone(),
        };
        for handle in handles {
            handle.attach(&field);
        }
        let field = SendWrapper::new(field);
        on_cleanup(move || {
            field.backdrop.stop();
            // Detach in a microtask. Writing to the handles during cleanup would trigger the host's
            // effects, whose signals are about to be disposed of.
            queue_microtask(move || {
                field.backdrop.release();
                for handle in handles {
                    handle.detach(&field);
                }
            });
        });
        Ok(Box::new(move |commands| stage.send(commands)) as SendCommands)
    };
    backdrop.start([root.clone(), root], config, Thread::Main, open_stage)
}
