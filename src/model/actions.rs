//! What the visitor does, on the field or in the HUD.

use super::{Model, Panel, RunState, Setting, SideEffect, Urgency};
use crate::input::{Command, Event, Key, WheelView};
use crate::labels::{Argument, Label};
use crate::options::Hud;
use crate::scene::Scene;
use crate::sim::Vec2;
use crate::sound::Cue;
use crate::tool::Tool;

/// A use of one of the HUD's controls.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Does what a key does.
    Command(Command),
    SetForce(f32),
    OpenWheel,
    ResumeScrolling,
    Reset,
    ClearBodies,
    Toggle(Panel),
    /// A preset, or a recent arrangement.
    Load(Scene),
    /// `None` is a classic field.
    SetDensity(Option<usize>),
}

impl Action {
    /// Whether the visitor will want to see the field next.
    fn is_for_the_field(&self) -> bool {
        matches!(
            self,
            Self::Command(Command::SelectTool(_))
                | Self::Reset
                | Self::ClearBodies
                | Self::Load(_)
                | Self::SetDensity(_)
        )
    }
}

/// Below this size the stylesheet's menu covers the field.
const WIDE_LAYOUT: Vec2 = Vec2::new(760.0, 416.0);

impl Model {
    /// Takes an event from the browser. Returns whether the browser should leave it at that.
    pub fn handle(&mut self, event: Event, now: f64) -> bool {
        if let Some(taken) = self.handle_over_panel(event) {
            return taken;
        }
        let wheel = self.controller.wheel();
        let taken =
            self.with_controller(now, |controller, context| controller.handle(event, context));
        self.follow_wheel(wheel);
        if self.run_state() != RunState::Running {
            self.dab();
        }
        self.emit(SideEffect::Redraw);
        taken
    }

    /// An open panel is closed by Escape or a press on the field, and keeps Tab for its controls.
    fn handle_over_panel(&mut self, event: Event) -> Option<bool> {
        self.panel?;
        match event {
            Event::Down(..) | Event::KeyDown { key: Key::Escape, .. } => self.panel = None,
            Event::KeyDown { key: Key::Tab, .. } => return Some(false),
            Event::Blur => {
                self.panel = None;
                return None;
            }
            _ => return None,
        }
        Some(true)
    }

    fn follow_wheel(&mut self, before: Option<WheelView>) {
        match (before, self.controller.wheel()) {
            (None, Some(_)) => {
                self.panel = None;
                self.emit(SideEffect::Sound(Cue::WheelOpen));
                self.say(Urgency::Spoken, Label::Wheel, Argument::None);
            }
            (Some(before), Some(WheelView { highlighted: Some(tool), .. }))
                if before.highlighted != Some(tool) =>
            {
                self.emit(SideEffect::Sound(Cue::Tick));
                self.say(Urgency::Spoken, tool.row().label, Argument::None);
            }
            _ => {}
        }
    }

    pub fn act(&mut self, action: Action) {
        let (size, mut outcome) = (self.world.size(), Ok(()));
        if action.is_for_the_field() && (size.x < WIDE_LAYOUT.x || size.y < WIDE_LAYOUT.y) {
            self.panel = None;
        }
        match action {
            Action::Command(command) => self.obey(command),
            Action::SetForce(force) => self.choose(Setting::Force(force)),
            Action::OpenWheel => _ = self.handle(Event::OpenWheel, 0.0),
            Action::ResumeScrolling => _ = self.handle(Event::ResumeScrolling, 0.0),
            Action::Reset => outcome = self.reset(),
            Action::ClearBodies => self.clear_bodies(),
            Action::Toggle(panel) => self.toggle(panel),
            Action::Load(scene) => outcome = self.load(&scene),
            Action::SetDensity(density) => outcome = self.set_density(density),
        }
        outcome.unwrap_or_else(|error| self.fail(error));
    }

    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::SelectTool(tool) => self.select_tool(tool),
            Command::NextTheme => {
                let theme = self.settings.theme.next(self.custom_palette);
                self.choose(Setting::Theme(theme));
                self.say(Urgency::Spoken, Label::CurrentTheme, theme.title());
            }
            Command::TogglePause => self.set_playing(self.settings.paused || self.is_held_still()),
            Command::ToggleMute => self.choose(Setting::Muted(!self.settings.muted)),
            Command::ToggleHelp => self.toggle(Panel::Help),
            Command::Undo => self.undo().unwrap_or_else(|error| self.fail(error)),
            Command::Redo => self.redo().unwrap_or_else(|error| self.fail(error)),
            Command::DropBody(kind, at) => self.drop_body(kind, at),
            Command::CarryBody(body, to) => self.world.move_body(body, to),
            Command::BodyMovedFrom(body, home) => self.finish_move(body, home),
            Command::RemoveBody(body) => self.remove_body(body),
            Command::BodySelected(body) => self.mention(Urgency::Shown, Label::BodySelected, body),
            Command::BodyPickedUp(body) => self.mention(Urgency::Shown, Label::BodyPickedUp, body),
            Command::BodyReached(body) => self.mention(Urgency::Spoken, Label::BodyReached, body),
        }
    }

    fn select_tool(&mut self, tool: Tool) {
        self.choose(Setting::Tool(tool));
        self.emit(SideEffect::Sound(Cue::Pick));
        self.say(Urgency::Spoken, Label::CurrentTool, tool.row().label.into());
    }

    fn toggle(&mut self, panel: Panel) {
        self.handle(Event::Interrupt, 0.0);
        self.panel =
            (self.panel != Some(panel) && self.options.hud() == Hud::Full).then_some(panel);
        self.list_recent();
    }
}
