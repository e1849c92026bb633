//! The input [`Controller`]: its state, its event dispatch, and the toy's queries.

use super::keyboard::Keyboard;
use super::pointers::{Contact, Role, Tap};
use super::wheel::{Hold, Wheel};
use super::{Event, Intent, PointerKind, VisiblePart, WheelView};
use crate::engine::sim::{Body, BodyId, Cursor, Vec2, World};
use crate::tables::tool::{Tool, Toolbox};

/// What the [`Controller`] needs to know to interpret an event.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub world: &'a World,
    pub visible: VisiblePart,
    pub tool: Tool,
    /// Empty if the visitor has no choice.
    pub tools: Toolbox,
    /// Whether the visitor may select, move and remove bodies, and undo.
    pub may_edit: bool,
    /// In seconds from any fixed origin.
    pub now: f64,
    /// Whether [`Controller::glide`] is called on every frame.
    pub running: bool,
    /// Whether fingers scroll the page until one taps the field.
    pub touch_scrolls: bool,
    /// Whether a panel is open, which a press will close.
    pub has_panel: bool,
}

/// What the mouse is holding or hovering over, which decides the CSS cursor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CursorStyle {
    #[default]
    Tool,
    OverBody,
    Body,
    /// The active tool adds bodies, and the `locked` option forbids that.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    /// The body's bar of controls is open.
    Bar { body: BodyId, by_keys: bool },
    /// Move was pressed, and the next press on the field places the body.
    AwaitingPlace(BodyId),
}

impl Selection {
    pub const fn body(self) -> BodyId {
        match self {
            Self::Bar { body, .. } | Self::AwaitingPlace(body) => body,
        }
    }
}

/// The state of every pointer and key, which turns [`Event`]s into [`Intent`]s and cursors. Its
/// transitions are in [`pointers`](super::pointers) and [`keyboard`](super::keyboard).
#[derive(Default)]
pub struct Controller {
    /// Oldest first.
    pub(super) contacts: Vec<Contact>,
    /// A mouse, a pen or the keyboard cursor.
    pub(super) hover: Option<(Vec2, PointerKind)>,
    /// The last movement of each tool press that ended between two steps, for the next to apply.
    pub(super) ended_strokes: Vec<Cursor>,
    pub(super) wheel: Option<Wheel>,
    pub(super) selection: Option<Selection>,
    pub(super) over_hud: Option<Vec2>,
    /// The device of the last press.
    pub(super) last_used: Option<PointerKind>,
    pub(super) last_tap: Option<Tap>,
    pub(super) has_used_field: bool,
    /// Whether the visitor has switched touch from scrolling the page to using the tool.
    pub(super) touch_borrowed: bool,
    /// Whether a tap will set `touch_borrowed` if the browser confirms it with a click event.
    pub(super) may_borrow_touch: bool,
    pub(super) keyboard: Keyboard,
    pub(super) intents: Vec<Intent>,
}

impl Controller {
    /// Returns whether it consumed a key press, so that the browser should not also act on it.
    pub fn handle(&mut self, event: Event, context: Context) -> bool {
        match event {
            Event::KeyDown { key, repeat, on_field } => {
                self.last_used = Some(PointerKind::Keys);
                return self.key_down(key, repeat, on_field, context);
            }
            Event::KeyUp(key) => self.key_up(key, context),
            Event::Down(pointer, button) => self.pointer_down(pointer, button, context),
            Event::Move(pointer) => self.pointer_move(pointer),
            Event::Up(pointer) => self.pointer_up(pointer, context),
            Event::Cancel(id) => self.pointer_cancel(id),
            Event::Click => self.touch_borrowed |= std::mem::take(&mut self.may_borrow_touch),
            Event::Leave => {
                self.hover = self.hover.filter(|&(_, kind)| kind == PointerKind::Keys);
                self.over_hud = None;
            }
            Event::LongPress => self.finish_long_press(context),
            Event::ContextMenu => self.context_menu(context),
            Event::Focus => self.keyboard.focused = true,
            Event::ClaimTab => self.keyboard.owns_tab = true,
            Event::Blur => {
                self.interrupt();
                self.keyboard = Keyboard::default();
                self.hover = self.hover.filter(|&(_, kind)| kind != PointerKind::Keys);
            }
            Event::Interrupt => self.interrupt(),
            Event::ResumeScrolling => self.touch_borrowed = false,
            Event::OpenWheel => self.open_wheel_by_command(Hold::Latched, context),
            Event::MoveSelected => self.move_selected(context),
            Event::PressedWith(kind) => self.last_used = Some(kind),
            Event::OverHud(at) => self.over_hud = Some(at),
        }
        false
    }

