//! Draws a field on a 2D canvas. One of two painters draws the particles, and then links, bodies
//! and cursors are drawn over them.

mod bodies;
mod canvas;
mod foreground;
mod painter;
mod paths;
mod pen;
mod pixels;
mod screen;

pub use canvas::{Canvas, finish_png};
pub use screen::Screen;
