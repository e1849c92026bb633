//! Decides how many particles a field gets: the count asked for, or as many as move smoothly.

use crate::engine::sim::{DETAILED_COUNT, OutOfMemory, World};

/// Each frame of a trial adds the count divided by this, so a million takes about a second.
const GROWTH_DIVISOR: usize = 25;
/// Script time. It leaves the browser just enough for its own work.
const SLOW_FRAME_SECONDS: f32 = 0.0135;
/// A trial ends after more than this many slow or fast frames in a row, which rules out chance.
const FRAMES_TO_BE_SURE: u32 = 12;
/// The most that a slow device may divide an automatic count by.
pub const MOST_THINNING: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Population {
    pub seed: i64,
    pub count: usize,
    /// The most particles that the field may hold, which decides how much memory it allocates.
    pub limit: usize,
    /// With `None`, the field gets the whole count however slow that makes it.
    pub trial: Option<TrialBounds>,
    /// The most that a shape may raise the count to. `None` if the host or the visitor chose the
    /// count, which a shape then leaves alone.
    pub shape_limit: Option<usize>,
}

/// The count that a [`CapacityTrial`] starts with, and the least that it may thin to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct TrialBounds {
    pub first: usize,
    pub floor: usize,
}

/// Adjusts a field's count to suit its shape and the device's speed.
#[derive(Default)]
pub struct CountKeeper {
    trial: Option<CapacityTrial>,
    shape_limit: Option<usize>,
    raise: Option<CountIncrease>,
}

/// A rise in the count to show a shape well, with the values to restore when that is removed.
#[derive(Clone, Copy)]
struct CountIncrease {
    goal: usize,
    count_before: usize,
    limit_before: usize,
}

/// A search for the count that the device moves smoothly. It adds particles while frames are fast,
/// and removes some if they stay slow.
#[derive(Clone, Copy)]
struct CapacityTrial {
    goal: usize,
    floor: usize,
    /// In a row.
    slow_frames: u32,
    /// In a row, since the field stopped growing.
    fast_frames: u32,
}

pub enum TrialOutcome {
    /// The trial needs more frames, or none is running.
    Pending,
    Sustained,
    Thinned(usize),
    /// The field was thinned to its floor, and the device would need even fewer.
    Overloaded(usize),
}

impl Population {
    pub(super) fn first_count(self) -> usize {
        self.trial.map_or(self.count, |trial| trial.first.min(self.count))
    }
}

impl CountKeeper {
    /// For a field that has just been filled to the first count of `population`.
    pub fn of(population: Population) -> Self {
        let trial =
            population.trial.map(|bounds| CapacityTrial::new(population.count, bounds.floor));
        Self { trial, shape_limit: population.shape_limit, raise: None }
    }

    pub fn intended_count(&self, world: &World) -> usize {
        self.trial.map_or(world.count(), |trial| trial.goal)
    }

    pub fn count_without_shape(&self, world: &World) -> usize {
        self.raise.map_or(self.intended_count(world), |raise| raise.count_before)
    }

    /// The limit applies with a shape or without.
    pub fn set_limit(&mut self, world: &mut World, limit: usize) -> Result<(), OutOfMemory> {
        world.set_limit(limit)?;
        self.shape_limit = self.shape_limit.and(Some(limit));
        if let Some(raise) = &mut self.raise {
            (raise.count_before, raise.limit_before) = (raise.count_before.min(limit), limit);
        }
        Ok(())
    }

    /// Raises the count to what a shape `needs`. `None` restores the earlier count.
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
        // This leaves a little room for Spawn. Without the memory, the count stays as it is.
        let limit = (goal + goal / 8).min(most).max(goal).max(raise.limit_before);
        if std::mem::replace(&mut raise.goal, goal) != goal && world.set_limit(limit).is_ok() {
            world.thin_to(goal);
            world.split_to(goal);
            self.trial =
                (goal > DETAILED_COUNT).then(|| CapacityTrial::new(goal, goal / MOST_THINNING));
        }
    }

    /// May add or remove particles. `work` is the last frame's script time, in seconds.
    pub fn judge_frame(&mut self, world: &mut World, work: f32) -> TrialOutcome {
        let Some(trial) = &mut self.trial else { return TrialOutcome::Pending };
        let outcome = trial.judge_frame(world, work);
        if let (TrialOutcome::Thinned(count) | TrialOutcome::Overloaded(count), Some(raise)) =
            (&outcome, &mut self.raise)
        {
            // Store the device's capacity, so that the next shape need not find it again.
            (self.shape_limit, raise.goal) = (Some(*count), *count);
        }
        if !matches!(outcome, TrialOutcome::Pending) {
            self.trial = None;
        }
        outcome
    }
}

impl CapacityTrial {
    fn new(goal: usize, floor: usize) -> Self {
        Self { goal, floor, slow_frames: 0, fast_frames: 0 }
    }

    fn judge_frame(&mut self, world: &mut World, work: f32) -> TrialOutcome {
        let count = world.count();
        if work >= SLOW_FRAME_SECONDS {
            (self.slow_frames, self.fast_frames) = (self.slow_frames + 1, 0);
            if self.slow_frames <= FRAMES_TO_BE_SURE {
                return TrialOutcome::Pending;
            }
            let smooth_count = (count as f32 * SLOW_FRAME_SECONDS / work) as usize;
            world.thin_to(smooth_count.max(self.floor));
            let outcome = if smooth_count < self.floor {
                TrialOutcome::Overloaded
            } else {
                TrialOutcome::Thinned
            };
            return outcome(world.count());
        }
        self.slow_frames = 0;
        if count < self.goal.min(world.limit()) && self.fast_frames == 0 {
            world.fill_to(self.goal.min(count + count / GROWTH_DIVISOR + 1));
        } else {
            self.fast_frames += 1;
        }
        if self.fast_frames > FRAMES_TO_BE_SURE {
            TrialOutcome::Sustained
        } else {
            TrialOutcome::Pending
        }
    }
}
