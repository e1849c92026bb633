//! Connects the reactive UI to the runtime: starts a [`Session`], sends it new options, and copies
//! its reports into signals.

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

/// References to the two DOM elements that a sandbox needs before it can start.
#[derive(Clone, Copy, Default)]
pub struct NodeRefs {
    /// The sandbox's outermost element.
    pub root: NodeRef<Div>,
    pub canvas: NodeRef<Canvas>,
}

impl NodeRefs {
    /// Returns the sandbox's elements, or `None` until they have been rendered.
    fn get(self) -> Option<Elements> {
        Elements::new(self.root.get()?.into(), self.canvas.get()?)
    }
}

/// Runs the sandbox's session (its simulation, drawing and listeners) from when the elements exist
/// until the current reactive owner is cleaned up. The session starts in an effect, which never
/// runs on a server, so no browser API is called there.
pub fn use_session(
    sandbox: SandboxContext,
    nodes: NodeRefs,
    options: Signal<Options>,
    resume: Option<SuspendedToy>,
    shared_handle: Option<SandboxHandle>,
    on_event: Callback<HostEvent>,
) {
    let handles = move || [sandbox.handle].into_iter().chain(shared_handle);
    // The host may have passed its handle to another sandbox, so update only the handles that are
    // still attached to this one.
    let attached_handles =
        move || handles().filter(move |handle| handle.slot.shares_with(sandbox.handle.slot));
    // A report may arrive while one of the host's effects is running. `untrack` stops that effect
    // from subscribing to the signals that are read here.
    let deliver = move |report| {
        untrack(|| match report {
            Report::Status(status) => {
                // Move the focus out of the body's toolbar before it is removed, whatever closed
                // it.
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
        // Starting may take the focus, which runs the host's handlers. `untrack` stops the signals
        // that they read from re-running this effect.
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
