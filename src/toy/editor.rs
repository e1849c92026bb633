//! Computes the [`Arrangement`] that results from each edit, scene or option, and commits it.

use std::rc::Rc;

use super::arrangement::{
    Arrangement, Bodies, CountChoice, ShapeChoice, WordChoice, same_kind_and_place,
};
use super::cause::{Cause, StorageWrite};
use super::history::{Direction, HistoryState, UndoStep};
use super::resolve::{Base, Trigger};
use super::workspace::{Target, Workspace};
use super::{Settings, SideEffect, Urgency};
use crate::config::options::Options;
use crate::config::scene::{SavedScene, Scene};
use crate::engine::field::{MotionPreference, ShapeSource};
use crate::engine::sim::{
    BodyId, BodyKind, CLASSIC_LIMIT, MASS_RANGE, Placement, Vec2, natural_count,
};
use crate::engine::stencil::Stencil;
use crate::interface::{BodyUpdate, Error};
use crate::tables::labels::{Argument, Label};
use crate::tables::shape_text::shape_text;

/// An edit that the host can make even while `locked` is set, and the visitor while it is not.
pub enum Edit {
    RemoveBody(BodyId),
    ClearBodies,
    Undo,
    Redo,
    /// Restarts with the host's scene, if any, and keeps the current settings.
    Reset,
    Load(Scene),
}

/// Who supplied a scene, which decides whether its count is used in full and whether it is work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SceneProvider {
    Host,
    /// The visitor picked or opened it, but did not make it.
    Visitor,
    VisitorWork,
}

impl SceneProvider {
    pub const fn of(saved: &SavedScene) -> Self {
        if saved.is_edited { Self::VisitorWork } else { Self::Visitor }
    }
}

/// A short-lived borrow that makes each kind of change to the [`Arrangement`].
pub struct Editor<'a> {
    workspace: &'a mut Workspace,
    target: Target<'a>,
}

impl<'a> Editor<'a> {
    pub fn new(workspace: &'a mut Workspace, target: Target<'a>) -> Self {
        Self { workspace, target }
    }

    /// `at` is in px.
    pub fn add_body(&mut self, kind: BodyKind, at: Vec2) -> Result<BodyId, Error> {
        let id = self.target.field.add_body(kind, at)?;
        self.commit_body(id, Cause::Edit, self.snapshot())?;
        Ok(id)
    }

    /// The change is stored, but is not an undo step.
    pub fn update_body(&mut self, id: BodyId, update: BodyUpdate) -> Result<(), Error> {
        // The snapshot comes first, or it would mistake the new mass for a black hole's growth.
        let before = self.snapshot();
        self.target.field.update_body(id, update)?;
        self.commit_body(id, Cause::Update, before)
    }

    pub fn remove_body(&mut self, id: BodyId) -> Result<(), Error> {
        self.edit(Cause::Edit, |next| next.bodies.retain(|body| body.0 != id))
    }

    pub fn clear_bodies(&mut self) -> Result<(), Error> {
        self.edit(Cause::ClearBodies, |next| next.bodies.clear())
    }

    pub fn clear_holes(&mut self) -> Result<(), Error> {
        self.edit(Cause::ClearBodies, |next| next.bodies.retain(|(_, body)| !is_hole(body)))?;
        self.explain_blocked_shape();
        Ok(())
    }

    /// Commits a whole drag as one undo step.
    pub fn finish_move(&mut self, id: BodyId) -> Result<(), Error> {
        let home = self.placement(id);
        self.commit_body(id, Cause::Edit, self.snapshot())?;
        if self.placement(id).zip(home).is_some_and(|(now, home)| !same_kind_and_place(&now, &home))
        {
            let body = self.target.field.world().body(id);
            self.target.effects.say_about_body(Urgency::Spoken, Label::BodyMoved, body);
        }
        Ok(())
    }

    pub fn cancel_move(&mut self, id: BodyId) {
        if let Some(home) = self.placement(id) {
            self.target.field.edit_world(|world| world.rehome_body(id, home.fraction));
        }
    }

    /// Changes only the field, until [`Editor::finish_mass_edit`] commits it.
    pub fn preview_mass(&mut self, id: BodyId, mass: f32) -> Result<(), Error> {
        if !MASS_RANGE.contains(&mass) {
            return Ok(());
        }
        self.workspace.set_mass_edit_body(Some(id), self.target.field);
        self.target.field.update_body(id, BodyUpdate::new().mass(mass))
    }

    /// Commits a whole drag of the Mass slider as one undo step.
    pub fn finish_mass_edit(&mut self) -> Result<(), Error> {
        let Some(id) = self.workspace.mass_edit_body() else { return Ok(()) };
        let outcome = self.commit_body(id, Cause::Edit, self.snapshot());
        self.workspace.set_mass_edit_body(None, self.target.field);
        outcome
    }

    /// Replaces any picture. Blank text removes the shape.
    pub fn type_word(&mut self, text: &str) -> Result<(), Error> {
        let word = shape_text(text).map_or(WordChoice::Blank, WordChoice::Own);
        self.target.effects.push(SideEffect::ClearProblem);
        self.edit(Cause::Typing, |next| next.shape = ShapeChoice { word, picture: None })?;
        self.explain_blocked_shape();
        Ok(())
    }

