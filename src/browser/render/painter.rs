//! The interface shared by the two ways of drawing particles, `paths` and `pixels`.

use super::pen::Pen;
use crate::engine::frame::Frame;

pub trait Painter {
    /// Draws the background and the particles. Returns the share of the old frame that it faded.
    /// `has_last_frame` is whether the canvas shows this painter's last, with nothing over it.
    fn paint(&mut self, pen: &Pen, frame: &Frame, has_last_frame: bool) -> f32;
}
