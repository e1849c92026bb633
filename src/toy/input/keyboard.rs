//! How the controller handles keys. The arrows and Space drive a virtual pointer, the keyboard
//! cursor, which follows the same rules as a mouse.

use super::key::Arrow;
use super::pointers::{Contact, Role};
use super::wheel::Hold;
use super::{Context, Controller, Intent, Key, Pointer, PointerButton, PointerKind, Selection};
use crate::engine::sim::{Body, BodyId, Vec2};

/// The pointer id of the keyboard cursor, the virtual pointer that the arrow keys move. No browser
/// gives this id to a real pointer.
const KEYS_ID: i32 = i32::MIN;
/// How far one press of an arrow key moves the keyboard cursor, in CSS pixels.
const NUDGE: f32 = 12.0;
/// How long an arrow key must be held before the keyboard cursor moves continuously, in seconds.
const GLIDE_DELAY: f32 = 0.14;
/// The keyboard cursor's initial and top speeds under a held arrow key, in CSS pixels per second.
const GLIDE_SPEED: (f32, f32) = (220.0, 700.0);
/// The keyboard cursor's acceleration under a held arrow key, in CSS pixels per second squared.
const GLIDE_ACCELERATION: f32 = 700.0;

/// What input handling remembers about the keyboard: the focus, what Tab does, and which keys are
/// held.
#[derive(Default)]
pub struct Keyboard {
    /// Whether the focus is inside the sandbox.
    pub focused: bool,
    /// Whether Tab opens the tool wheel, rather than moving the focus.
    pub owns_tab: bool,
    /// Whether Tab is down and its press was consumed, so that its repeats are consumed too.
    pub tab_held: bool,
    /// The body that the keyboard cursor last jumped to, with the B key or the Move button.
    pub reached_body: Option<BodyId>,
    /// Whether each arrow key is held, indexed by [`Arrow`].
    arrows: [bool; 4],
    /// How long the held arrow keys have been giving a direction, in seconds. The keyboard cursor
    /// speeds up as this grows.
    arrows_held_for: f32,
}

impl Keyboard {
    /// Treats every arrow key as released, which stops the keyboard cursor.
    pub fn release_arrows(&mut self) {
        self.arrows = [false; 4];
    }
}

impl Arrow {
    const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// Returns the unit vector for this arrow, with y pointing down.
    const fn direction(self) -> Vec2 {
        match self {
            Self::Left => Vec2::new(-1.0, 0.0),
            Self::Right => Vec2::new(1.0, 0.0),
            Self::Up => Vec2::new(0.0, -1.0),
            Self::Down => Vec2::new(0.0, 1.0),
        }
    }
}

impl Controller {
    /// Moves the keyboard cursor in the direction of the held arrow keys, for a frame that covers
    /// `seconds`.
    pub fn glide(&mut self, seconds: f32, context: Context) {
        let held = Arrow::ALL.into_iter().filter(|&arrow| self.keyboard.arrows[arrow as usize]);
        let direction = held.fold(Vec2::ZERO, |sum, arrow| sum + arrow.direction());
        self.keyboard.arrows_held_for =
            if direction == Vec2::ZERO { 0.0 } else { self.keyboard.arrows_held_for + seconds };
        let gliding_for = self.keyboard.arrows_held_for - GLIDE_DELAY;
        if gliding_for > 0.0 {
            let speed = (GLIDE_SPEED.0 + GLIDE_ACCELERATION * gliding_for).min(GLIDE_SPEED.1);
            self.move_cursor(direction * (speed * seconds / direction.length()), context);
        }
    }

    /// Returns the body that the keyboard cursor is carrying, if any.
    pub(super) fn carried(&self) -> Option<BodyId> {
        self.contacts.iter().find(|contact| contact.pointer.id == KEYS_ID)?.body()
    }

