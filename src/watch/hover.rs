//! Watches the pointer over a backdrop, which takes no event of its own from the page.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::{Event, PointerEvent};

use super::{Emit, Surface, client_point};
use crate::browser::{event_with, listen_passively};
use crate::sim::Vec2;

pub struct HoverWatcher {
    surface: Rc<Surface>,
    /// Gets the pointer's place in the field, and `None` once when it leaves.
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
        if let Some(event) = event_with(event, "pointerType") {
            let is_inside =
                |at: &Vec2| self.surface.size().is_some_and(|size| at.inside(size, 0.0) == *at);
            self.tell(self.surface.locate(client_point(event)).filter(is_inside));
        }
    }

    fn pointer_left(self: &Rc<Self>, event: &Event) {
        let event = event_with::<PointerEvent>(event, "pointerType");
        // With nothing that it has gone to, it has left the window or been lifted.
        if event.is_some_and(|event| event.related_target().is_none()) {
            self.tell(None);
        }
    }

    fn tell(&self, at: Option<Vec2>) {
        if self.is_over.replace(at.is_some()) || at.is_some() {
            (self.emit)(at);
        }
    }
}
