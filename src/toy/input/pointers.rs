//! How the controller handles mice, pens and fingers: strokes, drags, taps and long presses.

use super::wheel::{Hold, Wheel};
use super::{Context, Controller, Intent, Pointer, PointerButton, PointerKind, Selection};
use crate::engine::sim::{BodyId, Cursor, Vec2};
use crate::tables::tool::Tool;

pub const LONG_PRESS_MILLISECONDS: u32 = 450;
/// How far a finger or a pen may move and still make a tap or a long press, in px.
const TOUCH_SLOP: f32 = 10.0;
/// How far a mouse may move and still make a click, in px.
const MOUSE_SLOP: f32 = 4.0;
const DOUBLE_TAP_SECONDS: f64 = 0.5;
/// In px.
const DOUBLE_TAP_DISTANCE: f32 = 28.0;

/// A pointer that is pressed, and the gesture that it is making.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub pointer: Pointer,
    pub role: Role,
    pub origin: Vec2,
    /// Whether the pointer has moved too far from `origin` for the press to be a tap.
    pub moved: bool,
    /// Whether the press will open the tool wheel if the pointer stays still.
    pub may_long_press: bool,
    /// Whether its release may drop a body. It may not if it began with another tool, or if it or
    /// the click just before it closed something.
    may_drop: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// `from` is the position at the last step, or `None` if there has been none since the press.
    Tool { from: Option<Vec2> },
    /// `offset` goes from the pointer to the body's centre.
    Drag { body: BodyId, offset: Vec2 },
    /// The pointer is steering the tool wheel.
    Wheel,
    /// A finger landed at `since` seconds while touch scrolls the page. A tap will borrow touch.
    BorrowingTouch { since: f64 },
    /// The press closed the tool wheel or a body's bar, and so must not also add a body.
    Closing,
}

/// A finished tap or click, kept to detect a double tap.
#[derive(Clone, Copy, Debug)]
pub struct Tap {
    at: Vec2,
    /// In seconds.
    time: f64,
    /// `None` if the tap used the tool, even to drop a new body.
    body: Option<BodyId>,
    /// Whether it closed a panel, the wheel or a body's bar.
    has_closed: bool,
}

impl Tap {
    fn is_doubled_by(&self, at: Vec2, now: f64) -> bool {
        now - self.time < DOUBLE_TAP_SECONDS && self.at.distance(at) < DOUBLE_TAP_DISTANCE
    }
}

impl Contact {
    pub fn new(pointer: Pointer, role: Role) -> Self {
        Self {
            pointer,
            role,
            origin: pointer.at,
            moved: false,
            may_long_press: false,
            may_drop: false,
        }
    }

    pub fn cursor(&self) -> Option<Cursor> {
        let Role::Tool { from } = self.role else { return None };
        Some(Cursor { at: self.pointer.at, from: from.unwrap_or(self.origin), pressed: true })
    }

    /// A press that may still become a long press must not spawn or erase particles.
    pub fn defers_tool(&self, tool: Tool) -> bool {
        self.may_long_press && tool.changes_the_count()
    }

    pub fn body(&self) -> Option<BodyId> {
        match self.role {
            Role::Drag { body, .. } => Some(body),
            _ => None,
        }
    }
}

impl Controller {
    /// Where a long press is in progress. The caller runs its timer while this stays the same.
    pub fn long_press(&self) -> Option<Vec2> {
        self.contacts.iter().find(|contact| contact.may_long_press).map(|contact| contact.origin)
    }

