//! Scenes coming in and going out.

use super::{Model, Origin, Panel, SideEffect, Urgency, resolve};
use crate::error::Error;
use crate::labels::{Argument, Label};
use crate::scene::{Scene, SceneError};
use crate::sim::CLASSIC_LIMIT;

impl Model {
    pub fn scene(&self) -> Scene {
        Scene {
            seed: Some(self.world.seed()),
            particles: Some(self.intended_count()),
            theme: Some(self.settings.theme),
            tool: Some(self.settings.tool),
            force: Some(self.settings.force),
            shape_text: self.word(),
            bodies: self.world.arrangement().map(|(_, placement)| placement).collect(),
            ..Scene::default()
        }
    }

    /// The scene for the next visit. It has the count that was chosen rather than the live one, so
    /// that nobody comes back to a field that they had erased.
    pub fn scene_to_remember(&self) -> Scene {
        // Nor to a word that the host has since taken down.
        let shape_text = self.word().filter(|word| Some(word) != self.options.word().as_ref());
        Scene { particles: self.density.filter(|&count| count > 0), shape_text, ..self.scene() }
    }

    /// Call when the visitor may be leaving: holes grow without any edit.
    pub fn save_growth(&mut self) {
        self.memory.save_growth(self.scene());
    }

    /// Loads a scene that was given to a method.
    pub fn load(&mut self, scene: &Scene) -> Result<(), Error> {
        self.start_from(scene, Origin::Choice)?;
        if let Some(keys) = scene.unknown_keys.list() {
            self.emit(SideEffect::Warn(format!(
                "The scene has keys that mean nothing here: {keys}"
            )));
        }
        Ok(())
    }

    /// Loads the visitor's file, or tells them why not.
    pub fn open_file(&mut self, scene: Result<Scene, SceneError>) {
        if !self.options.locked() {
            self.uncover_field();
            self.open(scene, Origin::Choice);
        }
    }

    /// Shows what the page's address now stands for. With no link, that is what a visit starts with.
    pub fn follow_address(&mut self, link: Option<Result<Scene, SceneError>>) {
        let usual = || Ok(self.usual_scene(None));
        self.open(link.unwrap_or_else(usual), Origin::Visit);
    }

    /// Goes back to the field that the host asked for. The tool, theme and force stay.
    pub fn reset(&mut self) -> Result<(), Error> {
        let asked = resolve(None, &self.options, None);
        self.start_from(&Scene { tool: None, theme: None, force: None, ..asked }, Origin::Reset)
    }

    /// `None` is a classic field: the host's count if that is one, or else the natural count.
    pub(super) fn set_density(&mut self, density: Option<usize>) -> Result<(), Error> {
        let natural = crate::sim::natural_count(self.world.size());
        let classic =
            self.options.count().map(|count| if count > CLASSIC_LIMIT { natural } else { count });
        self.restart(&self.recipe_with_density(density.or(classic)), Origin::Pick)
    }

    fn open(&mut self, scene: Result<Scene, SceneError>, origin: Origin) {
        let opened = scene.map_err(Error::from).and_then(|scene| {
            self.start_from(&scene, origin)?;
            self.mention_unknown_keys(&scene);
            Ok(())
        });
        opened.unwrap_or_else(|error| self.fail(error));
    }

    pub(super) fn mention_unknown_keys(&mut self, scene: &Scene) {
        if let Some(keys) = scene.unknown_keys.list() {
            self.say(Urgency::Problem, Label::UnknownKeys, Argument::Text(keys));
        }
    }

    /// The shelf is read only while it shows, and so has what other tabs have put there.
    pub(super) fn list_recent(&mut self) {
        if self.panel == Some(Panel::Menu) {
            self.emit(SideEffect::ListRecent(self.memory.recent()));
        }
    }
}
