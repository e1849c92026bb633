//! Joins the reactive side to the loop: starts a [`Session`], and keeps the two in step.

use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use send_wrapper::SendWrapper;

use super::SandboxHandle;
use super::context::SandboxContext;
use crate::options::Options;
use crate::runtime::{Change, Elements, Report, Session};
use crate::toy::{Message, Status, SuspendedToy};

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

/// Runs a session from when the nodes exist until cleanup. Effects never run on a server, so
/// nothing of the browser's is made there.
pub fn use_session(
    sandbox: SandboxContext,
    nodes: NodeRefs,
    options: Signal<Options>,
    resume: Option<SuspendedToy>,
    shared_handle: Option<SandboxHandle>,
    on_change: Callback<Change>,
) {
    let handles = move || [sandbox.handle].into_iter().chain(shared_handle);
    // The host's may have passed to the next sandbox by now.
    let listeners =
        move || handles().filter(move |handle| handle.shares_session_with(&sandbox.handle));
    // A report may come while one of the host's effects runs, which must not come to depend on ours.
    let deliver = move |report| {
        untrack(|| match report {
            Report::Status(status) => {
                // However the bar closes, the focus must not go with it.
                if status.body_bar.is_none() {
                    sandbox.with_session(|session| session.elements().take_focus_from(".ps-bar"));
                }
                listeners().for_each(|handle| _ = handle.status.try_set(*status));
            }
            Report::Counters(readouts) => {
                listeners().for_each(|handle| _ = handle.readouts.try_set(readouts))
            }
            Report::Resized => sandbox.with_session(|session| session.elements().rescue_focus()),
            Report::Message(message) => sandbox.messages.say(message),
            Report::Word(word) => _ = sandbox.word.try_set(word),
            Report::ClearProblem => sandbox.messages.clear_problem(),
            Report::Recent(scenes) => _ = sandbox.recent.try_set(scenes),
            Report::Change(change) => _ = on_change.try_run(change),
        });
    };

    Effect::new(move || {
        let Some(elements) = nodes.get() else { return };
        let options = options.get_untracked();
        let session = SendWrapper::new(Session::new(elements, Box::new(deliver)));
        handles().for_each(|handle| handle.attach(&session));
        deliver(Report::Status(Status::before_mount(&options).into()));
        let stopping = session.clone();
        on_cleanup(move || {
            stopping.stop();
            // Not yet: a write now would wake the host's effects, whose signals are about to go.
            queue_microtask(move || {
                stopping.release();
                handles().for_each(|handle| handle.detach(&stopping));
            });
        });
        // Taking the focus runs the host's handlers, whose signals must not restart this.
        if let Err(error) = untrack(|| session.start(options, resume.clone())) {
            handles().for_each(|handle| handle.detach(&session));
            deliver(Report::Message(Message::of_failure(&error)));
            deliver(Change::CannotStart(error).into());
        }
    });

    Effect::new(move || {
        let options = options.get();
        sandbox.with_session(|session| session.configure(options));
    });
}
