//! The commands that change a field, and the plain data that they carry.

use std::rc::Rc;

use super::{BodyUpdate, Config, Population, Viewport};
use crate::sim::{BodyId, BodyKind, Cursor, Obstacle, Placement, Rect, Vec2};
use crate::stencil::Stencil;

/// One change to a [`Field`](super::Field). Positions are in CSS pixels from the field's top left
/// corner.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum Command {
    /// Replaces the field's configuration, and leaves its particles where they are.
    Configure(Config),
    /// Replaces all particles with new ones, and replaces the bodies if any are given.
    Restart(Population, Option<Vec<(BodyId, Placement)>>),
    /// Adds or removes particles to match a new population, and leaves the rest where they are.
    Recount(Population),
    /// Sets the most particles that the field may hold, and removes any beyond that.
    SetLimit(usize),
    /// Allocates a dormant field's particles, even if the field is not visible.
    Wake,

    /// Sets the field's size, in CSS pixels.
    Resize(Vec2),
    /// Sets the field's visibility and pixel ratio. A dormant field wakes if it needs drawing.
    SetViewport(Viewport),
    /// Sets whether the visitor's system prefers reduced motion.
    SetReducedMotion(bool),
    /// Lets the field move in spite of reduced motion, until that preference changes.
    AllowMotion,

    /// Sets the shape to form. With `None`, the particles leave the current shape.
    SetShape(Option<TracedShape>),
    /// Moves an anchored shape to this box, to follow the page element that it stands in for.
    MoveShape(Rect),
    /// Puts every particle on its point of the shape at once.
    FinishShape,
    /// Frees the shape's memory while the field is far off screen. `SetShape` restores the shape.
    ReleaseShape,
    /// Replaces the boxes that the particles and a centred shape avoid.
    SetObstacles(Vec<Obstacle>),
    /// Sets the parts of the field that bodies must stay out from under.
    SetCovered(Vec<Rect>),
    /// Sets the parts of the field that the HUD occupies, which a centred shape avoids.
    SetHud(Vec<Rect>),

    /// Sets the position of the pointer over a backdrop, or `None` when it has left.
    Hover(Option<Vec2>),
    /// Sets the position of the host's scripted cursor and whether it is pressed, or removes it.
    SetBrush(Option<(Vec2, bool)>),
    /// Sets the visitor's cursors and selection, for drawing.
    ShowPlayer(Player),
    /// Reports input from the visitor, which interrupts the autopilot.
    NoteActivity,
    /// Spawns or erases along these cursors at once, without running a step.
    Stroke(Vec<Cursor>),
    /// Pushes the particles away from a point once, with a strength from 0 to 10.
    Burst(Vec2, f32),

    /// Adds a body of mass 1 at the end of the field's list of bodies.
    AddBody(BodyKind, Vec2),
    /// Sets the id of the next new body, so that ids from an earlier field are not reused.
    ContinueBodyIds(BodyId),
    /// Changes a body's position, mass or growth, after validating the new values.
    UpdateBody(BodyId, BodyUpdate),
    /// Moves a body to a point, or to the nearest position that it is allowed.
    MoveBody(BodyId, Vec2),
    /// Moves a body to a position given as fractions, from 0 to 1, of the field's size.
    RehomeBody(BodyId, Vec2),
    RemoveBody(BodyId),
    /// Replaces every body.
    Arrange(Vec<(BodyId, Placement)>),
}

/// A word, picture or page element that the browser has rasterised, ready to be formed.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct TracedShape {
    /// Identifies the shape. It stays the same when a shape is traced again, as for a new font or
    /// size.
    pub id: u32,
    /// The pixels from which the particles' target points are sampled.
    pub stencil: Rc<Stencil>,
    /// The shape's box in the field, if it stands in for a page element. Otherwise the shape is
    /// centred.
    pub anchor: Option<Rect>,
}

/// The visitor's cursors and selection, which the field draws over the particles.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Player {
    /// The cursors to draw, each with the current tool's ring and icon.
    pub cursors: Vec<Cursor>,
    /// The point around which links between particles are drawn, if any.
    pub focus: Option<Vec2>,
    /// The body that is selected, or is being moved with the keyboard.
    pub marked: Option<BodyId>,
    /// Whether the visitor is interacting, even if no tool acts. This keeps the autopilot off.
    pub is_busy: bool,
}
