use super::keyboard::Keyboard;
use super::pointers::{Contact, Role, Tap};
use super::wheel::{Hold, Wheel};
use super::{Command, Event, PointerKind, VisiblePart, WheelView};
use crate::sim::{Body, BodyId, Cursor, Vec2, World};
use crate::tool::{Tool, Toolbox};

/// What the controller may know of the rest of the sandbox.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub world: &'a World,
    pub visible: VisiblePart,
    pub tool: Tool,
    pub tools: Toolbox,
    /// Whether the bodies are the visitor's to touch.
    pub may_edit: bool,
    /// Seconds, from any origin.
    pub now: f64,
    /// Frames are coming, so [`Controller::glide`] will be called.
    pub running: bool,
    /// Fingers scroll the page until one taps the field.
    pub touch_scrolls: bool,
}

/// What the mouse has, or could have, in hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grip {
    #[default]
    Tool,
    OverBody,
    Body,
    /// The tool is one that a locked sandbox keeps from its visitor.
    Nothing,
}

/// A body that has been clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    /// Its bar is open.
    Bar { body: BodyId, by_keys: bool },
    /// Move has been pressed, and the next press says where to.
    AwaitingPlace(BodyId),
}

impl Selection {
    pub const fn body(self) -> BodyId {
        match self {
            Self::Bar { body, .. } | Self::AwaitingPlace(body) => body,
        }
    }
}

/// The state of every pointer and key. [`pointers`](super::pointers) and
/// [`keyboard`](super::keyboard) hold its transitions.
#[derive(Default)]
pub struct Controller {
    pub(super) contacts: Vec<Contact>,
    /// The cursor that is not pressed: a mouse's, a pen's or the arrow keys'.
    pub(super) hover: Option<(Vec2, PointerKind)>,
    /// Strokes that ended before a step could see their last stretch.
    pub(super) ended_strokes: Vec<Cursor>,
    pub(super) wheel: Option<Wheel>,
    pub(super) selection: Option<Selection>,
    /// Where the mouse is while it is over the HUD.
    pub(super) over_hud: Option<Vec2>,
    /// What the visitor last pressed with.
    pub(super) last_used: Option<PointerKind>,
    pub(super) last_tap: Option<Tap>,
    /// A tap has taken touch over from the page's scrolling.
    pub(super) engaged: bool,
    /// A finger has just lifted that will take touch over, if the browser too calls that a tap.
    pub(super) may_engage: bool,
    pub(super) keyboard: Keyboard,
    pub(super) commands: Vec<Command>,
}