    pub(super) fn pointer_down(
        &mut self,
        pointer: Pointer,
        button: PointerButton,
        context: Context,
    ) {
        // This pointer's last release may have been lost, for example under a native menu.
        if let Some(stale) = self.remove_contact(pointer.id) {
            self.put_down(&stale);
        }
        for contact in &mut self.contacts {
            contact.may_long_press = false;
        }
        self.track_hover(pointer);
        self.last_used = Some(pointer.kind);
        let is_finger_or_pen = matches!(pointer.kind, PointerKind::Touch | PointerKind::Pen);
        self.touch_borrowed |= pointer.kind == PointerKind::Pen;
        (self.may_borrow_touch, self.has_used_field) = (false, true);

        let role = if self.wheel.is_some() {
            self.press_wheel(pointer)
        } else if pointer.kind == PointerKind::Touch
            && context.touch_scrolls
            && !self.touch_borrowed
        {
            Role::BorrowingTouch { since: context.now }
        } else if button == PointerButton::Secondary {
            return self.open_wheel_under(pointer, context);
        } else if let Some(Selection::AwaitingPlace(body)) = self.selection {
            return self.place_body(body, pointer, context);
        } else if let Some(body) = self.body_at(pointer.at, context) {
            if self.contacts.iter().any(|contact| contact.body() == Some(body.id)) {
                return;
            }
            Role::Drag { body: body.id, offset: body.at - pointer.at }
        } else if self.selection.is_some() && context.tool.drops().is_some() {
            Role::Closing
        } else {
            Role::Tool { from: None }
        };
        let may_long_press = is_finger_or_pen
            && !context.tools.is_empty()
            && self.contacts.is_empty()
            && matches!(role, Role::Tool { .. } | Role::Drag { .. } | Role::Closing);
        let is_closing = context.has_panel
            || self
                .last_tap
                .is_some_and(|tap| tap.has_closed && tap.is_doubled_by(pointer.at, context.now));
        let may_drop = context.tool.drops().is_some() && !is_closing;
        let contact = Contact { may_long_press, may_drop, ..Contact::new(pointer, role) };
        self.selection =
            self.selection.filter(|selection| contact.body() == Some(selection.body()));
        self.contacts.push(contact);
    }

    /// A press highlights the segment that it lands on. Well outside, a mouse has already steered
    /// the wheel by hovering, and any other pointer closes it.
    fn press_wheel(&mut self, pointer: Pointer) -> Role {
        match &mut self.wheel {
            Some(wheel) if !wheel.is_well_outside(pointer.at) => {
                wheel.point_at(pointer.at);
                Role::Wheel
            }
            Some(_) if pointer.kind == PointerKind::Mouse => Role::Wheel,
            _ => {
                self.wheel = None;
                self.contacts.clear();
                Role::Closing
            }
        }
    }

    fn place_body(&mut self, body: BodyId, pointer: Pointer, context: Context) {
        self.selection = None;
        if let Some(body) = context.world.body(body) {
            let contact = Contact::new(pointer, Role::Drag { body: body.id, offset: Vec2::ZERO });
            self.contacts.push(Contact { moved: true, ..contact });
            self.intents.push(Intent::CarryBody(body.id, pointer.at));
        }
    }

    pub(super) fn pointer_move(&mut self, pointer: Pointer) {
        self.track_hover(pointer);
        if matches!(pointer.kind, PointerKind::Mouse | PointerKind::Pen) {
            self.keyboard.owns_tab |= self.keyboard.focused;
        }
        if let Some(wheel) = &mut self.wheel {
            wheel.steer(pointer.at, pointer.kind);
        }
        let Some(contact) =
            self.contacts.iter_mut().find(|contact| contact.pointer.id == pointer.id)
        else {
            return;
        };
        contact.pointer = pointer;
        let slop = match pointer.kind {
            PointerKind::Touch | PointerKind::Pen => TOUCH_SLOP,
            PointerKind::Mouse => MOUSE_SLOP,
            PointerKind::Keys => 0.0,
        };
        contact.moved |= contact.origin.distance(pointer.at) > slop;
        if !contact.moved {
            return;
        }
        contact.may_long_press = false;
        if let Role::Drag { body, offset } = contact.role {
            self.intents.push(Intent::CarryBody(body, pointer.at + offset));
            self.selection = None;
        }
    }

