//! Works out the arrangement that each edit, scene or option leads to, and commits it.

use std::rc::Rc;

use super::arrangement::{
    Arrangement, Bodies, CountChoice, ShapeChoice, WordChoice, stand_together,
};
use super::cause::{Cause, StorageWrite};
use super::history::{Direction, HistoryState, UndoStep};
use super::resolve::{Base, Occasion};
use super::workspace::{Target, Workspace};
use super::{Settings, SideEffect, Urgency};
use crate::error::Error;
use crate::field::{BodyUpdate, Command, MotionPreference, ShapeSource};
use crate::labels::{Argument, Label};
use crate::options::Options;
use crate::scene::{SavedScene, Scene, shape_text};
use crate::sim::{BodyId, BodyKind, CLASSIC_LIMIT, MASS_RANGE, Placement, Vec2, natural_count};
use crate::stencil::Stencil;

/// An edit that a host's method makes, whether or not the sandbox is locked.
pub enum HostEdit {
    RemoveBody(BodyId),
    ClearBodies,
    Undo,
    Redo,
    Reset,
    Load(Scene),
}

/// Where the scene that an [`Occasion`] brings has come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SceneProvider {
    Host,
    /// The visitor has picked or opened it, but not made it.
    Visitor,
    /// It is the visitor's own earlier work.
    Maker,
}

impl SceneProvider {
    pub const fn of(saved: &SavedScene) -> Self {
        if saved.is_work { Self::Maker } else { Self::Visitor }
    }
}

pub struct Editor<'a> {
    workspace: &'a mut Workspace,
    target: Target<'a>,
}

impl<'a> Editor<'a> {
    pub fn new(workspace: &'a mut Workspace, target: Target<'a>) -> Self {
        Self { workspace, target }
    }

    pub fn add_body(&mut self, kind: BodyKind, at: Vec2) -> Result<BodyId, Error> {
        let id = self.target.field.world().unused_body_id(0);
        self.target.field.apply(Command::AddBody(kind, at))?;
        self.commit_body(id, Cause::Edit, self.snapshot())?;
        Ok(id)
    }

    pub fn update_body(&mut self, id: BodyId, update: BodyUpdate) -> Result<(), Error> {
        // Taken first, or a new mass would pass for growth.
        let before = self.snapshot();
        self.target.field.apply(Command::UpdateBody(id, update))?;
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
        self.advise_on_shape();
        Ok(())
    }

    /// Makes a whole drag one edit, now that it is over.
    pub fn finish_move(&mut self, id: BodyId) -> Result<(), Error> {
        let home = self.placement(id);
        self.commit_body(id, Cause::Edit, self.snapshot())?;
        if self.placement(id).zip(home).is_some_and(|(now, home)| !stand_together(&now, &home)) {
            let body = self.target.field.world().body(id);
            self.target.effects.mention(Urgency::Spoken, Label::BodyMoved, body);
        }
        Ok(())
    }

    pub fn cancel_move(&mut self, id: BodyId) -> Result<(), Error> {
        let Some(home) = self.placement(id) else { return Ok(()) };
        self.target.field.apply(Command::RehomeBody(id, home.fraction))
    }

    /// Changes a mass in the field alone, until [`Editor::finish_weighing`].
    pub fn weigh(&mut self, id: BodyId, mass: f32) -> Result<(), Error> {
        if !MASS_RANGE.contains(&mass) {
            return Ok(());
        }
        self.workspace.set_weighed_body(Some(id), self.target.field);
        self.target.field.apply(Command::UpdateBody(id, BodyUpdate::new().mass(mass)))
    }

    /// Makes a whole use of the Mass slider one edit.
    pub fn finish_weighing(&mut self) -> Result<(), Error> {
        let Some(id) = self.workspace.weighed_body() else { return Ok(()) };
        let outcome = self.commit_body(id, Cause::Edit, self.snapshot());
        self.workspace.set_weighed_body(None, self.target.field);
        outcome
    }

