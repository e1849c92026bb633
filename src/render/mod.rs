//! Painting the field on a 2D canvas.

mod bodies;
mod canvas;
mod foreground;
mod painter;
mod paths;
mod pen;
mod pixels;
mod screen;

pub use canvas::{Canvas, encode_png, finish_png};
pub use screen::Screen;
