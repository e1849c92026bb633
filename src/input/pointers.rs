//! What mice, pens and fingers do.

use super::wheel::{Hold, Wheel};
use super::{Command, Context, Controller, Pointer, PointerButton, PointerKind, Selection};
use crate::sim::{BodyId, Cursor, Vec2};
use crate::tool::Tool;

pub const LONG_PRESS_MILLISECONDS: u32 = 450;
/// A press that stays this close is a tap, or a long press.
const TOUCH_SLOP: f32 = 10.0;
const MOUSE_SLOP: f32 = 4.0;
const DOUBLE_TAP_SECONDS: f64 = 0.5;
const DOUBLE_TAP_DISTANCE: f32 = 28.0;

/// A pointer that is down.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub pointer: Pointer,
    pub role: Role,
    pub origin: Vec2,
    /// It has gone beyond the slop, so it is no tap.
    pub moved: bool,
    /// Holding still will open the wheel.
    pub may_long_press: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// It uses the tool. `from` is where the last step saw it, if one has.
    Tool {
        from: Option<Vec2>,
    },
    /// It holds a body, whose centre is `grip` from it.
    Drag {
        body: BodyId,
        grip: Vec2,
    },
    Wheel,
    /// A tap will take touch over from the page's scrolling. It landed at this time, in seconds.
    Waking {
        since: f64,
    },
    /// It has closed the wheel or a bar, and so drops no body.
    Closing,
}

#[derive(Clone, Copy, Debug)]
pub struct Tap {
    at: Vec2,
    time: f64,
    /// The body that was there before the press.
    body: Option<BodyId>,
}

impl Contact {
    pub fn new(pointer: Pointer, role: Role) -> Self {
        Self { pointer, role, origin: pointer.at, moved: false, may_long_press: false }
    }

    pub fn cursor(&self) -> Option<Cursor> {
        let Role::Tool { from } = self.role else { return None };
        Some(Cursor { at: self.pointer.at, from: from.unwrap_or(self.origin), pressed: true })
    }

