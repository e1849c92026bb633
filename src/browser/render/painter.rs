//! The interface shared by the two ways of drawing particles, `paths` and `pixels`.

use super::pen::Pen;
use crate::engine::frame::Frame;

/// A way of drawing a frame's background and particles.
pub trait Painter {
    /// Draws the background and particles of `frame`. Returns the share of the canvas's previous
    /// contents that it faded away, from 0 to 1.
    fn paint(&mut self, pen: &Pen, frame: &Frame) -> f32;
}
