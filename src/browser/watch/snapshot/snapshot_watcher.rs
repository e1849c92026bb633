//! Draws an element, draws it again when its look changes, and follows it as it moves.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, Event, MutationObserverInit, MutationRecord, Node};

use super::{Cover, Snapshot, Uncovered, Whereabouts, content_box, fonts};
use crate::browser::watch::page_changes::{PageChange, PageChangeWatcher, everything};
use crate::browser::watch::surface::ancestors_of;
use crate::browser::watch::{Emit, Surface, Trace};
use crate::browser::{Observer, listen_passively, now, timeout, weakly};
use crate::engine::sim::Rect;
use crate::engine::stencil::Stencil;
use crate::interface::Error;

/// The least time between snapshots, in seconds, and as a multiple of what the last one took.
const LEAST_INTERVAL: (f64, f64) = (0.03, 8.0);
/// How long an outdated shape may stand in for the element while a font or a picture is fetched.
const PATIENCE_MILLISECONDS: u32 = 1_500;
/// We set these ourselves, in answer to a snapshot.
const OWN_ATTRIBUTES: [&str; 4] = ["data-shape", "data-state", "data-effect", "inert"];

/// Emits a [`Trace`] for each change. It runs no timer while the page is still.
pub struct SnapshotWatcher {
    surface: Rc<Surface>,
    element: Element,
    covers: Vec<Cover>,
    emit: Emit<Trace>,
    /// The latest, which may still be being drawn.
    latest: RefCell<Option<Result<Rc<Snapshot>, Error>>>,
    /// How many snapshots have been begun, and the number of the last one that was emitted.
    serials: Cell<(u32, u32)>,
    /// The element's box, and that of its ink, in field coordinates.
    placed: Cell<Option<(Rect, Rect)>>,
    is_blank: Cell<bool>,
    /// In seconds, as from [`now`].
    next_allowed: Cell<f64>,
    recheck_timer: RefCell<Option<Timeout>>,
    patience_timer: RefCell<Option<Timeout>>,
    guards: OnceCell<(Observer, Rc<PageChangeWatcher>, Vec<EventListener>)>,
}

impl SnapshotWatcher {
    /// It watches nothing before [`SnapshotWatcher::start`].
    pub fn new(
        surface: &Rc<Surface>,
        element: Element,
        covers: Vec<Cover>,
        emit: Emit<Trace>,
    ) -> Rc<Self> {
        let (
            latest,
            serials,
            placed,
            is_blank,
            next_allowed,
            recheck_timer,
            patience_timer,
            guards,
        ) = Default::default();
        let surface = Rc::clone(surface);
        Rc::new(Self {
            surface,
            element,
            covers,
            emit,
            latest,
            serials,
            placed,
            is_blank,
            next_allowed,
            recheck_timer,
            patience_timer,
            guards,
        })
    }

    pub fn start(self: &Rc<Self>) {
        let on_change = weakly(self, |this, change| {
            // What a blank element lacks may be anywhere, as a sprite may.
            if change == PageChange::Matches && this.is_blank.get() {
                this.recheck_soon();
            }
            this.follow();
        });
        let page_changes = PageChangeWatcher::new(&self.surface, "", Box::new(on_change));
        self.guards.get_or_init(|| (self.observe_mutations(), page_changes, self.listen()));
        self.recheck();
    }

    pub fn element(&self) -> &Element {
        &self.element
    }

    /// Soon emits the element as a new shape, even if nothing has changed.
    pub fn redraw(self: &Rc<Self>) {
        if let Some(Ok(_)) = self.latest.take() {
            (self.emit)(Trace::Replaced);
        }
        self.recheck_soon();
    }

    /// Takes a snapshot now, and draws it if it differs from the last.
    fn recheck(self: &Rc<Self>) {
        self.recheck_timer.take();
        let began = now();
        let taken = {
            let _uncovered = Uncovered::new(&self.element, &self.covers);
            Snapshot::take(&self.surface, &self.element)
        };
        self.next_allowed.set(now() + LEAST_INTERVAL.0.max(LEAST_INTERVAL.1 * (now() - began)));
        let last = self.latest.borrow().clone();
        match taken {
            Ok(Some((snapshot, _))) if matches!(&last, Some(Ok(last)) if **last == snapshot) => {
                self.follow_if_same_size()
            }
            Ok(Some((snapshot, whereabouts))) => {
                let content = |Snapshot { copy, .. }: &Snapshot| {
                    (copy.content.clone(), copy.pictures.clone())
                };
                if matches!(&last, Some(Ok(last)) if content(last) != content(&snapshot)) {
                    (self.emit)(Trace::Replaced);
                }
                self.draw(snapshot.into(), whereabouts);
            }
            Ok(None) => {
                self.latest.take();
                self.finish(self.begin(), Trace::Nothing);
            }
            Err(error) => {
                self.latest.replace(Some(Err(error.clone())));
                self.finish(self.begin(), Trace::Failed(error));
            }
        }
    }

    pub fn recheck_soon(self: &Rc<Self>) {
        let wait = ((self.next_allowed.get() - now()).max(0.0) * 1e3) as u32;
        self.recheck_timer
            .borrow_mut()
            .get_or_insert_with(|| timeout(self, wait, |this, ()| this.recheck()));
    }

    /// Emits the element's new place if it has moved. This is cheap, unless its size has changed.
    pub fn follow(self: &Rc<Self>) {
        let size_before = self.placed.get().map(|(bounds, _)| bounds.size());
        match (size_before, self.bounds()) {
            (Some(before), Some(bounds)) if before.distance(bounds.size()) < 0.5 => {
                self.follow_if_same_size()
            }
            (None, Some(_)) if self.latest.borrow().is_some() => {}
            (None, None) => {}
            _ => self.recheck_soon(),
        }
    }

