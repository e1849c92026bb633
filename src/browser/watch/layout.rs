//! Watches a field's size, pixel ratio and visibility.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::IntersectionObserverEntry;

use super::surface::box_in_window;
use super::{Emit, NEAR_MARGIN, Surface};
use crate::browser::{Observer, listen_passively, weakly};
use crate::engine::field::{Viewport, Visibility};
use crate::engine::sim::Vec2;
use crate::tables::text::Decimal;

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    /// In px, or `None` if the field is not displayed.
    pub size: Option<Vec2>,
    pub viewport: Viewport,
}

pub enum LayoutEvent {
    Changed(Layout),
    Printing,
    /// The tab is being hidden or closed, or the field has been removed from the document.
    Leaving,
}

pub struct LayoutWatcher {
    surface: Rc<Surface>,
    emit: Emit<LayoutEvent>,
    /// Estimated until the observer first reports, so that the page's first paint has a frame.
    is_in_view: Cell<bool>,
    is_near: Cell<bool>,
    last: Cell<Option<Layout>>,
    observers: OnceCell<[Observer; 3]>,
    /// With the pixel ratio that they were made for. `None` while the field is out of the document.
    page_listeners: RefCell<Option<(f64, Vec<EventListener>)>>,
    /// Moves the painted part, so it exists only while the field is too large to paint whole.
    scroll_listener: RefCell<Option<EventListener>>,
}

impl LayoutWatcher {
    /// Emits the first layout before returning.
    pub fn new(surface: &Rc<Surface>, emit: Emit<LayoutEvent>) -> Rc<Self> {
        let is_in_view = box_in_window(surface.field()).overlaps(surface.viewport_box().grown(1.0));
        let (is_near, last, observers, page_listeners, scroll_listener) = Default::default();
        let (surface, is_in_view) = (Rc::clone(surface), Cell::new(is_in_view));
        let this = Rc::new(Self {
            surface,
            emit,
            is_in_view,
            is_near,
            last,
            observers,
            page_listeners,
            scroll_listener,
        });

        let window = this.surface.window();
        let on_crossing = weakly(&this, |this, entries| {
            this.is_in_view.set(is_intersecting(&entries));
            this.measure();
        });
        let on_approach = weakly(&this, |this, entries| {
            this.is_near.set(is_intersecting(&entries));
            this.measure();
        });
        let observers = [
            Observer::of_sizes(&window, weakly(&this, |this, _| this.measure())),
            // This comes before the next, so that a field that scrolls out of view becomes `Near`
            // without being `Far` for a moment.
            Observer::of_intersections(&window, NEAR_MARGIN, on_approach),
            Observer::of_intersections(&window, "0px", on_crossing),
        ];
        for observer in this.observers.get_or_init(|| observers) {
            observer.observe(this.surface.field());
        }
        this.measure();
        this
    }

    /// A field that is painted only in part can move without any scroll event.
    pub fn recheck(self: &Rc<Self>) {
        if self.last.get().is_some_and(|last| last.viewport.part.is_some()) {
            self.measure();
        }
    }

    fn measure(self: &Rc<Self>) {
        let (size, ratio) = (self.surface.size(), self.surface.window().device_pixel_ratio());
        let visibility = self.visibility(size.is_some());
        let part = size.and_then(|size| self.surface.part_to_paint(size));
        if visibility == Visibility::Detached {
            self.page_listeners.take();
        } else if self.page_listeners.borrow().as_ref().is_none_or(|page| page.0 != ratio) {
            self.page_listeners.replace(Some((ratio, self.listen_to_page(ratio))));
        }
        if part.is_none() || !visibility.needs_drawing() {
            self.scroll_listener.take();
        } else {
            let listen = || {
                listen_passively(self, &self.surface.document(), "scroll", |this, _| this.measure())
            };
            self.scroll_listener.borrow_mut().get_or_insert_with(listen);
        }

        let layout =
            Layout { size, viewport: Viewport { visibility, pixel_ratio: ratio as f32, part } };
        let last = self.last.replace(Some(layout));
        if last != Some(layout) {
            if visibility == Visibility::Detached && last.is_some() {
                (self.emit)(LayoutEvent::Leaving);
            }
            (self.emit)(LayoutEvent::Changed(layout));
        }
    }

    fn visibility(&self, has_size: bool) -> Visibility {
        if !self.surface.root().is_connected() {
            Visibility::Detached
        } else if !has_size || !(self.is_in_view.get() || self.is_near.get()) {
            Visibility::Far
        } else if self.surface.document().hidden() {
            Visibility::Hidden
        } else if self.is_in_view.get() {
            Visibility::Seen
        } else {
            Visibility::Near
        }
    }

    fn listen_to_page(self: &Rc<Self>, ratio: f64) -> Vec<EventListener> {
        let (window, document) = (self.surface.window(), self.surface.document());
        let mut listeners = vec![
            listen_passively(self, &document, "visibilitychange", |this, _| {
                if this.surface.document().hidden() {
                    (this.emit)(LayoutEvent::Leaving);
                }
                this.measure();
            }),
            listen_passively(self, &window, "resize", |this, _| this.measure()),
            listen_passively(self, &window, "pagehide", |this, _| {
                (this.emit)(LayoutEvent::Leaving)
            }),
            listen_passively(self, &window, "beforeprint", |this, _| {
                (this.emit)(LayoutEvent::Printing)
            }),
        ];
        // This query stops matching when the ratio changes, as on a move to another monitor.
        let [low, high] = [0.999, 1.001].map(|margin| Decimal((ratio * margin) as f32));
        let same_ratio = format!("(min-resolution: {low}dppx) and (max-resolution: {high}dppx)");
        if let Ok(Some(query)) = window.match_media(&same_ratio) {
            listeners.push(listen_passively(self, &query, "change", |this, _| this.measure()));
        }
        listeners
    }
}

fn is_intersecting(entries: &Array) -> bool {
    entries.at(-1).unchecked_into::<IntersectionObserverEntry>().is_intersecting()
}
