//! Watches the elements that the `avoid` option selects.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Array, Map};
use web_sys::{Element, IntersectionObserverEntry};

use super::page_changes::{PageChange, PageChangeWatcher};
use super::surface::{box_in_window, computed, is_drawn};
use super::{Emit, NEAR_MARGIN, Surface};
use crate::browser::{Observer, warn, weakly};
use crate::engine::sim::{MAX_OBSTACLES, Obstacle, Rect, Vec2};
use crate::tables::text::quoted;

/// Emits the obstacles, in field coordinates, whenever they change. Measuring may force a layout,
/// so it is done only after a page change or on request.
pub struct ObstacleWatcher {
    surface: Rc<Surface>,
    selector: String,
    emit: Emit<Vec<Obstacle>>,
    has_warned: Cell<bool>,
    last: RefCell<Option<Vec<Obstacle>>>,
    /// `None` while the field is not on screen.
    tracker: RefCell<Option<MatchTracker>>,
}

/// Caches the selector's matches, and tracks which are near the viewport. Only those are measured.
struct MatchTracker {
    /// In document order, each with whether it is near the viewport.
    matches: Vec<(Element, bool)>,
    /// From each element to its index in `matches`.
    indices: Map,
    /// Whether the selector must be run again before the next measurement.
    is_outdated: bool,
    near_observer: Observer,
    page_changes: Rc<PageChangeWatcher>,
}

impl ObstacleWatcher {
    /// Measures nothing until [`Self::measure`] or [`Self::set_watching`] is called.
    pub fn new(surface: &Rc<Surface>, selector: &str, emit: Emit<Vec<Obstacle>>) -> Rc<Self> {
        let (has_warned, last, tracker) = Default::default();
        let (surface, selector) = (Rc::clone(surface), selector.to_owned());
        Rc::new(Self { surface, selector, emit, has_warned, last, tracker })
    }

    pub fn selector(&self) -> &str {
        &self.selector
    }

    pub fn set_watching(self: &Rc<Self>, is_watching: bool) {
        if is_watching != self.tracker.borrow().is_some() {
            self.tracker.replace(is_watching.then(|| self.start_tracking()));
        }
    }

    pub fn measure(self: &Rc<Self>) {
        let candidates = match &mut *self.tracker.borrow_mut() {
            Some(tracker) => {
                if std::mem::take(&mut tracker.is_outdated) {
                    tracker.set_matches(self.search());
                }
                tracker.near_matches()
            }
            None => self.search(),
        };
        let mut obstacles = self.boxes_over_field(&candidates).unwrap_or_default();
        if obstacles.len() > MAX_OBSTACLES {
            obstacles.truncate(MAX_OBSTACLES);
            self.warn_once(&format!(
                "matches more than {MAX_OBSTACLES} elements over the field, so the rest are not avoided"
            ));
        }
        if self.last.replace(Some(obstacles.clone())).as_ref() != Some(&obstacles) {
            // An element that has just moved may still be moving, so it is measured again soon.
            if let Some(tracker) = &*self.tracker.borrow() {
                tracker.page_changes.report_soon(PageChange::Layout);
            }
            (self.emit)(obstacles);
        }
    }

    fn start_tracking(self: &Rc<Self>) -> MatchTracker {
        let on_crossing = weakly(self, Self::on_intersections);
        let on_change = Box::new(weakly(self, Self::page_changed));
        MatchTracker {
            matches: Vec::new(),
            indices: Map::new(),
            is_outdated: true,
            near_observer: Observer::of_intersections(
                &self.surface.window(),
                NEAR_MARGIN,
                on_crossing,
            ),
            page_changes: PageChangeWatcher::new(&self.surface, &self.selector, on_change),
        }
    }

    fn page_changed(self: &Rc<Self>, change: PageChange) {
        if let Some(tracker) = &mut *self.tracker.borrow_mut() {
            tracker.is_outdated |= change == PageChange::Matches;
        }
        self.measure();
    }

    fn on_intersections(self: &Rc<Self>, entries: Array) {
        if let Some(tracker) = &mut *self.tracker.borrow_mut() {
            for entry in entries.iter().map(IntersectionObserverEntry::from) {
                if let Some(index) = tracker.index_of(&entry.target()) {
                    tracker.matches[index].1 = entry.is_intersecting();
                }
            }
        }
        self.measure();
    }

    fn search(&self) -> Vec<Element> {
        self.surface.select_all(&self.selector).unwrap_or_else(|| {
            self.warn_once("is not a CSS selector, so nothing is avoided");
            Vec::new()
        })
    }

    /// Stops at one more than [`MAX_OBSTACLES`], so that the caller can detect an excess.
    fn boxes_over_field(&self, candidates: &[Element]) -> Option<Vec<Obstacle>> {
        if candidates.is_empty() {
            return None;
        }
        let (locate, size) = (self.surface.locator()?, self.surface.size()?);
        let field = self.surface.part_to_paint(size).unwrap_or(Rect::from_origin(size));
        let obstacle = |element: &Element| {
            let Rect { min, max } = box_in_window(element);
            let corner = |point| locate(point).map(|at| Vec2::new(at.x.round(), at.y.round()));
            let rect = Rect::around(&[corner(min)?, corner(max)?]);
            // One that covers the whole field would leave the particles nowhere to go.
            let is_in_the_way = rect.size().area() > 0.0
                && rect.overlaps(field)
                && rect.joined(field) != rect
                && !self.surface.frame().contains(Some(element))
                && computed(element, "visibility") == "visible"
                && is_drawn(element);
            is_in_the_way
                .then(|| Obstacle::new(rect, self.surface.corner_radius(element, rect.size())))
        };
        Some(candidates.iter().filter_map(obstacle).take(MAX_OBSTACLES + 1).collect())
    }

    fn warn_once(&self, problem: &str) {
        if !self.has_warned.replace(true) {
            warn(&format!("Option \"avoid\" is {}, which {problem}.", quoted(&self.selector)));
        }
    }
}

impl MatchTracker {
    /// A new match counts as near the viewport until the observer reports otherwise.
    fn set_matches(&mut self, elements: Vec<Element>) {
        if elements.iter().eq(self.matches.iter().map(|(element, _)| element)) {
            return;
        }
        let (mut matches, indices) = (Vec::new(), Map::new());
        for element in elements {
            let known = self.index_of(&element);
            if known.is_none() {
                self.near_observer.observe(&element);
            }
            indices.set(&element, &matches.len().into());
            matches.push((element, known.is_none_or(|index| self.matches[index].1)));
        }
        for (element, _) in self.matches.iter().filter(|(element, _)| !indices.has(element)) {
            self.near_observer.unobserve(element);
        }
        (self.matches, self.indices) = (matches, indices);
    }

    fn index_of(&self, element: &Element) -> Option<usize> {
        self.indices.get(element).as_f64().map(|index| index as usize)
    }

    fn near_matches(&self) -> Vec<Element> {
        let near = self.matches.iter().filter(|&&(_, is_near)| is_near);
        near.map(|(element, _)| element.clone()).collect()
    }
}
