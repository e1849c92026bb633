//! Watches which part of a field scrolling, pinch zoom and the host's fixed bars leave visible.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Element, IntersectionObserverEntry};

use super::surface::computed;
use super::surface::{box_in_window, rect_of};
use super::{Emit, Surface};
use crate::browser::{Observer, listen_passively, weakly};
use crate::engine::sim::{Rect, Vec2};
use crate::toy::input::VisiblePart;

/// How far in from the edges to look for a fixed bar, in px. The larger finds a floating bar.
const PROBE_DEPTHS: [f32; 2] = [2.0, 30.0];
/// The least that a visible part is taken to be, in px before zoom. No control would fit in less.
const MIN_SIDE: f32 = 120.0;

pub struct VisiblePartWatcher {
    surface: Rc<Surface>,
    on_change: Emit<()>,
    part: Cell<Option<VisiblePart>>,
    guards: OnceCell<(Observer, Vec<EventListener>)>,
}

impl VisiblePartWatcher {
    /// `on_change` is not called for the first measurement.
    pub fn new(surface: &Rc<Surface>, on_change: Emit<()>) -> Rc<Self> {
        let (surface, (part, guards)) = (Rc::clone(surface), Default::default());
        let this = Rc::new(Self { surface, on_change, part, guards });
        // The first measurement assumes that no ancestor clips the field. The observer corrects it.
        this.part.set(this.locate(box_in_window(this.surface.field())));

        let window = this.surface.window();
        let mut listeners =
            vec![listen_passively(&this, &this.surface.document(), "scroll", |this, _| {
                this.recheck()
            })];
        if let Some(viewport) = window.visual_viewport() {
            for name in ["scroll", "resize"] {
                listeners.push(listen_passively(&this, &viewport, name, |this, _| this.recheck()));
            }
        }
        let observer =
            Observer::of_intersections(&window, "0px", weakly(&this, Self::on_intersection));
        observer.observe(this.surface.field());
        this.guards.get_or_init(|| (observer, listeners));
        this
    }

    /// `None` if the whole field is visible and not zoomed.
    pub fn part(&self) -> Option<VisiblePart> {
        self.part.get()
    }

    /// The new measurement arrives within a frame.
    pub fn recheck(&self) {
        // The observer reports only crossings and new targets, so observing again forces a report.
        if let Some((observer, _)) = self.guards.get() {
            observer.unobserve(self.surface.field());
            observer.observe(self.surface.field());
        }
    }

    fn on_intersection(self: &Rc<Self>, entries: Array) {
        let entry: IntersectionObserverEntry = entries.at(-1).unchecked_into();
        let part = self.locate(rect_of(&entry.intersection_rect()));
        if self.part.replace(part) != part {
            (self.on_change)(());
        }
    }

    /// `unclipped` is what the field's ancestors leave of its box, in viewport coordinates.
    fn locate(&self, unclipped: Rect) -> Option<VisiblePart> {
        let viewport = self.surface.window().visual_viewport()?;
        let min = Vec2::new(viewport.offset_left() as f32, viewport.offset_top() as f32);
        let max = min + Vec2::new(viewport.width() as f32, viewport.height() as f32);
        let on_screen = self.clear_of_bars(unclipped.clipped_to(Rect { min, max }));

        let (zoom, field) =
            (viewport.scale().max(1.0) as f32, Rect::from_origin(self.surface.size()?));
        let seen = self.surface.locate_box(on_screen)?.clipped_to(field);
        let middle = field.nearest_inside(seen.centre(), MIN_SIDE / zoom / 2.0);
        let least = Rect::around(&[middle]).grown(MIN_SIDE / zoom / 2.0).clipped_to(field);
        let rect = seen.joined(least);
        // The comparison has a tolerance because layout rounds the field's size to whole pixels.
        let is_whole = (field.size() - rect.size()).length() < 2.0;
        (!is_whole || zoom > 1.0).then_some(VisiblePart { rect, zoom })
    }

    /// `part` is in viewport coordinates.
    fn clear_of_bars(&self, mut part: Rect) -> Rect {
        for depth in PROBE_DEPTHS {
            for corner in part.grown(-depth).corners() {
                for point in [corner, Vec2::new(part.centre().x, corner.y)] {
                    let rest = self.bar_at(point).map_or(part, |bar| part.beside(bar));
                    // A fixed element that leaves no room is a wallpaper or an overlay, not a bar.
                    if rest.size().shorter_side() >= MIN_SIDE {
                        part = rest;
                    }
                }
            }
        }
        part
    }

    /// The box of the host's fixed or sticky element that is on top at `point`.
    fn bar_at(&self, point: Vec2) -> Option<Rect> {
        let top = self.surface.element_at(point)?;
        if self.surface.root().contains(Some(&top)) {
            return None;
        }
        let ours: Vec<_> = self.surface.ancestors().collect();
        let is_bar =
            |element: &Element| matches!(&*computed(element, "position"), "fixed" | "sticky");
        let mut others = std::iter::successors(Some(top), |element| element.parent_element())
            .take_while(|element| !ours.contains(element));
        others.find(is_bar).map(|bar| box_in_window(&bar))
    }
}
