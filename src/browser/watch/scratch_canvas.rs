//! A canvas outside the document, for drawing a shape's source and reading its pixels back.

use js_sys::{JsString, Promise, Reflect};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, Document, HtmlCanvasElement, HtmlImageElement};

use crate::browser::object;
use crate::engine::sim::allocation::check_room_for_buffers;
use crate::engine::sim::{Rect, Vec2};
use crate::engine::stencil::Bitmap;
use crate::interface::Error;

/// About the most pixels in a word's or a picture's stencil, and the most along one side.
const MAX_PIXELS: f32 = 400_000.0;
const MAX_SIDE: f32 = 1_600.0;
/// The most copies of the pixels that exist at once on their way to a shape. Room for them is
/// checked in advance, because those allocations abort if they fail.
const TRACING_COPIES: usize = 5;

pub enum ReadError {
    /// Something that the page may not read, such as a cross-origin image, was drawn on the canvas.
    Tainted,
    /// The browser returns false pixels, to resist fingerprinting.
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
            let options = object(&[("willReadFrequently", true.into())]);
            let context = canvas.get_context_with_context_options("2d", &options).ok()??;
            Some(Self { canvas, context: context.unchecked_into() })
        };
        make().ok_or(Error::NoCanvas)
    }

    /// Fails unless there is the memory to make a stencil of `size` pixels.
    pub fn with_room_for(document: &Document, size: Vec2) -> Result<Self, Error> {
        check_room_for_buffers(TRACING_COPIES, 4 * size.area() as usize)?;
        let scratch = Self::new(document)?;
        scratch.resize(size, 1.0);
        Ok(scratch)
    }

    /// Scaled so that a drawing of `size` fills a stencil of the usual number of pixels.
    pub fn for_stencil(document: &Document, size: Vec2) -> Result<Self, Error> {
        let scale = (MAX_PIXELS / size.area()).sqrt().min(MAX_SIDE / size.x.max(size.y));
        let scratch = Self::with_room_for(document, size * scale)?;
        scratch.resize(size, scale);
        Ok(scratch)
    }

    pub fn context(&self) -> &CanvasRenderingContext2d {
        &self.context
    }

    /// Sets a property of the context that web-sys has no stable method for.
    pub fn set(&self, property: &str, value: &str) {
        _ = Reflect::set(&self.context, &property.into(), &value.into());
    }

    /// Clears the canvas. `scale` is in pixels per unit of `size`.
    pub fn resize(&self, size: Vec2, scale: f32) {
        let pixels = |extent: f32| ((extent * scale).round() as u32).max(1);
        self.canvas.set_width(pixels(size.x));
        // An extra row is kept transparent, so that `into_bitmap` can detect scrambled pixels.
        self.canvas.set_height(pixels(size.y) + 1);
        _ = self.context.scale(scale.into(), scale.into());
        self.set("imageSmoothingQuality", "high");
    }

    pub fn draw_image(&self, image: &HtmlImageElement, place: Rect) {
        let [x, y, width, height] =
            [place.min.x, place.min.y, place.size().x, place.size().y].map(f64::from);
        _ = self
            .context
            .draw_image_with_html_image_element_and_dw_and_dh(image, x, y, width, height);
    }

    pub fn into_bitmap(self) -> Result<Bitmap, ReadError> {
        /// Higher than any browser's noise adds to a transparent pixel.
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

/// Returns an `<img>` outside the document, or `None` if it did not load.
pub async fn load_image(
    document: &Document,
    url: &JsString,
    uses_cors: bool,
) -> Option<HtmlImageElement> {
    let image: HtmlImageElement = document.create_element("img").ok()?.unchecked_into();
    let outcome = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_cross_origin(uses_cors.then_some("anonymous"));
    // `set_src` would copy a long `data:` URL into WebAssembly memory and out again.
    Reflect::set(&image, &"src".into(), url).ok()?;
    JsFuture::from(outcome).await.ok().map(|_| image)
}
