//! The scripted cursor that a host can place through a handle.

use crate::field::Command;
use crate::sim::Vec2;

/// A cursor that your code controls, which applies the active tool as a pointer would.
///
/// Pass it to [`SandboxHandle::set_brush`](crate::SandboxHandle::set_brush) or
/// [`FieldHandle::set_brush`](crate::FieldHandle::set_brush). Its position is in CSS pixels from
/// the field's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brush {
    at: Vec2,
    pressed: bool,
}

impl Brush {
    /// Creates a cursor that hovers at (`x`, `y`) without pressing.
    pub const fn hovering(x: f32, y: f32) -> Self {
        Self { at: Vec2::new(x, y), pressed: false }
    }

    /// Creates a cursor that is held down at (`x`, `y`).
    pub const fn pressed(x: f32, y: f32) -> Self {
        Self { at: Vec2::new(x, y), pressed: true }
    }

    /// Returns the field command that places `brush`, or that removes the cursor for `None`.
    pub(crate) fn command(brush: Option<Self>) -> Command {
        Command::SetBrush(brush.map(|brush| (brush.at, brush.pressed)))
    }
}