    pub fn set_picture(&mut self, picture: Option<Rc<Stencil>>) -> Result<(), Error> {
        self.target.effects.push(SideEffect::ClearProblem);
        self.edit(Cause::Edit, |next| next.shape.picture = picture)?;
        self.explain_blocked_shape();
        Ok(())
    }

    pub fn toggle_fluid(&mut self) -> Result<(), Error> {
        let options = self.target.setup.options();
        let (is_on, by_default) = (!self.arrangement().is_fluid(options), options.fluid());
        self.edit(Cause::Edit, |next| next.fluid = Some(is_on).filter(|_| is_on != by_default))?;
        let label = if is_on { Label::FluidOn } else { Label::FluidOff };
        self.target.effects.say(Urgency::Spoken, label, Argument::None);
        Ok(())
    }

    /// For when the host has set `fluid`, even to what it was.
    pub fn follow_hosts_fluid(&mut self) -> Result<(), Error> {
        self.edit(Cause::HostOption, |next| next.fluid = None)
    }

    /// `None` is the Density control's Classic setting.
    pub fn set_count(&mut self, chosen_count: Option<usize>) -> Result<(), Error> {
        let count = match (chosen_count, self.target.setup.options().count()) {
            (Some(count), _) | (None, Some(count @ ..=CLASSIC_LIMIT)) => CountChoice::UpTo(count),
            (None, Some(_)) => CountChoice::UpTo(natural_count(self.target.field.world().size())),
            (None, None) => CountChoice::Natural,
        };
        self.edit(Cause::SetCount, |next| next.count = count)
    }

    /// Restarts from whichever source has priority for `trigger`. `provider` is who supplied the
    /// scene that `trigger` carries, if any.
    pub fn start(
        &mut self,
        trigger: Trigger,
        provider: SceneProvider,
        cause: Cause,
    ) -> Result<(), Error> {
        let stored = self.workspace.store().stored();
        let resolved =
            self.target.setup.resolve(trigger, stored.as_ref().map(|saved| &saved.scene));
        let provider = match (resolved.base, &stored) {
            (Base::Given, _) => provider,
            (Base::Stored, Some(stored)) => SceneProvider::of(stored),
            (Base::Host, _) | (Base::Stored, None) => SceneProvider::Host,
        };
        let is_host_count = provider == SceneProvider::Host
            || resolved.particles == self.target.setup.options().count();
        let count = match resolved.particles {
            None => CountChoice::Natural,
            Some(count) if is_host_count => CountChoice::Exactly(count),
            Some(count) => CountChoice::UpTo(count),
        };
        let word = resolved.word.map_or(WordChoice::Host, WordChoice::Own);
        let arrangement = Arrangement {
            bodies: self.with_ids(resolved.bodies),
            shape: ShapeChoice { word, picture: None },
            wind: resolved.wind,
            fluid: resolved.fluid,
            seed: resolved.seed.unwrap_or(self.arrangement().seed),
            count,
            is_edited: provider == SceneProvider::VisitorWork,
        };
        self.commit(arrangement, resolved.settings, cause)
    }

    pub fn resume(&mut self, arrangement: Arrangement, settings: Settings) -> Result<(), Error> {
        // A custom theme is not restored, because the host's colours may have changed meanwhile.
        let theme = Some(settings.theme).filter(|theme| theme.custom_palette().is_none());
        let scene = Scene { theme, ..settings.as_scene() };
        let settings = self.target.setup.resolve(Trigger::Start(Some(&scene)), None).settings;
        self.commit(arrangement, settings, Cause::Mount)
    }

    pub fn undo_or_redo(&mut self, direction: Direction) -> Result<(), Error> {
        self.workspace.undo_or_redo(direction, &mut self.target)
    }

    pub fn apply_option_changes(&mut self, before: &Options) -> Result<(), Error> {
        if self.target.setup.options().shape() != before.shape() {
            self.edit(Cause::HostOption, |next| next.shape = ShapeChoice::default())?;
        }
        if self.target.setup.options().fluid != before.fluid {
            self.follow_hosts_fluid()?;
        }
        let has_stored_scene = self.target.setup.options().remember != before.remember
            && self.change_store_name(before);

        let (options, limits) = (self.target.setup.options(), self.workspace.limits());
        if options.max_particles != before.max_particles {
            self.workspace.set_limits(options.limits());
        }
        let has_new_scene =
            if options.scene.is_some() { options.scene != before.scene } else { has_stored_scene };
        let outcome = if has_new_scene {
            self.start(Trigger::NewScene, SceneProvider::Host, Cause::Visit)
        } else {
            self.apply_count_changes(before, limits.ceiling)
        };
        if outcome.is_err() {
            self.workspace.set_limits(limits);
        }
        outcome
    }

