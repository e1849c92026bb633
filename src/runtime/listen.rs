//! Listeners that reach a session, and come off when dropped.
//!
//! They are attached directly, since a host may turn on Leptos's event delegation for every crate.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

use super::Session;

pub type Handler = fn(&Session, &Event);

/// `event` as the type that has `property`. By that and not by `instanceof`, which fails for an
/// event of another window.
pub fn event_with<'a, T: JsCast>(event: &'a Event, property: &str) -> Option<&'a T> {
    Reflect::has(event, &property.into()).ok()?.then(|| event.unchecked_ref())
}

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

    /// Hears of the host's events first, and may take them.
    pub(super) fn intercept(
        &self,
        target: &EventTarget,
        name: &'static str,
        handler: Handler,
    ) -> EventListener {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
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
