//! An offscreen canvas for drawing a shape's source and reading its pixels back.

use js_sys::{Object, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, Document, HtmlCanvasElement};

use crate::engine::sim::Vec2;
use crate::engine::sim::allocation::check_room_for_buffers;
use crate::engine::stencil::Bitmap;
use crate::interface::Error;

/// The approximate maximum number of pixels in a stencil (the bitmap that the particles form).
const MAX_PIXELS: f32 = 400_000.0;
/// The maximum width or height of a stencil (the bitmap that the particles form), in pixels.
const MAX_SIDE: f32 = 1_600.0;
/// The most copies of a word's or picture's pixels that exist at once while they are prepared for
/// the particles to form. Room for them is checked in advance, because those allocations abort if
/// they fail.
const TRACING_COPIES: usize = 5;

/// Why a canvas's pixels could not be read.
pub enum ReadError {
    /// Something that the page may not read, such as a cross-origin image, was drawn on the canvas.
    Tainted,
    /// The browser returns false pixels, to resist fingerprinting.
    Scrambled,
}

/// A 2D canvas that is not in the document, for measuring text and for drawing pixels that will be
/// read back.
pub struct ScratchCanvas {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl ScratchCanvas {
    /// Creates a canvas that is optimised for reading back. It fails if the browser gives no 2D
    /// context.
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

    /// Creates a canvas on which a drawing of `size` becomes a stencil (the bitmap that the
    /// particles form), after checking that there is enough memory for that. Returns the canvas and
    /// its pixels per unit of the drawing.
    pub fn for_stencil(document: &Document, size: Vec2) -> Result<(Self, f32), Error> {
        check_room_for_buffers(TRACING_COPIES, 4 * MAX_PIXELS as usize)?;
        let scale = (MAX_PIXELS / size.area()).sqrt().min(MAX_SIDE / size.x.max(size.y));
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

    /// Clears the canvas, and sizes and scales it for a drawing of `size` at `scale` pixels per
    /// unit.
    pub fn resize(&self, size: Vec2, scale: f32) {
        let pixels = |extent: f32| ((extent * scale).round() as u32).max(1);
        self.canvas.set_width(pixels(size.x));
        // An extra row is kept transparent, so that `into_bitmap` can detect scrambled pixels.
        self.canvas.set_height(pixels(size.y) + 1);
        _ = self.context.scale(scale.into(), scale.into());
        self.set("imageSmoothingQuality", "high");
    }

    /// Reads the pixels back, and frees the canvas's memory.
    pub fn into_bitmap(self) -> Result<Bitmap, ReadError> {
        /// The alpha at which a pixel that should be transparent shows that the browser has
        /// scrambled the canvas. It is higher than any browser's noise adds to a transparent pixel.
        const SCRAMBLED_ALPHA: u8 = 32;
        let (width, height) = (self.canvas.width() as u16, self.canvas.height() as u16);
        _ = self.context.reset_transform();
        self.context.clear_rect(0.0, (height - 1).into(), width.into(), 1.0);
        // The arguments are `i32` if the host builds with `web_sys_unstable_apis`, and `f64`
        // otherwise. A `u16` converts to both.
        let image =
            self.context.get_image_data(0_u16.into(), 0_u16.into(), width.into(), height.into());
        self.canvas.set_width(0);
        let mut rgba = image.map_err(|_| ReadError::Tainted)?.data().0;
        let spare_row = rgba.split_off(rgba.len().saturating_sub(4 * usize::from(width)));
        if spare_row.as_chunks().0.iter().any(|&[_, _, _, alpha]| alpha >= SCRAMBLED_ALPHA) {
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
