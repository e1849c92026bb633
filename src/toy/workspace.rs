//! Holds the arrangement. Every change to it comes through here, and is made on the field, recorded
//! for undo, stored and announced.

use super::arrangement::{Arrangement, Bodies, CountChoice, WordChoice, with_changes};
use super::cause::{Cause, StorageWrite};
use super::effects::Effects;
use super::history::{Direction, History, HistoryState, UndoStep};
use super::setup::Setup;
use super::{SideEffect, Urgency};
use crate::error::Error;
use crate::field::{Command, Field, MotionPreference, Population, ShapeSource, TrialBounds};
use crate::labels::{Argument, Label};
use crate::options::{Limits, Options};
use crate::scene_store::{SceneStore, StorageError};
use crate::sim::{BodyId, natural_count};

/// A visitor's denser choice starts with this many particles, and fills up from frame to frame.
const FIRST_FILL: usize = 100_000;

/// What a change acts on, borrowed for as long as it takes.
pub struct Target<'a> {
    pub field: &'a mut Field,
    pub setup: &'a mut Setup,
    pub effects: &'a mut Effects,
}

pub struct Workspace {
    /// As the last change left it. A drag or a slider that is still under way is only in the field.
    arrangement: Arrangement,
    /// The body whose Mass slider is in use.
    weighed_body: Option<BodyId>,
    /// What the browser was last asked to trace.
    shape: ShapeSource,
    /// Those of the options, unless there was no memory for them.
    limits: Limits,
    history: History,
    store: SceneStore,
    /// The visitor has been told that storage is full, and nothing has fitted since.
    is_storage_full: bool,
}

impl Workspace {
    pub fn new(seed: i64, limits: Limits, store: SceneStore) -> Self {
        Self {
            arrangement: Arrangement { seed, ..Arrangement::default() },
            weighed_body: None,
            shape: ShapeSource::Nothing,
            history: History::default(),
            is_storage_full: false,
            limits,
            store,
        }
    }

    pub fn shape(&self) -> &ShapeSource {
        &self.shape
    }

    /// Whether the shape is a word of the visitor's or of a scene's, rather than the host's.
    pub fn has_own_word(&self) -> bool {
        matches!(self.arrangement.shape.word, WordChoice::Own(_))
    }

    /// The wind of the scene that is in use.
    pub fn wind(&self) -> Option<(f32, f32)> {
        self.arrangement.wind
    }

    pub fn count(&self) -> CountChoice {
        self.arrangement.count
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    pub fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
    }

    pub fn store(&self) -> &SceneStore {
        &self.store
    }

    pub fn rename_memory(&mut self, name: Option<String>) {
        self.store.rename(name);
    }

    pub fn weighed_body(&self) -> Option<BodyId> {
        self.weighed_body
    }

    /// While a body is being weighed, its mass in the field is not yet the arrangement's.
    pub fn set_weighed_body(&mut self, body: Option<BodyId>, field: &Field) {
        self.arrangement = self.arrangement(field);
        self.weighed_body = body;
    }

    pub fn finish_typing(&mut self) {
        self.history.finish_typing();
    }

    /// The arrangement, with the masses that its holes have grown to.
    pub fn arrangement(&self, field: &Field) -> Arrangement {
        let mut arrangement = self.arrangement.clone();
        for (id, placement) in &mut arrangement.bodies {
            if let Some(body) = field.world().body(*id)
                && self.weighed_body != Some(*id)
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
            particles: field.own_count(),
        }
    }

    /// How many particles `count` comes to in this field.
    pub fn particles_for(&self, count: CountChoice, field: &Field) -> usize {
        count.number().unwrap_or(natural_count(field.world().size()).min(self.limits.usual))
    }

    pub fn can_travel(&self, direction: Direction, field: &Field, setup: &Setup) -> bool {
        self.history
            .steps(direction)
            .any(|step| step.undone(&self.snapshot(field, setup), setup).is_some())
    }

    /// Takes a step, whose `before` is the present snapshot. On failure nothing changes.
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

    /// Takes the next step that would change anything, if there is one.
    pub fn travel(&mut self, direction: Direction, target: &mut Target) -> Result<(), Error> {
        let present = self.snapshot(target.field, target.setup);
        let next = (1..).zip(self.history.steps(direction)).find_map(|(passed, step)| {
            Some((passed, step.cause, step.undone(&present, target.setup)?))
        });
        let Some((passed, cause, undone)) = next else { return Ok(()) };
        let way_back =
            self.apply(UndoStep { cause: cause.undone(), before: present, after: undone }, target)?;
        self.history.pass(direction, passed, way_back);
        let label = if direction == Direction::Back { Label::Undone } else { Label::Redone };
        target.effects.say(Urgency::Spoken, label, Argument::None);
        Ok(())
    }

