//! The one way in which the field starts over.

use super::filling::{Filling, SURE_COUNT};
use super::history::Edit;
use super::{Model, RunState, Settings, ShapeSource, SideEffect, Urgency};
use crate::error::Error;
use crate::labels::{Argument, Label};
use crate::scene::Scene;
use crate::sim::{BodyId, Placement, USUAL_COUNT};

/// All that a fresh field is made from.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub seed: i64,
    /// The count that was chosen. `None` is the natural one.
    pub density: Option<usize>,
    /// The count to fill to instead, which Spawn and Erase had led to.
    pub count: Option<usize>,
    /// `None` leaves them as they are.
    pub bodies: Option<Vec<(BodyId, Placement)>>,
    /// Likewise. With nothing of its own, it has the host's.
    pub shape: Option<ShapeSource>,
    pub settings: Settings,
}

/// Where a recipe came from, which decides all that follows from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Mount,
    /// The same arrangement, for another seed, count or first size.
    Refill,
    /// A scene that the visitor has not made their own: a link's, or the host's.
    Visit,
    /// A file, or a scene that was given to a method.
    Choice,
    /// A preset, a recent arrangement or a density in the HUD: no more than the machine holds.
    Pick,
    Reset,
    /// Undo or redo.
    History,
}

impl Origin {
    const fn is_an_undo_step(self) -> bool {
        matches!(self, Self::Visit | Self::Choice | Self::Pick | Self::Reset)
    }

    const fn announcement(self) -> Option<Label> {
        match self {
            Self::Visit | Self::Choice | Self::Pick => Some(Label::SceneLoaded),
            Self::Reset => Some(Label::FieldReset),
            Self::Mount | Self::Refill | Self::History => None,
        }
    }
}

impl Model {
    /// What the scene leaves open stays as it is, but for the count, which is the usual one.
    pub(super) fn start_from(&mut self, scene: &Scene, origin: Origin) -> Result<(), Error> {
        // A restart that changes nothing is no undo step, so the earlier steps must still find
        // their bodies.
        let ids: Vec<_> = if scene.has_layout_of(&self.scene()) {
            self.world.bodies().iter().map(|body| body.id).collect()
        } else {
            (0..scene.bodies.len()).map(|nth| self.world.unused_body_id(nth)).collect()
        };
        let recipe = Recipe {
            seed: scene.seed.unwrap_or(self.world.seed()),
            density: scene.particles.or(self.options.count()),
            count: None,
            bodies: Some(ids.into_iter().zip(scene.bodies.iter().copied()).collect()),
            shape: Some(self.unless_hosts(
                scene.shape_text.clone().map_or(ShapeSource::Nothing, ShapeSource::Word),
            )),
            settings: self.settings_for(scene),
        };
        self.restart(&recipe, origin)
    }

    /// The present field, but for its count.
    pub(super) fn recipe_with_density(&self, density: Option<usize>) -> Recipe {
        Recipe {
            seed: self.world.seed(),
            density,
            count: None,
            bodies: None,
            shape: None,
            settings: self.settings,
        }
    }

    /// On failure nothing changes.
    pub(super) fn restart(&mut self, recipe: &Recipe, origin: Origin) -> Result<(), Error> {
        if origin != Origin::Refill {
            self.put_down_bodies();
        }
        let (way_back, before) = (self.way_back_from(recipe), self.scene());
        let (count, ceiling) = (self.count_for(recipe), self.limits.ceiling);
        let density = recipe.density.map(|density| density.min(ceiling));
        self.world.set_limit(self.limits.room_for(density.unwrap_or(0)).max(count))?;

        self.save_growth();
        self.density = density;
        self.forget_points();
        match &recipe.shape {
            Some(ShapeSource::Nothing) => self.form(self.hosts_shape()),
            Some(shape) => self.form(shape.clone()),
            None => {}
        }
        recipe.bodies.iter().for_each(|bodies| self.world.arrange(bodies));
        self.filling = (origin == Origin::Pick && count > SURE_COUNT).then_some(Filling::to(count));
        // A stopped field has no frames to fill by, and is put to the test when it is played.
        let fills_slowly = self.filling.is_some() && self.run_state() == RunState::Running;
        self.world.populate(if fills_slowly { SURE_COUNT } else { count }, recipe.seed);
        self.controller.reconcile(&self.world);
        recipe.settings.each().into_iter().for_each(|(_, setting)| self.set(setting));
        self.emit(SideEffect::DrawAfresh);

        if origin.is_an_undo_step() {
            self.record(way_back);
        }
        match origin {
            Origin::Refill => {}
            Origin::Mount | Origin::Visit => self.memory.show(self.scene()),
            Origin::Choice | Origin::Pick | Origin::Reset | Origin::History => {
                self.memory.save_replacement(self.scene_to_remember());
                self.emit(SideEffect::Edited);
            }
        }
        self.list_recent();
        if let Some(label) = origin.announcement() {
            self.emit(SideEffect::ClearProblem);
            self.say(Urgency::Spoken, label, Argument::None);
        }
        if density != recipe.density {
            self.say(Urgency::Problem, Label::SceneLimited, ceiling.into());
        }
        // Or a host that answers each change with a reset would never come to an end.
        if origin != Origin::Mount && self.scene().bodies != before.bodies {
            self.emit(SideEffect::BodiesChanged);
        }
        Ok(())
    }

    /// The edit that would undo a restart from `recipe`.
    pub(super) fn way_back_from(&self, recipe: &Recipe) -> Edit {
        let back = Recipe {
            count: Some(self.intended_count()),
            bodies: recipe.bodies.as_ref().map(|_| self.world.arrangement().collect()),
            shape: recipe.shape.as_ref().map(|_| self.unless_hosts(self.forming.source.clone())),
            ..self.recipe_with_density(self.density)
        };
        Edit::Restart { recipe: Box::new(back), settings_left: recipe.settings }
    }

    pub(super) fn count_for(&self, recipe: &Recipe) -> usize {
        // A word needs as many in a small field as in a large one.
        let has_shape = self.hosts_shape() != ShapeSource::Nothing;
        let natural =
            if has_shape { USUAL_COUNT } else { crate::sim::natural_count(self.world.size()) }
                .min(self.limits.usual);
        recipe.count.or(recipe.density).unwrap_or(natural).min(self.limits.ceiling)
    }
}
