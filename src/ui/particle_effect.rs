//! The public `<ParticleEffect>` component.

use std::rc::Rc;

use leptos::html::Span;

use super::EffectHandle;
use super::component::prelude::*;
use super::effect_handle::BoundEffect;
use super::handle::attach_until_cleanup;
use super::props::call;
use super::server_styles::ServerStyles;
use crate::browser::watch::computed;
use crate::config::options::effect_options;
use crate::host::SoloStage;
use crate::host::effect::{ContentEffect, OpenStage};
use crate::interface::HostEvent;

effect_options! { with_options! {
    /// Turns its children to dust and back, and ripples them under the pointer.
    ///
    /// At rest the children themselves are what shows, and nothing runs. The component has no box
    /// of its own, so it changes no layout.
    ///
    /// Every prop but the children is optional. A [`Prop`] or a [`Binding`] takes a plain value, a
    /// signal or a closure.
    ///
    /// ```
    /// use leptos::prelude::*;
    /// use particle_sandbox::{Enter, Input, ParticleEffect};
    ///
    /// #[component]
    /// fn Offer() -> impl IntoView {
    ///     let open = RwSignal::new(true);
    ///     view! {
    ///         <ParticleEffect enter=Enter::Visible><h1>"Made for designers"</h1></ParticleEffect>
    ///         <ParticleEffect shown=open input=Input::None>
    ///             <button on:click=move |_| open.set(false)>"No, thanks"</button>
    ///         </ParticleEffect>
    ///     }
    /// }
    /// ```
    pub fn ParticleEffect(
        /// A handle through which your code can control this effect. Default: none.
        #[prop(optional)]
        handle: Option<EffectHandle>,
        /// Whether server-rendered markup includes the CSS in a `<style>` element, with Leptos's
        /// nonce if there is one. Turn it off if you link to
        /// [`FIELD_STYLESHEET`](crate::FIELD_STYLESHEET) as a file. Default: `true`.
        #[prop(default = true)]
        inline_styles: bool,
        /// Called once the component is mounted and its handle's methods work.
        #[prop(optional, into)]
        on_ready: Option<Callback<()>>,
        /// Called whenever the content has come to rest, shown or not.
        #[prop(optional, into)]
        on_settled: Option<Callback<()>>,
        /// Called with the reason why the content could not be drawn, and so changed at once.
        #[prop(optional, into)]
        on_error: Option<Callback<Error>>,
        /// The content.
        children: Children,
    ) [] => |props, options| {
        let options = Memo::new(move |_| options());
        let on_event = move |event| match event {
            HostEvent::Ready => call(on_ready, ()),
            HostEvent::Settled => call(on_settled, ()),
            HostEvent::Error(error) | HostEvent::CannotStart(error) => call(on_error, error),
            _ => {}
        };
        let host_ref = use_effect(options, props.shown, handle.unwrap_or_default(), on_event);
        // These two attributes stand in for the effect until it mounts.
        let (is_hidden, enter) = options.with_untracked(|options| (!options.shown(), options.enter()));
        let enter = (enter != Enter::None).then_some(enter.name());
        let server_styles = inline_styles.then(ServerStyles::of_field).flatten();
        view! {
            <span node_ref=host_ref data-particle-effect="" data-hidden=is_hidden data-enter=enter>
                {children()}
                {leptos::html::span().hidden(true).inner_html(server_styles)}
            </span>
        }
    }
} }

/// Runs an effect on the element that gets the returned reference, until the current owner is
/// cleaned up.
fn use_effect(
    options: Memo<Options>,
    shown: Binding<bool>,
    handle: EffectHandle,
    on_event: impl Fn(HostEvent) + Copy + 'static,
) -> NodeRef<Span> {
    // The component uses a private handle, because the host may pass its own on to another effect.
    let (host_ref, own) = (NodeRef::<Span>::new(), EffectHandle::new());
    let is_from_server =
        Owner::current_shared_context().is_some_and(|context| context.during_hydration());
    // Effects never run on a server.
    Effect::new(move || {
        let (Some(host), Some(options)) =
            (host_ref.try_get().flatten(), options.try_get_untracked())
        else {
            return;
        };
        // A rule of the host's may have held the server's markup back.
        let is_unseen = !is_from_server || computed(&host, "visibility") == "hidden";
        for name in ["data-hidden", "data-enter"] {
            _ = host.remove_attribute(name);
        }
        let effect = ContentEffect::new(Box::new(move |event| untrack(|| on_event(event))));
        let detach = attach_until_cleanup(
            &Rc::new(BoundEffect { effect: Rc::clone(&effect), shown }),
            vec![handle, own],
        );
        let open_stage: OpenStage =
            Box::new(|surface, deliver| Ok(SoloStage::open(surface, deliver)?.sender()));
        if let Err(error) = untrack(|| effect.start(host.into(), options, is_unseen, open_stage)) {
            detach();
            on_event(HostEvent::CannotStart(error));
        }
    });
    Effect::new(move || {
        if let (Some(options), Ok(bound)) = (options.try_get(), own.slot.get()) {
            bound.effect.configure(options);
        }
    });
    host_ref
}
