//! Decides which reports to send to the UI, so that unchanged state is not sent again.

use super::{Counters, Report};
use crate::browser::stage::Stage;
use crate::interface::{HostEvent, RunState, StatusChange};
use crate::toy::Status;

pub struct Reporter {
    status: Status,
    counters: Counters,
    /// Whether [`StatusChange::Showing`] has been reported.
    has_drawn: bool,
    restart_count: u32,
    are_counters_due: bool,
    queued: Vec<Report>,
}

impl Reporter {
    /// For a UI that already shows `status`.
    pub fn new(status: Status) -> Self {
        let (counters, has_drawn, restart_count, queued) = Default::default();
        Self { status, counters, has_drawn, restart_count, are_counters_due: true, queued }
    }

    pub fn queue(&mut self, report: Report) {
        self.queued.push(report);
    }

    /// A running field's counters are otherwise held back, so that they can be read.
    pub fn refresh_counters(&mut self) {
        self.are_counters_due = true;
    }

    /// State goes before the queued reports, so that a host's callback finds the signals current.
    pub fn send(&mut self, status: Status, stage: &Stage, report: &dyn Fn(Report)) {
        let world = stage.field().world();
        let counters = Counters::of(world, stage.fps());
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
