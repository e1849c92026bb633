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

use crate::error::Error;
use crate::sim::Rect;
use crate::stencil::Stencil;

/// A result that the watcher of one word, picture or element reports to [`ShapeWatcher`].
enum Trace {
    /// The source was traced to this stencil. For a page element, the rectangle is where the
    /// stencil belongs, in field coordinates.
    Found(Rc<Stencil>, Option<Rect>),
    /// The source or its content has changed, so the next stencil is a new shape rather than a new
    /// tracing of the same one.
    Replaced,
    /// The element looks the same, but its stencil has moved to this box in field coordinates.
    Moved(Rect),
    /// The source has nothing visible, so there is no shape.
    Blank,
    /// The source could not be loaded or traced.
    Failed(Error),
}
