//! A canvas that is in no document, for drawing things and reading their pixels back.

use js_sys::{Object, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, Document, HtmlCanvasElement};

use crate::error::Error;
use crate::sim::Vec2;
use crate::sim::allocation::{SPARE_BYTES, check_room_for};
use crate::stencil::Bitmap;

/// About how many pixels a stencil has, at most.
const AREA: f32 = 400_000.0;
const LONGEST_SIDE: f32 = 1_600.0;
/// What tracing takes: five copies of the pixels, none of which can be refused once it has begun.
const TRACING_BYTES: usize = 5 * 4 * AREA as usize;

/// Why a canvas's pixels could not be read.
pub enum ReadError {
    /// Something was drawn on it that the page may not read.
    Tainted,
    /// The browser gives false pixels, to resist fingerprinting.
    Scrambled,
}

pub struct ScratchCanvas {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl ScratchCanvas {
    pub fn new(document: &Document) -> Result<Self, Error> {
        let make = || {
            let canvas: HtmlCanvasElement =
                document.create_element("canvas").ok()?.unchecked_into();
            let options = Object::new();
            Reflect::set(&options, &"willReadFrequently".into(), &true.into()).ok()?;
            let context = canvas.get_context_with_context_options("2d", &options).ok()??;
            Some(Self { canvas, context: context.unchecked_into() })
        };
        make().ok_or(Error::NoCanvas)
    }

    /// A canvas of a stencil's size for a drawing of `size`, and the scale that it draws that at.
    pub fn for_stencil(document: &Document, size: Vec2) -> Result<(Self, f32), Error> {
        check_room_for(TRACING_BYTES + SPARE_BYTES)?;
        let scale = (AREA / size.area()).sqrt().min(LONGEST_SIDE / size.x.max(size.y));
        let scratch = Self::new(document)?;
        scratch.resize(size, scale);
        Ok((scratch, scale))
    }

    pub fn context(&self) -> &CanvasRenderingContext2d {
        &self.context
    }

    /// Sets a property of the context that web-sys has no stable method for.
    pub fn set(&self, property: &str, value: &str) {
        _ = Reflect::set(&self.context, &property.into(), &value.into());
    }

    /// Clears it, and makes room for a drawing of `size` at `scale`.
    pub fn resize(&self, size: Vec2, scale: f32) {
        let pixels = |extent: f32| ((extent * scale).round() as u32).max(1);
        self.canvas.set_width(pixels(size.x));
        // With a spare row, which shows whether the browser gives true pixels.
        self.canvas.set_height(pixels(size.y) + 1);
        _ = self.context.scale(scale.into(), scale.into());
        self.set("imageSmoothingQuality", "high");
    }

    /// Reads the drawing, and gives up the canvas's memory.
    pub fn into_bitmap(self) -> Result<Bitmap, ReadError> {
        /// More alpha than any browser's noise puts in a clear pixel.
        const NOT_CLEAR: u8 = 32;
        let (width, height) = (self.canvas.width() as u16, self.canvas.height() as u16);
        _ = self.context.reset_transform();
        self.context.clear_rect(0.0, (height - 1).into(), width.into(), 1.0);
        // These are `i32`s for hosts that set `web_sys_unstable_apis`, and `f64`s for the rest.
        let image =
            self.context.get_image_data(0_u16.into(), 0_u16.into(), width.into(), height.into());
        self.canvas.set_width(0);
        let mut rgba = image.map_err(|_| ReadError::Tainted)?.data().0;
        let spare_row = rgba.split_off(rgba.len().saturating_sub(4 * usize::from(width)));
        if spare_row.as_chunks().0.iter().any(|&[_, _, _, alpha]| alpha >= NOT_CLEAR) {
            return Err(ReadError::Scrambled);
        }
        Ok(Bitmap::new(rgba, width.into()))
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        let cause = match error {
            ReadError::Tainted => "the browser does not let this page read all of the element",
            ReadError::Scrambled => {
                "this browser scrambles what a page reads from a canvas, to resist fingerprinting"
            }
        };
        Self::Image(format!("The shape cannot be traced, as {cause}."))
    }
}
