//! The seam between the runtime and the two ways of drawing particles.

use super::Palette;
use super::pen::Pen;
use crate::sim::{SIZE_RANGE, World};
use crate::text::named_enum;

named_enum! {
    /// How particles get onto the canvas.
    #[derive(Default)]
    pub enum Renderer {
        /// Starts with `Paths`, and moves to `Pixels` for a dense field or a slow machine.
        #[default]
        Auto = "auto",
        /// Batched `Path2D` fills: cheap on a GPU, up to a few thousand particles.
        Paths = "paths",
        /// Rasterised in WebAssembly: fast without a GPU, and at any count.
        Pixels = "pixels",
    }
}

/// All that a painter needs for one picture.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub world: &'a World,
    /// How far to draw between the last two steps.
    pub blend: f32,
    pub palette: Palette,
    pub transparent: bool,
    /// Real seconds since the last picture, which fades under this one. `None` starts afresh.
    pub elapsed: Option<f32>,
}

impl Frame<'_> {
    /// The share of the last picture to fade away, given the seconds in which it should halve.
    pub(super) fn fade(&self, half_life: f32) -> f32 {
        self.elapsed.map_or(1.0, |elapsed| 1.0 - 0.5_f32.powf(elapsed.max(1e-3) / half_life))
    }
}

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