    pub fn type_word(&mut self, text: &str) -> Result<(), Error> {
        let word = shape_text(text).map_or(WordChoice::Blank, WordChoice::Own);
        self.target.effects.push(SideEffect::ClearProblem);
        self.edit(Cause::Typing, |next| next.shape = ShapeChoice { word, picture: None })?;
        self.advise_on_shape();
        Ok(())
    }

    /// With `None`, takes the picture away.
    pub fn set_picture(&mut self, picture: Option<Rc<Stencil>>) -> Result<(), Error> {
        self.target.effects.push(SideEffect::ClearProblem);
        self.edit(Cause::Edit, |next| next.shape.picture = picture)?;
        self.advise_on_shape();
        Ok(())
    }

    /// `None` is a classic field: the host's count if that is one, or else the natural count.
    pub fn set_count(&mut self, chosen_count: Option<usize>) -> Result<(), Error> {
        let count = match (chosen_count, self.target.setup.options().count()) {
            (Some(count), _) | (None, Some(count @ ..=CLASSIC_LIMIT)) => CountChoice::UpTo(count),
            (None, Some(_)) => CountChoice::UpTo(natural_count(self.target.field.world().size())),
            (None, None) => CountChoice::Natural,
        };
        self.edit(Cause::Count, |next| next.count = count)
    }

    /// Starts the field over with whatever wins on this `occasion`.
    pub fn start(
        &mut self,
        occasion: Occasion,
        provider: SceneProvider,
        cause: Cause,
    ) -> Result<(), Error> {
        let stored = self.workspace.store().stored();
        let resolved =
            self.target.setup.resolve(occasion, stored.as_ref().map(|saved| &saved.scene));
        let provider = match (resolved.base, &stored) {
            (Base::Given, _) => provider,
            (Base::Stored, Some(stored)) => SceneProvider::of(stored),
            (Base::Hosts, _) | (Base::Stored, None) => SceneProvider::Host,
        };
        let is_hosts_count = provider == SceneProvider::Host
            || resolved.particles == self.target.setup.options().count();
        let count = match resolved.particles {
            None => CountChoice::Natural,
            Some(count) if is_hosts_count => CountChoice::Exactly(count),
            Some(count) => CountChoice::UpTo(count),
        };
        let word = resolved.word.map_or(WordChoice::Hosts, WordChoice::Own);
        let arrangement = Arrangement {
            bodies: self.with_ids(resolved.bodies),
            shape: ShapeChoice { word, picture: None },
            wind: resolved.wind,
            seed: resolved.seed.unwrap_or(self.arrangement().seed),
            count,
            is_work: provider == SceneProvider::Maker,
        };
        self.commit(arrangement, resolved.settings, cause)
    }

    /// Starts the field with the arrangement and the settings that an earlier sandbox had.
    pub fn resume(&mut self, arrangement: Arrangement, settings: Settings) -> Result<(), Error> {
        // The host's own colours may have changed meanwhile.
        let theme = Some(settings.theme).filter(|theme| theme.custom_palette().is_none());
        let scene = Scene { theme, ..settings.as_scene() };
        let settings = self.target.setup.resolve(Occasion::Start(Some(&scene)), None).settings;
        self.commit(arrangement, settings, Cause::Mount)
    }

    pub fn travel(&mut self, direction: Direction) -> Result<(), Error> {
        self.workspace.travel(direction, &mut self.target)
    }

    /// Does to the field what the change from the options `before` calls for.
    pub fn apply_option_changes(&mut self, before: &Options) -> Result<(), Error> {
        if ShapeSource::of(self.target.setup.options()) != ShapeSource::of(before) {
            self.edit(Cause::HostShape, |next| next.shape = ShapeChoice::default())?;
        }
        let has_remembered =
            self.target.setup.options().remember != before.remember && self.rename_memory(before);

        let (options, limits) = (self.target.setup.options(), self.workspace.limits());
        if options.max_particles != before.max_particles {
            self.workspace.set_limits(options.limits());
        }
        let has_new_scene =
            if options.scene.is_some() { options.scene != before.scene } else { has_remembered };
        let outcome = if has_new_scene {
            self.start(Occasion::NewScene, SceneProvider::Host, Cause::Visit)
        } else {
            self.apply_count_changes(before, limits.ceiling)
        };
        if outcome.is_err() {
            self.workspace.set_limits(limits);
        }
        outcome
    }