    /// Handles a key press, and returns whether it was consumed. `on_field` is false while one of
    /// the HUD's controls has the focus.
    pub(super) fn key_down(
        &mut self,
        key: Key,
        repeat: bool,
        on_field: bool,
        context: Context,
    ) -> bool {
        let intent = match key {
            // While a body's bar is open, Tab moves between its controls.
            Key::Tab if !on_field && self.selection.is_some() => return false,
            Key::Tab => return self.tab_down(repeat, context),
            Key::BackTab => {
                self.keyboard.owns_tab = false;
                return false;
            }
            Key::Tool(tool) if !context.tools.contains(&tool) => return false,
            Key::Undo | Key::Redo | Key::NextBody | Key::EditBody | Key::Delete
                if !context.may_edit =>
            {
                return false;
            }
            Key::Escape => return self.escape(context),
            // A focused HUD control keeps these keys for itself.
            Key::Arrow(_) | Key::Press | Key::Delete if !on_field && self.wheel.is_none() => {
                return false;
            }
            Key::Arrow(arrow) => {
                self.arrow_down(arrow, repeat, context);
                None
            }
            Key::Undo => Some(Intent::Undo),
            Key::Redo => Some(Intent::Redo),
            // The remaining keys ignore repeats, or a held T would flash through the themes and the
            // toggles would flicker.
            _ if repeat => None,
            Key::Tool(tool) => {
                self.wheel = None;
                Some(Intent::SelectTool(tool))
            }
            Key::Theme => Some(Intent::NextTheme),
            Key::Pause => Some(Intent::TogglePause),
            Key::Mute => Some(Intent::ToggleMute),
            Key::Help => Some(Intent::ToggleHelp),
            Key::Wheel => {
                self.toggle_wheel(context);
                None
            }
            Key::Press => self.press(context),
            Key::Delete => self.targeted_body(context).map(Intent::RemoveBody),
            Key::EditBody => {
                let body = self.targeted_body(context);
                self.put_down_bodies();
                self.selection = body.map(|body| Selection::Bar { body, by_keys: true });
                None
            }
            Key::NextBody => self.go_to_next_body(context),
        };
        if let Some(intent) = intent {
            self.intents.push(intent);
        }
        true
    }

    /// Handles a key release, which may end a press of the tool or pick a tool from the wheel.
    pub(super) fn key_up(&mut self, key: Key, context: Context) {
        match key {
            Key::Arrow(arrow) => self.keyboard.arrows[arrow as usize] = false,
            Key::Press if self.carried().is_none() => {
                self.pointer_up(self.keys_pointer(Vec2::ZERO, context), context)
            }
            Key::Tab | Key::BackTab => {
                self.keyboard.tab_held = false;
                if self.wheel.is_some_and(|wheel| wheel.hold() == Hold::Tab) {
                    self.pick_from_wheel();
                }
            }
            _ => {}
        }
    }

    /// Handles a press of Tab, which toggles the tool wheel if the sandbox has taken the key over
    /// from moving the focus. Returns whether the key was consumed.
    fn tab_down(&mut self, repeat: bool, context: Context) -> bool {
        if !repeat {
            self.keyboard.tab_held = self.owns_tab() && !context.tools.is_empty();
            if self.keyboard.tab_held && self.wheel.take().is_none() {
                self.open_wheel_by_command(Hold::Tab, context);
            }
        }
        self.keyboard.tab_held
    }

    /// Handles Escape, and returns whether it did anything. It does the first of these that
    /// applies: cancel the drags and any press that would add a body, close the tool wheel,
    /// deselect the body, or let Tab move the focus again.
    fn escape(&mut self, context: Context) -> bool {
        let pressed = self.contacts.len();
        let drags = self.take_drags();
        self.intents.extend(drags.iter().filter_map(Contact::body).map(Intent::ReturnBody));
        // A stroke has already had its effect, but a body drops only on release and so can be
        // cancelled.
        if context.tool.drops().is_some() {
            self.contacts.retain(|contact| contact.cursor().is_none());
        }
        self.contacts.len() < pressed
            || self.wheel.take().is_some()
            || self.selection.take().is_some()
            || std::mem::take(&mut self.keyboard.owns_tab)
    }

