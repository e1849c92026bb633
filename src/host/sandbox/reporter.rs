//! Decides which reports to send to the UI, so that unchanged state is not sent again.

use super::{Counters, Report};
use crate::browser::stage::Stage;
use crate::interface::{HostEvent, RunState, StatusChange};
use crate::toy::Status;

/// Remembers what the UI was last sent, and reports only the differences.
pub struct Reporter {
    /// The status that the UI last received.
    status: Status,
    /// The numbers that the UI last received, such as the particle count and the frame rate.
    counters: Counters,
    /// Whether [`StatusChange::Showing`] has been reported.
    has_drawn: bool,
    /// How many times the particles had restarted at the last `send`, used to report the counters
    /// straight after a restart.
    restart_count: u32,
    /// Whether the next `send` should report changed counters even if the field is running.
    are_counters_due: bool,
    /// The reports that wait for the next `send`, oldest first.
    queued: Vec<Report>,
}

impl Reporter {
    /// Creates a reporter for a UI that already shows `status`.
    pub fn new(status: Status) -> Self {
        let (counters, has_drawn, restart_count, queued) = Default::default();
        Self { status, counters, has_drawn, restart_count, are_counters_due: true, queued }
    }

    /// Stores `report` until the next `send`.
    pub fn queue(&mut self, report: Report) {
        self.queued.push(report);
    }

    /// Lets the next `send` report the HUD's numbers, such as the particle count. While the field
    /// runs they are otherwise held back, so that they change slowly enough to read.
    pub fn refresh_counters(&mut self) {
        self.are_counters_due = true;
    }

    /// Reports the counters and the status if they have changed, then the queued reports. State
    /// goes first, so that a host's callback finds the signals up to date.
    pub fn send(&mut self, status: Status, stage: &Stage, report: &dyn Fn(Report)) {
        let world = stage.field().world();
        let counters = Counters::of(world, stage.fps());
        // A restart, a resize or a change in the number of bodies is reported without waiting.
        let has_jumped = self.restart_count != world.restart_count()
            || (counters.bodies, counters.size) != (self.counters.bodies, self.counters.size);
        self.restart_count = world.restart_count();
        let is_due =
            std::mem::take(&mut self.are_counters_due) || status.state != RunState::Running;
        if (is_due || has_jumped) && self.counters != counters {
            self.counters = counters;
            report(Report::Counters(counters));
        }
        let last = std::mem::replace(&mut self.status, status);
        if last != status {
            report(Report::Status(status.into()));
        }
        if last.shape != status.shape {
            report(HostEvent::Status(StatusChange::Shape(status.shape)).into());
        }
        if stage.has_drawn() && !self.has_drawn {
            self.has_drawn = true;
            report(HostEvent::Status(StatusChange::Showing).into());
        }
        for queued in self.queued.drain(..) {
            report(queued);
        }
    }
}
