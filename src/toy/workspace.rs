//! Applies each change of the [`Arrangement`] to the field, and stores and announces it.

use super::arrangement::{Arrangement, Bodies, CountChoice, WordChoice, with_changes};
use super::cause::{Cause, StorageWrite};
use super::effects::Effects;
use super::history::{Direction, History, HistoryState, UndoStep};
use super::setup::Setup;
use super::{SideEffect, Urgency};
use crate::config::options::{Limits, Options};
use crate::config::scene::Scene;
use crate::engine::field::{
    Command, Config, Field, MotionPreference, Population, ShapeSource, TrialBounds,
};
use crate::engine::sim::{BodyId, Vec2, natural_count};
use crate::interface::Error;
use crate::tables::labels::{Argument, Label};
use crate::toy::scene_store::{SceneStore, StorageError};

/// What a running field starts with when the visitor asks for more, so that a slow device is not
/// swamped. The rest are added while it keeps up.
const FIRST_FILL: usize = 100_000;

/// What an edit acts on, borrowed while it is applied.
pub struct Target<'a> {
    pub field: &'a mut Field,
    pub setup: &'a mut Setup,
    pub effects: &'a mut Effects,
}

/// Owns the [`Arrangement`], with its undo history and its storage.
pub struct Workspace {
    /// As of the last finished change. A drag or a slider edit in progress is only in the field.
    arrangement: Arrangement,
    mass_edit_body: Option<BodyId>,
    /// What the browser was last asked to trace.
    shape: ShapeSource,
    /// The host's, or the defaults after memory has run out.
    limits: Limits,
    history: History,
    store: SceneStore,
    /// Whether the visitor has been told so, and no write has succeeded since.
    is_storage_failing: bool,
}

impl Workspace {
    pub fn new(seed: i64, limits: Limits, store: SceneStore) -> Self {
        Self {
            arrangement: Arrangement { seed, ..Arrangement::default() },
            mass_edit_body: None,
            shape: ShapeSource::Nothing,
            history: History::default(),
            is_storage_failing: false,
            limits,
            store,
        }
    }

    pub fn shape(&self) -> &ShapeSource {
        &self.shape
    }

    /// Whether the word is the visitor's or a scene's, rather than the host's.
    pub fn has_own_word(&self) -> bool {
        matches!(self.arrangement.shape.word, WordChoice::Own(_))
    }

    pub fn wind(&self) -> Option<(f32, f32)> {
        self.arrangement.wind
    }

    pub fn is_fluid(&self, options: &Options) -> bool {
        self.arrangement.is_fluid(options)
    }

    pub fn count(&self) -> CountChoice {
        self.arrangement.count
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// Does not change the field.
    pub fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
    }

    pub fn store(&self) -> &SceneStore {
        &self.store
    }

    pub fn rename_store(&mut self, name: Option<String>) {
        self.store.rename(name);
    }

    pub fn mass_edit_body(&self) -> Option<BodyId> {
        self.mass_edit_body
    }

    /// Until it is unset, that body's mass in the field is a preview, and does not count as growth.
    pub fn set_mass_edit_body(&mut self, body: Option<BodyId>, field: &Field) {
        self.arrangement = self.arrangement(field);
        self.mass_edit_body = body;
    }

    /// Makes the next keystroke start a new undo step.
    pub fn finish_typing(&mut self) {
        self.history.finish_typing();
    }

    /// Includes the masses that the black holes have grown to.
    pub fn arrangement(&self, field: &Field) -> Arrangement {
        let mut arrangement = self.arrangement.clone();
        for (id, placement) in &mut arrangement.bodies {
            if let Some(body) = field.world().body(*id)
                && self.mass_edit_body != Some(*id)
            {
                placement.mass = body.mass;
            }
        }
        arrangement
    }

    pub fn snapshot(&self, field: &Field, setup: &Setup) -> HistoryState {
        HistoryState {
            arrangement: self.arrangement(field),
            settings: setup.settings(),
            particles: field.count_without_shape(),
        }
    }

    pub fn particles_for(&self, count: CountChoice, field: &Field) -> usize {
        count.number().unwrap_or(natural_count(field.world().size()).min(self.limits.usual))
    }

    pub fn can_undo_or_redo(&self, direction: Direction, field: &Field, setup: &Setup) -> bool {
        self.history
            .steps(direction)
            .any(|step| step.undone(&self.snapshot(field, setup), setup).is_some())
    }

    /// `step.before` must be the current snapshot. On failure nothing changes.
    pub fn commit(&mut self, step: UndoStep, target: &mut Target) -> Result<(), Error> {
        let (cause, step) = (step.cause, self.apply(step, target)?);
        let has_changed = step.after.differs_from(&step.before, target.setup.options());
        if let Some(label) = cause.announcement()
            && (has_changed || cause.restarts())
        {
            target.effects.say(Urgency::Spoken, label, Argument::None);
        }
        if has_changed && cause.is_undo_step() {
            self.history.record(step);
        }
        Ok(())
    }

    /// Steps that would change nothing are discarded on the way.
    pub fn undo_or_redo(&mut self, direction: Direction, target: &mut Target) -> Result<(), Error> {
        let present = self.snapshot(target.field, target.setup);
        let next = (1..).zip(self.history.steps(direction)).find_map(|(passed, step)| {
            Some((passed, step.cause, step.undone(&present, target.setup)?))
        });
        let Some((passed, cause, undone)) = next else { return Ok(()) };
        let inverse =
            self.apply(UndoStep { cause: cause.undone(), before: present, after: undone }, target)?;
        self.history.advance(direction, passed, inverse);
        let label = if direction == Direction::Undo { Label::Undone } else { Label::Redone };
        target.effects.say(Urgency::Spoken, label, Argument::None);
        Ok(())
    }

