//! The scripted cursor that a host can place through a handle.

/// A cursor that your code controls, which applies the active tool (such as Attract) to the
/// particles as a pointer would.
///
/// Pass it to [`SandboxHandle::set_brush`](crate::SandboxHandle::set_brush) or
/// [`FieldHandle::set_brush`](crate::FieldHandle::set_brush). Its position is in CSS pixels from
/// the field's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Brush {
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) pressed: bool,
}

impl Brush {
    /// Creates a scripted cursor that acts on the particles like a mouse hovering at (`x`, `y`), in
    /// CSS pixels from the field's top left corner.
    pub const fn hovering(x: f32, y: f32) -> Self {
        Self { x, y, pressed: false }
    }

    /// Creates a scripted cursor that acts on the particles like a mouse button held down at (`x`,
    /// `y`), in CSS pixels from the field's top left corner.
    pub const fn pressed(x: f32, y: f32) -> Self {
        Self { x, y, pressed: true }
    }
}
