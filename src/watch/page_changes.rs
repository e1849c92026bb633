//! Hears of whatever may have moved or changed the elements of the host's page.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Array;
use web_sys::{MutationObserverInit, MutationRecord};

use super::{Emit, Surface};
use crate::browser::{Observer, listen_passively, timeout, weakly};

/// Changes that come within this are reported together.
const GATHERING_MILLISECONDS: u32 = 60;
/// Besides scrolling and mutations, the events after which an element may have moved.
const SIGNS: [&str; 5] =
    ["load", "transitionrun", "transitionend", "animationstart", "animationend"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PageChange {
    /// Elements may be elsewhere, or look different.
    Layout,
    /// That, and a selector may match other elements by now.
    Matches,
}

pub struct PageChangeWatcher {
    surface: Rc<Surface>,
    emit: Emit<PageChange>,
    /// Whether a change of a `style` attribute can change what the listener's selector matches.
    selects_by_style: bool,
    /// The change that is being gathered, and the timer that will report it.
    pending: RefCell<Option<(PageChange, Timeout)>>,
    guards: OnceCell<(Observer, Vec<EventListener>)>,
}

impl PageChangeWatcher {
    /// `selector` is the one whose matches the listener cares about.
    pub fn new(surface: &Rc<Surface>, selector: &str, emit: Emit<PageChange>) -> Rc<Self> {
        let (pending, guards) = Default::default();
        let selects_by_style = selector.contains("style");
        let this =
            Rc::new(Self { surface: Rc::clone(surface), emit, selects_by_style, pending, guards });

        let window = surface.window();
        let mutations = Observer::of_mutations(&window, weakly(&this, Self::page_mutated));
        let everything = MutationObserverInit::new();
        everything.set_subtree(true);
        everything.set_child_list(true);
        everything.set_attributes(true);
        everything.set_character_data(true);
        let mut listeners = vec![listen_passively(&this, &window, "resize", |this, _| {
            (this.emit)(PageChange::Layout)
        })];
        for scope in surface.scopes() {
            mutations.observe_with(&scope, &everything);
            for name in SIGNS {
                listeners.push(listen_passively(&this, &scope, name, |this, _| {
                    this.report_soon(PageChange::Layout)
                }));
            }
            // At once: to scroll changes no layout, and anything that lagged behind would show.
            listeners.push(listen_passively(&this, &scope, "scroll", |this, _| {
                (this.emit)(PageChange::Layout)
            }));
            // A selector may go by the state of a control, which no attribute shows.
            for name in ["change", "focusin"] {
                listeners.push(listen_passively(&this, &scope, name, |this, _| {
                    this.report_soon(PageChange::Matches)
                }));
            }
        }
        this.guards.get_or_init(|| (mutations, listeners));
        this
    }

    /// Reports `change` in a moment, together with any others that come meanwhile.
    pub fn report_soon(self: &Rc<Self>, change: PageChange) {
        let report = |this: &Rc<Self>, ()| {
            if let Some((change, _)) = this.pending.take() {
                (this.emit)(change);
            }
        };
        let mut pending = self.pending.borrow_mut();
        let (gathered, _) =
            pending.get_or_insert_with(|| (change, timeout(self, GATHERING_MILLISECONDS, report)));
        *gathered = change.max(*gathered);
    }

    fn page_mutated(self: &Rc<Self>, records: Array) {
        for record in records.iter().map(MutationRecord::from) {
            if self.surface.frame().contains(record.target().as_ref()) {
                continue;
            }
            // A script that animates sets `style` on every frame, and few selectors go by that.
            if record.attribute_name().as_deref() != Some("style") || self.selects_by_style {
                return self.report_soon(PageChange::Matches);
            }
            self.report_soon(PageChange::Layout);
        }
    }
}
