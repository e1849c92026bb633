//! Watches the word, picture or page element that a field is to form, and traces it.
//!
//! To "trace" a source is to draw it on an offscreen canvas and read the pixels back as a
//! [`Stencil`].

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

use crate::engine::sim::Rect;
use crate::engine::stencil::Stencil;
use crate::interface::Error;

/// A result of turning a word, picture or page element into pixels for the particles to form. The
/// watcher of that source reports it to [`ShapeWatcher`].
enum Trace {
    /// The word, picture or element was turned into this stencil (the cropped pixels that the
    /// particles form). For a page element, the rectangle is where the stencil belongs, in field
    /// coordinates.
    Found(Rc<Stencil>, Option<Rect>),
    /// The word, picture or element, or its content, has changed. So the next pixels are a new
    /// shape for the particles to form, rather than a redrawing of the same one.
    Replaced,
    /// The page element that the particles form looks the same, but its pixels have moved to this
    /// box in field coordinates.
    Moved(Rect),
    /// The word, picture or element has nothing visible, so the particles have nothing to form.
    Blank,
    /// The word, picture or element could not be loaded, or its pixels could not be read.
    Failed(Error),
}
