//! The `pixels` painter. It rasterises in WebAssembly, and copies the result to the canvas.

use wasm_bindgen::Clamped;
use web_sys::ImageData;

use super::painter::Painter;
use super::pen::Pen;
use crate::engine::frame::Frame;
use crate::engine::raster::{MARGIN, Rasteriser, RgbaImage};

impl Painter for Rasteriser {
    fn paint(&mut self, pen: &Pen, frame: &Frame, has_last_frame: bool) -> f32 {
        let RgbaImage { rgba, stride, top } = self.render(frame, has_last_frame);
        // This is a view of WebAssembly memory, made anew because growing the memory detaches it.
        if !rgba.is_empty()
            && let Ok(image) = ImageData::new_with_u8_clamped_array(Clamped(rgba), stride as u32)
        {
            // These are `i32` for hosts that set `web_sys_unstable_apis`, and `f64` otherwise.
            _ = pen.context.put_image_data(&image, (-(MARGIN as i16)).into(), (top as i16).into());
        }
        1.0
    }
}
