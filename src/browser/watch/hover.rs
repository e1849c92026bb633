//! Watches the pointer over a backdrop, without taking any events away from the page.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::{Event, PointerEvent};

use super::{Emit, Surface, client_point};
use crate::browser::{cast_event, listen_passively};
use crate::engine::sim::Vec2;

/// Tracks the pointer over a field by listening passively on the document, so it works even when
/// the host's content covers the field.
pub struct HoverWatcher {
    /// The field's canvas and wrapper elements, through which the page around them is read.
    surface: Rc<Surface>,
    /// The callback that receives the pointer's position in field coordinates, and `None` once when
    /// the pointer leaves.
    emit: Emit<Option<Vec2>>,
    /// Whether the pointer was over the field at the last event.
    is_over: Cell<bool>,
    /// The document's `pointermove` and `pointerout` listeners, which stop when dropped.
    listeners: OnceCell<[EventListener; 2]>,
}

impl HoverWatcher {
    /// Starts passing `emit` the pointer's position over the field, in CSS pixels from its top left
    /// corner, and `None` when the pointer leaves.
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

    /// Handles `pointermove` anywhere in the document, and works out whether it is over the field.
    fn pointer_moved(self: &Rc<Self>, event: &Event) {
        if let Some(event) = cast_event(event, "pointerType") {
            let is_inside =
                |at: &Vec2| self.surface.size().is_some_and(|size| at.inside(size, 0.0) == *at);
            self.emit_position(self.surface.locate(client_point(event)).filter(is_inside));
        }
    }

    /// Handles `pointerout`, and ends the hover if the pointer has left the page altogether.
    fn pointer_left(self: &Rc<Self>, event: &Event) {
        let event = cast_event::<PointerEvent>(event, "pointerType");
        // With no related target, the pointer has left the window or been lifted from the screen.
        if event.is_some_and(|event| event.related_target().is_none()) {
            self.emit_position(None);
        }
    }

    /// Emits the pointer's position. `None` is emitted only if the pointer was over the field
    /// before.
    fn emit_position(&self, at: Option<Vec2>) {
        if self.is_over.replace(at.is_some()) || at.is_some() {
            (self.emit)(at);
        }
    }
}
