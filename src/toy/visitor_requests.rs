//! What the toy does with the visitor's pointers, keys and actions.

use super::cause::Cause;
use super::editor::SceneProvider;
use super::input::{Event, Intent};
use super::{Action, Edit, Panel, Settings, SideEffect, Toy, Urgency};
use crate::config::scene::Scene;
use crate::engine::field::{Field, MotionPreference};
use crate::engine::sim::{BodyKind, MAX_BODIES, Vec2};
use crate::interface::{Error, RunState, Setting, ShapeState};
use crate::tables::labels::{Argument, Label};
use crate::tables::modes::Hud;
use crate::tables::sound::Cue;

/// In px. In a narrower field the menu would hide too much, so picking from it closes it.
const ROOM_FOR_MENU: f32 = 1_000.0;

/// A [`Toy`] and its field, borrowed for the visitor.
pub struct VisitorRequests<'a> {
    pub(super) toy: &'a mut Toy,
    pub(super) field: &'a mut Field,
}

impl VisitorRequests<'_> {
    /// `now` is in seconds. Returns whether the browser's default action should be prevented.
    pub fn handle(&mut self, event: Event, now: f64) -> bool {
        if matches!(event, Event::Down(..) | Event::Move(_) | Event::KeyDown { .. }) {
            self.note_activity();
        }
        let taken =
            self.toy.input.handle(event, now, self.field, &self.toy.setup, &mut self.toy.effects);
        self.run_input_intents();
        if self.toy.input.selected_body().is_none() {
            let outcome = self.toy.editor(self.field).finish_mass_edit();
            self.toy.effects.report(outcome);
        }
        // A stopped field takes no steps, so Spawn and Erase have to be applied here instead.
        self.toy.configure_field(self.field);
        if self.field.run_state() != RunState::Running {
            let mut cursors = Vec::new();
            self.toy.take_cursors(&mut cursors);
            self.field.stroke(&cursors);
        }
        taken
    }

    pub fn act(&mut self, action: Action) {
        self.note_activity();
        let outcome = self.perform(action);
        self.toy.effects.report(outcome);
    }

    pub fn begin_frame(&mut self, seconds: f64) {
        self.toy.input.glide(seconds, self.field, &self.toy.setup);
        self.run_input_intents();
        self.toy.sync(self.field);
    }

    /// Commits every drag and Mass slider edit that is in progress.
    pub(super) fn put_down_bodies(&mut self) {
        let outcome = self.toy.editor(self.field).finish_mass_edit();
        self.toy.effects.report(outcome);
        self.toy.input.put_down_bodies();
        self.run_input_intents();
    }

    fn run_input_intents(&mut self) {
        while let Some(intent) = self.toy.input.next_intent() {
            let outcome = self.perform(Action::Intent(intent));
            self.toy.effects.report(outcome);
        }
    }

    /// Every request from the visitor passes through here, so this is where `locked` is enforced.
    fn perform(&mut self, action: Action) -> Result<(), Error> {
        if action.is_edit() && !self.toy.setup.options().lets_visitor_edit() {
            return Ok(());
        }
        if action.changes_the_view() && self.field.world().size().x < ROOM_FOR_MENU {
            self.toy.input.set_panel(None);
        }
        match action {
            Action::Intent(intent) => self.run_intent(intent)?,
            Action::SetForce(force) => self.choose(Setting::Force(force)),
            Action::TypeWord(text) => self.toy.editor(self.field).type_word(&text)?,
            Action::FinishWord => self.toy.workspace.finish_typing(),
            Action::OpenPicture(picture) => {
                self.toy.editor(self.field).set_picture(Some(picture?))?
            }
            Action::RemovePicture => self.toy.editor(self.field).set_picture(None)?,
            Action::SetMass(mass) => {
                if let Some(body) = self.toy.input.selected_body() {
                    self.toy.editor(self.field).preview_mass(body, mass)?;
                }
            }
            Action::FinishMass => self.toy.editor(self.field).finish_mass_edit()?,
            Action::MoveSelected => _ = self.handle(Event::MoveSelected, 0.0),
            Action::OpenWheel => _ = self.handle(Event::OpenWheel, 0.0),
            Action::ResumeScrolling => {
                self.toy.input.set_panel(None);
                self.handle(Event::ResumeScrolling, 0.0);
            }
            Action::Toggle(panel) => self.toggle(panel),
            Action::Reset => self.toy.host(self.field).edit(Edit::Reset)?,
            Action::ClearBodies => self.toy.host(self.field).edit(Edit::ClearBodies)?,
            Action::ClearHoles => self.toy.host(self.field).editor_after_drags().clear_holes()?,
            Action::Load(scene) => {
                self.toy.host(self.field).open(&scene, SceneProvider::Visitor, Cause::Load)?
            }
            Action::LoadRecent(scene) => {
                self.toy.host(self.field).open(&scene, SceneProvider::VisitorWork, Cause::Load)?
            }
            Action::OpenFile(scene) => {
                self.toy.host(self.field).open(&scene?, SceneProvider::Visitor, Cause::Load)?
            }
            Action::SetCount(chosen_count) => {
                self.toy.host(self.field).editor_after_drags().set_count(chosen_count)?
            }
        }
        Ok(())
    }

    fn run_intent(&mut self, intent: Intent) -> Result<(), Error> {
        let Settings { paused, muted, .. } = self.toy.setup.settings();
        let mut announce = |urgency, label, id| {
            self.toy.effects.say_about_body(urgency, label, self.field.world().body(id))
        };
        match intent {
            Intent::BodyAwaitsPlace(id) => announce(Urgency::Shown, Label::BodySelected, id),
            Intent::BodyPickedUp(id) => announce(Urgency::Shown, Label::BodyPickedUp, id),
            Intent::BodyReached(id) => announce(Urgency::Spoken, Label::BodyReached, id),
            Intent::SelectTool(tool) => {
                self.choose(Setting::Tool(tool));
                self.toy.input.note_tool_picked();
                self.toy.effects.push(SideEffect::Sound(Cue::Pick));
                self.toy.effects.say(Urgency::Spoken, Label::CurrentTool, tool.row().label.into());
            }
            Intent::NextTheme => {
                if let Some(theme) = self.toy.setup.next_theme() {
                    self.choose(Setting::Theme(theme));
                    self.toy.effects.say(Urgency::Spoken, Label::CurrentTheme, theme.title());
                }
            }
            Intent::TogglePause => {
                let is_stopped = paused || self.field.motion() == MotionPreference::Reduced;
                self.toy.host(self.field).set_playing(is_stopped);
                if !is_stopped && self.field.shape_state() == Some(ShapeState::Forming) {
                    self.toy.effects.say(Urgency::Shown, Label::ShapeWaitsForPlay, Argument::None);
                }
            }
            Intent::ToggleMute => self.choose(Setting::Muted(!muted)),
            Intent::ToggleFluid => self.toy.editor(self.field).toggle_fluid()?,
            Intent::ToggleHelp => self.toggle(Panel::Help),
            Intent::Undo => self.toy.host(self.field).edit(Edit::Undo)?,
            Intent::Redo => self.toy.host(self.field).edit(Edit::Redo)?,
            Intent::DropBody(kind, at) => self.drop_body(kind, at),
            Intent::CarryBody(id, to) => self.field.edit_world(|world| world.move_body(id, to)),
            Intent::PutDownBody(id) => self.toy.editor(self.field).finish_move(id)?,
            Intent::ReturnBody(id) => self.toy.editor(self.field).cancel_move(id),
            Intent::RemoveBody(id) => {
                let body = self.field.world().body(id).copied();
                if self.toy.host(self.field).edit(Edit::RemoveBody(id)).is_ok() {
                    self.toy.effects.say_about_body(
                        Urgency::Spoken,
                        Label::BodyRemoved,
                        body.as_ref(),
                    );
                    self.toy.effects.push(SideEffect::Sound(Cue::Remove));
                }
            }
        }
        Ok(())
    }

    fn drop_body(&mut self, kind: BodyKind, at: Vec2) {
        if self.toy.editor(self.field).add_body(kind, at).is_err() {
            return self.toy.effects.say(Urgency::Shown, Label::BodyLimit, MAX_BODIES.into());
        }
        self.toy.effects.say(Urgency::Spoken, Label::BodyAdded, kind.row().label.into());
        self.toy.effects.push(SideEffect::Sound(match kind {
            BodyKind::Singularity => Cue::Singularity,
            BodyKind::Repulsor => Cue::Repulsor,
        }));
    }

    fn toggle(&mut self, panel: Panel) {
        self.handle(Event::Interrupt, 0.0);
        let opens =
            self.toy.input.panel() != Some(panel) && self.toy.setup.options().hud() == Hud::Full;
        self.toy.input.set_panel(opens.then_some(panel));
    }

    /// Also stores the setting for the next visit, unless it is a pause.
    fn choose(&mut self, setting: Setting) {
        self.toy.setup.set(setting, &mut self.toy.effects);
        let mut chosen = Scene::default();
        match setting {
            Setting::Tool(tool) => chosen.tool = Some(tool),
            Setting::Theme(theme) => chosen.theme = Some(theme),
            Setting::Force(_) => chosen.force = Some(self.toy.setup.settings().force),
            Setting::Muted(muted) => return self.toy.effects.push(SideEffect::RememberMute(muted)),
            Setting::Paused(_) => return,
        }
        self.toy.workspace.save_settings(&chosen);
    }

    fn note_activity(&mut self) {
        self.toy.has_played = true;
        self.field.note_activity();
    }
}
