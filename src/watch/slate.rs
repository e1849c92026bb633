//! Has the browser draw a word or an image, to make a stencil of it.

use gloo_file::ObjectUrl;
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, Document, File, HtmlCanvasElement, HtmlImageElement, Url,
};

use crate::error::Error;
use crate::sim::allocation::{SPARE_BYTES, check_room_for};
use crate::stencil::{Stencil, break_lines};
use crate::text::quoted;

/// The pixels of a stencil, about.
const AREA: f64 = 400_000.0;
/// What tracing takes: three copies of the pixels, none of which can be refused once it has begun.
const TRACING_BYTES: usize = 3 * 4 * AREA as usize;
const LONGEST_SIDE: f64 = 1_600.0;
/// In pixels along either side. A larger image takes too long to scale, and too much memory.
const LARGEST_IMAGE: u32 = 8_192;
/// Text is measured at this size, and drawn at any by a transform.
const FONT_SIZE: f64 = 100.0;
const LINE_HEIGHT: f64 = 1.08 * FONT_SIZE;

/// How a word will be drawn. The widths change when a font arrives.
#[derive(PartialEq)]
pub struct Lettering {
    font: String,
    lines: Vec<(String, f64)>,
}

/// A canvas that is in no document.
pub struct Slate(HtmlCanvasElement, CanvasRenderingContext2d);

impl Slate {
    pub fn new(document: &Document) -> Option<Self> {
        let canvas: HtmlCanvasElement = document.create_element("canvas").ok()?.unchecked_into();
        let options = js_sys::Object::new();
        Reflect::set(&options, &"willReadFrequently".into(), &true.into()).ok()?;
        let context =
            canvas.get_context_with_context_options("2d", &options).ok()??.unchecked_into();
        Some(Self(canvas, context))
    }

    pub fn letter(&self, text: &str, family: &str, aspect: f32) -> Lettering {
        let font = format!("800 {FONT_SIZE}px {family}");
        self.1.set_font(&font);
        let width = |line: &str| self.1.measure_text(line).map_or(0.0, |metrics| metrics.width());
        let lines = break_lines(text, aspect, |line| (width(line) / LINE_HEIGHT) as f32);
        Lettering { font, lines: lines.iter().map(|line| (line.clone(), width(line))).collect() }
    }

    /// `None` is a word with nothing in it to see.
    pub fn trace_text(&self, lettering: &Lettering) -> Result<Option<Stencil>, Error> {
        check_room_for(TRACING_BYTES + SPARE_BYTES)?;
        let pixels = self.draw_text(lettering).and_then(|()| self.take_pixels());
        Ok(pixels.and_then(|(rgba, width)| Stencil::of_text(&rgba, width)))
    }

    fn draw_text(&self, Lettering { font, lines }: &Lettering) -> Option<()> {
        // With room all round for what overhangs, as some scripts do by far.
        let width = lines.iter().map(|line| line.1).fold(0.0, f64::max) + FONT_SIZE;
        let scale = self.fit(width, lines.len() as f64 * LINE_HEIGHT + FONT_SIZE);
        let context = &self.1;
        context.scale(scale, scale).ok()?;
        context.set_font(font);
        context.set_text_align("center");
        context.set_text_baseline("middle");
        context.set_fill_style_str("white");
        for (nth, (line, _)) in lines.iter().enumerate() {
            context
                .fill_text(line, width / 2.0, (nth as f64 + 0.5) * LINE_HEIGHT + FONT_SIZE / 2.0)
                .ok()?;
        }
        Some(())
    }

    /// Returns the scale at which a thing of that size fills it.
    fn fit(&self, width: f64, height: f64) -> f64 {
        let scale = (AREA / (width * height)).sqrt().min(LONGEST_SIDE / width.max(height));
        self.0.set_width(((width * scale) as u32).max(1));
        self.0.set_height(((height * scale) as u32).max(1));
        scale
    }

    /// RGBA and the width, unless an image of another origin has tainted them. The canvas then gives
    /// up its memory.
    fn take_pixels(&self) -> Option<(Vec<u8>, usize)> {
        // `i32`s for hosts that set `web_sys_unstable_apis`, and `f64`s for the rest.
        let [zero, width, height] =
            [0, self.0.width(), self.0.height()].map(|length| (length as u16).into());
        let image = self.1.get_image_data(zero, zero, width, height);
        self.0.set_width(0);
        image.ok().map(|image| (image.data().0, image.width() as usize))
    }
}

const NOT_ALLOWED: &str =
    "is on another origin, whose server does not allow this page to read it (CORS)";

fn refusal(name: &str, problem: &str) -> Error {
    Error::Image(format!("The image {} {problem}.", quoted(name)))
}

/// Begins to load an image in a way that lets its pixels be read.
pub fn load_image(document: &Document, url: &str) -> Option<HtmlImageElement> {
    let image: HtmlImageElement = document.create_element("img").ok()?.unchecked_into();
    image.set_cross_origin(Some("anonymous"));
    image.set_src(url);
    Some(image)
}

/// Why `image` did not load, as far as a browser tells. `name` is what to call it.
pub fn load_failure(document: &Document, image: &HtmlImageElement, name: &str) -> Error {
    let origin =
        Url::new(&image.src()).map(|url| url.origin()).ok().filter(|origin| origin != "null");
    if origin.is_some() && origin != document.location().and_then(|page| page.origin().ok()) {
        refusal(name, &format!("did not load, or {NOT_ALLOWED}"))
    } else {
        refusal(name, "did not load, or is not an image that the browser can read")
    }
}

/// Traces an image that has loaded. `name` is what to call it in a message.
pub fn trace_image(
    document: &Document,
    image: &HtmlImageElement,
    name: &str,
) -> Result<Stencil, Error> {
    let (width, height) = (image.natural_width(), image.natural_height());
    if width.max(height) > LARGEST_IMAGE {
        let size =
            format!("it is {width} by {height} pixels, and the most is {LARGEST_IMAGE} on a side");
        return Err(refusal(name, &format!("is too large: {size}")));
    }
    check_room_for(TRACING_BYTES + SPARE_BYTES)?;
    let slate = Slate::new(document).ok_or(Error::NoCanvas)?;
    // An SVG may have no size of its own, and then is square.
    slate.fit(width.max(1).into(), height.max(1).into());
    let [width, height] = [slate.0.width(), slate.0.height()].map(f64::from);
    _ = slate.1.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height);
    let (rgba, width) = slate.take_pixels().ok_or_else(|| refusal(name, NOT_ALLOWED))?;
    Stencil::of_picture(&rgba, width)
        .ok_or_else(|| refusal(name, "is empty: all of it is transparent"))
}

/// Traces a visitor's picture. It is read where it lies, and sent nowhere.
pub async fn trace_file(document: Document, file: File) -> Result<Stencil, Error> {
    let (name, url) = (file.name(), ObjectUrl::from(Blob::from(file)));
    let image = load_image(&document, &url).ok_or(Error::NoCanvas)?;
    match JsFuture::from(image.decode()).await {
        Ok(_) => trace_image(&document, &image, &name),
        Err(_) => Err(load_failure(&document, &image, &name)),
    }
}