    /// Handles an arrow key, which turns the open tool wheel or else moves the keyboard cursor.
    fn arrow_down(&mut self, arrow: Arrow, repeat: bool, context: Context) {
        if let Some(wheel) = &mut self.wheel {
            return wheel.turn(
                if matches!(arrow, Arrow::Right | Arrow::Down) { 1 } else { -1 },
                context.tool,
            );
        }
        self.keyboard.arrows[arrow as usize] = true;
        // A stopped field has no frames to call `glide`, so key repeats move the cursor instead.
        if !repeat || !context.running {
            self.move_cursor(arrow.direction() * NUDGE, context);
        }
    }

    /// Closes the tool wheel, or opens it with the active tool highlighted.
    fn toggle_wheel(&mut self, context: Context) {
        if self.wheel.take().is_none() {
            self.open_wheel_by_command(Hold::Latched, context);
            if let Some(wheel) = &mut self.wheel {
                wheel.turn(0, context.tool);
            }
        }
    }

    /// Handles Space or Enter: picks from the open tool wheel, puts down a carried body, or presses
    /// at the keyboard cursor. Returns the announcement if that picked up a body.
    fn press(&mut self, context: Context) -> Option<Intent> {
        let pointer = self.keys_pointer(Vec2::ZERO, context);
        if self.wheel.is_some() {
            self.pick_from_wheel();
        } else if self.carried().is_some() {
            self.pointer_cancel(KEYS_ID);
        } else {
            self.pointer_down(pointer, PointerButton::Primary, context);
        }
        self.carried().map(Intent::BodyPickedUp)
    }

    /// Moves the keyboard cursor to `body`, and starts carrying it.
    pub(super) fn pick_up_by_keys(&mut self, body: &Body) {
        let pointer = Pointer { id: KEYS_ID, kind: PointerKind::Keys, at: body.at };
        self.hover = Some((body.at, PointerKind::Keys));
        self.keyboard.reached_body = Some(body.id);
        self.contacts.push(Contact::new(pointer, Role::Drag { body: body.id, offset: Vec2::ZERO }));
        self.intents.push(Intent::BodyPickedUp(body.id));
    }

    /// Returns the body that Delete and E act on: the carried or selected one, or else the one
    /// under the cursor.
    fn targeted_body(&self, context: Context) -> Option<BodyId> {
        self.marked().or_else(|| Some(self.body_at(self.hover?.0, context)?.id))
    }

    /// Moves the keyboard cursor to the next body, wrapping around. Returns the announcement, or
    /// `None` if there are no bodies.
    fn go_to_next_body(&mut self, context: Context) -> Option<Intent> {
        self.pointer_cancel(KEYS_ID);
        self.selection = None;
        let bodies = context.world.bodies();
        let is_here = |body: &Body| {
            Some(body.id) == self.keyboard.reached_body
                && self.hover.is_some_and(|(at, _)| at == body.at)
        };
        let here = bodies.iter().position(is_here);
        let next = bodies.get(here.map_or(0, |index| (index + 1) % bodies.len()))?;
        self.hover = Some((next.at, PointerKind::Keys));
        self.keyboard.reached_body = Some(next.id);
        Some(Intent::BodyReached(next.id))
    }

    /// Moves the keyboard cursor by an offset in CSS pixels.
    fn move_cursor(&mut self, by: Vec2, context: Context) {
        self.pointer_move(self.keys_pointer(by, context));
    }

    /// Returns the keyboard cursor as a pointer, moved by `offset` and clamped to the field.
    fn keys_pointer(&self, offset: Vec2, context: Context) -> Pointer {
        let pressed = self.contacts.iter().find(|contact| contact.pointer.id == KEYS_ID);
        let from = pressed.map_or(self.cursor_position(context), |contact| contact.pointer.at);
        Pointer {
            id: KEYS_ID,
            kind: PointerKind::Keys,
            at: (from + offset).inside(context.world.size(), 0.0),
        }
    }
}
