//! The commands that change a field, and the plain data that they carry.

use std::rc::Rc;

use super::{Config, EffectCue, Population, Viewport};
#[cfg(any(feature = "field", test))]
use crate::engine::sim::Placement;
use crate::engine::sim::{BodyId, Cursor, Obstacle, Rect, Vec2};
use crate::engine::stencil::Stencil;

/// A change to a [`Field`](super::Field) that has no caller to answer, and so can be posted to a
/// worker. If memory runs out, the field says so in an event.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum Command {
    Configure(Config),
    /// Replaces every particle.
    Restart(Population),
    /// Adds or removes particles, and leaves the rest where they are.
    Recount(Population),
    /// Allocates the particles now, rather than when the field nears the screen.
    Wake,
    /// Brings back the bodies of an earlier field, and the next id that it would have given.
    #[cfg(any(feature = "field", test))]
    RestoreBodies(Vec<(BodyId, Placement)>, BodyId),

    Resize(Vec2),
    SetViewport(Viewport),
    SetReducedMotion(bool),
    /// Overrides reduced motion until that preference changes.
    AllowMotion,
    Hover(Option<Vec2>),

    /// Shows no particles until the next `SetShape`, unless they have a shape already.
    AwaitShape,
    SetShape(Option<TracedShape>),
    /// Moves an anchored shape.
    MoveShape(Rect),
    FinishShape,
    /// Frees the shape's memory until the next `SetShape`.
    ReleaseShape,
    SetObstacles(Vec<Obstacle>),
    /// Sets the parts of the field that a centred shape avoids, besides the obstacles.
    SetHud(Vec<Rect>),

    Cue(EffectCue),
}

impl Command {
    /// Whether this undoes all that a costly `earlier` command does, so that that can be skipped.
    pub const fn replaces(&self, earlier: &Self) -> bool {
        matches!(
            (self, earlier),
            (Self::Restart(_), Self::Restart(_) | Self::Recount(_))
                | (Self::Resize(_), Self::Resize(_))
                | (Self::SetShape(Some(_)), Self::SetShape(Some(_)))
                | (Self::SetObstacles(_), Self::SetObstacles(_))
        )
    }
}

/// A rasterised [`ShapeSource`](super::ShapeSource), ready for the particles to form.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct TracedShape {
    /// Stays the same when a shape is traced again, as for a new font or size.
    pub id: u32,
    pub stencil: Rc<Stencil>,
    /// The box of the page element that the shape stands in for. Without one, it is centred.
    pub anchor: Option<Rect>,
}

/// The visitor's cursors and selection, which the field draws over the particles.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    pub cursors: Vec<Cursor>,
    /// The point around which links are drawn.
    pub focus: Option<Vec2>,
    /// The body that is selected, or is being moved with the keyboard.
    pub marked: Option<BodyId>,
    /// Whether the visitor is interacting, even if no tool acts. This keeps the autopilot off.
    pub is_busy: bool,
}