    pub fn next_intent(&mut self) -> Option<Intent> {
        if self.intents.is_empty() { None } else { Some(self.intents.remove(0)) }
    }

    /// Appends a cursor for each pointer that is applying `tool`, pressed or hovering.
    pub fn cursors(&self, tool: Tool, cursors: &mut Vec<Cursor>) {
        if self.wheel.is_some() {
            return;
        }
        cursors.extend(
            self.contacts
                .iter()
                .filter(|contact| !contact.defers_tool(tool))
                .filter_map(Contact::cursor),
        );
        // The hover cursor stays while fingers draw, but any other press hides it.
        let hovering = self.contacts.iter().all(|contact| {
            contact.pointer.kind == PointerKind::Touch && contact.cursor().is_some()
        });
        if hovering && let Some((at, _)) = self.hover {
            cursors.push(Cursor::resting(at, false));
        }
    }

    /// Like [`Controller::cursors`], but consumes the movement, so each part of a path acts once.
    pub fn take_cursors(&mut self, tool: Tool, cursors: &mut Vec<Cursor>) {
        self.cursors(tool, cursors);
        if !self.ended_strokes.is_empty() {
            cursors.retain(|cursor| cursor.pressed);
            cursors.append(&mut self.ended_strokes);
        }
        for contact in self.contacts.iter_mut().filter(|contact| !contact.defers_tool(tool)) {
            if let Role::Tool { from } = &mut contact.role {
                *from = Some(contact.pointer.at);
            }
        }
    }

    pub fn wheel(&self) -> Option<WheelView> {
        self.wheel.as_ref().map(Wheel::view)
    }

    pub fn owns_tab(&self) -> bool {
        self.keyboard.owns_tab && self.keyboard.focused
    }

    pub fn is_touch_borrowed(&self) -> bool {
        self.touch_borrowed
    }

    pub fn is_used_by_touch(&self) -> bool {
        self.last_used == Some(PointerKind::Touch)
    }

    /// Whether a key is the last thing that was used, and no mouse is over the sandbox.
    pub fn is_used_by_keys(&self) -> bool {
        let has_mouse = self.over_hud.is_some()
            || self.hover.is_some_and(|(_, kind)| kind != PointerKind::Keys);
        self.last_used == Some(PointerKind::Keys) && !has_mouse
    }

    pub fn has_used_field(&self) -> bool {
        self.has_used_field
    }

    pub fn selection(&self) -> Option<Selection> {
        self.selection
    }

    /// Whether the visitor is interacting, which keeps the autopilot off.
    pub fn is_busy(&self) -> bool {
        !self.contacts.is_empty() || self.wheel.is_some() || self.selection.is_some()
    }

    /// A pick by touch also borrows touch, as the visitor clearly means to play.
    pub fn tool_picked(&mut self) {
        self.selection = None;
        self.touch_borrowed |= self.is_used_by_touch();
    }

    /// The point around which links are drawn: the newest press, or else the hovering pointer.
    pub fn focus(&self) -> Option<Vec2> {
        let pressed = self
            .contacts
            .iter()
            .rfind(|contact| !matches!(contact.role, Role::BorrowingTouch { .. }));
        pressed.map(|contact| contact.pointer.at).or(self.hover.map(|(at, _)| at))
    }

    /// The body to highlight.
    pub fn marked(&self) -> Option<BodyId> {
        self.carried().or(self.selection.map(Selection::body))
    }

    pub fn grip(&self, context: Context) -> CursorStyle {
        let is_real_pointer = |kind| kind != PointerKind::Keys;
        if self
            .contacts
            .iter()
            .any(|contact| is_real_pointer(contact.pointer.kind) && contact.body().is_some())
        {
            CursorStyle::Body
        } else if self.contacts.is_empty()
            && self.hover.is_some_and(|(at, kind)| {
                is_real_pointer(kind) && self.body_at(at, context).is_some()
            })
        {
            CursorStyle::OverBody
        } else {
            CursorStyle::Tool
        }
    }

