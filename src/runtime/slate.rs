//! Has the browser draw a word or an image, to make a stencil of it.

use js_sys::Reflect;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, Document, HtmlCanvasElement, HtmlImageElement, Url};

use crate::error::Error;
use crate::stencil::{Stencil, break_lines};
use crate::text::quoted;

/// The pixels of a stencil, about.
const AREA: f64 = 400_000.0;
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

    pub fn trace_text(&self, Lettering { font, lines }: &Lettering) -> Option<Stencil> {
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
        let (rgba, width) = self.pixels()?;
        Stencil::of_text(&rgba, width)
    }

    /// Returns the scale at which a thing of that size fills it.
    fn fit(&self, width: f64, height: f64) -> f64 {
        let scale = (AREA / (width * height)).sqrt().min(LONGEST_SIDE / width.max(height));
        self.0.set_width(((width * scale) as u32).max(1));
        self.0.set_height(((height * scale) as u32).max(1));
        scale
    }

    /// RGBA and the width, unless an image of another origin has tainted them.
    fn pixels(&self) -> Option<(Vec<u8>, usize)> {
        // `i32`s for hosts that set `web_sys_unstable_apis`, and `f64`s for the rest.
        let [zero, width, height] =
            [0, self.0.width(), self.0.height()].map(|length| (length as u16).into());
        Some((
            self.1.get_image_data(zero, zero, width, height).ok()?.data().0,
            self.0.width() as usize,
        ))
    }
}

/// `name` is what to call it in a message.
pub async fn trace_image(document: Document, url: &str, name: &str) -> Result<Stencil, Error> {
    let refuse = |problem: &str| Error::Image(format!("The image {} {problem}.", quoted(name)));
    let image: HtmlImageElement =
        document.create_element("img").map_err(|_| Error::NoCanvas)?.unchecked_into();
    image.set_cross_origin(Some("anonymous"));
    image.set_src(url);
    let not_allowed =
        "is on another origin, whose server does not allow this page to read it (CORS)";
    if JsFuture::from(image.decode()).await.is_err() {
        // A browser does not say which.
        let origin =
            Url::new(&image.src()).map(|url| url.origin()).ok().filter(|origin| origin != "null");
        let is_foreign =
            origin.is_some() && origin != document.location().and_then(|page| page.origin().ok());
        let problem = if is_foreign {
            format!("did not load, or {not_allowed}")
        } else {
            "did not load, or is not an image that the browser can read".to_owned()
        };
        return Err(refuse(&problem));
    }
    let (width, height) = (image.natural_width(), image.natural_height());
    if width.max(height) > LARGEST_IMAGE {
        return Err(refuse(&format!(
            "is too large: it is {width} by {height} pixels, and the most is {LARGEST_IMAGE} on a side"
        )));
    }
    let slate = Slate::new(&document).ok_or(Error::NoCanvas)?;
    // An SVG may have no size of its own, and then is square.
    slate.fit(width.max(1).into(), height.max(1).into());
    let [width, height] = [slate.0.width(), slate.0.height()].map(f64::from);
    _ = slate.1.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height);
    let (rgba, width) = slate.pixels().ok_or_else(|| refuse(not_allowed))?;
    Stencil::of_picture(&rgba, width).ok_or_else(|| refuse("is empty: all of it is transparent"))
}
