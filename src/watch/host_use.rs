//! Watches for the visitor scrolling or typing in the page around a field.

use std::cell::OnceCell;
use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::Event;

use super::{Emit, Surface};
use crate::browser::listen_passively;

pub struct HostUseWatcher {
    surface: Rc<Surface>,
    emit: Emit<()>,
    listeners: OnceCell<[EventListener; 2]>,
}

impl HostUseWatcher {
    pub fn new(surface: &Rc<Surface>, emit: Emit<()>) -> Rc<Self> {
        let this = Rc::new(Self { surface: Rc::clone(surface), emit, listeners: OnceCell::new() });
        let listen = |name| listen_passively(&this, &surface.document(), name, Self::hear);
        this.listeners.get_or_init(|| ["scroll", "input"].map(listen));
        this
    }

    fn hear(self: &Rc<Self>, event: &Event) {
        if !event.composed_path().includes(self.surface.root(), 0) {
            (self.emit)(());
        }
    }
}
