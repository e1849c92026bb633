//! Watches which part of a field the visitor can see and reach, given scrolling, pinch zoom and the
//! host's fixed bars.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Element, IntersectionObserverEntry};

use super::surface::{box_in_window, rect_of};
use super::{Emit, Surface};
use crate::browser::{Observer, listen_passively, weakly};
use crate::engine::sim::{Rect, Vec2};
use crate::toy::input::VisiblePart;

/// The distances in from the edges of the field's on-screen area at which to look for a fixed bar
/// of the page, such as a header, that covers it. They are in CSS pixels. The larger one finds a
/// floating bar, which leaves a gap at the edge.
const PROBE_DEPTHS: [f32; 2] = [2.0, 30.0];
/// The smallest width and height that the on-screen part of a field is taken to have, in CSS pixels
/// before pinch zoom. No control would fit in less.
const MIN_SIDE: f32 = 120.0;

/// Tracks the part of a field that is on screen and not under the host's fixed bars, so that
/// controls can be placed inside it.
pub struct VisiblePartWatcher {
    /// The field's canvas and wrapper elements, through which the page around them is read.
    surface: Rc<Surface>,
    /// The callback that is called after the on-screen part of the field changes.
    on_change: Emit<()>,
    /// The part of the field that was on screen and uncovered when last measured. It is `None` if
    /// the whole field is visible and not zoomed.
    part: Cell<Option<VisiblePart>>,
    /// The intersection observer and the scroll and resize listeners, which stop when dropped.
    guards: OnceCell<(Observer, Vec<EventListener>)>,
}

impl VisiblePartWatcher {
    /// Starts tracking which part of the particle field is on screen and not under the page's fixed
    /// bars, so that controls can be kept inside it. `on_change` is called for each change after
    /// the first measurement.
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

    /// Returns the part of the particle field that is on screen and not under the page's fixed
    /// bars, or `None` if the whole field is visible and not zoomed.
    pub fn part(&self) -> Option<VisiblePart> {
        self.part.get()
    }

    /// Requests a new measurement of which part of the field is on screen. It arrives within a
    /// frame.
    pub fn recheck(&self) {
        // The observer always reports on a new target, but otherwise only when it enters or leaves
        // the viewport. Observing the field again forces a report.
        if let Some((observer, _)) = self.guards.get() {
            observer.unobserve(self.surface.field());
            observer.observe(self.surface.field());
        }
    }

    /// Updates which part of the field is on screen from the observer's latest entry, and calls
    /// `on_change` if it changed.
    fn on_intersection(self: &Rc<Self>, entries: Array) {
        let entry: IntersectionObserverEntry = entries.at(-1).unchecked_into();
        let part = self.locate(rect_of(&entry.intersection_rect()));
        if self.part.replace(part) != part {
            (self.on_change)(());
        }
    }

    /// Computes the part of the field that is on screen and not under the page's fixed bars.
    /// `unclipped` is the part of the field's box that its ancestors do not clip, in viewport
    /// coordinates. Returns `None` if the whole field is visible and not zoomed, or if it cannot be
    /// measured.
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

    /// Shrinks `part`, in viewport coordinates, to exclude the host's fixed and sticky bars along
    /// its edges.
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

    /// Returns the box of the host's fixed or sticky element that is on top at `point`, if there is
    /// one. Both are in viewport coordinates.
    fn bar_at(&self, point: Vec2) -> Option<Rect> {
        let top = self.surface.element_at(point)?;
        if self.surface.root().contains(Some(&top)) {
            return None;
        }
        let ours: Vec<_> = self.surface.ancestors().collect();
        let is_bar = |element: &Element| {
            matches!(&*self.surface.style_of(element, "position"), "fixed" | "sticky")
        };
        let mut others = std::iter::successors(Some(top), |element| element.parent_element())
            .take_while(|element| !ours.contains(element));
        others.find(is_bar).map(|bar| box_in_window(&bar))
    }
}