impl Controller {
    /// Returns whether the event was ours, so that the browser should not also act on it.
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
            Event::Click => self.engaged |= std::mem::take(&mut self.may_engage),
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
            Event::ResumeScrolling => self.engaged = false,
            Event::OpenWheel => self.open_wheel_by_command(Hold::Latched, context),
            Event::MoveSelected => self.move_selected(context),
            Event::PressedWith(kind) => self.last_used = Some(kind),
            Event::OverHud(at) => self.over_hud = Some(at),
        }
        false
    }

    pub fn next_command(&mut self) -> Option<Command> {
        (!self.commands.is_empty()).then(|| self.commands.remove(0))
    }

    /// Appends a cursor for each pointer whose tool acts now.
    pub fn cursors(&self, tool: Tool, cursors: &mut Vec<Cursor>) {
        if self.wheel.is_some() {
            return;
        }
        cursors.extend(
            self.contacts
                .iter()
                .filter(|contact| !contact.holds_back(tool))
                .filter_map(Contact::cursor),
        );
        // A finger that draws does not stop a mouse from hovering, but a press by the mouse does.
        let hovering = self.contacts.iter().all(|contact| {
            contact.pointer.kind == PointerKind::Touch && contact.cursor().is_some()
        });
        cursors.extend(self.hover.filter(|_| hovering).map(|(at, _)| Cursor::resting(at, false)));
    }

    /// Like [`Controller::cursors`], for a step: each stretch of a stroke is given out once.
    pub fn take_cursors(&mut self, tool: Tool, cursors: &mut Vec<Cursor>) {
        self.cursors(tool, cursors);
        if !self.ended_strokes.is_empty() {
            cursors.retain(|cursor| cursor.pressed);
            cursors.append(&mut self.ended_strokes);
        }
        for contact in self.contacts.iter_mut().filter(|contact| !contact.holds_back(tool)) {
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

    pub fn is_engaged(&self) -> bool {
        self.engaged
    }

    /// Whether the last press was a finger's.
    pub fn is_used_by_touch(&self) -> bool {
        self.last_used == Some(PointerKind::Touch)
    }

    pub fn selection(&self) -> Option<Selection> {
        self.selection
    }

    /// Whether anybody has a hand on the field.
    pub fn is_busy(&self) -> bool {
        !self.contacts.is_empty() || self.wheel.is_some() || self.selection.is_some()
    }

    /// Follows the choice of a tool, however it was made. Whoever picks one by touch means to play.
    pub fn tool_picked(&mut self) {
        self.selection = None;
        self.engaged |= self.is_used_by_touch();
    }

    /// Where links gather: at the newest pressed pointer, or else the hovering one.
    pub fn focus(&self) -> Option<Vec2> {
        let pressed =
            self.contacts.iter().rfind(|contact| !matches!(contact.role, Role::Waking { .. }));
        pressed.map(|contact| contact.pointer.at).or(self.hover.map(|(at, _)| at))
    }

    /// The body that the keyboard carries, or that is selected.
    pub fn marked(&self) -> Option<BodyId> {
        self.carried().or(self.selection.map(Selection::body))
    }

    pub fn grip(&self, context: Context) -> Grip {
        let by_hand = |kind| kind != PointerKind::Keys;
        if self
            .contacts
            .iter()
            .any(|contact| by_hand(contact.pointer.kind) && contact.body().is_some())
        {
            Grip::Body
        } else if self.contacts.is_empty()
            && self
                .hover
                .is_some_and(|(at, kind)| by_hand(kind) && self.body_at(at, context).is_some())
        {
            Grip::OverBody
        } else {
            Grip::Tool
        }
    }

    /// Follows a change to the field that did not come from here: a new size, or fewer bodies.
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
        // No hand holds the keys' cursor in place, so it goes where its body has gone.
        for contact in &mut self.contacts {
            if let (Role::Drag { body, grip }, PointerKind::Keys) =
                (contact.role, contact.pointer.kind)
                && let Some(body) = world.body(body)
            {
                contact.pointer.at = body.at - grip;
                self.hover = Some((contact.pointer.at, PointerKind::Keys));
            }
        }
    }

    /// Ends every drag where it is.
    pub fn put_down_bodies(&mut self) {
        self.take_drags().iter().for_each(|drag| self.put_down(drag));
    }

    pub(super) fn take_drags(&mut self) -> Vec<Contact> {
        self.contacts.extract_if(.., |contact| contact.body().is_some()).collect()
    }

    pub(super) fn cursor(&self, context: Context) -> Vec2 {
        self.hover.map_or(context.world.size() * 0.5, |(at, _)| at)
    }

    /// The body that a hand at this point would take. Where several are, that is the one that the
    /// keys have gone to.
    pub(super) fn body_at<'a>(&self, at: Vec2, context: Context<'a>) -> Option<&'a Body> {
        if !context.may_edit {
            return None;
        }
        let reached = self.keyboard.reached_body.and_then(|id| context.world.body(id));
        reached.filter(|body| body.at == at).or_else(|| context.world.body_at(at))
    }

    /// By a key or a button. The pointer that may come to steer it can be anywhere.
    pub(super) fn open_wheel_by_command(&mut self, hold: Hold, context: Context) {
        let (pointer, anchor) = match self.hover {
            Some((at, PointerKind::Keys)) => (self.over_hud, Some(at)),
            Some((at, _)) => (Some(at), Some(at)),
            None => (self.over_hud, self.over_hud.filter(|_| hold == Hold::Tab)),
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

    fn move_selected(&mut self, context: Context) {
        let Some(body) =
            self.selection.take().and_then(|selection| context.world.body(selection.body()))
        else {
            return;
        };
        if self.last_used == Some(PointerKind::Keys) {
            self.lift_by_keys(body);
        } else {
            self.selection = Some(Selection::AwaitingPlace(body.id));
            self.commands.push(Command::BodyAwaitsPlace(body.id));
        }
    }

    /// Closes the wheel, picking its highlighted tool.
    pub(super) fn pick_from_wheel(&mut self) {
        let picked = self.wheel.take().and_then(|wheel| wheel.view().highlighted);
        self.commands.extend(picked.map(Command::SelectTool));
    }

    fn interrupt(&mut self) {
        self.end_gestures();
        self.wheel = None;
        self.keyboard.tab_held = false;
    }

    /// Ends every stroke and drag where it is. What their pointers do until lifted is only hover.
    fn end_gestures(&mut self) {
        while let Some(contact) = self.contacts.pop() {
            self.put_down(&contact);
        }
        self.ended_strokes.clear();
        self.selection = None;
        self.keyboard.release_arrows();
    }
}
