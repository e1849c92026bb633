//! Watches the host's elements that a field flows around.
//!
//! To measure may force a layout, so it is done after something has happened, and only for the
//! matches that the browser says are near the screen.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Map};
use wasm_bindgen::JsCast;
use web_sys::{Element, IntersectionObserverEntry, MutationObserverInit, MutationRecord};

use super::surface::box_in_window;
use super::{Emit, NEAR, Surface};
use crate::browser::{Observer, overhear, timeout, warn, weakly};
use crate::sim::{MAX_OBSTACLES, Obstacle, Rect, Vec2};
use crate::text::quoted;

/// Changes that come within this are measured together.
const GATHERING_MILLISECONDS: u32 = 60;
/// Besides scrolling and mutations, what may have moved an element.
const SIGNS: [&str; 5] =
    ["load", "transitionrun", "transitionend", "animationstart", "animationend"];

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
    measuring: Option<Timeout>,
    _mutations: Observer,
    _listeners: Vec<EventListener>,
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
            self.measure_soon();
            (self.emit)(obstacles);
        }
    }

    fn start_watch(self: &Rc<Self>) -> Watch {
        let window = self.surface.window();
        let mutations = Observer::of_mutations(&window, weakly(self, Self::page_mutated));
        let everything = MutationObserverInit::new();
        everything.set_subtree(true);
        everything.set_child_list(true);
        everything.set_attributes(true);
        everything.set_character_data(true);
        let mut listeners = vec![overhear(self, &window, "resize", |this, _| this.measure())];
        for scope in self.surface.scopes() {
            mutations.observe_with(&scope, &everything);
            listeners.extend(
                SIGNS.map(|name| overhear(self, &scope, name, |this, _| this.measure_soon())),
            );
            // To scroll changes no layout, and a box that lagged would show.
            listeners.push(overhear(self, &scope, "scroll", |this, _| this.measure()));
            // A selector may go by the state of a control, which no attribute shows.
            listeners.extend(
                ["change", "focusin"]
                    .map(|name| overhear(self, &scope, name, |this, _| this.search_soon())),
            );
        }
        Watch {
            matches: Vec::new(),
            indices: Map::new(),
            is_outdated: true,
            nearness: Observer::of_intersections(
                &window,
                NEAR,
                weakly(self, Self::matches_crossed),
            ),
            measuring: None,
            _mutations: mutations,
            _listeners: listeners,
        }
    }

    fn page_mutated(self: &Rc<Self>, records: Array) {
        for record in records.iter().map(MutationRecord::from) {
            if self.surface.frame().contains(record.target().as_ref()) {
                continue;
            }
            // A script that animates sets `style` on every frame, and few selectors go by that.
            if record.attribute_name().as_deref() == Some("style")
                && !self.selector.contains("style")
            {
                self.measure_soon();
            } else {
                return self.search_soon();
            }
        }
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

    fn search_soon(self: &Rc<Self>) {
        if let Some(watch) = &mut *self.watch.borrow_mut() {
            watch.is_outdated = true;
        }
        self.measure_soon();
    }

    fn measure_soon(self: &Rc<Self>) {
        let measure = |this: &Rc<Self>, ()| {
            if let Some(watch) = &mut *this.watch.borrow_mut() {
                watch.measuring = None;
            }
            this.measure();
        };
        if let Some(watch) = &mut *self.watch.borrow_mut() {
            watch.measuring.get_or_insert_with(|| timeout(self, GATHERING_MILLISECONDS, measure));
        }
    }

    /// All that the selector matches, in the document and in any shadow root around the field.
    fn search(&self) -> Vec<Element> {
        let mut matches = Vec::new();
        for scope in self.surface.scopes() {
            // A document and a shadow root have this method too.
            let Ok(list) = scope.unchecked_ref::<Element>().query_selector_all(&self.selector)
            else {
                self.warn_once("is not a CSS selector, so nothing is avoided");
                return Vec::new();
            };
            matches.extend((0..).map_while(|nth| Some(list.get(nth)?.unchecked_into::<Element>())));
        }
        matches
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
                && self.surface.style_of(element, "visibility") == "visible";
            let radii = || self.surface.style_of(element, "border-radius");
            is_in_the_way.then(|| Obstacle::new(rect, least_radius(&radii(), rect.size())))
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

/// The least of a computed `border-radius`, in pixels, so that the whole box is kept clear.
fn least_radius(radii: &str, size: Vec2) -> f32 {
    let pixels = |length: &str| match length.strip_suffix('%') {
        Some(percent) => percent.parse().unwrap_or(0.0) / 100.0 * size.shorter_side(),
        None => length.trim_end_matches("px").parse().unwrap_or(0.0),
    };
    radii.split(' ').filter(|&word| word != "/").map(pixels).reduce(f32::min).unwrap_or(0.0)
}