    /// Stores the masses that the holes have grown to, which is no edit.
    pub fn save_growth(&mut self, field: &Field, setup: &Setup) {
        self.store.save_growth(self.arrangement(field).to_saved(setup.settings()).scene);
    }

    /// The field has found no memory for its particles, and has the natural count instead.
    pub fn fall_back(&mut self) {
        self.limits = Options::default().limits();
        self.arrangement.count = CountChoice::Natural;
    }

    /// Stores the arrangement in the way that `storage_write` says.
    pub fn save(&mut self, storage_write: StorageWrite, target: &mut Target) {
        let saved = self.arrangement(target.field).to_saved(target.setup.settings());
        let outcome = match storage_write {
            StorageWrite::Nothing => return self.store.show(saved.scene),
            StorageWrite::AsEdit => self.store.save_edit(&saved),
            StorageWrite::AsReplacement => self.store.save_replacement(&saved),
        };
        target.effects.push(SideEffect::Edited);
        if outcome == Err(StorageError::Full) && saved.is_work && !self.is_storage_full {
            self.is_storage_full = true;
            target.effects.say(Urgency::Problem, Label::StorageFull, Argument::None);
        } else if outcome.is_ok() {
            self.is_storage_full = false;
        }
    }

    /// Takes a step everywhere but in the history, and returns it as it turned out.
    fn apply(&mut self, step: UndoStep, target: &mut Target) -> Result<UndoStep, Error> {
        let UndoStep { cause, before, after: mut next } = step;
        // Only what has changed, so that a body that is being dragged stays in the hand.
        let live: Bodies = target.field.world().arrangement().collect();
        let bodies = with_changes(&live, &before.arrangement.bodies, &next.arrangement.bodies);
        let bodies = (bodies != live).then_some(bodies);
        if cause.restarts() {
            self.restart(&mut next, bodies, cause, target)?;
        } else if let Some(bodies) = bodies {
            target.field.apply(Command::Arrange(bodies))?;
        }

        let shape = next.arrangement.shape.source(target.setup.options());
        if shape != self.shape {
            self.shape = shape.clone();
            target.effects.push(SideEffect::Shape(shape));
        }
        if cause.storage_write() != StorageWrite::AsEdit {
            self.store.save_growth(before.arrangement.to_saved(before.settings).scene);
        }
        let has_changed = next.differs_from(&before, target.setup.options());
        next.arrangement.is_work |= cause.is_edit() && has_changed;
        self.arrangement = next.arrangement.clone();
        if has_changed || !cause.is_edit() {
            self.save(cause.storage_write(), target);
        }
        // Only for a real change, or a host that answers each with a reset would never come to an end.
        if cause.is_undo_step() && !next.arrangement.has_bodies_of(&before.arrangement) {
            target.effects.push(SideEffect::BodiesChanged);
        }
        Ok(UndoStep { cause, before, after: next })
    }

    /// Starts the particles over, and cuts the count of `next` down to what is allowed.
    fn restart(
        &self,
        next: &mut HistoryState,
        bodies: Option<Bodies>,
        cause: Cause,
        target: &mut Target,
    ) -> Result<(), Error> {
        let (asked, ceiling) = (next.arrangement.count, self.limits.ceiling);
        let (choice, count) = (asked.at_most(ceiling), next.particles.min(ceiling));
        // A stopped field has no frames to fill by, and is put to the test when it is played.
        let is_stopped =
            target.setup.settings().paused || target.field.motion() == MotionPreference::Reduced;
        let first = if is_stopped { count } else { FIRST_FILL };
        let is_on_trial = matches!(choice, CountChoice::UpTo(_)) && count > FIRST_FILL;
        let population = Population {
            seed: next.arrangement.seed,
            count,
            limit: self.limits.room_for(choice.number().unwrap_or(0)).max(count),
            trial: is_on_trial.then_some(TrialBounds { first, floor: FIRST_FILL }),
            shape_limit: (choice == CountChoice::Natural).then_some(ceiling),
        };
        target.field.apply(Command::Restart(population, bodies))?;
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
