//! Connects the input controller to the rest of the toy, and tracks which panel is open.

use super::effects::Effects;
use super::setup::Setup;
use super::{Panel, SelectedBody, SideEffect, Status, Urgency};
use crate::engine::field::{Field, Player};
use crate::engine::sim::{Body, BodyId, Cursor};
use crate::interface::RunState;
use crate::tables::labels::{Argument, Label};
use crate::tables::modes::{Input, Touch};
use crate::tables::sound::Cue;
use crate::tables::text::rounded;
use crate::tables::tool::{Tool, ToolAccess, Toolbox};
use crate::toy::input::{
    Context, Controller, CursorStyle, Event, Intent, Key, Selection, VisiblePart, WheelView,
};

/// The state of the visitor's pointers and keys, and the panel that they have open.
#[derive(Default)]
pub struct VisitorInput {
    controller: Controller,
    panel: Option<Panel>,
    /// `None` means the whole field.
    visible_part: Option<VisiblePart>,
    /// Refilled by [`VisitorInput::player`], so that a frame allocates nothing.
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

    /// Whether anything is showing that must be kept within the visible part.
    pub fn has_overlay(&self, setup: &Setup) -> bool {
        self.has_wheel_open()
            || self.panel.is_some()
            || self.selected_body().is_some()
            || self.has_borrowed_touch(setup)
    }

    /// Whether the visitor is using touch, and the field keeps the browser from acting on any
    /// touch.
    pub fn captures_touches(&self, setup: &Setup) -> bool {
        let options = setup.options();
        options.input() == Input::Full
            && options.touch() == Touch::Draw
            && self.controller.is_used_by_touch()
    }

    pub fn set_visible_part(&mut self, part: Option<VisiblePart>) {
        self.visible_part = part;
    }

    /// `now` is in seconds. Returns whether to prevent the browser's default action.
    pub fn handle(
        &mut self,
        event: Event,
        now: f64,
        field: &Field,
        setup: &Setup,
        effects: &mut Effects,
    ) -> bool {
        // Escape or a press on the field closes a panel. Until then, Tab moves between its
        // controls.
        match (self.panel, event) {
            (Some(_), Event::KeyDown { key: Key::Escape, .. }) => {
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
        self.panel.take_if(|_| matches!(event, Event::Down(..)));
        self.announce_wheel(wheel, effects);
        taken
    }

    pub fn next_intent(&mut self) -> Option<Intent> {
        self.controller.next_intent()
    }

    /// At most 0.1 seconds count, so that a late frame does not make the keyboard cursor jump.
    pub fn glide(&mut self, seconds: f64, field: &Field, setup: &Setup) {
        self.controller.glide(seconds.min(0.1) as f32, self.context(field, setup, 0.0));
    }

    pub fn put_down_bodies(&mut self) {
        self.controller.put_down_bodies();
    }

    pub fn note_tool_picked(&mut self) {
        self.controller.tool_picked();
    }

    pub fn take_cursors(&mut self, tool: Tool, cursors: &mut Vec<Cursor>) {
        self.controller.take_cursors(tool, cursors);
    }

    /// Returns what the field should draw for the visitor, after dropping any removed body.
    pub fn player(&mut self, field: &Field, setup: &Setup) -> &Player {
        self.controller.reconcile(self.context(field, setup, 0.0));
        self.player.cursors.clear();
        // The tool's cursor is not drawn without full input, where the page keeps its own cursor,
        // or over a body, where the browser shows a hand.
        let is_drawn = matches!(self.grip(field, setup), CursorStyle::Tool | CursorStyle::Body);
        if is_drawn && setup.options().input() == Input::Full {
            self.controller.cursors(setup.settings().tool, &mut self.player.cursors);
        }
        self.player.focus = self.controller.focus();
        self.player.marked = self.controller.marked();
        self.player.is_busy = self.controller.is_busy();
        &self.player
    }

    pub fn complete_status(&self, status: Status, field: &Field, setup: &Setup) -> Status {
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
            uses_keys: self.controller.is_used_by_keys(),
            has_used_field: self.controller.has_used_field(),
            visible_part: self.visible_part,
            ..status
        }
    }

    fn has_borrowed_touch(&self, setup: &Setup) -> bool {
        setup.options().touch() == Touch::Scroll && self.controller.is_touch_borrowed()
    }

    fn grip(&self, field: &Field, setup: &Setup) -> CursorStyle {
        if !setup.options().lets_visitor_use(setup.settings().tool) {
            return CursorStyle::Nothing;
        }
        self.controller.grip(self.context(field, setup, 0.0))
    }

    fn body_bar(&self, field: &Field) -> Option<SelectedBody> {
        let Selection::Bar { body, by_keys } = self.controller.selection()? else { return None };
        let &Body { kind, at, mass, .. } = field.world().body(body)?;
        // The mass is rounded to the slider's steps, so that a growing black hole does not change
        // the status on every frame.
        let mass = rounded(mass, 1) as f32;
        let radius = kind.radius(mass) * kind.scale_in(field.world().size().shorter_side());
        Some(SelectedBody { body, kind, at, radius, mass, takes_focus: by_keys })
    }

    /// Opening the wheel also closes any panel.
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
            has_panel: self.panel.is_some(),
            touch_scrolls: options.touch() == Touch::Scroll,
        }
    }
}
