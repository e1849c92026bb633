use crate::sim::{Rect, Vec2};

/// The part of a field that the visitor can see and reach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VisiblePart {
    /// In the field's own pixels.
    pub rect: Rect,
    /// How far the page is pinched open. Controls are shrunk by this, and so keep their size on screen.
    pub zoom: f32,
}

impl VisiblePart {
    pub const fn whole(field_size: Vec2) -> Self {
        Self { rect: Rect::from_origin(field_size), zoom: 1.0 }
    }
}
