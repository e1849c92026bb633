//! Gives each gesture to one control: the one that it began on.
//!
//! A press can change what is under the pointer. The browser then sends the rest of the gesture (a
//! tap's click, or the second half of a double click) to whatever is there now. That is stopped here,
//! on its way down, so that no control has to think of it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::Session;
use super::field_events::{kind_of, pointer_down};
use super::key_events::focus_field;
use crate::browser::{event_with, intercept};
use crate::input::{LONG_PRESS_MILLISECONDS, PointerKind};
use crate::options::Input;
use crate::sim::Vec2;
use crate::watch::client_point;

const CONTROLS: &str = "button, input, textarea, a, .ps-field, .ps-frame";
/// These have a use for the browser's own menu.
const TEXT: &str = "input[type=text], textarea, a, .ps-notice";
/// A click that is later than this after the last press is not of that press, but a screen reader's.
const CLICK_MILLISECONDS: f64 = 1_000.0;

pub struct Gestures {
    session: Weak<Session>,
    last: RefCell<Option<Press>>,
}

#[derive(Clone)]
struct Press {
    /// What the gesture belongs to.
    owner: Element,
    kind: PointerKind,
    /// In the window.
    at: Vec2,
    /// When it went down, and then when it was released, in milliseconds.
    time: f64,
    /// It is a quick press of the main button, which a second may follow.
    may_be_doubled: bool,
    /// It is the second half of a double click whose first half changed what is there.
    is_stray: bool,
}

impl Press {
    /// Whether `next` is near and soon enough to make a double click or tap with it.
    fn is_doubled_by(&self, next: &Self) -> bool {
        let (milliseconds, pixels) =
            if self.kind == PointerKind::Mouse { (500.0, 4.0) } else { (300.0, 24.0) };
        self.may_be_doubled
            && next.may_be_doubled
            && next.time - self.time < milliseconds
            && next.at.distance(self.at) < pixels
    }
}

impl Gestures {
    /// It guards for as long as both it and the listeners are kept.
    pub fn new(session: &Rc<Session>) -> (Rc<Self>, [EventListener; 4]) {
        let this = Rc::new(Self { session: Rc::downgrade(session), last: RefCell::default() });
        let frame = session.elements().surface().frame();
        let listeners = [
            intercept(&this, frame, "pointerdown", |this, event| _ = this.press(event)),
            intercept(&this, frame, "pointerup", |this, event| this.release(event)),
            intercept(&this, frame, "mousedown", |this, event| _ = this.check(event)),
            intercept(&this, frame, "click", |this, event| _ = this.check(event)),
        ];
        (this, listeners)
    }

    fn press(&self, event: &Event) -> Option<()> {
        let (session, target) = (self.session.upgrade()?, target_of(event)?);
        let pointer: &PointerEvent = event_with(event, "pointerType")?;
        let field: &Element = session.elements().field();
        let mut press = Press {
            owner: control_of(&session, &target)?,
            kind: kind_of(pointer),
            at: client_point(pointer),
            time: event.time_stamp(),
            may_be_doubled: pointer.button() == 0,
            is_stray: false,
        };
        let has_changed = |first: &Press| {
            let there = session.elements().surface().element_at(first.at);
            there.and_then(|element| control_of(&session, &element)).as_ref() != Some(&first.owner)
        };
        let first =
            self.last.take().filter(|first| first.is_doubled_by(&press) && has_changed(first));
        let asks_for_wheel =
            pointer.button() == 2 && session.status().input == Input::Full && !is_in(&target, TEXT);
        let is_on_field = field.contains(Some(&target));

        if asks_for_wheel || first.as_ref().is_some_and(|first| first.owner == *field) {
            press.owner = field.clone();
            if !is_on_field {
                pointer_down(&session, event);
            }
        } else if first.is_some() {
            (press.is_stray, press.may_be_doubled) = (true, false);
            if is_on_field {
                event.stop_propagation();
            }
        }
        self.last.replace(Some(press));
        Some(())
    }

    fn release(&self, event: &Event) {
        if let Some(press) = &mut *self.last.borrow_mut() {
            press.may_be_doubled &=
                event.time_stamp() - press.time < f64::from(LONG_PRESS_MILLISECONDS);
            press.time = event.time_stamp();
        }
    }

    /// Stops a `mousedown` or a `click` that has come to another control than its press did.
    fn check(&self, event: &Event) -> Option<()> {
        let (session, target, press) =
            (self.session.upgrade()?, target_of(event)?, self.last.borrow().clone()?);
        // A key's or a script's click has no count.
        let count = event_with::<MouseEvent>(event, "button")?.detail();
        if count == 0 || event.time_stamp() - press.time > CLICK_MILLISECONDS {
            return None;
        }
        // Only the browser knows how quick this visitor's double click is.
        let is_stray = press.is_stray && (count > 1 || press.kind != PointerKind::Mouse);
        if is_stray || control_of(&session, &target)? != press.owner {
            event.prevent_default();
            event.stop_propagation();
        } else if event.type_() == "mousedown" && is_in(&target, "button") && focus_field(&session)
        {
            // A press that ends in no click must not leave the keys with its button.
            event.prevent_default();
        }
        Some(())
    }
}

/// The control that `element` is a part of. An open wheel takes every press.
fn control_of(session: &Session, element: &Element) -> Option<Element> {
    if session.status().wheel.is_some() {
        return session.elements().all(".ps-wheel").next().map(Element::from);
    }
    element.closest(CONTROLS).ok()?
}

fn target_of(event: &Event) -> Option<Element> {
    event.target().map(JsCast::unchecked_into)
}

fn is_in(element: &Element, selector: &str) -> bool {
    element.closest(selector).is_ok_and(|found| found.is_some())
}
