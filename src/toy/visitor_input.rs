//! The visitor's pointers and keys, and the panel that they have open.

use super::effects::Effects;
use super::setup::Setup;
use super::{BodyBar, Panel, SideEffect, Status, Urgency};
use crate::field::{Field, Player, RunState};
use crate::input::{
    Command, Context, Controller, Event, Grip, Key, Selection, VisiblePart, WheelView,
};
use crate::labels::{Argument, Label};
use crate::options::{Input, Touch};
use crate::sim::{Body, BodyId, Cursor};
use crate::sound::Cue;
use crate::text::rounded;
use crate::tool::{Tool, ToolAccess, Toolbox};

#[derive(Default)]
pub struct VisitorInput {
    controller: Controller,
    panel: Option<Panel>,
    /// `None` is all of the field.
    visible_part: Option<VisiblePart>,
    /// Reused, so that a steady frame allocates nothing.
    player: Player,
}

impl VisitorInput {
    pub fn panel(&self) -> Option<Panel> {
        self.panel
    }

    pub fn set_panel(&mut self, panel: Option<Panel>) {
        self.panel = panel;
    }

    pub fn selected_body(&self) -> Option<BodyId> {
        self.controller.selection().map(Selection::body)
    }

    pub fn has_wheel_open(&self) -> bool {
        self.controller.wheel().is_some()
    }

    pub fn has_overlay(&self, setup: &Setup) -> bool {
        self.has_wheel_open()
            || self.panel.is_some()
            || self.selected_body().is_some()
            || self.has_borrowed_touch(setup)
    }

    pub fn takes_fingers(&self, setup: &Setup) -> bool {
        let options = setup.options();
        options.input() == Input::Full
            && options.touch() == Touch::Draw
            && self.controller.is_used_by_touch()
    }

    pub fn set_visible_part(&mut self, part: Option<VisiblePart>) {
        self.visible_part = part;
    }

    /// Takes an event from the browser. Returns whether the browser should leave it at that.
    pub fn handle(
        &mut self,
        event: Event,
        now: f64,
        field: &Field,
        setup: &Setup,
        effects: &mut Effects,
    ) -> bool {
        // An open panel is closed by Escape or a press on the field, and keeps Tab for its controls.
        match (self.panel, event) {
            (Some(_), Event::Down(..) | Event::KeyDown { key: Key::Escape, .. }) => {
                self.panel = None;
                return true;
            }
            (Some(_), Event::KeyDown { key: Key::Tab, .. }) => return false,
            (_, Event::KeyDown { key: Key::Theme, .. }) if setup.next_theme().is_none() => {
                return false;
            }
            (_, Event::Blur) => self.panel = None,
            _ => {}
        }
        let wheel = self.controller.wheel();
        let taken = self.controller.handle(event, self.context(field, setup, now));
        self.announce_wheel(wheel, effects);
        taken
    }

    /// The oldest thing that the visitor has asked for, and that has not been done.
    pub fn next_command(&mut self) -> Option<Command> {
        self.controller.next_command()
    }

    /// Moves the keys' cursor along the held arrows, for a frame of `seconds`.
    pub fn glide(&mut self, seconds: f64, field: &Field, setup: &Setup) {
        self.controller.glide(seconds.min(0.1) as f32, self.context(field, setup, 0.0));
    }

    /// Ends every drag where it is.
    pub fn put_down_bodies(&mut self) {
        self.controller.put_down_bodies();
    }

    pub fn note_tool_picked(&mut self) {
        self.controller.tool_picked();
    }

    /// Appends the cursors that act in one step.
    pub fn take_cursors(&mut self, tool: Tool, cursors: &mut Vec<Cursor>) {
        self.controller.take_cursors(tool, cursors);
    }

    /// Lets go of whatever has left the field, and returns what the field should show of the visitor.
    pub fn player(&mut self, field: &Field, setup: &Setup) -> &Player {
        self.controller.reconcile(self.context(field, setup, 0.0));
        self.player.cursors.clear();
        // A backdrop leaves the page its own cursor, and over a body the browser shows a hand.
        let is_drawn = matches!(self.grip(field, setup), Grip::Tool | Grip::Body);
        if is_drawn && setup.options().input() == Input::Full {
            self.controller.cursors(setup.settings().tool, &mut self.player.cursors);
        }
        self.player.focus = self.controller.focus();
        self.player.marked = self.controller.marked();
        self.player.is_busy = self.controller.is_busy();
        &self.player
    }

    /// `status`, with all that the hand has a say in.
    pub fn fill_in(&self, status: Status, field: &Field, setup: &Setup) -> Status {
        let touch_borrowed = self.has_borrowed_touch(setup);
        let body_bar = self.body_bar(field);
        Status {
            wheel: self.controller.wheel(),
            long_press: self.controller.long_press(),
            panel: self.panel,
            grip: self.grip(field, setup),
            body_bar,
            holds_body: self.controller.marked().is_some() && body_bar.is_none(),
            owns_tab: self.controller.owns_tab() && self.panel.is_none(),
            touch: if touch_borrowed { Touch::Draw } else { status.touch },
            touch_borrowed,
            visible_part: self.visible_part,
            ..status
        }
    }

    fn has_borrowed_touch(&self, setup: &Setup) -> bool {
        setup.options().touch() == Touch::Scroll && self.controller.is_engaged()
    }

    fn grip(&self, field: &Field, setup: &Setup) -> Grip {
        if !setup.options().lets_visitor_use(setup.settings().tool) {
            return Grip::Nothing;
        }
        self.controller.grip(self.context(field, setup, 0.0))
    }

    fn body_bar(&self, field: &Field) -> Option<BodyBar> {
        let Selection::Bar { body, by_keys } = self.controller.selection()? else { return None };
        let &Body { kind, at, mass, .. } = field.world().body(body)?;
        // In the slider's steps, so that a growing hole does not change the status on every frame.
        let mass = rounded(mass, 1) as f32;
        let radius = kind.radius(mass) * kind.scale_in(field.world().size().shorter_side());
        Some(BodyBar { body, kind, at, radius, mass, takes_focus: by_keys })
    }

    fn announce_wheel(&mut self, before: Option<WheelView>, effects: &mut Effects) {
        match (before, self.controller.wheel()) {
            (None, Some(_)) => {
                self.panel = None;
                effects.push(SideEffect::Sound(Cue::WheelOpen));
                effects.say(Urgency::Spoken, Label::Wheel, Argument::None);
            }
            (Some(before), Some(WheelView { highlighted: Some(tool), .. }))
                if before.highlighted != Some(tool) =>
            {
                effects.push(SideEffect::Sound(Cue::Tick));
                effects.say(Urgency::Spoken, tool.row().label, Argument::None);
            }
            _ => {}
        }
    }

    fn context<'a>(&self, field: &'a Field, setup: &Setup, now: f64) -> Context<'a> {
        let (options, tool) = (setup.options(), setup.settings().tool);
        let has_choice = options.tool_access(tool) == ToolAccess::Choice;
        Context {
            world: field.world(),
            visible: self.visible_part.unwrap_or(VisiblePart::whole(field.world().size())),
            tool,
            tools: if has_choice { options.toolbox() } else { Toolbox::of([]) },
            may_edit: options.lets_visitor_edit(),
            now,
            running: field.run_state() == RunState::Running,
            touch_scrolls: options.touch() == Touch::Scroll,
        }
    }
}
