//! How many particles a field gets: all that are asked for, or as many as the device moves smoothly.

use crate::sim::World;

/// Each frame adds one part in so many: a million takes about a second.
const GROWTH: usize = 25;
/// A frame with this many seconds of our own work leaves the browser just enough for its own.
const FULL_FRAME: f32 = 0.0135;
/// So many frames in a row that are full, or that are not, are no chance.
const FRAMES_TO_BE_SURE: u32 = 12;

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

/// A field on its way to a count that the device may not hold.
#[derive(Clone, Copy)]
pub struct Trial {
    goal: usize,
    floor: usize,
    full_frames: u32,
    easy_frames: u32,
}

pub enum Verdict {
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

    pub(super) fn start_trial(self) -> Option<Trial> {
        let TrialBounds { floor, .. } = self.trial?;
        Some(Trial { goal: self.count, floor, full_frames: 0, easy_frames: 0 })
    }
}

impl Trial {
    pub fn goal(self) -> usize {
        self.goal
    }

    /// Adds particles if the last frame, with its `work` in seconds, had room for more.
    pub fn judge_frame(&mut self, world: &mut World, work: f32) -> Verdict {
        let count = world.count();
        if work >= FULL_FRAME {
            (self.full_frames, self.easy_frames) = (self.full_frames + 1, 0);
            if self.full_frames <= FRAMES_TO_BE_SURE {
                return Verdict::Pending;
            }
            let smooth_count = (count as f32 * FULL_FRAME / work) as usize;
            world.thin_to(smooth_count.max(self.floor));
            let verdict =
                if smooth_count < self.floor { Verdict::Overloaded } else { Verdict::Thinned };
            return verdict(world.count());
        }
        self.full_frames = 0;
        if count < self.goal.min(world.limit()) && self.easy_frames == 0 {
            world.fill_to(self.goal.min(count + count / GROWTH + 1));
        } else {
            self.easy_frames += 1;
        }
        if self.easy_frames > FRAMES_TO_BE_SURE { Verdict::Holds } else { Verdict::Pending }
    }
}
