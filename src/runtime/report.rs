use super::Readouts;
use crate::error::Error;
use crate::model::{Message, Status};
use crate::stats::BodyStats;
use crate::theme::Theme;
use crate::tool::Tool;

/// What the loop tells the UI.
pub enum Report {
    Status(Status),
    Readouts(Readouts),
    Message(Message),
    Change(Change),
}

/// What a host may want to hear of, whoever caused it.
pub enum Change {
    Ready,
    Tool(Tool),
    Theme(Theme),
    Force(f32),
    Paused(bool),
    Muted(bool),
    Bodies(Vec<BodyStats>),
    Error(Error),
}

impl Change {
    pub(super) fn between(before: &Status, after: &Status) -> impl Iterator<Item = Self> + use<> {
        let changes = [
            (before.tool != after.tool).then_some(Self::Tool(after.tool)),
            (before.theme != after.theme).then_some(Self::Theme(after.theme)),
            (before.force != after.force).then_some(Self::Force(after.force)),
            (before.paused != after.paused).then_some(Self::Paused(after.paused)),
            (before.muted != after.muted).then_some(Self::Muted(after.muted)),
        ];
        changes.into_iter().flatten()
    }
}