    /// The field has just got its first real size. The natural count goes by that, and so do the
    /// homes of bodies that were placed by pixel.
    pub fn fit_first_size(&mut self) -> Result<(), Error> {
        let bodies: Bodies = self.target.field.world().arrangement().collect();
        if bodies != self.arrangement().bodies {
            self.edit(Cause::Update, |next| next.bodies = bodies)?;
            self.target.effects.push(SideEffect::BodiesChanged);
        }
        // A field that has been stepped is the host's by now.
        if self.target.field.world().steps() > 0 {
            return Ok(());
        }
        self.edit(Cause::Refill, |_| ())
    }

    fn apply_count_changes(&mut self, before: &Options, old_ceiling: usize) -> Result<(), Error> {
        let (options, limits) = (self.target.setup.options(), self.workspace.limits());
        let (seed, count) =
            (options.seed, self.target.setup.resolve(Occasion::Reset, None).particles);
        // The old limit had held the count below what was asked for.
        let is_unblocked = limits.ceiling > old_ceiling && count > Some(old_ceiling);
        if is_unblocked || (seed, options.particles) != (before.seed, before.particles) {
            self.edit(Cause::Refill, |next| {
                next.seed = seed.unwrap_or(next.seed);
                next.count = count.map_or(CountChoice::Natural, CountChoice::Exactly);
            })?;
        } else if limits.ceiling != old_ceiling {
            self.target.field.apply(Command::SetLimit(limits.usual))?;
        }
        Ok(())
    }

    /// A host may learn the name late. Returns whether there is something under it to open.
    fn rename_memory(&mut self, before: &Options) -> bool {
        self.workspace.save_growth(self.target.field, self.target.setup);
        self.workspace.rename_memory(self.target.setup.options().remember.clone());
        let (made, stored) = (
            self.arrangement().to_saved(self.target.setup.settings()),
            self.workspace.store().stored(),
        );
        if before.remember.is_some() || !made.is_worth_keeping() {
            return stored.is_some();
        }
        // What was made before there was a name must not be lost either.
        if stored.is_some_and(|stored| stored.is_worth_keeping()) {
            _ = self.workspace.store().shelve(&made);
            return true;
        }
        self.workspace.save(StorageWrite::AsReplacement, &mut self.target);
        false
    }

    /// Tells the visitor what keeps their new shape from forming, if anything does.
    fn advise_on_shape(&mut self) {
        // Under reduced motion it is shown finished.
        if *self.workspace.shape() == ShapeSource::Nothing
            || self.target.field.motion() == MotionPreference::Reduced
        {
            return;
        }
        if self.arrangement().bodies.iter().any(|(_, body)| is_hole(body)) {
            self.target.effects.say(Urgency::Problem, Label::HolesEatShape, Argument::None);
        } else if self.target.setup.settings().paused {
            self.target.effects.say(Urgency::Shown, Label::ShapeWaitsForPlay, Argument::None);
        }
    }

    /// Gives a scene's bodies their ids. If they stand where the present ones do they keep those, as
    /// a restart that changes nothing is no undo step, and the earlier steps must still find them.
    fn with_ids(&self, bodies: Vec<Placement>) -> Bodies {
        let present = self.arrangement().bodies;
        let is_same_layout = present.len() == bodies.len()
            && present.iter().zip(&bodies).all(|((_, old), new)| stand_together(old, new));
        let world = self.target.field.world();
        let id =
            |nth: usize| if is_same_layout { present[nth].0 } else { world.unused_body_id(nth) };
        bodies.into_iter().enumerate().map(|(nth, body)| (id(nth), body)).collect()
    }

    /// Commits one body as it now is in the field.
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
            field.own_count()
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

    fn placement(&self, id: BodyId) -> Option<Placement> {
        self.arrangement().bodies.into_iter().find(|body| body.0 == id).map(|body| body.1)
    }
}

fn is_hole(body: &Placement) -> bool {
    body.kind == BodyKind::Singularity
}
