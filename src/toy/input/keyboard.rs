//! How the controller handles keys. The arrows and Space drive a virtual pointer, the keyboard
//! cursor, which follows the same rules as a mouse.

use super::key::Arrow;
use super::pointers::{Contact, Role};
use super::wheel::Hold;
use super::{Context, Controller, Intent, Key, Pointer, PointerButton, PointerKind, Selection};
use crate::engine::sim::{Body, BodyId, Vec2};

/// The keyboard cursor's id, which no browser gives to a real pointer.
const KEYS_ID: i32 = i32::MIN;
/// How far one press of an arrow key moves the cursor, in px.
const NUDGE: f32 = 12.0;
/// The seconds for which an arrow key is held before the cursor moves continuously.
const GLIDE_DELAY: f32 = 0.14;
/// The initial and top speeds, in px per second.
const GLIDE_SPEED: (f32, f32) = (220.0, 700.0);
/// In px per second².
const GLIDE_ACCELERATION: f32 = 700.0;

#[derive(Default)]
pub struct Keyboard {
    pub focused: bool,
    /// Whether Tab opens the tool wheel, rather than moving the focus.
    pub owns_tab: bool,
    /// Whether Tab is down and its press was consumed, so that its repeats are consumed too.
    pub tab_held: bool,
    /// The body that the cursor last jumped to, with the B key or the Move button.
    pub reached_body: Option<BodyId>,
    /// Whether each is held, indexed by [`Arrow`].
    arrows: [bool; 4],
    /// The seconds for which they have given a direction.
    arrows_held_for: f32,
}

impl Keyboard {
    pub fn release_arrows(&mut self) {
        self.arrows = [false; 4];
    }
}

impl Arrow {
    const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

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
    /// Moves the keyboard cursor under the held arrow keys, for a frame of `seconds`.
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

    pub(super) fn carried(&self) -> Option<BodyId> {
        self.contacts.iter().find(|contact| contact.pointer.id == KEYS_ID)?.body()
    }

    /// Returns whether the key was consumed, as do `tab_down` and `escape`.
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
            Key::Undo | Key::Redo | Key::NextBody | Key::EditBody | Key::Delete | Key::Fluid
                if !context.may_edit =>
            {
                return false;
            }
            Key::Escape => return self.escape(context),
            // A focused HUD control keeps these keys for itself.
            Key::Arrow(_) | Key::Press if !on_field && self.wheel.is_none() => return false,
            Key::Delete if !on_field && self.selection.is_none() => return false,
            Key::Arrow(arrow) => {
                self.arrow_down(arrow, repeat, context);
                None
            }
            Key::Undo => Some(Intent::Undo),
            Key::Redo => Some(Intent::Redo),
            // Otherwise a held T would flash through the themes, and the toggles would flicker.
            _ if repeat => None,
            Key::Tool(tool) => {
                self.wheel = None;
                Some(Intent::SelectTool(tool))
            }
            Key::Theme => Some(Intent::NextTheme),
            Key::Fluid => Some(Intent::ToggleFluid),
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

    pub(super) fn key_up(&mut self, key: Key, context: Context) {
        match key {
            Key::Arrow(arrow) => self.keyboard.arrows[arrow as usize] = false,
            Key::Press if self.carried().is_none() => {
                self.pointer_up(self.keys_pointer(Vec2::ZERO, context), context)
            }
            Key::Tab | Key::BackTab => {
                // The press that moved the focus here was not heard.
                if !std::mem::take(&mut self.keyboard.tab_held) {
                    self.last_used = Some(PointerKind::Keys);
                }
                if self.wheel.is_some_and(|wheel| wheel.hold() == Hold::Tab) {
                    self.pick_from_wheel();
                }
            }
            _ => {}
        }
    }

    fn tab_down(&mut self, repeat: bool, context: Context) -> bool {
        if !repeat {
            self.keyboard.tab_held = self.owns_tab() && !context.tools.is_empty();
            if self.keyboard.tab_held && self.wheel.take().is_none() {
                self.open_wheel_by_command(Hold::Tab, context);
            }
        }
        self.keyboard.tab_held
    }

    /// Does the first that applies: cancels drags and pending drops, closes the tool wheel,
    /// deselects the body, or lets Tab move the focus again.
    fn escape(&mut self, context: Context) -> bool {
        let pressed = self.contacts.len();
        let drags = self.take_drags();
        self.intents.extend(drags.iter().filter_map(Contact::body).map(Intent::ReturnBody));
        // A stroke has already acted, but a body drops only on release and so can be cancelled.
        if context.tool.drops().is_some() {
            self.contacts.retain(|contact| contact.cursor().is_none());
        }
        self.contacts.len() < pressed
            || self.wheel.take().is_some()
            || self.selection.take().is_some()
            || std::mem::take(&mut self.keyboard.owns_tab)
    }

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

    fn toggle_wheel(&mut self, context: Context) {
        if self.wheel.take().is_none() {
            self.open_wheel_by_command(Hold::Latched, context);
            if let Some(wheel) = &mut self.wheel {
                wheel.turn(0, context.tool);
            }
        }
    }

    /// Returns the announcement if the press picked up a body.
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

    pub(super) fn pick_up_by_keys(&mut self, body: &Body) {
        let pointer = Pointer { id: KEYS_ID, kind: PointerKind::Keys, at: body.at };
        self.hover = Some((body.at, PointerKind::Keys));
        self.keyboard.reached_body = Some(body.id);
        self.contacts.push(Contact::new(pointer, Role::Drag { body: body.id, offset: Vec2::ZERO }));
        self.intents.push(Intent::BodyPickedUp(body.id));
    }

    /// The body that Delete and E act on.
    fn targeted_body(&self, context: Context) -> Option<BodyId> {
        self.marked().or_else(|| Some(self.body_at(self.hover?.0, context)?.id))
    }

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

    fn move_cursor(&mut self, by: Vec2, context: Context) {
        self.pointer_move(self.keys_pointer(by, context));
    }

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
