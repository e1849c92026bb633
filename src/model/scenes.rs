//! Starting the field over: at mount, from a scene, and by Reset.

use super::{Memory, Model, Surroundings, Urgency};
use crate::error::Error;
use crate::labels::{Argument, Label};
use crate::scene::{Scene, SceneError};

impl Model {
    /// The field as a recipe.
    pub fn scene(&self) -> Scene {
        Scene {
            seed: Some(self.world.seed()),
            particles: Some(self.world.particles().count()),
            theme: Some(self.theme()),
            tool: Some(self.tool()),
            force: Some(self.force()),
            bodies: self
                .world
                .bodies()
                .iter()
                .map(|body| body.placement(self.world.size()))
                .collect(),
            ..Scene::default()
        }
    }

    /// The scene for the next visit. It has the count that was chosen rather than the live one, so
    /// that nobody comes back to a field that they had erased.
    pub fn scene_to_remember(&self) -> Scene {
        Scene { particles: self.asked_count.filter(|&count| count > 0), ..self.scene() }
    }

    pub fn load(&mut self, scene: Scene) -> Result<(), Error> {
        let particles = scene.particles.or(self.options.recipe(None).particles);
        self.replace_field(&Scene { particles, ..scene }, Label::SceneLoaded)
    }

    /// Loads a scene that the visitor has not made their own: a link's, or the host's. Until they
    /// edit it, what is remembered stays.
    pub fn visit(&mut self, scene: Scene) -> Result<(), Error> {
        self.load(scene)?;
        (self.outbox.memory, self.visiting) = (None, true);
        Ok(())
    }

    /// Loads a file or a link in one of those two ways, or tells the visitor why not.
    pub fn open(
        &mut self,
        scene: Result<Scene, SceneError>,
        load: fn(&mut Self, Scene) -> Result<(), Error>,
    ) {
        let outcome = scene.map_err(Error::from).and_then(|scene| load(self, scene));
        outcome.unwrap_or_else(|error| self.outbox.fail(error));
    }

    /// Notes the visitor's choice of tool, theme or force.
    pub(super) fn setting_chosen(&mut self) {
        if !self.visiting {
            self.outbox.memory = Some(Memory::Save);
        }
    }

    /// Goes back to the field that the host asked for. The tool, theme and force stay.
    pub fn reset(&mut self) -> Result<(), Error> {
        let scene = Scene { theme: None, tool: None, force: None, ..self.options.recipe(None) };
        self.replace_field(&scene, Label::FieldReset)?;
        (self.outbox.memory, self.visiting) = (Some(Memory::Forget), false);
        Ok(())
    }

    pub(super) fn set_count(&mut self, particles: Option<usize>) -> Result<(), Error> {
        self.replace_field(&Scene { particles, ..self.scene() }, Label::SceneLoaded)
    }

    pub(super) fn start(&mut self, surroundings: Surroundings) {
        let linked = surroundings
            .link
            .and_then(|link| link.map_err(|error| self.outbox.fail(error.into())).ok());
        self.visiting = linked.is_some() || self.options.scene.is_some();
        let mut scene = match linked {
            Some(linked) => linked.or(&self.options.recipe(None)),
            None => self.options.recipe(surroundings.remembered),
        };
        scene.seed = scene.seed.or(Some(surroundings.seed));
        if let Err(error) = self.restart(&scene) {
            self.outbox.fail(error);
            // There is no present field to keep, so fall back to a classic one.
            self.options.max_particles = None;
            _ = self.restart(&Scene { particles: None, ..scene.clone() });
        }
        self.world.place_bodies(&scene.bodies);
    }

    fn replace_field(&mut self, scene: &Scene, label: Label) -> Result<(), Error> {
        let (before, old_bodies) = (self.memento(Some(scene)), self.scene().bodies);
        self.restart(scene)?;
        self.history.record(before);
        self.world.place_bodies(&scene.bodies);
        self.world.wind_up();
        self.outbox.say(Urgency::Spoken, label, Argument::None);
        self.bodies_edited();
        // Or a host that answers each change with a reset would never come to an end.
        self.outbox.bodies_changed = self.scene().bodies != old_bodies;
        Ok(())
    }

    /// Takes on all of a scene but its bodies. On failure nothing changes.
    pub(super) fn restart(&mut self, scene: &Scene) -> Result<(), Error> {
        let ceiling = self.options.ceiling();
        let count = scene.particles.map(|count| count.min(ceiling));
        // A field denser than the usual limit gets some room for Spawn.
        let dense = count.filter(|&count| count > self.options.limit());
        self.world.set_limit(
            dense.map_or(self.options.limit(), |count| (count + count / 4).min(ceiling)),
        )?;
        if count != scene.particles {
            self.outbox.say(Urgency::Problem, Label::SceneLimited, ceiling.into());
        }
        self.asked_count = count;
        self.populate(scene.seed.unwrap_or(self.world.seed()));
        self.options.tool = scene.tool.or(self.options.tool);
        self.options.force = scene.force.or(self.options.force);
        self.set_theme(scene.theme.unwrap_or(self.theme()));
        Ok(())
    }

    pub(super) fn populate(&mut self, seed: i64) {
        self.world.populate(self.asked_count.unwrap_or(self.world.natural_count()), seed);
        self.outbox.restarted = true;
        self.outbox.cut = true;
    }
}
