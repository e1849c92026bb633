//! The input [`Controller`]: its state, its event dispatch, and the queries that the toy makes of
//! it.

use super::keyboard::Keyboard;
use super::pointers::{Contact, Role, Tap};
use super::wheel::{Hold, Wheel};
use super::{Event, Intent, PointerKind, VisiblePart, WheelView};
use crate::engine::sim::{Body, BodyId, Cursor, Vec2, World};
use crate::tables::tool::{Tool, Toolbox};

/// The read-only view of the sandbox that the [`Controller`] needs to interpret an event.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The simulation, which gives the field's size and the bodies that a pointer can grab.
    pub world: &'a World,
    /// The part of the field that is on screen, which the tool wheel must stay inside.
    pub visible: VisiblePart,
    /// The active tool.
    pub tool: Tool,
    /// The tools that the visitor can pick from. It is empty if they have no choice.
    pub tools: Toolbox,
    /// Whether the visitor may select, move and remove bodies, and undo. It is false while locked.
    pub may_edit: bool,
    /// The time of the event, in seconds from any fixed origin.
    pub now: f64,
    /// Whether the field is running, so that [`Controller::glide`] is called on every frame.
    pub running: bool,
    /// Whether fingers scroll the page until one taps the field.
    pub touch_scrolls: bool,
}

/// What the mouse is holding or hovering over, which decides the CSS cursor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CursorStyle {
    /// The pointer uses the active tool.
    #[default]
    Tool,
    /// The pointer is hovering over a body that it could drag.
    OverBody,
    /// The pointer is holding a body.
    Body,
    /// The pointer can do nothing, because the active tool adds bodies and the `locked` option
    /// forbids that.
    Nothing,
}

/// The body that the visitor has selected, and what it is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    /// The body's bar of controls is open. `by_keys` is whether a key opened it.
    Bar { body: BodyId, by_keys: bool },
    /// The visitor has pressed this body's Move button, and their next press on the field places
    /// it.
    AwaitingPlace(BodyId),
}

impl Selection {
    /// Returns the id of the selected black hole or repulsor.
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
    /// The pointers that are pressed, oldest first.
    pub(super) contacts: Vec<Contact>,
    /// The position and kind of the pointer that can hover: a mouse, a pen or the keyboard cursor.
    pub(super) hover: Option<(Vec2, PointerKind)>,
    /// The last movement of each tool press that ended between two simulation steps, kept so that
    /// the next step still applies it.
    pub(super) ended_strokes: Vec<Cursor>,
    /// The tool wheel, if it is open.
    pub(super) wheel: Option<Wheel>,
    /// The body whose bar of controls is open, or that is waiting for a press to place it.
    pub(super) selection: Option<Selection>,
    /// The mouse's position while it is over the HUD, in the field's CSS pixels.
    pub(super) over_hud: Option<Vec2>,
    /// The kind of device that the visitor last pressed with.
    pub(super) last_used: Option<PointerKind>,
    /// The previous tap, kept to detect a double tap.
    pub(super) last_tap: Option<Tap>,
    /// Whether the visitor has switched touch from scrolling the page to using the tool.
    pub(super) touch_borrowed: bool,
    /// Whether a finger has just tapped, and will set `touch_borrowed` if the browser confirms the
    /// tap with a click event.
    pub(super) may_borrow_touch: bool,
    /// The state of the keyboard: the focus, what Tab does, and which arrow keys are held.
    pub(super) keyboard: Keyboard,
    /// The intents that are waiting to be run, oldest first.
    pub(super) intents: Vec<Intent>,
}

impl Controller {
    /// Updates the state for `event`, and queues any intents that result. Returns whether it was a
    /// key press that the sandbox consumed, so that the browser should not also act on it.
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

    /// Removes and returns the oldest queued intent.
    pub fn next_intent(&mut self) -> Option<Intent> {
        if self.intents.is_empty() { None } else { Some(self.intents.remove(0)) }
    }

    /// Appends a cursor for each pointer that is applying `tool`, pressed or hovering. There are
    /// none while the tool wheel is open.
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

    /// Appends the cursors (the points where `tool` acts) for one simulation step. Unlike
    /// [`Controller::cursors`], this consumes the movement so far, so that each part of a pointer's
    /// path is applied once.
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

    /// Returns what the UI needs to draw the tool wheel, if it is open.
    pub fn wheel(&self) -> Option<WheelView> {
        self.wheel.as_ref().map(Wheel::view)
    }

    /// Whether Tab opens the tool wheel, rather than moving the focus.
    pub fn owns_tab(&self) -> bool {
        self.keyboard.owns_tab && self.keyboard.focused
    }

