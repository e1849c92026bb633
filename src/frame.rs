//! What the model gives the renderer to draw.

use crate::sim::{BodyId, Cursor, Ghost, Vec2, World};
use crate::theme::Palette;
use crate::tool::Tool;

/// How a picture follows on from the last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shutter {
    /// The last picture, from this many real seconds ago, fades under this one.
    Next(f32),
    /// The first of a run.
    First,
    /// It will stay, so it is worth more work.
    Still,
    /// A still in which no particle has changed since the last.
    SameStill,
}

impl Shutter {
    pub const fn elapsed(self) -> Option<f32> {
        if let Self::Next(seconds) = self { Some(seconds) } else { None }
    }

    pub const fn is_still(self) -> bool {
        matches!(self, Self::Still | Self::SameStill)
    }
}

/// All that a painter needs for one picture.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub world: &'a World,
    /// How far to draw between the last two steps.
    pub blend: f32,
    pub palette: Palette,
    pub transparent: bool,
    pub shutter: Shutter,
}

impl Frame<'_> {
    /// The share of the last picture to fade away, given the seconds in which it should halve.
    pub fn fade(&self, half_life: f32) -> f32 {
        self.shutter
            .elapsed()
            .map_or(1.0, |elapsed| 1.0 - 0.5_f32.powf(elapsed.max(1e-3) / half_life))
    }
}

/// What the pointers add to a picture.
pub struct Pointers<'a> {
    pub tool: Tool,
    /// Each is drawn as the tool.
    pub cursors: &'a [Cursor],
    /// The autopilot, while it plays.
    pub ghost: Option<Ghost>,
    /// Links gather here.
    pub focus: Option<Vec2>,
    /// The body that is selected, or carried by the keys.
    pub marked: Option<BodyId>,
}
