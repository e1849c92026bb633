//! `<ParticleField>`. It shares no view with the sandbox, so a host that uses only it links none of the toy.

use std::rc::Rc;

use leptos::html::Div;
use leptos::prelude::*;
use send_wrapper::SendWrapper;
use web_sys::{HtmlCanvasElement, HtmlElement};

use super::field_handle::MountedField;
use super::props::call;
use super::server_styles::ServerStyles;
use super::{Binding, FieldHandle, Prop};
use crate::backdrop::{Backdrop, BackdropEvent, SendCommands, Thread};
use crate::browser::weakly;
use crate::error::Error;
use crate::labels::Labels;
use crate::options::{Hud, Input, Options, Renderer};
use crate::stage::SoloStage;
use crate::theme::Theme;
use crate::tool::Tool;

/// The field alone, as a backdrop or a heading: no tools to pick, no sound and no storage.
///
/// It is transparent, and glows or inks to suit the colour behind it. It fills its parent, or is
/// 420 px tall in a parent of automatic height. Every prop is optional, and takes a plain value, a
/// signal or a closure.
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
    /// The count, up to 1,000,000. A change starts the field over. Default: what suits the field's
    /// size and its shape, or fewer if the device cannot move those.
    #[prop(optional, into)]
    particles: Prop<usize>,
    /// In one build, the same seed, size and input give the same field. Default: random.
    #[prop(optional, into)]
    seed: Prop<i64>,
    /// The colours, unless `colors` gives some. Default: [`Theme::Aurora`].
    #[prop(optional, into)]
    theme: Binding<Theme>,
    /// One to six CSS colours, separated by commas. `var()` and `light-dark()` follow the page.
    /// Default: the theme's.
    #[prop(optional, into)]
    colors: Prop<String>,
    /// A CSS colour: what lies behind the field, or with `transparent=false` what it is painted on.
    /// Default: the page's, or with `transparent=false` the theme's.
    #[prop(optional, into)]
    background: Prop<String>,
    /// Lets the page's background show through. Default: `true`.
    #[prop(optional, into)]
    transparent: Prop<bool>,
    /// A factor on time, from 0.05 to 2. Default: 1.
    #[prop(optional, into)]
    speed: Prop<f32>,
    /// A factor on the size of particles, from 0.5 to 3. Default: 1.
    #[prop(optional, into)]
    particle_size: Prop<f32>,
    /// Lines between the particles near the pointer. Default: `true`.
    #[prop(optional, into)]
    links: Prop<bool>,
    /// What the pointer does: Attract, Repel, Vortex or Freeze. Default: [`Tool::Attract`].
    #[prop(optional, into)]
    tool: Binding<Tool>,
    /// The strength of Attract, Repel and Vortex, from 0.1 to 3. Default: 1.
    #[prop(optional, into)]
    force: Binding<f32>,
    /// A faint ghost cursor plays the force tools while nobody else does. Default: `false`.
    #[prop(optional, into)]
    autopilot: Prop<bool>,
    /// Stops the field. An `RwSignal` also hears of the pause button. Default: `false`.
    #[prop(optional, into)]
    paused: Binding<bool>,
    /// The most frames a second, from 1. Below 20, time slows as well. Default: the display's rate.
    #[prop(optional, into)]
    max_fps: Prop<f32>,
    /// How particles are painted. Default: [`Renderer::Auto`].
    #[prop(optional, into)]
    renderer: Prop<Renderer>,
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
    /// [`Hud::Minimal`] for a pause button, or [`Hud::None`]. Default: [`Hud::Minimal`].
    #[prop(optional, into)]
    hud: Prop<Hud>,
    /// [`Input::Hover`] to follow the pointer, or [`Input::None`]. Default: [`Input::Hover`].
    #[prop(optional, into)]
    input: Prop<Input>,
    /// Your own wording for Pause and Play. Default: English.
    #[prop(optional, into)]
    labels: Prop<Labels>,
    /// More classes for the root. Default: none.
    #[prop(optional, into)]
    class: Prop<String>,
    /// Whether a server puts the CSS in the markup, with Leptos's nonce if there is one. Turn it off
    /// if you link to [`FIELD_STYLESHEET`](crate::FIELD_STYLESHEET) as a file. Default: `true`.
    #[prop(default = true)]
    inline_styles: bool,
    /// Receives this field's operations. Default: none.
    #[prop(optional)]
    handle: Option<FieldHandle>,
    /// Called once the field is mounted, and the handle works.
    #[prop(optional, into)]
    on_ready: Option<Callback<()>>,
    /// Called on pause, with `true`, and on play.
    #[prop(optional, into)]
    on_pause_change: Option<Callback<bool>>,
    /// Called when a new shape has settled.
    #[prop(optional, into)]
    on_shape_formed: Option<Callback<()>>,
    /// Called for a failure that no caller is waiting on, such as an image that did not load.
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
    // A router may dispose of the props some time before it drops the view.
    let asked = Memo::new(move |_| (options(), labels.get().unwrap_or_default()));
    let (root_ref, handle, own) =
        (NodeRef::<Div>::new(), handle.unwrap_or_default(), FieldHandle::new());

    // An event may come while one of the host's effects runs, which must not come to depend on ours.
    let deliver = move |event| {
        untrack(|| match event {
            BackdropEvent::Status(status) if handle.shares_field_with(&own) => {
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
    // Effects never run on a server, so nothing of the browser's is made there.
    Effect::new(move || {
        let (Some(root), Some(asked)) = (root_ref.try_get().flatten(), asked.try_get_untracked())
        else {
            return;
        };
        if let Err(error) = untrack(|| mount(root.into(), asked, [handle, own], Box::new(deliver)))
        {
            deliver(BackdropEvent::Failed(error));
        }
    });
    Effect::new(move || {
        if let (Some((options, labels)), Ok(field)) = (asked.try_get(), own.mounted()) {
            field.backdrop.configure(options);
            field.backdrop.set_labels(labels);
        }
    });
    paused.on_host_write(move |paused| {
        _ = own.mounted().map(|field| field.backdrop.set_paused(paused))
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

/// Runs a field in `root`, on this thread, until the current owner is cleaned up.
fn mount(
    root: HtmlElement,
    asked: (Options, Labels),
    handles: [FieldHandle; 2],
    deliver: Box<dyn Fn(BackdropEvent)>,
) -> Result<(), Error> {
    // For the host's own rules. Its `attr:class` replaces ours.
    _ = root.class_list().add_1("particle-field");
    let backdrop = Backdrop::new(deliver);
    let open_stage = |canvas: &HtmlCanvasElement| {
        let scope = canvas.owner_document().and_then(|document| document.default_view());
        let hear = weakly(&backdrop, |backdrop, report| backdrop.hear(report));
        let stage =
            SoloStage::start(canvas.clone().into(), &scope.unwrap_or_else(window), Box::new(hear))?;
        let field = MountedField {
            backdrop: Rc::clone(&backdrop),
            stage: Rc::clone(&stage),
            canvas: canvas.clone(),
        };
        handles.iter().for_each(|handle| handle.attach(&field));
        let field = SendWrapper::new(field);
        on_cleanup(move || {
            field.backdrop.stop();
            // Not yet: a write now would wake the host's effects, whose signals are about to go.
            queue_microtask(move || {
                field.backdrop.release();
                handles.iter().for_each(|handle| handle.detach(&field));
            });
        });
        Ok(Box::new(move |commands| stage.send(commands)) as SendCommands)
    };
    backdrop.start([root.clone(), root], asked, Thread::Main, open_stage)
}