    pub(super) fn pointer_up(&mut self, pointer: Pointer, context: Context) {
        if !self.contacts.iter().any(|contact| contact.pointer.id == pointer.id) {
            return;
        }
        self.pointer_move(pointer);
        let Some(contact) = self.remove_contact(pointer.id) else { return };
        let in_field = pointer.at.inside(context.world.size(), 0.0) == pointer.at;
        if !in_field {
            self.hover = None;
        }
        let last_tap = self.last_tap.take();
        match contact.role {
            Role::BorrowingTouch { since } => {
                let was_long_press =
                    context.now - since >= f64::from(LONG_PRESS_MILLISECONDS) / 1e3;
                self.may_borrow_touch = !contact.moved && !was_long_press;
            }
            Role::Closing => {}
            Role::Wheel => self.release_wheel(pointer),
            Role::Drag { .. } if contact.moved => self.put_down(&contact),
            Role::Drag { body, .. } => self.tap_body(body, pointer.at, last_tap, context),
            Role::Tool { from } => match context.tool.drops() {
                Some(kind) if in_field && contact.may_drop => {
                    self.intents.push(Intent::DropBody(kind, pointer.at))
                }
                None if from != Some(pointer.at) => {
                    if let Some(cursor) = contact.cursor() {
                        self.ended_strokes.push(cursor);
                    }
                }
                _ => {}
            },
        }
        if !contact.moved && matches!(contact.role, Role::Tool { .. } | Role::Closing) {
            let has_closed = context.tool.drops().is_some()
                && !(contact.may_drop && contact.role != Role::Closing);
            self.last_tap = Some(Tap { at: pointer.at, time: context.now, body: None, has_closed });
        }
    }

    /// Ends a gesture without a release. A dragged body stays where it is.
    pub(super) fn pointer_cancel(&mut self, id: i32) {
        if let Some(contact) = self.remove_contact(id) {
            self.put_down(&contact);
            if contact.role == Role::Wheel {
                self.wheel = None;
            }
        }
    }

    pub(super) fn finish_long_press(&mut self, context: Context) {
        if let Some(contact) = self.contacts.iter().find(|contact| contact.may_long_press) {
            self.open_wheel_under(contact.pointer, context);
        }
    }

    /// `contextmenu` is the platform's own long press, a Ctrl-click on a Mac, or a right click
    /// during a drag. It does nothing if the same press has already opened or used the wheel.
    pub(super) fn context_menu(&mut self, context: Context) {
        let opens_wheel = |contact: &&Contact| {
            contact.may_long_press
                || (contact.pointer.kind == PointerKind::Mouse && contact.role != Role::Wheel)
        };
        if let Some(contact) = self.contacts.iter().find(opens_wheel) {
            self.open_wheel_under(contact.pointer, context);
        }
    }

    pub(super) fn put_down(&mut self, contact: &Contact) {
        if let Some(body) = contact.body()
            && contact.moved
        {
            self.intents.push(Intent::PutDownBody(body));
        }
    }

    pub(super) fn remove_contact(&mut self, id: i32) -> Option<Contact> {
        let index = self.contacts.iter().position(|contact| contact.pointer.id == id)?;
        Some(self.contacts.remove(index))
    }

    fn track_hover(&mut self, pointer: Pointer) {
        self.over_hud = None;
        if pointer.kind != PointerKind::Touch {
            self.hover = Some((pointer.at, pointer.kind));
        }
    }

    fn open_wheel_under(&mut self, pointer: Pointer, context: Context) {
        self.open_wheel(Wheel::open(
            pointer.at,
            Some(pointer.at),
            Hold::Pointer(pointer.id),
            context,
        ));
        self.contacts.push(Contact::new(pointer, Role::Wheel));
    }

    /// Closes the wheel and picks, unless the opening press ends with nothing highlighted.
    fn release_wheel(&mut self, pointer: Pointer) {
        let Some(wheel) = &mut self.wheel else { return };
        let has_opened_it = wheel.hold() == Hold::Pointer(pointer.id);
        // A mouse that returns to the hub cancels, but a finger may be lifting only to see the
        // wheel.
        let is_cancelled = pointer.kind == PointerKind::Mouse && wheel.has_highlighted();
        if has_opened_it && wheel.view().highlighted.is_none() && !is_cancelled {
            wheel.latch();
        } else {
            self.pick_from_wheel();
        }
    }

    /// A single tap opens or closes the body's bar, and a double tap removes the body.
    fn tap_body(&mut self, body: BodyId, at: Vec2, last_tap: Option<Tap>, context: Context) {
        let first = last_tap.filter(|tap| tap.is_doubled_by(at, context.now));
        let was_selected = self.selection.take().is_some();
        match first {
            Some(tap) if tap.body == Some(body) => {
                return self.intents.push(Intent::RemoveBody(body));
            }
            // The first tap of this double tap dropped the body, so the second must not remove it.
            Some(Tap { body: None, .. }) => {}
            _ if was_selected => {}
            _ => self.selection = Some(Selection::Bar { body, by_keys: false }),
        }
        self.last_tap = Some(Tap { at, time: context.now, body: Some(body), has_closed: false });
    }
}
