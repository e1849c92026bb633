//! The seam between the runtime and the two ways of drawing particles.

use super::pen::Pen;
use crate::frame::Frame;

/// Draws the background and the particles.
pub trait Painter {
    /// Returns the share of the canvas's last contents that this faded away.
    fn paint(&mut self, pen: &Pen, frame: &Frame) -> f32;
}
