//! What the visitor does, on the field or in the HUD.

use super::{Model, Origin, Panel, RunState, Setting, SideEffect, Urgency};
use crate::input::{Command, Event, Key, WheelView};
use crate::labels::{Argument, Label};
use crate::options::Hud;
use crate::scene::Scene;
use crate::sound::Cue;
use crate::tool::Tool;

/// A use of one of the HUD's controls.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Does what a key does.
    Command(Command),
    SetForce(f32),
    /// Blank text is no shape.
    TypeWord(String),
    /// Of the selected body, while its slider moves.
    SetMass(f32),
    /// That slider has been let go.
    FinishMass,
    MoveSelected,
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

/// In a narrower field the menu would hide too much of what was picked in it.
const ROOM_FOR_MENU: f32 = 1_000.0;

impl Model {
    /// Takes an event from the browser. Returns whether the browser should leave it at that.
    pub fn handle(&mut self, event: Event, now: f64) -> bool {
        if matches!(
            event,
            Event::Down(..) | Event::Move(_) | Event::Hover(_) | Event::KeyDown { .. }
        ) {
            self.note_activity();
        }
        if let Some(taken) = self.handle_over_panel(event) {
            return taken;
        }
        if matches!(event, Event::KeyDown { key: Key::Theme, .. }) && self.next_theme().is_none() {
            return false;
        }
        let wheel = self.controller.wheel();
        let taken =
            self.with_controller(now, |controller, context| controller.handle(event, context));
        self.follow_wheel(wheel);
        if self.controller.selection().is_none() {
            self.finish_weighing();
        }
        if self.run_state() != RunState::Running {
            self.dab();
        }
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
        self.note_activity();
        if matches!(
            action,
            Action::Reset | Action::ClearBodies | Action::Load(_) | Action::SetDensity(_)
        ) {
            self.uncover_field();
        }
        let mut outcome = Ok(());
        match action {
            Action::Command(command) => self.obey(command),
            Action::SetForce(force) => self.choose(Setting::Force(force)),
            Action::TypeWord(text) => self.type_word(&text),
            Action::SetMass(mass) => self.weigh_selected(mass),
            Action::FinishMass => self.finish_weighing(),
            Action::MoveSelected => _ = self.handle(Event::MoveSelected, 0.0),
            Action::OpenWheel => _ = self.handle(Event::OpenWheel, 0.0),
            Action::ResumeScrolling => {
                self.panel = None;
                self.handle(Event::ResumeScrolling, 0.0);
            }
            Action::Reset | Action::ClearBodies | Action::Load(_) if self.options.locked() => {}
            Action::Reset => outcome = self.reset(),
            Action::ClearBodies => self.clear_bodies(),
            Action::Toggle(panel) => self.toggle(panel),
            Action::Load(scene) => outcome = self.start_from(&scene, Origin::Pick),
            Action::SetDensity(density) => outcome = self.set_density(density),
        }
        outcome.unwrap_or_else(|error| self.fail(error));
    }

    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::SelectTool(tool) => self.select_tool(tool),
            Command::NextTheme => {
                let Some(theme) = self.next_theme() else { return };
                self.choose(Setting::Theme(theme));
                self.say(Urgency::Spoken, Label::CurrentTheme, theme.title());
            }
            Command::TogglePause => self.set_playing(self.settings.paused || self.is_held_still()),
            Command::ToggleMute => self.choose(Setting::Muted(!self.settings.muted)),
            Command::ToggleHelp => self.toggle(Panel::Help),
            Command::Undo | Command::Redo | Command::DropBody(..) if self.options.locked() => {}
            Command::Undo => self.undo().unwrap_or_else(|error| self.fail(error)),
            Command::Redo => self.redo().unwrap_or_else(|error| self.fail(error)),
            Command::DropBody(kind, at) => self.drop_body(kind, at),
            Command::CarryBody(body, to) => self.world.move_body(body, to),
            Command::BodyMovedFrom(body, home) => self.finish_move(body, home),
            Command::ReturnBody(body, home) => self.return_body(body, home),
            Command::RemoveBody(body) => self.pop_body(body),
            Command::BodyAwaitsPlace(body) => {
                self.mention(Urgency::Shown, Label::BodySelected, body)
            }
            Command::BodyPickedUp(body) => self.mention(Urgency::Shown, Label::BodyPickedUp, body),
            Command::BodyReached(body) => self.mention(Urgency::Spoken, Label::BodyReached, body),
        }
    }

    fn select_tool(&mut self, tool: Tool) {
        self.choose(Setting::Tool(tool));
        self.controller.tool_picked();
        self.uncover_field();
        self.emit(SideEffect::Sound(Cue::Pick));
        self.say(Urgency::Spoken, Label::CurrentTool, tool.row().label.into());
    }

    pub(super) fn uncover_field(&mut self) {
        self.panel = self.panel.filter(|_| self.world.size().x >= ROOM_FOR_MENU);
    }

    fn toggle(&mut self, panel: Panel) {
        self.handle(Event::Interrupt, 0.0);
        self.panel =
            (self.panel != Some(panel) && self.options.hud() == Hud::Full).then_some(panel);
        self.list_recent();
    }
}
