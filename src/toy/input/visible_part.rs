//! The part of a field that is on screen, which the tool wheel and other overlays must stay inside.

use crate::engine::sim::{Rect, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VisiblePart {
    pub rect: Rect,
    /// The page's pinch zoom, or 1. Controls shrink by it, so that they keep their size on screen.
    pub zoom: f32,
}

impl VisiblePart {
    pub const fn whole(field_size: Vec2) -> Self {
        Self { rect: Rect::from_origin(field_size), zoom: 1.0 }
    }
}
