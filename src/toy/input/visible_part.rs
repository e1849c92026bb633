//! The part of a field that is on screen, which the tool wheel and other overlays must stay inside.

use crate::engine::sim::{Rect, Vec2};

/// The part of a field that the visitor can see and reach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VisiblePart {
    /// The visible rectangle, in the field's own CSS pixels.
    pub rect: Rect,
    /// The page's pinch-zoom factor, which is 1 when not zoomed. Controls are shrunk by this
    /// factor, so that they keep their size on screen.
    pub zoom: f32,
}

impl VisiblePart {
    /// Returns the value for a field that is fully on screen and not zoomed.
    pub const fn whole(field_size: Vec2) -> Self {
        Self { rect: Rect::from_origin(field_size), zoom: 1.0 }
    }
}