    /// Catches up with outside changes to the field, such as a new size or a removed body.
    pub fn reconcile(&mut self, context: Context) {
        let world = context.world;
        if let Some(wheel) = &mut self.wheel {
            wheel.fit(context.visible);
        }
        if let Some((at, PointerKind::Keys)) = &mut self.hover {
            *at = at.inside(world.size(), 0.0);
        }
        self.selection = self.selection.filter(|selection| world.body(selection.body()).is_some());
        self.contacts
            .retain(|contact| contact.body().is_none_or(|body| world.body(body).is_some()));
        // The keyboard cursor has no physical position, so it follows the body that it carries.
        for contact in &mut self.contacts {
            if let (Role::Drag { body, offset }, PointerKind::Keys) =
                (contact.role, contact.pointer.kind)
                && let Some(body) = world.body(body)
            {
                contact.pointer.at = body.at - offset;
                self.hover = Some((contact.pointer.at, PointerKind::Keys));
            }
        }
    }

    /// Ends every drag, leaving each body where it is.
    pub fn put_down_bodies(&mut self) {
        for drag in self.take_drags() {
            self.put_down(&drag);
        }
    }

    pub(super) fn take_drags(&mut self) -> Vec<Contact> {
        self.contacts.extract_if(.., |contact| contact.body().is_some()).collect()
    }

    pub(super) fn cursor_position(&self, context: Context) -> Vec2 {
        self.hover.map_or(context.world.size() * 0.5, |(at, _)| at)
    }

    /// The body that a press would grab. Among several, the one that the keyboard reached wins.
    pub(super) fn body_at<'a>(&self, at: Vec2, context: Context<'a>) -> Option<&'a Body> {
        if !context.may_edit {
            return None;
        }
        let reached = self.keyboard.reached_body.and_then(|id| context.world.body(id));
        reached.filter(|body| body.at == at).or_else(|| context.world.body_at(at))
    }

    /// For a key or a HUD button, when the mouse may be anywhere. The wheel opens at the hover
    /// position, or at a mouse over the HUD for Tab, or else in the middle of the visible part.
    pub(super) fn open_wheel_by_command(&mut self, hold: Hold, context: Context) {
        let (pointer, anchor) = match self.hover {
            Some((at, PointerKind::Keys)) => (self.over_hud, Some(at)),
            Some((at, _)) => (Some(at), Some(at)),
            None if hold == Hold::Tab => (self.over_hud, self.over_hud),
            None => (self.over_hud, None),
        };
        self.open_wheel(Wheel::open(
            anchor.unwrap_or(context.visible.rect.centre()),
            pointer,
            hold,
            context,
        ));
    }

    pub(super) fn open_wheel(&mut self, wheel: Option<Wheel>) {
        if wheel.is_some() {
            self.end_gestures();
            self.wheel = wheel;
        }
    }

    /// A keyboard user picks the body up, and anyone else places it with their next press.
    fn move_selected(&mut self, context: Context) {
        let Some(body) =
            self.selection.take().and_then(|selection| context.world.body(selection.body()))
        else {
            return;
        };
        if self.last_used == Some(PointerKind::Keys) {
            self.pick_up_by_keys(body);
        } else {
            self.selection = Some(Selection::AwaitingPlace(body.id));
            self.intents.push(Intent::BodyAwaitsPlace(body.id));
        }
    }

    pub(super) fn pick_from_wheel(&mut self) {
        let picked = self.wheel.take().and_then(|wheel| wheel.view().highlighted);
        if let Some(tool) = picked {
            self.intents.push(Intent::SelectTool(tool));
        }
    }

    fn interrupt(&mut self) {
        self.end_gestures();
        self.wheel = None;
        self.keyboard.tab_held = false;
    }

    /// Pointers that are still down only hover until they are pressed again.
    fn end_gestures(&mut self) {
        while let Some(contact) = self.contacts.pop() {
            self.put_down(&contact);
        }
        self.ended_strokes.clear();
        self.selection = None;
        self.keyboard.release_arrows();
    }
}
