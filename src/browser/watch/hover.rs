//! Watches the pointer over a backdrop, without taking any events away from the page.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::{Event, PointerEvent};

use super::{Emit, Surface, client_point};
use crate::browser::{cast_event, listen_passively};
use crate::engine::sim::Vec2;

/// Listens on the document, so it works even when the host's content covers the field.
pub struct HoverWatcher {
    surface: Rc<Surface>,
    /// Receives field coordinates, and `None` once when the pointer leaves.
    emit: Emit<Option<Vec2>>,
    is_over: Cell<bool>,
    listeners: OnceCell<[EventListener; 2]>,
}

impl HoverWatcher {
    pub fn new(surface: &Rc<Surface>, emit: Emit<Option<Vec2>>) -> Rc<Self> {
        let (is_over, listeners) = Default::default();
        let this = Rc::new(Self { surface: Rc::clone(surface), emit, is_over, listeners });
        let document = surface.document();
        this.listeners.get_or_init(|| {
            [
                listen_passively(&this, &document, "pointermove", Self::pointer_moved),
                listen_passively(&this, &document, "pointerout", Self::pointer_left),
            ]
        });
        this
    }

    fn pointer_moved(self: &Rc<Self>, event: &Event) {
        if let Some(event) = cast_event(event, "pointerType") {
            let is_inside =
                |at: &Vec2| self.surface.size().is_some_and(|size| at.inside(size, 0.0) == *at);
            self.emit_position(self.surface.locate(client_point(event)).filter(is_inside));
        }
    }

    fn pointer_left(self: &Rc<Self>, event: &Event) {
        let event = cast_event::<PointerEvent>(event, "pointerType");
        // With no related target, the pointer has left the window or been lifted from the screen.
        if event.is_some_and(|event| event.related_target().is_none()) {
            self.emit_position(None);
        }
    }

    fn emit_position(&self, at: Option<Vec2>) {
        if self.is_over.replace(at.is_some()) || at.is_some() {
            (self.emit)(at);
        }
    }
}
