//! The root element, and the life of its session.

use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use send_wrapper::SendWrapper;

use super::SandboxHandle;
use super::context::{Ui, flag, maybe, text};
use super::field::Field;
use super::hud::Overlay;
use super::notices::{Notices, Voice};
use super::styling::{apply_custom_theme, server_styles};
use crate::labels::{Label, Labels};
use crate::model::{Message, Status};
use crate::options::Options;
use crate::runtime::{Change, Elements, Report, Session};

/// The sandbox behind the public component, the page and the custom element.
#[component]
pub fn Sandbox(
    /// Read when the session starts. Later changes go through the handle.
    options: Signal<Options>,
    labels: Signal<Labels>,
    #[prop(optional)] class: MaybeProp<String>,
    #[prop(optional)] inline_styles: bool,
    /// This sandbox's alone.
    handle: SandboxHandle,
    /// The host's, which may pass to another sandbox.
    #[prop(optional_no_strip)]
    shared_handle: Option<SandboxHandle>,
    on_change: Callback<Change>,
) -> impl IntoView {
    let ui = Ui { handle, labels, springs: Default::default() };
    let handles = [handle, shared_handle.unwrap_or(handle)];
    let first_status = options.with_untracked(Status::before_mount);
    handle.status.set(first_status);
    let voice = Voice::new();
    let (root, field, canvas) =
        (NodeRef::<Div>::new(), NodeRef::<Div>::new(), NodeRef::<Canvas>::new());

    // A report may come while one of the host's effects runs, which must not come to depend on ours.
    let deliver = move |report| {
        untrack(|| match report {
            Report::Status(status) => {
                handles.iter().for_each(|handle| _ = handle.status.try_set(status))
            }
            Report::Readouts(readouts) => {
                handles.iter().for_each(|handle| _ = handle.readouts.try_set(readouts))
            }
            Report::Message(message) => voice.say(message),
            Report::Change(change) => _ = on_change.try_run(change),
        });
    };
    // An effect never runs on a server, so nothing of the browser's is made there.
    Effect::new(move |_| {
        let elements = Elements {
            root: root.get()?.into(),
            field: field.get()?.into(),
            canvas: canvas.get()?,
        };
        let options = options.try_get_untracked()?;
        deliver(Report::Status(Status::before_mount(&options)));
        let session = SendWrapper::new(Session::new(elements, Box::new(deliver)));
        handles.iter().for_each(|handle| handle.attach(&session));
        let stopping = session.clone();
        on_cleanup(move || {
            stopping.stop();
            handles.iter().for_each(|handle| handle.detach(&stopping));
        });
        // Taking the focus runs the host's handlers, whose signals must not restart this.
        if let Err(error) = untrack(|| session.start(options)) {
            handles.iter().for_each(|handle| handle.detach(&session));
            deliver(Report::Message(Message::of_failure(&error)));
            deliver(Report::Change(Change::Error(error)));
        }
        Some(())
    });
    ui.restyle(root, apply_custom_theme);

    let parts = vec![
        view! { <Field ui field canvas /> }.into_any(),
        view! { <Overlay ui field /> }.into_any(),
        view! { <Notices ui voice /> }.into_any(),
    ];
    view! {
        <div
            node_ref=root
            class=text(move || format!("particle-sandbox {}", class.get().unwrap_or_default()).trim_end().to_owned())
            role="group"
            aria-label=ui.label(Label::Sandbox)
            // Safari gives a clicked button no focus. This catches it, so that keys go on working.
            tabindex=maybe(move || ui.status().takes_input().then_some("-1"))
            data-tool=ui.name(|status| status.tool.name())
            data-theme=ui.name(|status| status.theme.name())
            data-wheel=ui.name(|status| if status.wheel.is_some() { "open" } else { "closed" })
            data-renderer=ui.name(|status| status.renderer.name())
            data-state=ui.name(|status| status.state.name())
            data-hud=ui.name(|status| status.hud.name())
            data-input=ui.name(|status| status.input.name())
            data-scheme=ui.name(|status| if status.theme.palette().is_light() { "light" } else { "dark" })
            data-transparent=flag(move || ui.status().transparent)
        >
            <div hidden inner_html=server_styles(inline_styles, first_status.theme)></div>
            <div class="ps-frame">{parts}</div>
        </div>
    }
    .into_any()
}
