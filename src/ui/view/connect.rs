//! Starts a [`Session`], sends it new options, and copies its reports into signals.

use leptos::html::{Canvas, Div};
use leptos::prelude::*;

use super::context::SandboxContext;
use crate::config::options::Options;
use crate::host::sandbox::{Elements, Report, Session};
use crate::interface::HostEvent;
use crate::toy::{Message, Status, SuspendedToy};
use crate::ui::SandboxHandle;
use crate::ui::handle::attach_until_cleanup;
use crate::ui::props::call;

#[derive(Clone, Copy, Default)]
pub struct NodeRefs {
    pub root: NodeRef<Div>,
    pub canvas: NodeRef<Canvas>,
}

impl NodeRefs {
    fn get(self) -> Option<Elements> {
        Elements::new(self.root.get()?.into(), self.canvas.get()?)
    }
}

/// Runs the session from when the elements exist until the reactive owner is cleaned up. It starts
/// in an effect, so no browser API is called on a server.
pub fn use_session(
    sandbox: SandboxContext,
    nodes: NodeRefs,
    options: Signal<Options>,
    resume: Option<SuspendedToy>,
    shared_handle: Option<SandboxHandle>,
    on_event: Callback<HostEvent>,
) {
    let handles = move || [sandbox.handle].into_iter().chain(shared_handle);
    // The host may have passed its handle to another sandbox.
    let attached_handles =
        move || handles().filter(move |handle| handle.slot.shares_with(sandbox.handle.slot));
    // A report may arrive during a host's effect, which must not subscribe to what is read here.
    let deliver = move |report| {
        untrack(|| match report {
            Report::Status(status) => {
                // Move the focus out of the body's bar before that is removed.
                if status.body_bar.is_none() {
                    sandbox.with_session(|session| session.elements().take_focus_from(".ps-bar"));
                }
                for handle in attached_handles() {
                    handle.status.try_set(*status);
                }
            }
            Report::Counters(counters) => {
                for handle in attached_handles() {
                    handle.counters.try_set(counters);
                }
            }
            Report::Resized => sandbox.with_session(|session| session.elements().rescue_focus()),
            Report::Message(message) => sandbox.messages.say(message),
            Report::Word(word) => _ = sandbox.word.try_set(word),
            Report::ClearProblem => sandbox.messages.clear_problem(),
            Report::Recent(scenes) => _ = sandbox.recent.try_set(scenes),
            Report::Host(event) => call(Some(on_event), event),
        });
    };

    Effect::new(move || {
        let Some(elements) = nodes.get() else { return };
        let options = options.get_untracked();
        let session = Session::new(elements, Box::new(deliver));
        let detach = attach_until_cleanup(&session, handles().collect());
        deliver(Report::Status(Status::before_mount(&options).into()));
        // Starting may take the focus and so run the host's handlers, which must not be tracked.
        if let Err(error) = untrack(|| session.start(options, resume.clone())) {
            detach();
            deliver(Report::Message(Message::of_failure(&error)));
            deliver(HostEvent::CannotStart(error).into());
        }
    });

    Effect::new(move || {
        let options = options.get();
        sandbox.with_session(|session| session.configure(options));
    });
}
