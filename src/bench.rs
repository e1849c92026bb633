//! What the native benchmarks need of the private modules.

pub use crate::render::{Frame, Rasteriser};
pub use crate::sim::{Brush, Brushes, Links, Vec2, World};

/// A picture of `world` in the default theme, a frame after the last.
pub fn frame_of(world: &World) -> Frame<'_> {
    let palette = crate::Theme::default().palette();
    Frame { world, blend: 0.5, palette, transparent: false, elapsed: Some(1.0 / 60.0) }
}
