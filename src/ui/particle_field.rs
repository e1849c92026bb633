//! The public `<ParticleField>` component. It shares no view code with the sandbox, so a host that
//! uses only this component links none of the toy.

use leptos::html::Div;

use super::FieldHandle;
use super::component::prelude::*;
use super::handle::attach_until_cleanup;
use super::server_styles::ServerStyles;
use crate::config::options::field_options;
use crate::host::field::{ButtonLabels, LocalField};
use crate::interface::{HostEvent, Setting, StatusChange};

field_options! { with_props! {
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
    pub fn ParticleField(
        /// A handle through which your code can control this field. Default: none.
        #[prop(optional)]
        handle: Option<FieldHandle>,
    ) => |props, options, callbacks| {
        // A router may dispose of the props some time before it drops the view, so the effects read
        // them through this memo, with `try_get`.
        let request =
            Memo::new(move |_| (options(), ButtonLabels::from(&props.labels.get().unwrap_or_default())));
        let root_ref = use_field(request, props.paused, handle.unwrap_or_default(), callbacks);
        let class = move || {
            format!("particle-field {}", props.class.get().unwrap_or_default()).trim_end().to_owned()
        };
        let server_styles = props.inline_styles.then(ServerStyles::of_field).flatten();
        view! {
            <div node_ref=root_ref class=class data-particle-field="">
                {leptos::html::div().hidden(true).inner_html(server_styles)}
            </div>
        }
    }
} }

/// Runs a field in the element that gets the returned reference, until the current owner is
/// cleaned up.
fn use_field(
    request: Memo<(Options, ButtonLabels)>,
    paused: Binding<bool>,
    handle: FieldHandle,
    callbacks: Callbacks,
) -> NodeRef<Div> {
    // The component uses a private handle, because the host may pass its own on to another field.
    let (root_ref, own) = (NodeRef::<Div>::new(), FieldHandle::new());
    // `untrack` stops an effect of the host's that is running from subscribing to what is read here.
    let deliver = move |event| {
        untrack(|| match event {
            HostEvent::Status(StatusChange::Run(state)) if handle.slot.shares_with(own.slot) => {
                handle.state.try_set(Some(state));
            }
            HostEvent::Changed(Setting::Paused(is_paused)) => {
                paused.notify(is_paused, callbacks.on_pause_change)
            }
            event => callbacks.run(event),
        });
    };
    // Effects never run on a server.
    Effect::new(move || {
        let (Some(root), Some(request)) =
            (root_ref.try_get().flatten(), request.try_get_untracked())
        else {
            return;
        };
        // The host's CSS may select this class, but a host's `attr:class` overwrites it.
        _ = root.class_list().add_1("particle-field");
        let field = LocalField::new(Box::new(deliver));
        let detach = attach_until_cleanup(&field, vec![handle, own]);
        if let Err(error) = untrack(|| field.start(root.into(), request)) {
            detach();
            deliver(HostEvent::CannotStart(error));
        }
    });
    Effect::new(move || {
        if let (Some((options, labels)), Ok(field)) = (request.try_get(), own.slot.get()) {
            field.backdrop.configure(options);
            field.backdrop.set_labels(labels);
        }
    });
    paused.on_host_write(move |paused| {
        if let Ok(field) = own.slot.get() {
            field.backdrop.set_paused(paused);
        }
    });
    root_ref
}
