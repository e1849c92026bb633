//! The commands that change a field, and the plain data that they carry.

use std::rc::Rc;

use super::{Config, Population, Viewport};
use crate::engine::sim::{BodyId, BodyKind, Cursor, Obstacle, Placement, Rect, Vec2};
use crate::engine::stencil::Stencil;
use crate::interface::BodyUpdate;

/// One change to a [`Field`](super::Field). Positions are in CSS pixels from the field's top left
/// corner.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum Command {
    /// Replaces the field's configuration, and leaves its particles where they are.
    Configure(Config),
    /// Replaces all particles with new ones, and replaces the bodies (black holes and repulsors) if
    /// any are given.
    Restart(Population, Option<Vec<(BodyId, Placement)>>),
    /// Adds or removes particles to match a newly requested count and limit, and leaves the rest
    /// where they are.
    Recount(Population),
    /// Sets the most particles that the field may hold, and removes any beyond that.
    SetLimit(usize),
    /// Allocates the particles now, even if the field is not visible. A new field otherwise puts
    /// that off until it nears the screen.
    Wake,

    /// Sets the field's size, in CSS pixels.
    Resize(Vec2),
    /// Sets the field's visibility and pixel ratio. If it now needs drawing, it allocates its
    /// particles unless it has them.
    SetViewport(Viewport),
    /// Sets whether the visitor's system prefers reduced motion.
    SetReducedMotion(bool),
    /// Lets the field move in spite of the visitor's preference for reduced motion, until that
    /// preference changes.
    AllowMotion,

    /// Sets the word or picture for the particles to form. With `None`, the particles leave the
    /// current one.
    SetShape(Option<TracedShape>),
    /// Moves the shape that the particles form to this box, to follow the page element that it
    /// stands in for. A centred shape is not affected.
    MoveShape(Rect),
    /// Puts every particle on its point of the word or picture at once.
    FinishShape,
    /// Frees the memory of the word or picture while the field is far off screen. `SetShape`
    /// restores the shape.
    ReleaseShape,
    /// Replaces the boxes, such as page elements, that particles flow around and that a centred
    /// word or picture avoids.
    SetObstacles(Vec<Obstacle>),
    /// Sets the parts of the field that controls cover, which black holes and repulsors must stay
    /// out from under.
    SetCovered(Vec<Rect>),
    /// Sets the parts of the field that the on-screen controls occupy, which a centred word or
    /// picture avoids.
    SetHud(Vec<Rect>),

    /// Sets the position of the pointer that hovers over a field used as a backdrop, where the tool
    /// then acts, or `None` when it has left.
    Hover(Option<Vec2>),
    /// Sets the position of a cursor that the embedding page moves from code to apply the tool, and
    /// whether it is pressed. `None` removes it.
    SetBrush(Option<(Vec2, bool)>),
    /// Sets the visitor's cursors and selected black hole or repulsor, for drawing.
    ShowPlayer(Player),
    /// Reports input from the visitor, which interrupts the autopilot (the automatic cursor).
    NoteActivity,
    /// Lets the Spawn or Erase tool add or remove particles along these cursors' paths at once,
    /// without running a step.
    Stroke(Vec<Cursor>),
    /// Pushes the particles away from a point once, with a strength from 0 to 10.
    Burst(Vec2, f32),

    /// Adds a black hole or repulsor of mass 1 at the end of the field's list of bodies.
    AddBody(BodyKind, Vec2),
    /// Sets the id of the next new black hole or repulsor, so that ids from an earlier field are
    /// not reused.
    ContinueBodyIds(BodyId),
    /// Changes the position, mass or growth of a black hole or repulsor, after validating the new
    /// values.
    UpdateBody(BodyId, BodyUpdate),
    /// Moves a black hole or repulsor to a point, or to the nearest position that it is allowed.
    MoveBody(BodyId, Vec2),
    /// Moves a black hole or repulsor to a position given as fractions, from 0 to 1, of the field's
    /// size.
    RehomeBody(BodyId, Vec2),
    /// Removes a black hole or repulsor, or fails if none has this id.
    RemoveBody(BodyId),
    /// Replaces every black hole and repulsor.
    Arrange(Vec<(BodyId, Placement)>),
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
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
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
