//! Finds the element that `shape-from` selects, and decides when particles may stand in for it.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Reflect;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, MediaQueryList};

use crate::browser::watch::page_changes::{PageChange, PageChangeWatcher};
use crate::browser::watch::snapshot::{
    Cover, SnapshotWatcher, Uncovered, Veil, content_box, finite_animations_end, holds_its_opacity,
    refusal,
};
use crate::browser::watch::surface::{LIVE_PROPERTY, box_in_window};
use crate::browser::watch::{Emit, PLAIN_MEDIA, Surface, Trace};
use crate::browser::{listen_passively, weakly};
use crate::engine::sim::Rect;
use crate::engine::stencil::Stencil;
use crate::interface::Error;

/// The style sheet hides a canvas with this in print.
const STAND_IN_ATTRIBUTE: &str = "data-stands-in";
/// The share of the box around an element's ink that may be outside the field.
const MOST_OUTSIDE: f32 = 0.02;
/// In px. A field may be this much smaller than the viewport, and still count as covering it.
const SCROLLBAR: f32 = 20.0;

/// Emits [`Trace::Nothing`] whenever the page's own element must show.
pub struct ElementWatcher {
    surface: Rc<Surface>,
    selector: String,
    emit: Emit<Trace>,
    plain_media: Option<MediaQueryList>,
    is_printing: Cell<bool>,
    /// `None` while no element may be formed.
    snapshots: RefCell<Option<Rc<SnapshotWatcher>>>,
    /// The element's pixels, and whether the field has them, which it does only while they are in it.
    drawn: RefCell<Option<(Rc<Stencil>, bool)>>,
    veil: RefCell<Option<Veil>>,
    last_error: RefCell<Option<Error>>,
    guards: OnceCell<(Rc<PageChangeWatcher>, Vec<EventListener>)>,
}

impl ElementWatcher {
    /// It emits nothing before [`ElementWatcher::start`].
    pub fn new(surface: &Rc<Surface>, selector: String, emit: Emit<Trace>) -> Rc<Self> {
        let (window, (is_printing, snapshots, drawn, veil, last_error, guards)) =
            (surface.window(), Default::default());
        let (surface, plain_media) =
            (Rc::clone(surface), window.match_media(PLAIN_MEDIA).ok().flatten());
        let this = Rc::new(Self {
            surface,
            selector,
            emit,
            plain_media,
            is_printing,
            snapshots,
            drawn,
            veil,
            last_error,
            guards,
        });
        _ = this.surface.field().set_attribute(STAND_IN_ATTRIBUTE, "");
        let on_change = weakly(&this, |this, change| {
            if change == PageChange::Matches {
                this.uncover_dead_copies();
                this.select();
            }
        });
        let mut listeners = vec![
            listen_passively(&this, &window, "beforeprint", |this, _| this.set_printing(true)),
            listen_passively(&this, &window, "afterprint", |this, _| this.set_printing(false)),
        ];
        listeners.extend(
            this.plain_media
                .iter()
                .map(|media| listen_passively(&this, media, "change", |this, _| this.select())),
        );
        this.guards.get_or_init(|| {
            (PageChangeWatcher::new(&this.surface, &this.selector, Box::new(on_change)), listeners)
        });
        this
    }

    pub fn start(self: &Rc<Self>) {
        self.select();
        if self.snapshots.borrow().is_none() {
            (self.emit)(Trace::Nothing);
        }
    }

    /// Checks the element's place, and its look too if `may_look_different`.
    pub fn recheck(&self, may_look_different: bool) {
        let Some(snapshots) =
            self.snapshots.borrow().clone().filter(|_| self.drawn.borrow().is_some())
        else {
            return;
        };
        if may_look_different { snapshots.recheck_soon() } else { snapshots.follow() }
    }

    fn select(self: &Rc<Self>) {
        let is_plain = self.is_printing.get()
            || self.plain_media.as_ref().is_some_and(MediaQueryList::matches);
        let element = self.best_match().filter(|_| !is_plain);
        if element.as_ref() == self.snapshots.borrow().as_deref().map(SnapshotWatcher::element) {
            return;
        }
        let Some(element) = element else {
            self.snapshots.take();
            return self.on_trace(Trace::Nothing);
        };
        let entrance = finite_animations_end(&element).filter(|_| self.drawn.borrow().is_none());
        let snapshots = SnapshotWatcher::new(
            &self.surface,
            element,
            self.covers(),
            Box::new(weakly(self, Self::on_trace)),
        );
        if self.snapshots.replace(Some(Rc::clone(&snapshots))).is_some() {
            (self.emit)(Trace::Replaced);
        }
        match entrance {
            // The element makes its own entrance first.
            Some(end) => {
                let start = weakly(&snapshots, |snapshots, ()| snapshots.start());
                spawn_local(async move {
                    _ = JsFuture::from(end).await;
                    start(());
                });
            }
            None => snapshots.start(),
        }
    }