    /// Stores the black holes' masses, without counting that as an edit.
    pub fn save_growth(&mut self, field: &Field, setup: &Setup) {
        self.store.save_growth(self.arrangement(field).to_saved(setup.settings()).scene);
    }

    pub fn save_settings(&self, chosen: &Scene) {
        self.store.save_settings(chosen, self.arrangement.is_edited);
    }

    /// Matches a field that has run out of memory for its particles.
    pub fn fall_back(&mut self) {
        self.limits = Options::default().limits();
        self.arrangement.count = CountChoice::Natural;
    }

    pub fn save(&mut self, storage_write: StorageWrite, target: &mut Target) {
        let saved = self.arrangement(target.field).to_saved(target.setup.settings());
        let outcome = match storage_write {
            StorageWrite::Nothing => return self.store.show(saved.scene),
            StorageWrite::AsEdit => self.store.save_edit(&saved),
            StorageWrite::AsReplacement => self.store.save_replacement(&saved),
        };
        target.effects.push(SideEffect::Edited);
        let label = match outcome {
            Ok(()) => return self.is_storage_failing = false,
            Err(StorageError::Unnamed) => return,
            Err(StorageError::Full) => Label::StorageFull,
            Err(StorageError::Unavailable) => Label::StorageBlocked,
        };
        if saved.is_worth_keeping() && !std::mem::replace(&mut self.is_storage_failing, true) {
            target.effects.say(Urgency::Problem, label, Argument::None);
        }
    }

    /// Leaves the history alone. Returns the step as applied, which may have a lower count.
    fn apply(&mut self, step: UndoStep, target: &mut Target) -> Result<UndoStep, Error> {
        let UndoStep { cause, before, after: mut next } = step;
        // Only the differences are applied, so a body that is being dragged does not jump back.
        let live: Bodies = target.field.world().arrangement().collect();
        let bodies = with_changes(&live, &before.arrangement.bodies, &next.arrangement.bodies);
        let bodies = (bodies != live).then_some(bodies);
        if cause.restarts() {
            self.restart(&mut next, bodies, cause, target)?;
        } else if let Some(bodies) = bodies {
            target.field.edit_world(|world| world.arrange(&bodies));
        }

        let shape = next.arrangement.shape.source(target.setup.options());
        if shape != self.shape {
            self.shape = shape.clone();
            target.effects.push(SideEffect::Shape(shape));
        }
        // The outgoing arrangement's stored copy gets the masses that its holes have grown to.
        if cause.storage_write() != StorageWrite::AsEdit {
            self.store.save_growth(before.arrangement.to_saved(before.settings).scene);
        }
        let has_changed = next.differs_from(&before, target.setup.options());
        next.arrangement.is_edited |= cause.is_edit() && has_changed;
        self.arrangement = next.arrangement.clone();
        if has_changed || !cause.is_edit() || next.arrangement.count != before.arrangement.count {
            self.save(cause.storage_write(), target);
        }
        // Only real changes count, or a host that resets on every report would loop forever.
        if cause.is_undo_step() && !next.arrangement.has_same_bodies(&before.arrangement) {
            target.effects.push(SideEffect::BodiesChanged);
        }
        Ok(UndoStep { cause, before, after: next })
    }

    /// Updates `next` to what was applied, as the count is capped at the limit.
    fn restart(
        &self,
        next: &mut HistoryState,
        bodies: Option<Bodies>,
        cause: Cause,
        target: &mut Target,
    ) -> Result<(), Error> {
        let (asked, ceiling) = (next.arrangement.count, self.limits.ceiling);
        let (choice, count) = (asked.at_most(ceiling), next.particles.min(ceiling));
        // A stopped field has no frames in which to fill up, so it gets the whole count at once. It
        // is thinned later if it proves too slow when played.
        let is_stopped =
            target.setup.settings().paused || target.field.motion() == MotionPreference::Reduced;
        let first = if is_stopped { count } else { FIRST_FILL };
        let is_on_trial = matches!(choice, CountChoice::UpTo(_)) && count > FIRST_FILL;
        let population = Population {
            seed: next.arrangement.seed,
            count,
            limit: self.limits.room_for(choice.number().unwrap_or(0)).max(count),
            trial: is_on_trial.then_some(TrialBounds { first, floor: FIRST_FILL }),
            shape_limit: choice.is_open(target.setup.options()).then_some(ceiling),
        };
        // The wind and the fluid decide how new particles start, so they change first.
        let fluid = next.arrangement.is_fluid(target.setup.options());
        let (x, y) = target.setup.wind(next.arrangement.wind).unwrap_or_default();
        let config = Config { wind: Vec2::new(x, y), fluid, ..*target.field.config() };
        target.field.apply(Command::Configure(config));
        target.field.restart(population, bodies.as_deref())?;
        target.setup.set_from_scene(next.settings, target.effects);
        (next.arrangement.count, next.particles, next.settings) =
            (choice, count, target.setup.settings());
        if cause.is_undo_step() {
            target.effects.push(SideEffect::ClearProblem);
        }
        if choice != asked {
            target.effects.say(Urgency::Problem, Label::SceneLimited, ceiling.into());
        }
        Ok(())
    }
}