    /// The default count depends on the size, and so do the fractional positions of bodies that
    /// were placed in pixels.
    pub fn fit_first_size(&mut self) -> Result<(), Error> {
        let bodies: Bodies = self.target.field.world().arrangement().collect();
        if bodies != self.arrangement().bodies {
            self.edit(Cause::Update, |next| next.bodies = bodies)?;
            self.target.effects.push(SideEffect::BodiesChanged);
        }
        // If the host has already stepped the field, a restart would discard the result.
        if self.target.field.world().steps() > 0 {
            return Ok(());
        }
        self.edit(Cause::Refill, |_| ())
    }

    /// Restarts for a new seed or count, or if a limit that was capping the count has risen.
    fn apply_count_changes(&mut self, before: &Options, old_ceiling: usize) -> Result<(), Error> {
        let (options, limits) = (self.target.setup.options(), self.workspace.limits());
        let (seed, count) =
            (options.seed, self.target.setup.resolve(Trigger::Reset, None).particles);
        let is_unblocked = limits.ceiling > old_ceiling && count > Some(old_ceiling);
        if is_unblocked || (seed, options.particles) != (before.seed, before.particles) {
            self.edit(Cause::Refill, |next| {
                next.seed = seed.unwrap_or(next.seed);
                next.count = count.map_or(CountChoice::Natural, CountChoice::Exactly);
            })?;
        } else if limits.ceiling != old_ceiling {
            self.target.field.set_limit(limits.usual)?;
        }
        Ok(())
    }

    /// Returns whether the scene stored under the new `remember` name should be opened.
    fn change_store_name(&mut self, before: &Options) -> bool {
        self.workspace.save_growth(self.target.field, self.target.setup);
        self.workspace.rename_store(self.target.setup.options().remember.clone());
        let (current, stored) = (
            self.arrangement().to_saved(self.target.setup.settings()),
            self.workspace.store().stored(),
        );
        if before.remember.is_some() || !current.is_worth_keeping() {
            return stored.is_some();
        }
        // This work was made before there was a name to store it under. It must not be lost, so it
        // goes into Recent or becomes the stored scene.
        if stored.is_some_and(|stored| stored.is_worth_keeping()) {
            // If the list cannot be written, the arrangement stays on screen.
            return self.workspace.store().add_to_recent(&current).is_ok();
        }
        self.workspace.save(StorageWrite::AsReplacement, &mut self.target);
        false
    }

    fn explain_blocked_shape(&mut self) {
        // Under reduced motion the shape is drawn already formed, so nothing can block it.
        if *self.workspace.shape() == ShapeSource::Nothing
            || self.target.field.motion() == MotionPreference::Reduced
        {
            return;
        }
        if self.arrangement().bodies.iter().any(|(_, body)| is_hole(body)) {
            self.target.effects.say(Urgency::Problem, Label::HolesEatShape, Argument::None);
        }
    }

    /// Bodies that match the current ones in kind and place keep their ids. A restart that changes
    /// nothing is not an undo step, so the earlier steps must still find them.
    fn with_ids(&self, bodies: Vec<Placement>) -> Bodies {
        let present = self.arrangement().bodies;
        let is_same_layout = present.len() == bodies.len()
            && present.iter().zip(&bodies).all(|((_, old), new)| same_kind_and_place(old, new));
        let world = self.target.field.world();
        let id =
            |nth: usize| if is_same_layout { present[nth].0 } else { world.unused_body_id(nth) };
        bodies.into_iter().enumerate().map(|(nth, body)| (id(nth), body)).collect()
    }

    /// Makes one body's live state in the field permanent.
    fn commit_body(&mut self, id: BodyId, cause: Cause, before: HistoryState) -> Result<(), Error> {
        let Some(body) = self.target.field.world().body(id) else { return Ok(()) };
        let mut after = before.clone();
        match after.arrangement.bodies.iter_mut().find(|body| body.0 == id) {
            Some((_, placement)) => *placement = body.placement(),
            None => after.arrangement.bodies.push((id, body.placement())),
        }
        self.workspace.commit(UndoStep { cause, before, after }, &mut self.target)
    }

    fn edit(&mut self, cause: Cause, change: impl FnOnce(&mut Arrangement)) -> Result<(), Error> {
        let mut next = self.arrangement();
        change(&mut next);
        self.commit(next, self.target.setup.settings(), cause)
    }

    fn commit(
        &mut self,
        arrangement: Arrangement,
        settings: Settings,
        cause: Cause,
    ) -> Result<(), Error> {
        let field = &self.target.field;
        let particles = if cause.restarts() {
            self.workspace.particles_for(arrangement.count, field)
        } else {
            field.count_without_shape()
        };
        let after = HistoryState { arrangement, settings, particles };
        self.workspace.commit(UndoStep { cause, before: self.snapshot(), after }, &mut self.target)
    }

    fn snapshot(&self) -> HistoryState {
        self.workspace.snapshot(self.target.field, self.target.setup)
    }

    fn arrangement(&self) -> Arrangement {
        self.workspace.arrangement(self.target.field)
    }

    /// Ignores any drag in progress.
    fn placement(&self, id: BodyId) -> Option<Placement> {
        self.arrangement().bodies.into_iter().find(|body| body.0 == id).map(|body| body.1)
    }
}

fn is_hole(body: &Placement) -> bool {
    body.kind == BodyKind::Singularity
}
