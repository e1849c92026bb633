//! What the model gives the renderer to draw.

use crate::sim::{BodyId, Cursor, Vec2, World};
use crate::theme::Palette;
use crate::tool::Tool;

/// All that a painter needs for one picture.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub world: &'a World,
    /// How far to draw between the last two steps.
    pub blend: f32,
    pub palette: Palette,
    pub transparent: bool,
    /// Real seconds since the last picture, which fades under this one. `None` starts afresh.
    pub elapsed: Option<f32>,
}

impl Frame<'_> {
    /// The share of the last picture to fade away, given the seconds in which it should halve.
    pub fn fade(&self, half_life: f32) -> f32 {
        self.elapsed.map_or(1.0, |elapsed| 1.0 - 0.5_f32.powf(elapsed.max(1e-3) / half_life))
    }
}

/// What the pointers add to a picture.
pub struct Pointers<'a> {
    pub tool: Tool,
    /// Each is drawn as the tool.
    pub cursors: &'a [Cursor],
    /// Links gather here.
    pub focus: Option<Vec2>,
    /// The body that is held, or waits to be placed.
    pub marked: Option<BodyId>,
}
