//! What the toy knows of its field that the field does not: the count and the shape that were chosen.

use super::effects::Effects;
use super::recipe::{Origin, Recipe, ShapeChoice};
use super::resolve::Resolved;
use super::setup::Setup;
use super::{SideEffect, Urgency};
use crate::error::Error;
use crate::field::{Command, Field, Population, RunState, ShapeSource, TrialBounds};
use crate::labels::Label;
use crate::options::{Limits, Options};
use crate::scene::Scene;
use crate::sim::{CLASSIC_LIMIT, USUAL_COUNT, natural_count};

/// Any machine moves this many. A visitor's denser pick starts here, and fills up from frame to frame.
const SURE_COUNT: usize = 100_000;

pub struct Arrangement {
    /// Those of the options, unless there was no memory for them.
    limits: Limits,
    /// The count that the field started with, unless that was the natural one.
    density: Option<usize>,
    choice: ShapeChoice,
    /// What `choice` comes to.
    shape: ShapeSource,
}

impl Arrangement {
    pub fn new(limits: Limits) -> Self {
        Self { limits, density: None, choice: ShapeChoice::Hosts, shape: ShapeSource::Nothing }
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    pub fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
    }

    pub fn density(&self) -> Option<usize> {
        self.density
    }

    /// Notes a count that the field has come to by itself, for want of speed or memory.
    pub fn accept_density(&mut self, density: Option<usize>) {
        self.density = density;
    }

    pub fn shape(&self) -> &ShapeSource {
        &self.shape
    }

    pub fn choose_shape(&mut self, choice: ShapeChoice, options: &Options, effects: &mut Effects) {
        let shape = shape_of(&choice, options);
        if shape != self.shape {
            effects.push(SideEffect::Shape(shape.clone()));
        }
        (self.choice, self.shape) = (choice, shape);
    }

    pub fn scene(&self, field: &Field, setup: &Setup) -> Scene {
        Scene {
            seed: Some(field.world().seed()),
            particles: Some(field.intended_count()),
            shape_text: self.shape.word().map(str::to_owned),
            bodies: field.world().arrangement().map(|(_, placement)| placement).collect(),
            ..setup.settings().as_scene()
        }
    }

    /// The scene for the next visit. It has the count that was chosen rather than the live one, so
    /// that nobody comes back to a field that they had erased, nor to a word that the host has since
    /// taken down.
    pub fn scene_to_remember(&self, field: &Field, setup: &Setup) -> Scene {
        let scene = self.scene(field, setup);
        Scene {
            particles: self.density.filter(|&count| count > 0),
            shape_text: scene
                .shape_text
                .filter(|word| Some(word) != setup.options().word().as_ref()),
            ..scene
        }
    }

    pub fn recipe_for(&self, resolved: Resolved, field: &Field, setup: &Setup) -> Recipe {
        let Resolved { bodies, seed, particles, word, settings } = resolved;
        let (world, scene) = (field.world(), Scene { bodies, ..Scene::default() });
        // A restart that changes nothing is no undo step, so the earlier steps must still find
        // their bodies.
        let ids: Vec<_> = if scene.has_layout_of(&self.scene(field, setup)) {
            world.bodies().iter().map(|body| body.id).collect()
        } else {
            (0..scene.bodies.len()).map(|nth| world.unused_body_id(nth)).collect()
        };
        Recipe {
            seed: seed.unwrap_or(world.seed()),
            density: particles,
            count: None,
            bodies: Some(ids.into_iter().zip(scene.bodies).collect()),
            shape: Some(
                word.map_or(ShapeChoice::Hosts, |word| ShapeChoice::Own(ShapeSource::Word(word))),
            ),
            settings,
        }
    }

    /// The present field, but for its count.
    pub fn recipe_with_density(density: Option<usize>, field: &Field, setup: &Setup) -> Recipe {
        let (seed, settings) = (field.world().seed(), setup.settings());
        Recipe { seed, density, count: None, bodies: None, shape: None, settings }
    }

    /// The recipe that would undo a restart from `recipe`.
    pub fn recipe_to_undo(&self, recipe: &Recipe, field: &Field, setup: &Setup) -> Recipe {
        Recipe {
            count: Some(field.intended_count()),
            bodies: recipe.bodies.is_some().then(|| field.world().arrangement().collect()),
            shape: recipe.shape.is_some().then(|| self.choice.clone()),
            ..Self::recipe_with_density(self.density, field, setup)
        }
    }

    /// The count of a classic field: the host's if that is one, or else the natural count.
    pub fn classic_density(field: &Field, options: &Options) -> Option<usize> {
        let natural = natural_count(field.world().size());
        options.count().map(|count| if count > CLASSIC_LIMIT { natural } else { count })
    }

    /// Whether a restart from `recipe` would give another seed, count or shape.
    pub fn differs_from(&self, recipe: &Recipe, field: &Field, options: &Options) -> bool {
        recipe.seed != field.world().seed()
            || self.count_for(recipe, field, options) != field.intended_count()
            || recipe.shape.as_ref().is_some_and(|choice| match choice {
                ShapeChoice::Hosts => {
                    self.choice != *choice && self.shape != shape_of(choice, options)
                }
                ShapeChoice::Own(shape) => self.shape != *shape,
            })
    }

    /// Starts the field over. On failure nothing changes.
    pub fn restart(
        &mut self,
        recipe: &Recipe,
        origin: Origin,
        field: &mut Field,
        options: &Options,
        effects: &mut Effects,
    ) -> Result<(), Error> {
        let (count, ceiling) = (self.count_for(recipe, field, options), self.limits.ceiling);
        let density = recipe.density.map(|density| density.min(ceiling));
        // A stopped field has no frames to fill by, and is put to the test when it is played.
        let first = if field.run_state() == RunState::Running { SURE_COUNT } else { count };
        let is_on_trial = origin == Origin::Pick && count > SURE_COUNT;
        let population = Population {
            seed: recipe.seed,
            count,
            limit: self.limits.room_for(density.unwrap_or(0)).max(count),
            trial: is_on_trial.then_some(TrialBounds { first, floor: SURE_COUNT }),
        };
        field.apply(Command::Restart(population, recipe.bodies.clone()))?;
        self.density = density;
        if let Some(choice) = &recipe.shape {
            self.choose_shape(choice.clone(), options, effects);
        }
        if origin.announcement().is_some() {
            effects.push(SideEffect::ClearProblem);
        }
        if density != recipe.density {
            effects.say(Urgency::Problem, Label::SceneLimited, ceiling.into());
        }
        Ok(())
    }

    fn count_for(&self, recipe: &Recipe, field: &Field, options: &Options) -> usize {
        // A word needs as many in a small field as in a large one.
        let natural =
            if options.has_shape() { USUAL_COUNT } else { natural_count(field.world().size()) };
        let chosen = recipe.count.or(recipe.density);
        chosen.unwrap_or(natural.min(self.limits.usual)).min(self.limits.ceiling)
    }
}

fn shape_of(choice: &ShapeChoice, options: &Options) -> ShapeSource {
    match choice {
        ShapeChoice::Hosts => ShapeSource::of(options),
        ShapeChoice::Own(shape) => shape.clone(),
    }
}
