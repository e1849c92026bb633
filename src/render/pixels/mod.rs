//! The `pixels` painter: rasterises in WebAssembly, and presents once a frame.
//!
//! Particles add light to a [`light_buffer`], which fades and is developed into RGBA. The first particles
//! are stars, with a core, a glow and a trail. In a dense field the rest are dust.

mod dust;
mod exposure;
mod light_buffer;
mod rasteriser;
mod stamp;
mod stamper;
mod stars;
#[cfg_attr(all(feature = "simd", target_arch = "wasm32"), path = "texels/simd128.rs")]
#[cfg_attr(not(all(feature = "simd", target_arch = "wasm32")), path = "texels/scalar.rs")]
mod texels;

#[cfg(test)]
mod tests;

pub use rasteriser::Rasteriser;
use wasm_bindgen::Clamped;
use web_sys::ImageData;

use super::painter::Painter;
use super::pen::Pen;
use crate::frame::Frame;
use crate::sim::OutOfMemory;

/// Red, green and blue light, and their weight: how much light there is, whatever its colour.
type Texel = [i16; 4];

/// The weight of light that takes a pixel halfway from the background to the light's colour.
const HALF_TONE: f32 = 1_536.0;
/// One, in the Q15 fixed point of the texel kernels.
const ONE: f32 = i16::MAX as f32;

#[derive(Default)]
pub struct PixelsPainter(Rasteriser);

impl PixelsPainter {
    pub fn fit(&mut self, width: usize, height: usize, scale: f32) -> Result<(), OutOfMemory> {
        self.0.fit(width, height, scale)
    }
}

impl Painter for PixelsPainter {
    fn paint(&mut self, pen: &Pen, frame: &Frame) -> f32 {
        let (rgba, width) = self.0.render(frame);
        // A view of our memory, not a copy. It is made anew because growing the memory detaches it.
        if let Ok(image) = ImageData::new_with_u8_clamped_array(Clamped(rgba), width as u32) {
            // An `i32` for hosts that set `web_sys_unstable_apis`, and an `f64` for the rest.
            let corner = Default::default();
            _ = pen.context.put_image_data(&image, corner, corner);
        }
        1.0
    }
}