    fn follow_if_same_size(&self) {
        if let (Some((before, ink)), Some(bounds)) = (self.placed.get(), self.bounds())
            && before.size().distance(bounds.size()) < 0.5
            && before.min.distance(bounds.min) > 0.1
        {
            let ink = ink.moved(bounds.min - before.min);
            self.placed.set(Some((bounds, ink)));
            // An element that has just moved may still be moving.
            if let Some((_, page_changes, _)) = self.guards.get() {
                page_changes.report_soon(PageChange::Layout);
            }
            (self.emit)(Trace::Moved(ink));
        }
    }

    /// The box around the element and its content, in field coordinates.
    pub fn bounds(&self) -> Option<Rect> {
        self.surface.locate_box(content_box(&self.element)?)
    }

    fn begin(&self) -> u32 {
        let (begun, emitted) = self.serials.get();
        self.serials.set((begun + 1, emitted));
        begun + 1
    }

    fn draw(
        self: &Rc<Self>,
        snapshot: Rc<Snapshot>,
        Whereabouts { corner, bounds, shadow_roots }: Whereabouts,
    ) {
        self.latest.replace(Some(Ok(Rc::clone(&snapshot))));
        if let Some((mutations, ..)) = self.guards.get() {
            for root in
                shadow_roots.iter().filter(|root| !root.contains(Some(self.surface.frame())))
            {
                mutations.observe_with(root, &everything());
            }
        }
        // WebKit fires no `loadingdone`.
        if let Some(arrival) = fonts::next_arrival(&self.surface.document(), &snapshot.copy.texts) {
            let recheck = weakly(self, |this, ()| this.recheck_soon());
            spawn_local(async move {
                if JsFuture::from(arrival).await.is_ok() {
                    recheck(());
                }
            });
        }
        let give_up = |this: &Rc<Self>, ()| (this.emit)(Trace::Nothing);
        self.patience_timer
            .borrow_mut()
            .get_or_insert_with(|| timeout(self, PATIENCE_MILLISECONDS, give_up));

        let (surface, serial, finish) =
            (Rc::clone(&self.surface), self.begin(), weakly(self, Self::finish_drawing));
        spawn_local(async move {
            let drawn = snapshot.draw(&surface).await;
            finish((
                serial,
                bounds,
                drawn.map(|drawn| drawn.map(|(stencil, ink)| (stencil, ink.moved(corner)))),
            ));
        });
    }

    fn finish_drawing(self: &Rc<Self>, (serial, bounds, drawn): (u32, Rect, Drawn)) {
        if serial < self.serials.get().1 {
            return;
        }
        match drawn {
            Ok(Some((stencil, ink))) => {
                self.finish(serial, Trace::Found(stencil.into(), Some(ink)));
                self.placed.set(Some((bounds, ink)));
                self.follow_if_same_size();
            }
            Ok(None) => self.finish(serial, Trace::Blank),
            Err(error) => self.finish(serial, Trace::Failed(error)),
        }
    }

    fn finish(&self, serial: u32, trace: Trace) {
        self.serials.set((self.serials.get().0, serial));
        self.patience_timer.take();
        self.placed.set(None);
        self.is_blank.set(matches!(trace, Trace::Blank));
        (self.emit)(trace);
    }

    /// A class on an ancestor, or a new style sheet, can change the look too.
    fn observe_mutations(self: &Rc<Self>) -> Observer {
        let on_mutations = weakly(self, |this, records: Array| {
            let is_ours = |record: MutationRecord| {
                record.attribute_name().is_some_and(|name| OWN_ATTRIBUTES.contains(&name.as_str()))
                    || this.surface.frame().contains(record.target().as_ref())
            };
            if !records.iter().map(MutationRecord::from).all(is_ours) {
                this.recheck_soon();
            }
        });
        let (mutations, attributes) = (
            Observer::of_mutations(&self.surface.window(), on_mutations),
            MutationObserverInit::new(),
        );
        attributes.set_attributes(true);
        for ancestor in ancestors_of(&self.element).skip(1) {
            mutations.observe_with(&ancestor, &attributes);
        }
        mutations.observe_with(&self.element, &everything());
        if let Some(head) = self.surface.document().head() {
            mutations.observe_with(&head, &everything());
        }
        mutations
    }

    fn listen(self: &Rc<Self>) -> Vec<EventListener> {
        let (window, document) = (self.surface.window(), self.surface.document());
        let soon = |this: &Rc<Self>, _: &Event| this.recheck_soon();
        let mut listeners = vec![
            listen_passively(self, &window, "resize", soon),
            listen_passively(self, &document.fonts(), "loadingdone", soon),
            listen_passively(self, &document, "change", soon),
            listen_passively(self, &document, "load", |this, event| {
                let name = event.target().map(|target| target.unchecked_into::<Node>().node_name());
                if matches!(name.as_deref(), Some("LINK" | "STYLE")) {
                    this.recheck_soon();
                }
            }),
        ];
        for name in ["load", "input", "pointerover", "pointerout", "focusin", "focusout"] {
            listeners.push(listen_passively(self, &self.element, name, soon));
        }
        if let Ok(Some(scheme)) = window.match_media("(prefers-color-scheme: dark)") {
            listeners.push(listen_passively(self, &scheme, "change", soon));
        }
        listeners
    }
}

type Drawn = Result<Option<(Stencil, Rect)>, Error>;
