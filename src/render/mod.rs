//! Painting the field on a 2D canvas.

mod bodies;
mod foreground;
mod painter;
mod paths;
mod pen;
mod pixels;
mod screen;

pub use screen::Screen;
