//! Painting the field on a 2D canvas.

mod bodies;
mod foreground;
mod governor;
mod painter;
mod paths;
mod pen;
mod pixels;
mod screen;

#[cfg(feature = "bench")]
pub use pixels::Rasteriser;
pub use screen::Screen;
