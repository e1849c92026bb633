//! Themes, and painting the field on a 2D canvas.

mod bodies;
mod glyphs;
mod governor;
mod overlay;
mod painter;
mod paths;
mod pen;
mod pixels;
mod rgb;
mod screen;
mod theme;

pub use glyphs::tool_glyph;
pub use overlay::Pointers;
pub use painter::{Frame, Renderer};
#[cfg(feature = "bench")]
pub use pixels::Rasteriser;
pub use screen::Screen;
pub use theme::{Palette, Theme};
