//! Loads an image in a way that lets its pixels be read, and traces it.

use std::rc::Rc;

use gloo_file::ObjectUrl;
use js_sys::{Promise, encode_uri_component};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, Document, File, HtmlImageElement, Response, Url};

use crate::browser::watch::scratch_canvas::{ReadError, ScratchCanvas, load_image};
use crate::browser::watch::snapshot::fetch;
use crate::browser::watch::{Emit, Trace};
use crate::browser::{object, weakly};
use crate::engine::sim::{Rect, Vec2};
use crate::engine::stencil::Stencil;
use crate::interface::Error;
use crate::tables::text::quoted;

/// More than any camera produces. A browser may have to decode every pixel, at four bytes each.
const MAX_MEGAPIXELS: u16 = 250;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = createImageBitmap)]
    fn create_image_bitmap(image: &HtmlImageElement, options: &JsValue) -> Promise;
}

/// Emits one [`Trace`], unless it is dropped first.
pub struct ImageLoader(Emit<Trace>);

impl ImageLoader {
    pub fn new(document: Document, url: String, emit: Emit<Trace>) -> Rc<Self> {
        let this = Rc::new(Self(emit));
        let (alive, finish) = (Rc::downgrade(&this), weakly(&this, |this, trace| (this.0)(trace)));
        spawn_local(async move {
            let traced = match ReadableImage::load(&document, &url, &url).await {
                Ok(_) if alive.strong_count() == 0 => return,
                Ok(image) => image.trace(&document).await,
                Err(error) => Err(error),
            };
            finish(traced.map_or_else(Trace::Failed, |stencil| Trace::Found(stencil.into(), None)));
        });
        this
    }
}

/// The file is read locally, and never uploaded.
pub async fn trace_file(document: Document, file: File) -> Result<Stencil, Error> {
    let (name, url) = (file.name(), ObjectUrl::from(Blob::from(file)));
    ReadableImage::load(&document, &url, &name).await?.trace(&document).await
}

/// A loaded image that does not taint a canvas.
struct ReadableImage {
    element: HtmlImageElement,
    /// The URL or file name, for error messages.
    name: String,
}

impl ReadableImage {
    async fn load(document: &Document, url: &str, name: &str) -> Result<Self, Error> {
        let mut image = Self::fetch(document, url, name).await?;
        let size = image.size();
        // An SVG can be drawn at any size, whatever it declares.
        if size.area() > f32::from(MAX_MEGAPIXELS) * 1e6
            && image.svg_source(document).await.is_none()
        {
            let (width, height) = (size.x as u32, size.y as u32);
            return Err(problem(
                name,
                &format!(
                    "is too large: it is {width} by {height} pixels, and the most is {MAX_MEGAPIXELS} million"
                ),
            ));
        }
        if image.is_cut_short().await && image.svg_source(document).await.is_none() {
            return Err(problem(name, "is damaged, or was cut short"));
        }
        if image.is_readable(document)? {
            return Ok(image);
        }
        if image.element.src().starts_with("file:") {
            return Err(problem(
                name,
                "is a local file, which browsers do not let a page read. Serve the page over HTTP, or give the image as a data: URL",
            ));
        }
        // In some browsers an SVG with a `<foreignObject>` taints the canvas, unless it is loaded
        // from a `data:` URL.
        if let Some(source) = image.svg_source(document).await {
            let url = format!("data:image/svg+xml,{}", String::from(encode_uri_component(&source)));
            image = Self::fetch(document, &url, name).await?;
        }
        if image.is_readable(document)? {
            return Ok(image);
        }
        Err(problem(name, "has a <foreignObject>, which this browser does not let a page read"))
    }

    /// In pixels. An SVG may have none, and then counts as a square.
    fn size(&self) -> Vec2 {
        let [width, height] = [self.element.natural_width(), self.element.natural_height()];
        Vec2::new(width.max(1) as f32, height.max(1) as f32)
    }

    async fn trace(&self, document: &Document) -> Result<Stencil, Error> {
        let scratch = ScratchCanvas::for_stencil(document, self.size())?;
        scratch.draw_image(&self.element, Rect::from_origin(self.size()));
        let stencil = Stencil::of_picture(&scratch.into_bitmap()?)
            .ok_or_else(|| problem(&self.name, "is empty: all of it is transparent"))?;
        // `currentColor` is black in an SVG that is loaded as an image.
        if stencil.is_black()
            && self.name.to_ascii_lowercase().contains("svg")
            && let Some(source) = self.svg_source(document).await
            && source.to_ascii_lowercase().contains("currentcolor")
        {
            return Ok(stencil.uncolored());
        }
        Ok(stencil)
    }

    async fn fetch(document: &Document, url: &str, name: &str) -> Result<Self, Error> {
        let address =
            Url::new_with_base(url, &document.base_uri().ok().flatten().unwrap_or_default());
        let origin = address.map(|address| address.origin()).ok();
        // Asking for CORS makes a local file fail to load.
        let is_served = origin.as_ref().is_some_and(|origin| origin.starts_with("http"));
        let is_foreign =
            is_served && origin != document.location().and_then(|page| page.origin().ok());
        let mut element = load_image(document, &url.into(), is_served).await;
        // The cache may hold the reply to a plain `<img>`, with no CORS headers. A fetch replaces it.
        if let (None, true, Some(window)) = (&element, is_foreign, document.default_view())
            && fetch(&window, url, "picture").await.is_ok()
        {
            element = load_image(document, &url.into(), true).await;
        }
        if let Some(element) = element {
            Ok(Self { element, name: name.to_owned() })
        } else if is_foreign {
            Err(problem(
                name,
                "did not load, or is on another origin, whose server does not allow this page to read it (CORS)",
            ))
        } else {
            Err(problem(name, "did not load, or is not an image that the browser can read"))
        }
    }

    /// An `<img>` shows as much of a file as there is. Chromium refuses to make a bitmap of less
    /// than the whole, but other browsers give no sign.
    async fn is_cut_short(&self) -> bool {
        let small = object(&[("resizeWidth", 8.into()), ("resizeHeight", 8.into())]);
        JsFuture::from(create_image_bitmap(&self.element, &small)).await.is_err()
    }

    fn is_readable(&self, document: &Document) -> Result<bool, Error> {
        let (scratch, size) = (ScratchCanvas::new(document)?, Vec2::new(1.0, 1.0));
        scratch.resize(size, 1.0);
        scratch.draw_image(&self.element, Rect::from_origin(size));
        Ok(!matches!(scratch.into_bitmap(), Err(ReadError::Tainted)))
    }

    /// `None` if it is not an SVG, or the page may not fetch it.
    async fn svg_source(&self, document: &Document) -> Option<String> {
        let request = document.default_view()?.fetch_with_str(&self.element.src());
        let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
        let file: Blob = JsFuture::from(response.blob().ok()?).await.ok()?.unchecked_into();
        if !file.type_().contains("svg") {
            return None;
        }
        JsFuture::from(file.text()).await.ok()?.as_string()
    }
}

fn problem(name: &str, problem: &str) -> Error {
    Error::Image(format!("The image {} {problem}.", quoted(name)))
}
