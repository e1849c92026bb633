//! Tells the UI of what has changed, and of nothing else.

use super::{Change, Counters, Report};
use crate::field::RunState;
use crate::stage::Stage;
use crate::toy::Status;

pub struct Reporter {
    /// What the UI last heard.
    status: Status,
    readouts: Counters,
    has_drawn: bool,
    /// The world's count of starts, when the readouts were last read.
    starts: u32,
    are_readouts_due: bool,
    news: Vec<Report>,
}

impl Reporter {
    pub fn new(status: Status) -> Self {
        let (readouts, has_drawn, starts, news) = Default::default();
        Self { status, readouts, has_drawn, starts, are_readouts_due: true, news }
    }

    pub fn queue(&mut self, report: Report) {
        self.news.push(report);
    }

    /// While the field moves, its counts are sent only after this, so that they can be read.
    pub fn refresh_readouts(&mut self) {
        self.are_readouts_due = true;
    }

    /// The state comes first, so that whoever hears the news finds the signals up to date.
    pub fn send(&mut self, status: Status, stage: &Stage, report: &dyn Fn(Report)) {
        let world = stage.field().world();
        let readouts = Counters::of(world, stage.fps());
        let has_jumped = std::mem::replace(&mut self.starts, world.starts()) != world.starts()
            || (readouts.bodies, readouts.size) != (self.readouts.bodies, self.readouts.size);
        let is_due =
            std::mem::take(&mut self.are_readouts_due) || status.state != RunState::Running;
        if (is_due || has_jumped) && std::mem::replace(&mut self.readouts, readouts) != readouts {
            report(Report::Counters(readouts));
        }
        let last = std::mem::replace(&mut self.status, status);
        if last != status {
            report(Report::Status(status.into()));
        }
        if last.shape != status.shape {
            report(Change::Shape(status.shape).into());
        }
        if stage.has_drawn() && !std::mem::replace(&mut self.has_drawn, true) {
            report(Change::FirstFrame.into());
        }
        self.news.drain(..).for_each(report);
    }
}
