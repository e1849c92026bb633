//! Who is playing: the visitor, or the autopilot.

use super::Model;
use crate::options::Input;
use crate::sim::Ghost;

/// The steps for which a backdrop's pointer acts once it has come to rest.
const REST_STEPS: u32 = 75;

impl Model {
    pub(super) fn note_activity(&mut self) {
        self.idle_for = Some(0);
        self.autopilot.give_way();
    }

    /// A reader's pointer lies on a backdrop for minutes, and would pack the field into a knot.
    pub(super) fn pointer_is_parked(&self) -> bool {
        self.options.input() == Input::Hover && self.idle_for > Some(REST_STEPS)
    }

    /// Call for each step, with whether any cursor acts in it.
    pub(super) fn step_autopilot(&mut self, is_played: bool) {
        self.idle_for = self.idle_for.map(|steps| steps.saturating_add(1));
        if is_played || self.controller.is_busy() {
            self.autopilot.give_way();
        } else if self.autopilot_is_on() {
            self.autopilot.step();
        }
    }

    pub(super) fn ghost(&self) -> Option<Ghost> {
        self.autopilot.ghost(self.world.size()).filter(|_| self.autopilot_is_on())
    }

    /// Unless it is told otherwise, the page has it until the first input. An arrangement, a shape or a dense
    /// field is a sight already, which it would only spoil.
    fn autopilot_is_on(&self) -> bool {
        let is_bare = self.world.bodies().is_empty()
            && self.world.density() == 0.0
            && self.world.shape().is_none();
        let is_opening = self.options.standalone && self.idle_for.is_none() && is_bare;
        self.options.autopilot() || (is_opening && self.options.autopilot.is_none())
    }
}
