//! The seam between the runtime and the two ways of drawing particles.

use super::pen::Pen;
use crate::frame::Frame;
use crate::sim::SIZE_RANGE;

/// Draws the background and the particles.
pub trait Painter {
    /// Returns the share of the canvas's last contents that this faded away.
    fn paint(&mut self, pen: &Pen, frame: &Frame) -> f32;
}

/// Where a particle's size lies in its range, from 0 to 1.
#[inline(always)]
pub fn size_share(size: f32) -> f32 {
    (size - SIZE_RANGE.start()) / (SIZE_RANGE.end() - SIZE_RANGE.start())
}

/// How brightly a particle burns, from 0 up to 1: large and fast ones most.
#[inline(always)]
pub fn brilliance(size: f32, speed: f32) -> f32 {
    (0.8 * size_share(size).sqrt() + 0.1 * speed).min(0.999)
}
