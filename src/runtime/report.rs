use super::Readouts;
use crate::error::Error;
use crate::model::{Message, Setting, Status};
use crate::scene::Scene;
use crate::stats::BodyStats;

/// What the loop tells the UI.
pub enum Report {
    Status(Box<Status>),
    Readouts(Readouts),
    Message(Message),
    ClearProblem,
    Word(Option<String>),
    Recent(Vec<Scene>),
    Change(Change),
}

/// What a host may want to hear of, whoever caused it.
pub enum Change {
    Ready,
    Setting(Setting),
    Bodies(Vec<BodyStats>),
    Error(Error),
    CannotStart(Error),
}

impl From<Change> for Report {
    fn from(change: Change) -> Self {
        Self::Change(change)
    }
}
