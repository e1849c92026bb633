//! Watches for the visitor scrolling or typing in the page around a field.

use std::cell::OnceCell;
use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::Event;

use super::{Emit, Surface};
use crate::browser::listen_passively;

/// Emits on each such event outside the component, so that heavy frames can yield to the page.
pub struct HostUseWatcher {
    surface: Rc<Surface>,
    emit: Emit<()>,
    listeners: OnceCell<[EventListener; 2]>,
}

impl HostUseWatcher {
    pub fn new(surface: &Rc<Surface>, emit: Emit<()>) -> Rc<Self> {
        let this = Rc::new(Self { surface: Rc::clone(surface), emit, listeners: OnceCell::new() });
        let listen = |name| listen_passively(&this, &surface.document(), name, Self::on_page_event);
        this.listeners.get_or_init(|| ["scroll", "input"].map(listen));
        this
    }

    fn on_page_event(self: &Rc<Self>, event: &Event) {
        if !event.composed_path().includes(self.surface.root(), 0) {
            (self.emit)(());
        }
    }
}