    /// Each copy of a slide in a carousel has the same selector, and must form its own heading.
    fn best_match(&self) -> Option<Element> {
        let (matches, field) =
            (self.surface.select_all(&self.selector)?, box_in_window(self.surface.field()));
        let current = self.snapshots.borrow().as_ref().map(|snapshots| snapshots.element().clone());
        let is_over_field =
            |element: &&Element| content_box(element).is_some_and(|bounds| bounds.overlaps(field));
        let kept = || matches.iter().find(|&element| Some(element) == current.as_ref());
        matches.iter().take(64).find(is_over_field).or_else(kept).or(matches.first()).cloned()
    }

    /// A custom element has `data-shape` as well as its root.
    fn covers(&self) -> Vec<Cover> {
        self.surface.ancestors().take(2).map(|element| Cover(element, "data-shape")).collect()
    }

    /// The page is printed before a worker can answer, or a fade can end.
    fn set_printing(self: &Rc<Self>, is_printing: bool) {
        if let (true, Some(snapshots)) = (is_printing, &*self.snapshots.borrow()) {
            Uncovered::new(snapshots.element(), &self.covers()).keep();
        }
        self.is_printing.set(is_printing);
        self.select();
    }

    /// A script's copy of a Leptos component has its attributes, but nothing draws on its canvas.
    fn uncover_dead_copies(&self) {
        let formed = self
            .surface
            .select_all(":is([data-particle-field], [data-particle-sandbox])[data-shape]");
        for root in formed.unwrap_or_default() {
            if Reflect::has(&root, &LIVE_PROPERTY.into()) == Ok(false) {
                _ = root.remove_attribute("data-shape");
            }
        }
    }

    fn on_trace(self: &Rc<Self>, trace: Trace) {
        match trace {
            Trace::Replaced => (self.emit)(trace),
            Trace::Found(stencil, Some(ink)) => {
                self.drawn.replace(Some((stencil, false)));
                self.place(ink);
            }
            Trace::Moved(ink) => self.place(ink),
            Trace::Found(_, None) | Trace::Nothing | Trace::Blank | Trace::Failed(_) => {
                self.drawn.take();
                self.step_back(match trace {
                    Trace::Blank => Some(refusal("its picture is blank")),
                    Trace::Failed(error) => Some(error),
                    _ => None,
                });
            }
        }
    }

    fn place(&self, ink: Rect) {
        let is_inside = self.is_inside(ink);
        let Some((stencil, was_inside)) = self.drawn.take() else { return };
        self.drawn.replace(Some((Rc::clone(&stencil), is_inside)));
        if !is_inside {
            self.step_back(Some(refusal("it lies outside the field, which must cover it")));
        } else if was_inside {
            (self.emit)(Trace::Moved(ink));
        } else {
            self.last_error.take();
            // The host's rule cannot hide such an element, which would then show twice.
            let element =
                self.snapshots.borrow().as_ref().map(|snapshots| snapshots.element().clone());
            self.veil.replace(element.filter(holds_its_opacity).as_ref().map(Veil::new));
            (self.emit)(Trace::Found(stencil, Some(ink)));
        }
    }

    /// What is outside a field that covers the viewport cannot be seen anyway.
    fn is_inside(&self, ink: Rect) -> bool {
        let Some(field) = self.surface.size().map(Rect::from_origin) else { return false };
        // A shadow may be cut off.
        let bounds = self.snapshots.borrow().as_ref().and_then(|snapshots| snapshots.bounds());
        let ink = bounds.map_or(ink, |bounds| ink.clipped_to(bounds));
        let covers_viewport =
            |viewport: Rect| field.grown(SCROLLBAR).joined(viewport) == field.grown(SCROLLBAR);
        ink.clipped_to(field).size().area() >= (1.0 - MOST_OUTSIDE) * ink.size().area()
            || self.surface.locate_box(self.surface.viewport_box()).is_some_and(covers_viewport)
    }

    /// Lets the page's own element show. An error that is repeated is emitted once.
    fn step_back(&self, error: Option<Error>) {
        self.veil.take();
        (self.emit)(Trace::Nothing);
        if let Some(error) = error
            && self.last_error.replace(Some(error.clone())).as_ref() != Some(&error)
        {
            (self.emit)(Trace::Failed(error));
        }
    }
}

impl Drop for ElementWatcher {
    fn drop(&mut self) {
        _ = self.surface.field().remove_attribute(STAND_IN_ATTRIBUTE);
    }
}
