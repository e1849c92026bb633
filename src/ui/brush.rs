use crate::field::Command;
use crate::sim::Vec2;

/// A scripted cursor for the active tool, in CSS pixels from the field's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brush {
    at: Vec2,
    pressed: bool,
}

impl Brush {
    /// A cursor that only hovers.
    pub const fn hovering(x: f32, y: f32) -> Self {
        Self { at: Vec2::new(x, y), pressed: false }
    }

    /// A cursor that is pressed.
    pub const fn pressed(x: f32, y: f32) -> Self {
        Self { at: Vec2::new(x, y), pressed: true }
    }

    pub(crate) fn command(brush: Option<Self>) -> Command {
        Command::SetBrush(brush.map(|brush| (brush.at, brush.pressed)))
    }
}