    /// What may yet be a long press must leave the count as it was.
    pub fn holds_back(&self, tool: Tool) -> bool {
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
    /// Where a long press is under way. Its timer should run for as long as this stays the same.
    pub fn long_press(&self) -> Option<Vec2> {
        self.contacts.iter().find(|contact| contact.may_long_press).map(|contact| contact.origin)
    }

    pub(super) fn pointer_down(
        &mut self,
        pointer: Pointer,
        button: PointerButton,
        context: Context,
    ) {
        // A release can get lost, such as under a native menu.
        if let Some(stale) = self.remove_contact(pointer.id) {
            self.put_down(&stale);
        }
        self.contacts.iter_mut().for_each(|contact| contact.may_long_press = false);
        self.track_hover(pointer);
        self.last_used = Some(pointer.kind);
        let on_screen = matches!(pointer.kind, PointerKind::Touch | PointerKind::Pen);
        self.engaged |= pointer.kind == PointerKind::Pen;
        self.may_engage = false;

        let role = if self.wheel.is_some() {
            self.press_wheel(pointer)
        } else if pointer.kind == PointerKind::Touch && context.touch_scrolls && !self.engaged {
            Role::Waking { since: context.now }
        } else if button == PointerButton::Secondary {
            return self.open_wheel_under(pointer, context);
        } else if let Some(Selection::AwaitingPlace(body)) = self.selection {
            return self.fetch_body(body, pointer, context);
        } else if let Some(body) = self.body_at(pointer.at, context) {
            if self.contacts.iter().any(|contact| contact.body() == Some(body.id)) {
                return;
            }
            Role::Drag { body: body.id, grip: body.at - pointer.at }
        } else if self.selection.is_some() && context.tool.drops().is_some() {
            Role::Closing
        } else {
            Role::Tool { from: None }
        };
        let may_long_press = on_screen
            && self.contacts.is_empty()
            && matches!(role, Role::Tool { .. } | Role::Drag { .. } | Role::Closing);
        let contact = Contact { may_long_press, ..Contact::new(pointer, role) };
        self.selection =
            self.selection.filter(|selection| contact.body() == Some(selection.body()));
        self.contacts.push(contact);
    }

    /// A mouse has steered the wheel already. A finger or a pen shows where it is only by landing.
    fn press_wheel(&mut self, pointer: Pointer) -> Role {
        match &mut self.wheel {
            Some(_) if pointer.kind == PointerKind::Mouse => Role::Wheel,
            Some(wheel) if !wheel.is_well_outside(pointer.at) => {
                wheel.point_at(pointer.at);
                Role::Wheel
            }
            _ => {
                self.wheel = None;
                self.contacts.clear();
                Role::Closing
            }
        }
    }

    /// Brings the body that awaits a place to the pointer, which may drag it on from there.
    fn fetch_body(&mut self, body: BodyId, pointer: Pointer, context: Context) {
        self.selection = None;
        if let Some(body) = context.world.body(body) {
            let contact = Contact::new(pointer, Role::Drag { body: body.id, grip: Vec2::ZERO });
            self.contacts.push(Contact { moved: true, ..contact });
            self.commands.push(Command::CarryBody(body.id, pointer.at));
        }
    }

    pub(super) fn pointer_move(&mut self, pointer: Pointer) {
        self.track_hover(pointer);
        if matches!(pointer.kind, PointerKind::Mouse | PointerKind::Pen) {
            self.keyboard.owns_tab |= self.keyboard.focused;
        }
        if let Some(wheel) = &mut self.wheel {
            wheel.steer(pointer.at);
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
        if let Role::Drag { body, grip } = contact.role {
            self.commands.push(Command::CarryBody(body, pointer.at + grip));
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
            Role::Waking { since } => {
                let has_rested = context.now - since >= f64::from(LONG_PRESS_MILLISECONDS) / 1e3;
                self.may_engage = !contact.moved && !has_rested;
            }
            Role::Closing => {}
            Role::Wheel => self.release_wheel(pointer),
            Role::Drag { .. } if contact.moved => self.put_down(&contact),
            Role::Drag { body, .. } => self.tap_body(body, pointer.at, last_tap, context),
            Role::Tool { from } => match context.tool.drops() {
                Some(kind) if in_field => self.commands.push(Command::DropBody(kind, pointer.at)),
                None if from != Some(pointer.at) => self.ended_strokes.extend(contact.cursor()),
                _ => {}
            },
        }
        if !contact.moved && matches!(contact.role, Role::Tool { .. }) {
            self.last_tap = Some(Tap { at: pointer.at, time: context.now, body: None });
        }
    }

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

    /// The platform's own long press, a Ctrl-click on a Mac, or a right click during a drag. One
    /// that comes after its press has opened or used the wheel finds no such contact.
    pub(super) fn context_menu(&mut self, context: Context) {
        let asks = |contact: &&Contact| {
            contact.may_long_press
                || (contact.pointer.kind == PointerKind::Mouse && contact.role != Role::Wheel)
        };
        if let Some(contact) = self.contacts.iter().find(asks) {
            self.open_wheel_under(contact.pointer, context);
        }
    }

    /// Ends a contact's drag, if it has one, where the body now is.
    pub(super) fn put_down(&mut self, contact: &Contact) {
        if let Some(body) = contact.body()
            && contact.moved
        {
            self.commands.push(Command::PutDownBody(body));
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

    fn release_wheel(&mut self, pointer: Pointer) {
        let Some(wheel) = &mut self.wheel else { return };
        let has_opened_it = wheel.hold() == Hold::Pointer(pointer.id);
        // A mouse that comes back to the hub has changed its mind. A finger may be lifting to look.
        let is_cancelled = pointer.kind == PointerKind::Mouse && wheel.has_been_lit();
        if has_opened_it && wheel.view().highlighted.is_none() && !is_cancelled {
            wheel.latch();
        } else {
            self.pick_from_wheel();
        }
    }

    fn tap_body(&mut self, body: BodyId, at: Vec2, last_tap: Option<Tap>, context: Context) {
        let first = last_tap.filter(|tap| {
            context.now - tap.time < DOUBLE_TAP_SECONDS && tap.at.distance(at) < DOUBLE_TAP_DISTANCE
        });
        let was_selected = self.selection.take().is_some();
        match first {
            Some(tap) if tap.body == Some(body) => {
                return self.commands.push(Command::RemoveBody(body));
            }
            // The first half of this double tap put the body here.
            Some(Tap { body: None, .. }) => {}
            _ if was_selected => {}
            _ => self.selection = Some(Selection::Bar { body, by_keys: false }),
        }
        self.last_tap = Some(Tap { at, time: context.now, body: Some(body) });
    }
}
