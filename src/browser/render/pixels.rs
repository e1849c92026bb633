//! The `pixels` painter. It rasterises in WebAssembly, and copies the result to the canvas.

use wasm_bindgen::Clamped;
use web_sys::ImageData;

use super::painter::Painter;
use super::pen::Pen;
use crate::engine::frame::Frame;
use crate::engine::raster::{MARGIN, Rasteriser, RgbaImage};

impl Painter for Rasteriser {
    fn paint(&mut self, pen: &Pen, frame: &Frame) -> f32 {
        let RgbaImage { rgba, stride } = self.render(frame);
        // This is a view of WebAssembly memory, made anew because growing the memory detaches it.
        if let Ok(image) = ImageData::new_with_u8_clamped_array(Clamped(rgba), stride as u32) {
            // An `i32` for hosts that set `web_sys_unstable_apis`, and an `f64` otherwise.
            let corner = (-(MARGIN as i16)).into();
            _ = pen.context.put_image_data(&image, corner, corner);
        }
        1.0
    }
}
