//! Watches for the visitor scrolling or typing in the page around a field.

use std::cell::OnceCell;
use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::Event;

use super::{Emit, Surface};
use crate::browser::listen_passively;

/// Emits an event whenever the visitor scrolls or types outside the component, so that expensive
/// frames can yield to the page.
pub struct HostUseWatcher {
    /// The field's canvas and wrapper elements, through which the page around them is read.
    surface: Rc<Surface>,
    /// The callback that is called when the visitor scrolls or types outside the component.
    emit: Emit<()>,
    /// The document's `scroll` and `input` listeners, which stop when dropped.
    listeners: OnceCell<[EventListener; 2]>,
}

impl HostUseWatcher {
    /// Starts calling `emit` whenever the visitor scrolls or types outside the component.
    pub fn new(surface: &Rc<Surface>, emit: Emit<()>) -> Rc<Self> {
        let this = Rc::new(Self { surface: Rc::clone(surface), emit, listeners: OnceCell::new() });
        let listen = |name| listen_passively(&this, &surface.document(), name, Self::on_page_event);
        this.listeners.get_or_init(|| ["scroll", "input"].map(listen));
        this
    }

    /// Reports that the visitor is using the surrounding page, unless this `scroll` or `input`
    /// event came from inside the component.
    fn on_page_event(self: &Rc<Self>, event: &Event) {
        if !event.composed_path().includes(self.surface.root(), 0) {
            (self.emit)(());
        }
    }
}
