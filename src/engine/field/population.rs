//! Decides how many particles a field gets: the requested count, or as many as the device can move
//! smoothly.
//!
//! The second is found by a trial, which adds particles while frames are fast and removes some if
//! frames stay slow.

use crate::engine::sim::{DETAILED_COUNT, OutOfMemory, World};

/// Sets how fast particles are added while testing how many the device can move. Each frame adds
/// the current count divided by this, so reaching a million takes about a second.
const GROWTH_DIVISOR: usize = 25;
/// The script time, in seconds, at which a frame counts as slow when testing how many particles the
/// device can move. It leaves the browser just enough time for its own work.
const SLOW_FRAME_SECONDS: f32 = 0.0135;
/// The test of how many particles the device can move ends after more than this many slow or fast
/// frames in a row, which rules out chance.
const FRAMES_TO_BE_SURE: u32 = 12;
/// The largest factor by which a slow device may divide a particle count that was chosen
/// automatically.
pub const MOST_THINNING: usize = 6;

/// The number of particles that a field should have, with their seed and limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Population {
    /// The random seed from which the particles are placed.
    pub seed: i64,
    /// The number of particles wanted. If `trial` is set, a slow device may get fewer.
    pub count: usize,
    /// The most particles that the field may hold, which decides how much memory it allocates.
    pub limit: usize,
    /// The bounds of the search for a count that runs smoothly. With `None`, the field gets the
    /// whole count however slow that makes it.
    pub trial: Option<TrialBounds>,
    /// The highest count that a word or picture may raise the field to. It is `None` if the page or
    /// the visitor chose the count, which a shape then leaves alone.
    pub shape_limit: Option<usize>,
}

/// The bounds of a trial, which searches for the particle count that the device can move smoothly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct TrialBounds {
    /// The count that the search for a smooth particle count starts with. Particles are added while
    /// frames have time to spare.
    pub first: usize,
    /// The lowest count that the field may be reduced to on a slow device.
    pub floor: usize,
}

/// Adjusts a field's particle count to suit the owner's request, the word or picture being formed
/// and the device's speed.
#[derive(Default)]
pub struct CountKeeper {
    /// The search for a count that runs smoothly, while one is in progress.
    trial: Option<CapacityTrial>,
    /// The highest count that a word or picture may raise the field to, or `None` if it may not
    /// change the count.
    shape_limit: Option<usize>,
    /// The increase that the current word or picture has made to the count, if any.
    raise: Option<CountIncrease>,
}

/// A rise in the particle count to show a word or picture well, with the values to restore when
/// that shape is removed.
#[derive(Clone, Copy)]
struct CountIncrease {
    /// The particle count chosen for the word or picture.
    goal: usize,
    /// The field's particle count before a word or picture raised it.
    count_before: usize,
    /// The field's particle limit before a word or picture raised it.
    limit_before: usize,
}

/// A running test of whether the device can move `goal` particles smoothly.
#[derive(Clone, Copy)]
struct CapacityTrial {
    /// The particle count that the field is growing towards.
    goal: usize,
    /// The lowest count that the field may be reduced to on a slow device.
    floor: usize,
    /// The number of consecutive frames that took at least [`SLOW_FRAME_SECONDS`].
    slow_frames: u32,
    /// The number of consecutive fast frames since the field stopped growing.
    fast_frames: u32,
}

/// The result, after one more frame, of the test of how many particles the device can move
/// smoothly.
pub enum TrialOutcome {
    /// The test of the device's speed needs more frames, or none is running.
    Pending,
    /// The device moves the full count smoothly.
    Sustained,
    /// The device was too slow, so the field was reduced to this count.
    Thinned(usize),
    /// The field was reduced to its lowest allowed count, this one, and the device would need even
    /// fewer.
    Overloaded(usize),
}

impl Population {
    /// Returns the count to start with, which may be lower than `count` if the field is to grow
    /// only while the device keeps up.
    pub(super) fn first_count(self) -> usize {
        self.trial.map_or(self.count, |trial| trial.first.min(self.count))
    }
}

impl CountKeeper {
    /// Creates the keeper for a field that has just been filled to the first count of `population`.
    pub fn of(population: Population) -> Self {
        let trial =
            population.trial.map(|bounds| CapacityTrial::new(population.count, bounds.floor));
        Self { trial, shape_limit: population.shape_limit, raise: None }
    }

    /// Returns the count that the field is growing towards while the device's speed is tested, or
    /// else the current count.
    pub fn intended_count(&self, world: &World) -> usize {
        self.trial.map_or(world.count(), |trial| trial.goal)
    }

    /// Returns the particle count that the field would have without a word or picture, which can
    /// raise it.
    pub fn count_without_shape(&self, world: &World) -> usize {
        self.raise.map_or(self.intended_count(world), |raise| raise.count_before)
    }

    /// Sets the most particles that the field may hold, with a word or picture or without.
    pub fn set_limit(&mut self, world: &mut World, limit: usize) -> Result<(), OutOfMemory> {
        world.set_limit(limit)?;
        self.shape_limit = self.shape_limit.and(Some(limit));
        if let Some(raise) = &mut self.raise {
            (raise.count_before, raise.limit_before) = (raise.count_before.min(limit), limit);
        }
        Ok(())
    }

    /// Raises the particle count to what a word or picture `needs`, unless the page or the visitor
    /// chose the count. With `None`, which means no shape, it restores the earlier count.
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
        // The limit leaves a little room for Spawn. If the memory for it cannot be allocated, the
        // shape uses the current count.
        let limit = (goal + goal / 8).min(most).max(goal).max(raise.limit_before);
        if std::mem::replace(&mut raise.goal, goal) != goal && world.set_limit(limit).is_ok() {
            world.thin_to(goal);
            world.split_to(goal);
            self.trial =
                (goal > DETAILED_COUNT).then(|| CapacityTrial::new(goal, goal / MOST_THINNING));
        }
    }

    /// Advances the test of how many particles the device can move, if one is running, which may
    /// add or remove particles. `work` is the last frame's script time, in seconds.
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

    /// Adds particles after a fast frame, or removes some after enough slow ones. `work` is the
    /// last frame's script time, in seconds.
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
