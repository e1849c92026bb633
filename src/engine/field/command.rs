//! The commands that change a field, and the plain data that they carry.

use std::rc::Rc;

use super::{Config, Population, Viewport};
use crate::engine::sim::{BodyId, Cursor, Obstacle, Placement, Rect, Vec2};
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
    RestoreBodies(Vec<(BodyId, Placement)>, BodyId),

    Resize(Vec2),
    SetViewport(Viewport),
    SetReducedMotion(bool),
    /// Overrides reduced motion until that preference changes.
    AllowMotion,
    Hover(Option<Vec2>),

    SetShape(Option<TracedShape>),
    /// Moves an anchored shape.
    MoveShape(Rect),
    FinishShape,
    /// Frees the shape's memory until the next `SetShape`.
    ReleaseShape,
    SetObstacles(Vec<Obstacle>),
    /// Sets the parts of the field that a centred shape avoids, besides the obstacles.
    SetHud(Vec<Rect>),
}

/// A word, picture or page element that the browser has rasterised, ready for the particles to
/// form.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct TracedShape {
    /// Identifies the shape. It stays the same when a shape is rasterised again, as for a new font
    /// or size.
    pub id: u32,
    /// The pixels from which the particles' target points are sampled.
    pub stencil: Rc<Stencil>,
    /// The shape's box in the field, if it stands in for a page element. Otherwise the shape is
    /// centred.
    pub anchor: Option<Rect>,
}

/// The visitor's cursors and selection, which the field draws over the particles.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    /// The cursors to draw, each with the current tool's ring and icon.
    pub cursors: Vec<Cursor>,
    /// The point around which lines between nearby particles are drawn, if any.
    pub focus: Option<Vec2>,
    /// The black hole or repulsor that is selected, or is being moved with the keyboard.
    pub marked: Option<BodyId>,
    /// Whether the visitor is interacting, even if no tool acts. This keeps the autopilot (the
    /// automatic cursor) off.
    pub is_busy: bool,
}
