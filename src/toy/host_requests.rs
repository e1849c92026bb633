//! What the toy does when its host or the page around it asks for something.

use super::cause::Cause;
use super::editor::{Editor, SceneProvider};
use super::history::Direction;
use super::input::Event;
use super::resolve::Trigger;
use super::{Edit, SideEffect, Toy};
use crate::config::options::Options;
use crate::config::scene::{SavedScene, Scene};
use crate::engine::field::{Command, Field, Visibility};
use crate::interface::{Error, SceneError, Setting};
use crate::tables::modes::Hud;
use crate::tables::theme::HostColors;

/// A [`Toy`] and its field, borrowed for the host, whom `locked` does not bind.
pub struct HostRequests<'a> {
    pub(super) toy: &'a mut Toy,
    pub(super) field: &'a mut Field,
}

impl HostRequests<'_> {
    /// `colors` is what the browser has computed for the new `colors` and `background` options.
    pub fn configure(&mut self, options: Options, colors: HostColors) {
        let Some(before) = self.toy.setup.configure(options, &mut self.toy.effects) else { return };
        let options = self.toy.setup.options();
        let has_new_offer =
            (options.toolbox(), options.locked()) != (before.toolbox(), before.locked());
        let (has_new_input, has_new_colors) =
            (options.input() != before.input(), options.colors != before.colors);
        if has_new_offer {
            self.toy.visitor(self.field).handle(Event::Interrupt, 0.0);
        }
        if has_new_input {
            for event in [Event::Blur, Event::Leave, Event::ResumeScrolling] {
                self.toy.visitor(self.field).handle(event, 0.0);
            }
        }
        if self.toy.setup.options().hud() != Hud::Full {
            self.toy.input.set_panel(None);
        }
        if (&self.toy.setup.options().scene, &self.toy.setup.options().remember)
            != (&before.scene, &before.remember)
        {
            self.toy.visitor(self.field).put_down_bodies();
        }
        let outcome = self.toy.editor(self.field).apply_option_changes(&before);
        self.toy.effects.report(outcome);
        self.toy.setup.set_host_colors(colors, has_new_colors, &mut self.toy.effects);
    }

    /// Undoes the visitor's change to an option that the host has set again, perhaps to what it was.
    #[cfg(any(feature = "element", test))]
    pub fn restate_option(&mut self, name: &str) {
        self.toy.setup.reapply_option(name, &mut self.toy.effects);
        if name == "fluid" {
            let outcome = self.toy.editor(self.field).follow_hosts_fluid();
            self.toy.effects.report(outcome);
        }
    }

    /// Playing is an explicit request for motion, so it overrides reduced motion.
    pub fn set_playing(&mut self, playing: bool) {
        self.toy.setup.set(Setting::Paused(!playing), &mut self.toy.effects);
        if playing {
            self.field.apply(Command::AllowMotion);
        }
    }

    /// Applies a command that is no edit, such as a resize.
    pub fn forward(&mut self, command: Command) {
        self.toy.has_played |= matches!(command, Command::Hover(Some(_)));
        let (had_size, was_seen) = (self.field.has_real_size(), is_seen(self.field));
        self.field.apply(command);
        if self.field.has_real_size() && !had_size {
            let outcome = self.toy.editor(self.field).fit_first_size();
            self.toy.effects.report(outcome);
        }
        if was_seen && !is_seen(self.field) {
            self.toy.visitor(self.field).handle(Event::Interrupt, 0.0);
            self.toy.visitor(self.field).handle(Event::Leave, 0.0);
        }
    }

    pub fn edit(&mut self, edit: Edit) -> Result<(), Error> {
        if let Edit::RemoveBody(id) = edit {
            self.field.world().body(id).ok_or(Error::UnknownBody(id))?;
        }
        let mut editor = self.editor_after_drags();
        match edit {
            Edit::RemoveBody(id) => editor.remove_body(id),
            Edit::ClearBodies => editor.clear_bodies(),
            Edit::Undo => editor.undo_or_redo(Direction::Undo),
            Edit::Redo => editor.undo_or_redo(Direction::Redo),
            Edit::Reset => editor.start(Trigger::Reset, SceneProvider::Host, Cause::Reset),
            Edit::Load(scene) => {
                editor.start(Trigger::Open(&scene), SceneProvider::Host, Cause::Load)?;
                if let Some(keys) = scene.unknown_keys.list() {
                    let warning = format!("The scene has keys that mean nothing here: {keys}");
                    self.toy.effects.push(SideEffect::Warn(warning));
                }
                Ok(())
            }
        }
    }

    /// For Back, Forward or a pasted link. `None` loads what a new visit would start with.
    pub fn open_address(&mut self, link: Option<Result<SavedScene, SceneError>>) {
        let outcome = match link.transpose() {
            Err(error) => Err(error.into()),
            Ok(Some(link)) => self.open(&link.scene, SceneProvider::of(&link), Cause::Visit),
            Ok(None) => self.editor_after_drags().start(
                Trigger::Start(None),
                SceneProvider::Host,
                Cause::Visit,
            ),
        };
        self.toy.effects.report(outcome);
    }

    pub(super) fn open(
        &mut self,
        scene: &Scene,
        provider: SceneProvider,
        cause: Cause,
    ) -> Result<(), Error> {
        self.editor_after_drags().start(Trigger::Open(scene), provider, cause)?;
        self.toy.report_unknown_keys(scene);
        Ok(())
    }

    /// For an edit that must not land in the middle of a drag.
    pub(super) fn editor_after_drags(&mut self) -> Editor<'_> {
        self.toy.visitor(self.field).put_down_bodies();
        self.toy.editor(self.field)
    }
}

fn is_seen(field: &Field) -> bool {
    field.viewport().visibility == Visibility::Seen
}
