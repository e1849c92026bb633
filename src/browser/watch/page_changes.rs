//! Watches for anything that may have moved or changed the elements of the host page.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Array;
use web_sys::{MutationObserverInit, MutationRecord};

use super::{Emit, Surface};
use crate::browser::{Observer, listen_passively, timeout, weakly};

const BATCH_MILLISECONDS: u32 = 60;
const MOVEMENT_EVENTS: [&str; 5] =
    ["load", "transitionrun", "transitionend", "animationstart", "animationend"];

/// What may have changed in the page. The greater variant implies the lesser.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PageChange {
    /// Elements may have moved, or may look different.
    Layout,
    /// A selector may match different elements.
    Matches,
}

pub struct PageChangeWatcher {
    surface: Rc<Surface>,
    emit: Emit<PageChange>,
    selects_by_style: bool,
    pending: RefCell<Option<(PageChange, Timeout)>>,
    guards: OnceCell<(Observer, Vec<EventListener>)>,
}

impl PageChangeWatcher {
    /// `selector` is the one whose matches the caller tracks.
    pub fn new(surface: &Rc<Surface>, selector: &str, emit: Emit<PageChange>) -> Rc<Self> {
        let (pending, guards) = Default::default();
        let selects_by_style = selector.contains("style");
        let this =
            Rc::new(Self { surface: Rc::clone(surface), emit, selects_by_style, pending, guards });

        let window = surface.window();
        let mutations = Observer::of_mutations(&window, weakly(&this, Self::page_mutated));
        let mut listeners = vec![listen_passively(&this, &window, "resize", |this, _| {
            (this.emit)(PageChange::Layout)
        })];
        for scope in surface.scopes() {
            mutations.observe_with(&scope, &everything());
            for name in MOVEMENT_EVENTS {
                listeners.push(listen_passively(&this, &scope, name, |this, _| {
                    this.report_soon(PageChange::Layout)
                }));
            }
            // Scrolling invalidates no layout, so measuring at once is cheap. Any lag would show.
            listeners.push(listen_passively(&this, &scope, "scroll", |this, _| {
                (this.emit)(PageChange::Layout)
            }));
            // A selector may depend on state such as `:checked`, which changes no attribute.
            for name in ["change", "focusin"] {
                listeners.push(listen_passively(&this, &scope, name, |this, _| {
                    this.report_soon(PageChange::Matches)
                }));
            }
        }
        this.guards.get_or_init(|| (mutations, listeners));
        this
    }

    /// Emits `change` after a short delay, merged with any other changes that arrive meanwhile.
    pub fn report_soon(self: &Rc<Self>, change: PageChange) {
        let report = |this: &Rc<Self>, ()| {
            if let Some((change, _)) = this.pending.take() {
                (this.emit)(change);
            }
        };
        let mut pending = self.pending.borrow_mut();
        let (gathered, _) =
            pending.get_or_insert_with(|| (change, timeout(self, BATCH_MILLISECONDS, report)));
        *gathered = change.max(*gathered);
    }

    fn page_mutated(self: &Rc<Self>, records: Array) {
        for record in records.iter().map(MutationRecord::from) {
            // A snapshot takes these off and puts them back, which must not call for another.
            let is_a_cover =
                matches!(record.attribute_name().as_deref(), Some("data-shape" | "inert"));
            if is_a_cover || self.surface.frame().contains(record.target().as_ref()) {
                continue;
            }
            // A script that animates sets `style` on every frame, and few selectors depend on it.
            if record.attribute_name().as_deref() != Some("style") || self.selects_by_style {
                self.report_soon(PageChange::Matches);
                return;
            }
            self.report_soon(PageChange::Layout);
        }
    }
}

/// The options by which an observer hears of any change to a node or its descendants.
pub fn everything() -> MutationObserverInit {
    let options = MutationObserverInit::new();
    options.set_subtree(true);
    options.set_child_list(true);
    options.set_attributes(true);
    options.set_character_data(true);
    options
}
