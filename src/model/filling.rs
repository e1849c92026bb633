//! When the field gets its particles: none until they are needed, and no more than the machine holds.

use super::{Model, Origin, SideEffect, Urgency};
use crate::labels::Label;
use crate::options::Options;

/// Any machine moves this many. A visitor's denser pick starts here, and fills up from frame to frame.
pub(super) const SURE_COUNT: usize = 100_000;
/// Each frame adds this share: a million takes about a second.
const GROWTH: usize = 25;
/// A frame with this many seconds of our own work leaves the browser just enough for its own.
const FULL_FRAME: f32 = 0.0135;
/// So many in a row are no hiccup.
const FULL_FRAMES_TO_STOP: u32 = 12;

/// A field on its way to the count that was picked.
#[derive(Clone, Copy)]
pub(super) struct Filling {
    goal: usize,
    full_frames: u32,
}

impl Filling {
    pub(super) const fn to(goal: usize) -> Self {
        Self { goal, full_frames: 0 }
    }
}

impl Model {
    /// The count, once the field has filled.
    pub fn intended_count(&self) -> usize {
        self.filling.map_or(self.world.count(), |filling| filling.goal)
    }

    /// Call before particles are seen or used. Until then they take no memory and no time.
    pub fn wake(&mut self) {
        if self.world.is_awake() {
            return;
        }
        match self.world.wake() {
            Ok(()) => self.emit(SideEffect::DrawAfresh),
            Err(error) => {
                self.fail(error.into());
                // There is no present field to keep, so fall back to a classic one.
                self.limits = Options::default().limits();
                _ = self.restart(&self.recipe_with_density(None), Origin::Refill);
                _ = self.world.wake();
            }
        }
    }

    /// Adds particles if a frame of `work` seconds has room for more.
    pub(super) fn fill_on(&mut self, work: f32) {
        let Some(Filling { goal, full_frames }) = self.filling else { return };
        let count = self.world.count();
        if work < FULL_FRAME {
            self.world.fill_to(goal.min(count + count / GROWTH + 1));
            self.filling =
                (self.world.count() < goal.min(self.world.limit())).then_some(Filling::to(goal));
        } else if full_frames < FULL_FRAMES_TO_STOP {
            self.filling = Some(Filling { goal, full_frames: full_frames + 1 });
        } else {
            let count = ((count as f32 * FULL_FRAME / work) as usize).max(SURE_COUNT).min(count);
            self.world.thin_to(count);
            // The next visit starts with these too.
            (self.filling, self.density) = (None, Some(count));
            self.memory.save_replacement(self.scene_to_remember());
            self.say(Urgency::Shown, Label::MachineLimit, count.into());
        }
    }
}