    /// Whether the visitor has switched touch from scrolling the page to using the tool.
    pub fn is_touch_borrowed(&self) -> bool {
        self.touch_borrowed
    }

    /// Whether the last press was made with a finger.
    pub fn is_used_by_touch(&self) -> bool {
        self.last_used == Some(PointerKind::Touch)
    }

    /// Returns the body whose bar of controls is open, or that is waiting for a press to place it.
    pub fn selection(&self) -> Option<Selection> {
        self.selection
    }

    /// Whether the visitor is interacting: a pointer is pressed, the tool wheel is open or a body
    /// is selected. This keeps the automatic cursor off.
    pub fn is_busy(&self) -> bool {
        !self.contacts.is_empty() || self.wheel.is_some() || self.selection.is_some()
    }

    /// Deselects any body after a tool is picked. A pick by touch also switches touch from
    /// scrolling to using the tool, as the visitor clearly means to play.
    pub fn tool_picked(&mut self) {
        self.selection = None;
        self.touch_borrowed |= self.is_used_by_touch();
    }

    /// Returns the point around which lines are drawn between particles: the newest pressed
    /// pointer, or else the hovering one.
    pub fn focus(&self) -> Option<Vec2> {
        let pressed = self
            .contacts
            .iter()
            .rfind(|contact| !matches!(contact.role, Role::BorrowingTouch { .. }));
        pressed.map(|contact| contact.pointer.at).or(self.hover.map(|(at, _)| at))
    }

    /// Returns the body to highlight: the one that the keyboard is carrying, or else the selected
    /// one.
    pub fn marked(&self) -> Option<BodyId> {
        self.carried().or(self.selection.map(Selection::body))
    }

    /// Returns whether a mouse, pen or finger is holding a body, hovering over one, or neither,
    /// which decides the CSS cursor.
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

    /// Brings the state up to date with outside changes to the field, such as a new size or a
    /// removed body.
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

    /// Removes and returns the pressed pointers that are holding a body.
    pub(super) fn take_drags(&mut self) -> Vec<Contact> {
        self.contacts.extract_if(.., |contact| contact.body().is_some()).collect()
    }

    /// Returns the hover position, or the centre of the field if nothing is hovering.
    pub(super) fn cursor_position(&self, context: Context) -> Vec2 {
        self.hover.map_or(context.world.size() * 0.5, |(at, _)| at)
    }

    /// Returns the body that a press at `at` would grab, or `None` if the sandbox is locked. Where
    /// bodies overlap, the one that the keyboard cursor has jumped to wins.
    pub(super) fn body_at<'a>(&self, at: Vec2, context: Context<'a>) -> Option<&'a Body> {
        if !context.may_edit {
            return None;
        }
        let reached = self.keyboard.reached_body.and_then(|id| context.world.body(id));
        reached.filter(|body| body.at == at).or_else(|| context.world.body_at(at))
    }

    /// Opens the tool wheel for a key or a HUD button, when the mouse may be anywhere.
    ///
    /// The wheel opens at the hover position. Without one, it opens at the mouse if Tab is pressed
    /// with the mouse over the HUD, and otherwise in the centre of the field's on-screen part.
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

    /// Ends every gesture and shows `wheel`. Does nothing if it is `None`.
    pub(super) fn open_wheel(&mut self, wheel: Option<Wheel>) {
        if wheel.is_some() {
            self.end_gestures();
            self.wheel = wheel;
        }
    }

    /// Starts moving the selected body, after its Move button is pressed. A keyboard user picks the
    /// body up, and anyone else places it with their next press.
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

    /// Closes the tool wheel, and selects its highlighted tool, if any.
    pub(super) fn pick_from_wheel(&mut self) {
        let picked = self.wheel.take().and_then(|wheel| wheel.view().highlighted);
        if let Some(tool) = picked {
            self.intents.push(Intent::SelectTool(tool));
        }
    }

    /// Ends every gesture, and closes the tool wheel without selecting a tool.
    fn interrupt(&mut self) {
        self.end_gestures();
        self.wheel = None;
        self.keyboard.tab_held = false;
    }

    /// Ends every tool press and body drag where it is, deselects any body and releases the arrow
    /// keys. Pointers that are still down only hover until they are pressed again.
    fn end_gestures(&mut self) {
        while let Some(contact) = self.contacts.pop() {
            self.put_down(&contact);
        }
        self.ended_strokes.clear();
        self.selection = None;
        self.keyboard.release_arrows();
    }
}
