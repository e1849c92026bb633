//! The scripted cursor that a host can place through a handle.

use crate::engine::field::Command;
use crate::engine::sim::Vec2;

/// A cursor that your code controls, which applies the active tool (such as Attract) to the
/// particles as a pointer would.
///
/// Pass it to [`SandboxHandle::set_brush`](crate::SandboxHandle::set_brush) or
/// [`FieldHandle::set_brush`](crate::FieldHandle::set_brush). Its position is in CSS pixels from
/// the field's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brush {
    /// The scripted cursor's position, in CSS pixels from the field's top left corner.
    at: Vec2,
    /// Whether the scripted cursor is held down, like a mouse button, rather than only hovering.
    pressed: bool,
}

impl Brush {
    /// Creates a scripted cursor that acts on the particles like a mouse hovering at (`x`, `y`), in
    /// CSS pixels from the field's top left corner.
    pub const fn hovering(x: f32, y: f32) -> Self {
        Self { at: Vec2::new(x, y), pressed: false }
    }

    /// Creates a scripted cursor that acts on the particles like a mouse button held down at (`x`,
    /// `y`), in CSS pixels from the field's top left corner.
    pub const fn pressed(x: f32, y: f32) -> Self {
        Self { at: Vec2::new(x, y), pressed: true }
    }

    /// Returns the field command that places the scripted cursor `brush`, or removes it for `None`.
    pub(crate) fn command(brush: Option<Self>) -> Command {
        Command::SetBrush(brush.map(|brush| (brush.at, brush.pressed)))
    }
}
