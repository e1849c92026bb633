//! The plain data that changes a field.

use std::rc::Rc;

use super::{BodyUpdate, Config, Population, Viewport};
use crate::sim::{BodyId, BodyKind, Cursor, Obstacle, Placement, Rect, Vec2};
use crate::stencil::Stencil;

/// One change to a [`Field`](super::Field). Places are in the field's own pixels.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum Command {
    Configure(Config),
    /// Starts over with fresh particles, and with these bodies if any are given.
    Restart(Population, Option<Vec<(BodyId, Placement)>>),
    /// Adds or drops particles, and leaves the rest where they are.
    Recount(Population),
    /// Sets the most particles that the field may hold, and drops any beyond that.
    SetLimit(usize),
    /// Gives a dormant field its particles, though nobody can see it.
    Wake,

    Resize(Vec2),
    SetViewport(Viewport),
    SetReducedMotion(bool),
    /// Lets the field move in spite of reduced motion, until that preference changes.
    AllowMotion,

    /// The shape to form. With `None`, the particles let go of the last.
    SetShape(Option<TracedShape>),
    /// The element that the shape stands in for is now in this box.
    MoveShape(Rect),
    /// Puts every particle on its point of the shape at once.
    FinishShape,
    /// Frees the memory of a shape that nobody is near, until it is set again.
    ReleaseShape,
    SetObstacles(Vec<Obstacle>),
    /// The parts of the field that no body may be under.
    SetCovered(Vec<Rect>),
    /// The parts of the field that the HUD takes up, which a centred shape keeps off.
    SetHud(Vec<Rect>),

    /// Where a backdrop's pointer is, if it is over the field.
    Hover(Option<Vec2>),
    /// The place of a scripted cursor, and whether it is pressed.
    SetBrush(Option<(Vec2, bool)>),
    ShowPlayer(Player),
    /// Somebody has just played, so the autopilot gives way.
    NoteActivity,
    /// Spawns or erases along these cursors at once, with no step.
    Stroke(Vec<Cursor>),
    Burst(Vec2, f32),

    /// Adds a body of mass 1, which is then the last of the field's.
    AddBody(BodyKind, Vec2),
    /// Makes this the id of the next new body, as an earlier field has used those before it.
    ContinueBodyIds(BodyId),
    UpdateBody(BodyId, BodyUpdate),
    /// Moves a body to a point, or as near as it can be.
    MoveBody(BodyId, Vec2),
    /// Moves a body to a fraction of the field.
    RehomeBody(BodyId, Vec2),
    RemoveBody(BodyId),
    /// Replaces every body.
    Arrange(Vec<(BodyId, Placement)>),
}

/// The pixels of a word or a picture, as a browser has drawn it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct TracedShape {
    /// Stays the same when one word is traced again, as for a new font or size.
    pub id: u32,
    pub stencil: Rc<Stencil>,
    /// The stencil's box in the field, if it stands in for an element of the page. Otherwise it is centred.
    pub anchor: Option<Rect>,
}

/// What a field shows of whoever plays with it.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Player {
    /// Each is drawn as the tool.
    pub cursors: Vec<Cursor>,
    /// Where links gather.
    pub focus: Option<Vec2>,
    /// The body that is selected, or carried by the keys.
    pub marked: Option<BodyId>,
    /// The player has a hand on the field, even if no tool acts.
    pub is_busy: bool,
}
