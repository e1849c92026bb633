//! Watches what a field is to form, and has the browser draw that to make a stencil of it.

mod element;
mod element_graphic;
mod element_text;
mod image;
mod scratch_canvas;
mod text_run;
mod watcher;
mod word;

use std::rc::Rc;

pub use image::trace_file;
pub use watcher::{ShapeEvent, ShapeWatcher};

use crate::error::Error;
use crate::sim::Rect;
use crate::stencil::Stencil;

/// What the watcher of one word, image or element has found.
enum Trace {
    /// The stencil, and its box in the field if it is that of an element.
    Found(Rc<Stencil>, Option<Rect>),
    /// The element's content has changed, so the next stencil is a new shape.
    Replaced,
    Moved(Rect),
    /// There is nothing to see.
    Blank,
    Failed(Error),
}
