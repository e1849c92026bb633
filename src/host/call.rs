//! The methods that every component has, and what they do.

use js_sys::Promise;

use crate::browser::stage::Stage;
use crate::engine::field::{Field, PlayerCursors};
use crate::engine::sim::{BodyId, BodyKind, Vec2};
use crate::interface::{BodyUpdate, Brush, Error, Stats};

#[cfg(any(feature = "web", test))]
crate::tables::text::named_enum! {
    /// The name of each [`Call`] in JavaScript.
    pub enum Method {
        Play = "play",
        Pause = "pause",
        Step = "step",
        SetBrush = "setBrush",
        Burst = "burst",
        AddBody = "addBody",
        UpdateBody = "updateBody",
        RemoveBody = "removeBody",
        Stats = "stats",
        Positions = "positions",
        ToBlob = "toBlob",
    }
}

/// A host's call of a method, with arguments that have yet to be checked for range.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum Call {
    SetPlaying(bool),
    Step(usize),
    SetBrush(Option<Brush>),
    Burst { at: Vec2, strength: f32 },
    AddBody(BodyKind, Vec2),
    UpdateBody(BodyId, BodyUpdate),
    RemoveBody(BodyId),
    ToBlob,
    Read(Query),
}

/// A [`Call`] that changes nothing, and so still works in a host's cleanup.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum Query {
    Stats,
    Positions,
}

/// What a [`Call`] returns.
pub enum Reply {
    Done(()),
    Body(BodyId),
    Stats(Stats),
    Positions(Vec<f32>),
    Png(Promise),
}

impl Call {
    /// Whether a field that is off screen must first get its particles, shape and obstacles.
    pub const fn needs_particles(self) -> bool {
        matches!(self, Self::Step(_) | Self::ToBlob | Self::Read(Query::Positions))
    }

    pub fn run(self, stage: &mut Stage, player: PlayerCursors) -> Result<Reply, Error> {
        let field = stage.field_mut();
        match self {
            // The stage's owner holds `paused`, and has already acted on this.
            Self::SetPlaying(_) => {}
            Self::Step(count) => {
                field.step_by(count, player)?;
                stage.redraw_if_stale();
            }
            Self::SetBrush(brush) => field.set_brush(brush)?,
            Self::Burst { at, strength } => field.burst(at, strength)?,
            Self::AddBody(kind, at) => return field.add_body(kind, at).map(Reply::Body),
            Self::UpdateBody(id, update) => field.update_body(id, update)?,
            Self::RemoveBody(id) => field.remove_body(id)?,
            Self::ToBlob => return Ok(Reply::Png(stage.encode_png())),
            Self::Read(query) => return query.answer(field),
        }
        Ok(Reply::Done(()))
    }
}

impl Query {
    pub fn answer(self, field: &Field) -> Result<Reply, Error> {
        Ok(match self {
            Self::Stats => Reply::Stats(field.stats()),
            Self::Positions => Reply::Positions(field.world().particles().positions()?),
        })
    }
}

/// Lets a caller that knows its method's result take that from the [`Reply`].
macro_rules! results {
    ($($variant:ident: $type:ty),+) => {$(
        impl TryFrom<Reply> for $type {
            type Error = Error;

            fn try_from(reply: Reply) -> Result<Self, Error> {
                let Reply::$variant(result) = reply else {
                    return Err(Error::Internal("a method gave the wrong kind of result".to_owned()));
                };
                Ok(result)
            }
        }
    )+};
}
results!(Done: (), Body: BodyId, Stats: Stats, Positions: Vec<f32>, Png: Promise);
