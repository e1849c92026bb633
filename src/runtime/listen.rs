//! Listeners that reach a session, and come off when dropped.
//!
//! They are attached directly, since a host may turn on Leptos's event delegation for every crate.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use web_sys::{Event, EventTarget};

use super::Session;

pub type Handler = fn(&Session, &Event);

impl Session {
    /// Listens to one of our own elements. The handler may take the event.
    pub(super) fn listen(
        &self,
        target: &EventTarget,
        name: &'static str,
        handler: Handler,
    ) -> EventListener {
        self.listen_with(target, name, EventListenerOptions::enable_prevent_default(), handler)
    }

    /// Overhears the host's page, even where it stops an event from bubbling, and takes nothing.
    pub(super) fn overhear(
        &self,
        target: &EventTarget,
        name: &'static str,
        handler: Handler,
    ) -> EventListener {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: true };
        self.listen_with(target, name, options, handler)
    }

    fn listen_with(
        &self,
        target: &EventTarget,
        name: &'static str,
        options: EventListenerOptions,
        handler: Handler,
    ) -> EventListener {
        let session = self.downgrade();
        EventListener::new_with_options(target, name, options, move |event| {
            session.with(|session| handler(session, event));
        })
    }
}
