//! How many particles a field gets: all that are asked for, or as many as the device moves smoothly.

use crate::sim::{DETAILED, OutOfMemory, World};

/// Each frame adds one part in so many: a million takes about a second.
const GROWTH: usize = 25;
/// A frame with this many seconds of our own work leaves the browser just enough for its own.
const FULL_FRAME: f32 = 0.0135;
/// So many frames in a row that are full, or that are not, are no chance.
const FRAMES_TO_BE_SURE: u32 = 12;
/// A device that cannot move a count that we chose keeps at least one in so many.
pub const MOST_THINNING: usize = 6;

/// The particles that a field is to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Population {
    pub seed: i64,
    pub count: usize,
    /// The most that the field may hold, which decides the memory that it takes.
    pub limit: usize,
    /// Without one, the field gets the whole count however slow that makes it.
    pub trial: Option<TrialBounds>,
    /// If nobody has chosen the count: the most that a shape may raise it to.
    pub shape_limit: Option<usize>,
}

/// How a field finds the count that the device can move smoothly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct TrialBounds {
    /// The count that it begins with, and adds to while frames have time to spare.
    pub first: usize,
    /// The least that it is thinned to.
    pub floor: usize,
}

/// Keeps a field's count at what its owner asks, its shape needs and its device holds.
#[derive(Default)]
pub struct CountKeeper {
    trial: Option<CapacityTrial>,
    shape_limit: Option<usize>,
    /// While a shape sets the count: what it has asked for, and what to go back to.
    raise: Option<CountIncrease>,
}

#[derive(Clone, Copy)]
struct CountIncrease {
    goal: usize,
    count_before: usize,
    limit_before: usize,
}

/// A field on its way to a count that the device may not hold.
#[derive(Clone, Copy)]
struct CapacityTrial {
    goal: usize,
    floor: usize,
    full_frames: u32,
    easy_frames: u32,
}

/// How a trial has turned out.
pub enum TrialOutcome {
    Pending,
    Holds,
    /// The field has been thinned to this count.
    Thinned(usize),
    /// The field is at its floor, this count, and the device would need fewer.
    Overloaded(usize),
}

impl Population {
    pub(super) fn first_count(self) -> usize {
        self.trial.map_or(self.count, |trial| trial.first.min(self.count))
    }
}

impl CountKeeper {
    /// For a field that has just been given the first count of `population`.
    pub fn of(population: Population) -> Self {
        let trial =
            population.trial.map(|bounds| CapacityTrial::new(population.count, bounds.floor));
        Self { trial, shape_limit: population.shape_limit, raise: None }
    }

    /// The count, once the field has filled.
    pub fn intended_count(&self, world: &World) -> usize {
        self.trial.map_or(world.count(), |trial| trial.goal)
    }

    /// The count that the field would have with no shape.
    pub fn own_count(&self, world: &World) -> usize {
        self.raise.map_or(self.intended_count(world), |raise| raise.count_before)
    }

    /// Sets the most particles that the field may hold, with a shape or without.
    pub fn set_limit(&mut self, world: &mut World, limit: usize) -> Result<(), OutOfMemory> {
        world.set_limit(limit)?;
        self.shape_limit = self.shape_limit.and(Some(limit));
        if let Some(raise) = &mut self.raise {
            (raise.count_before, raise.limit_before) = (raise.count_before.min(limit), limit);
        }
        Ok(())
    }

    /// Gives a shape the count that it `needs`, if nobody has chosen one. `None` is no shape.
    pub fn fit_to_shape(&mut self, world: &mut World, needs: Option<usize>) {
        let Some(most) = self.shape_limit else { return };
        let Some(needs) = needs else {
            if let Some(CountIncrease { count_before, limit_before, .. }) = self.raise.take() {
                world.thin_to(count_before);
                _ = world.set_limit(limit_before);
                self.trial = None;
            }
            return;
        };
        let unraised =
            CountIncrease { goal: 0, count_before: world.count(), limit_before: world.limit() };
        let raise = self.raise.get_or_insert(unraised);
        let goal = needs.min(most).max(raise.count_before);
        // With a little room for Spawn. Without the memory for that, the shape makes do.
        let limit = (goal + goal / 8).min(most).max(goal).max(raise.limit_before);
        if std::mem::replace(&mut raise.goal, goal) != goal && world.set_limit(limit).is_ok() {
            world.thin_to(goal);
            world.split_to(goal);
            self.trial = (goal > DETAILED).then(|| CapacityTrial::new(goal, goal / MOST_THINNING));
        }
    }

    /// Fills or thins a field that is on trial, given the last frame's `work` in seconds.
    pub fn judge_frame(&mut self, world: &mut World, work: f32) -> TrialOutcome {
        let Some(trial) = &mut self.trial else { return TrialOutcome::Pending };
        let verdict = trial.judge_frame(world, work);
        if let (TrialOutcome::Thinned(count) | TrialOutcome::Overloaded(count), Some(raise)) =
            (&verdict, &mut self.raise)
        {
            // The next shape need not find that out again.
            (self.shape_limit, raise.goal) = (Some(*count), *count);
        }
        if !matches!(verdict, TrialOutcome::Pending) {
            self.trial = None;
        }
        verdict
    }
}

impl CapacityTrial {
    fn new(goal: usize, floor: usize) -> Self {
        Self { goal, floor, full_frames: 0, easy_frames: 0 }
    }

    /// Adds particles if the last frame, with its `work` in seconds, had room for more.
    fn judge_frame(&mut self, world: &mut World, work: f32) -> TrialOutcome {
        let count = world.count();
        if work >= FULL_FRAME {
            (self.full_frames, self.easy_frames) = (self.full_frames + 1, 0);
            if self.full_frames <= FRAMES_TO_BE_SURE {
                return TrialOutcome::Pending;
            }
            let smooth_count = (count as f32 * FULL_FRAME / work) as usize;
            world.thin_to(smooth_count.max(self.floor));
            let verdict = if smooth_count < self.floor {
                TrialOutcome::Overloaded
            } else {
                TrialOutcome::Thinned
            };
            return verdict(world.count());
        }
        self.full_frames = 0;
        if count < self.goal.min(world.limit()) && self.easy_frames == 0 {
            world.fill_to(self.goal.min(count + count / GROWTH + 1));
        } else {
            self.easy_frames += 1;
        }
        if self.easy_frames > FRAMES_TO_BE_SURE {
            TrialOutcome::Holds
        } else {
            TrialOutcome::Pending
        }
    }
}
