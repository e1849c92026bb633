//! Watches the host's elements that a field flows around.
//!
//! To measure may force a layout, so it is done after something has happened, and only for the
//! matches that the browser says are near the screen.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Array, Map};
use web_sys::{Element, IntersectionObserverEntry};

use super::page_changes::{PageChange, PageChangeWatcher};
use super::surface::{box_in_window, is_drawn};
use super::{Emit, NEAR, Surface};
use crate::browser::{Observer, warn, weakly};
use crate::sim::{MAX_OBSTACLES, Obstacle, Rect, Vec2};
use crate::text::quoted;

pub struct ObstacleWatcher {
    surface: Rc<Surface>,
    selector: String,
    emit: Emit<Vec<Obstacle>>,
    has_warned: Cell<bool>,
    last: RefCell<Option<Vec<Obstacle>>>,
    /// `None` unless the field is seen.
    watch: RefCell<Option<Watch>>,
}

struct Watch {
    /// In the order of the document, each with whether it is near the screen.
    matches: Vec<(Element, bool)>,
    /// The index of each of those.
    indices: Map,
    /// Whether the selector may match other elements by now.
    is_outdated: bool,
    nearness: Observer,
    page_changes: Rc<PageChangeWatcher>,
}

impl ObstacleWatcher {
    pub fn new(surface: &Rc<Surface>, selector: &str, emit: Emit<Vec<Obstacle>>) -> Rc<Self> {
        let (has_warned, last, watch) = Default::default();
        let (surface, selector) = (Rc::clone(surface), selector.to_owned());
        Rc::new(Self { surface, selector, emit, has_warned, last, watch })
    }

    pub fn selector(&self) -> &str {
        &self.selector
    }

    pub fn set_watching(self: &Rc<Self>, is_watching: bool) {
        if is_watching != self.watch.borrow().is_some() {
            self.watch.replace(is_watching.then(|| self.start_watch()));
        }
    }

    /// Emits the boxes over the field, if they have changed.
    pub fn measure(self: &Rc<Self>) {
        let candidates = match &mut *self.watch.borrow_mut() {
            Some(watch) => {
                if std::mem::take(&mut watch.is_outdated) {
                    watch.set_matches(self.search());
                }
                watch.near_matches()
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
            // What has just moved may still be moving.
            if let Some(watch) = &*self.watch.borrow() {
                watch.page_changes.report_soon(PageChange::Layout);
            }
            (self.emit)(obstacles);
        }
    }

    fn start_watch(self: &Rc<Self>) -> Watch {
        let on_crossing = weakly(self, Self::matches_crossed);
        let on_change = Box::new(weakly(self, Self::page_changed));
        Watch {
            matches: Vec::new(),
            indices: Map::new(),
            is_outdated: true,
            nearness: Observer::of_intersections(&self.surface.window(), NEAR, on_crossing),
            page_changes: PageChangeWatcher::new(&self.surface, &self.selector, on_change),
        }
    }

    fn page_changed(self: &Rc<Self>, change: PageChange) {
        if let Some(watch) = &mut *self.watch.borrow_mut() {
            watch.is_outdated |= change == PageChange::Matches;
        }
        self.measure();
    }

    fn matches_crossed(self: &Rc<Self>, entries: Array) {
        if let Some(watch) = &mut *self.watch.borrow_mut() {
            for entry in entries.iter().map(IntersectionObserverEntry::from) {
                if let Some(index) = watch.index_of(&entry.target()) {
                    watch.matches[index].1 = entry.is_intersecting();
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

    /// Up to one more than may be avoided.
    fn boxes_over_field(&self, candidates: &[Element]) -> Option<Vec<Obstacle>> {
        candidates.first()?;
        let (locate, size) = (self.surface.locator()?, self.surface.size()?);
        let field = self.surface.part_to_paint(size).unwrap_or(Rect::from_origin(size));
        let obstacle = |element: &Element| {
            let Rect { min, max } = box_in_window(element);
            let corner = |point| locate(point).map(|at| Vec2::new(at.x.round(), at.y.round()));
            let rect = Rect::around(&[corner(min)?, corner(max)?]);
            // One that holds the whole field leaves it nowhere to go.
            let is_in_the_way = rect.size().area() > 0.0
                && rect.overlaps(field)
                && rect.joined(field) != rect
                && !self.surface.frame().contains(Some(element))
                && self.surface.style_of(element, "visibility") == "visible"
                && is_drawn(element, true);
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

impl Watch {
    /// A new match counts as near until the observer has said otherwise.
    fn set_matches(&mut self, elements: Vec<Element>) {
        if elements.iter().eq(self.matches.iter().map(|(element, _)| element)) {
            return;
        }
        let (mut matches, indices) = (Vec::new(), Map::new());
        for element in elements {
            let known = self.index_of(&element);
            if known.is_none() {
                self.nearness.observe(&element);
            }
            indices.set(&element, &matches.len().into());
            matches.push((element, known.is_none_or(|index| self.matches[index].1)));
        }
        for (element, _) in self.matches.iter().filter(|(element, _)| !indices.has(element)) {
            self.nearness.unobserve(element);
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
