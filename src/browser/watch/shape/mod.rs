//! Watches the word, picture or page element that a field is to form, and [traces](super::Trace) it.

mod element;
mod image;
mod watcher;
mod word;

pub use image::trace_file;
pub use watcher::ShapeWatcher;
