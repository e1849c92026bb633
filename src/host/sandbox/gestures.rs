//! Makes sure that each pointer gesture acts only on the control that it began on.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::Session;
use super::key_events::focus_field;
use super::pointer_events::{kind_of, pointer_down};
use crate::browser::watch::client_point;
use crate::browser::{cast_event, intercept};
use crate::engine::sim::Vec2;
use crate::tables::modes::Input;
use crate::toy::input::{LONG_PRESS_MILLISECONDS, PointerKind};

const CONTROLS: &str = "button, input, textarea, a, .ps-field, .ps-frame";
/// A right click on these opens the browser's context menu instead of the tool wheel.
const TEXT_ELEMENTS: &str = "input[type=text], textarea, a, .ps-notice";
/// A click that is later than this after its press or release is taken to come from a screen
/// reader, and is never stopped.
const CLICK_MILLISECONDS: f64 = 1_000.0;

/// A press can change what is under the pointer. The browser then sends the rest of the gesture (a
/// tap's click, or the second half of a double click) to whatever has appeared there. This stops
/// those events in the capture phase, so that no control needs a guard of its own.
pub struct Gestures {
    session: Weak<Session>,
    /// Kept after its release.
    last: RefCell<Option<Press>>,
}

#[derive(Clone)]
struct Press {
    owner: Element,
    kind: PointerKind,
    /// In viewport coordinates.
    at: Vec2,
    /// In milliseconds. It becomes the time of the release once the press ends.
    time: f64,
    /// Whether this is a short press of the primary button.
    may_be_doubled: bool,
    /// Whether this is the second half of a double click whose first half changed the control.
    is_stray: bool,
}

impl Press {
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
    /// The caller must keep both the value and the listeners.
    pub fn new(session: &Rc<Session>) -> (Rc<Self>, [EventListener; 4]) {
        let this = Rc::new(Self { session: Rc::downgrade(session), last: RefCell::default() });
        let frame = session.elements().surface().frame();
        let listeners = [
            intercept(&this, frame, "pointerdown", |this, event| _ = this.on_press(event)),
            intercept(&this, frame, "pointerup", |this, event| this.on_release(event)),
            intercept(&this, frame, "mousedown", |this, event| _ = this.filter_mouse_event(event)),
            intercept(&this, frame, "click", |this, event| _ = this.filter_mouse_event(event)),
        ];
        (this, listeners)
    }

    /// Decides which control owns the gesture. The return value only allows `?`.
    fn on_press(&self, event: &Event) -> Option<()> {
        let (session, target) = (self.session.upgrade()?, target_of(event)?);
        let pointer: &PointerEvent = cast_event(event, "pointerType")?;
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
        let asks_for_wheel = pointer.button() == 2
            && session.status().input == Input::Full
            && !is_in(&target, TEXT_ELEMENTS);
        let is_on_field = field.contains(Some(&target));

        // A right click, and the second half of a double click that began on the field, belong to
        // the field even if they land on the HUD.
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

    fn on_release(&self, event: &Event) {
        if let Some(press) = &mut *self.last.borrow_mut() {
            press.may_be_doubled &=
                event.time_stamp() - press.time < f64::from(LONG_PRESS_MILLISECONDS);
            press.time = event.time_stamp();
        }
    }

    /// Stops a `mousedown` or `click` that is stray, or is not on the control that was pressed.
    fn filter_mouse_event(&self, event: &Event) -> Option<()> {
        let (session, target, press) =
            (self.session.upgrade()?, target_of(event)?, self.last.borrow().clone()?);
        // The click count is 0 for a click that comes from the keyboard or from a script.
        let count = cast_event::<MouseEvent>(event, "button")?.detail();
        if count == 0 || event.time_stamp() - press.time > CLICK_MILLISECONDS {
            return None;
        }
        // A mouse also needs the click count: only the browser knows the double-click speed.
        let is_stray = press.is_stray && (count > 1 || press.kind != PointerKind::Mouse);
        if is_stray || control_of(&session, &target)? != press.owner {
            event.prevent_default();
            event.stop_propagation();
        } else if event.type_() == "mousedown" && is_in(&target, "button") && focus_field(&session)
        {
            // A button that took the focus would keep it if the press ended without a click, and
            // keys would not reach the field.
            event.prevent_default();
        }
        Some(())
    }
}

/// An open tool wheel takes every press.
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
