//! Watches where the part of the field that is on screen begins, as Done must be within it.

use std::cell::{Cell, OnceCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{DomRectReadOnly, Event, IntersectionObserverEntry};

use super::Session;
use crate::browser::{Observer, overhear, weakly};
use crate::sim::Vec2;
use crate::toy::VisiblePart;
use crate::watch::Surface;

/// Room for Done, however the host has turned the field.
const CORNER_ROOM: Vec2 = Vec2::new(100.0, 60.0);

pub struct VisiblePartWatcher {
    session: Weak<Session>,
    surface: Rc<Surface>,
    part: Cell<VisiblePart>,
    guards: OnceCell<(Observer, Vec<EventListener>)>,
}

impl VisiblePartWatcher {
    pub fn new(session: &Rc<Session>) -> Rc<Self> {
        let (surface, (part, guards)) =
            (Rc::clone(session.elements().surface()), Default::default());
        let this = Rc::new(Self { session: Rc::downgrade(session), surface, part, guards });
        let window = this.surface.window();
        let mut listeners =
            vec![overhear(&this, &this.surface.document(), "scroll", Self::ask_again)];
        if let Some(pinched) = window.visual_viewport() {
            listeners.extend(
                ["scroll", "resize"].map(|name| overhear(&this, &pinched, name, Self::ask_again)),
            );
        }
        let observer = Observer::of_intersections(&window, "0px", weakly(&this, Self::hear));
        observer.observe(this.surface.field());
        this.guards.get_or_init(|| (observer, listeners));
        this
    }

    pub fn get(&self) -> VisiblePart {
        self.part.get()
    }

    /// The observer says what shows of the field only for a new target.
    fn ask_again(self: &Rc<Self>, _: &Event) {
        if let Some((observer, _)) = self.guards.get() {
            observer.unobserve(self.surface.field());
            observer.observe(self.surface.field());
        }
    }

    fn hear(self: &Rc<Self>, entries: Array) {
        let entry: IntersectionObserverEntry = entries.at(-1).unchecked_into();
        self.part.set(self.locate(&entry.intersection_rect()).unwrap_or_default());
        if let Some(session) = self.session.upgrade() {
            _ = session.update(|_| ());
        }
    }

    /// `unclipped` is what scrolling leaves of the field. A pinch may leave less.
    fn locate(&self, unclipped: &DomRectReadOnly) -> Option<VisiblePart> {
        let pinched = self.surface.window().visual_viewport()?;
        let left = unclipped.left().max(pinched.offset_left());
        let top = unclipped.top().max(pinched.offset_top());
        let corner = self.surface.locate(Vec2::new(left as f32, top as f32))?;
        Some(VisiblePart {
            corner: corner.inside(self.surface.size()? - CORNER_ROOM, 0.0),
            zoom: pinched.scale() as f32,
        })
    }
}
