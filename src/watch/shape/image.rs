//! Loads an image in a way that lets its pixels be read, and traces it.

use std::rc::Rc;

use gloo_file::ObjectUrl;
use js_sys::{Promise, encode_uri_component};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, Document, File, HtmlImageElement, Response, Url};

use super::Trace;
use super::scratch_canvas::{ReadError, ScratchCanvas};
use crate::browser::weakly;
use crate::error::Error;
use crate::sim::Vec2;
use crate::stencil::Stencil;
use crate::text::quoted;
use crate::watch::Emit;

/// More than any camera makes. A browser may have to decode all of them, at four bytes each.
const MOST_MEGAPIXELS: f32 = 250.0;

/// An image that the page may read.
pub struct ReadableImage {
    pub element: HtmlImageElement,
    /// What to call it in a message.
    name: String,
}

/// Loads and traces one image, unless it is dropped first.
pub struct ImageLoader(Emit<Trace>);

impl ImageLoader {
    pub fn new(document: Document, url: String, emit: Emit<Trace>) -> Rc<Self> {
        let this = Rc::new(Self(emit));
        let (alive, finish) = (Rc::downgrade(&this), weakly(&this, |this, trace| (this.0)(trace)));
        spawn_local(async move {
            let traced = match ReadableImage::load(&document, &url, &url).await {
                // To trace takes time, and another image has replaced this one.
                Ok(_) if alive.strong_count() == 0 => return,
                Ok(image) => image.trace(&document).await,
                Err(error) => Err(error),
            };
            finish(traced.map_or_else(Trace::Failed, |stencil| Trace::Found(stencil.into(), None)));
        });
        this
    }
}

/// Traces a visitor's picture. It is read where it lies, and sent nowhere.
pub async fn trace_file(document: Document, file: File) -> Result<Stencil, Error> {
    let (name, url) = (file.name(), ObjectUrl::from(Blob::from(file)));
    ReadableImage::load(&document, &url, &name).await?.trace(&document).await
}

impl ReadableImage {
    /// `name` is what to call it in a message.
    pub async fn load(document: &Document, url: &str, name: &str) -> Result<Self, Error> {
        let mut image = Self::fetch(document, url, name).await?;
        let size = image.size();
        // An SVG is drawn at any size, so the one that it states does not count.
        if size.area() > MOST_MEGAPIXELS * 1e6 && image.svg_source(document).await.is_none() {
            let (width, height) = (size.x, size.y);
            return Err(image.refusal(&format!(
                "is too large: it is {width} by {height} pixels, and the most is {MOST_MEGAPIXELS} million"
            )));
        }
        if image.is_readable(document)? {
            return Ok(image);
        }
        if image.scheme() == "file:" {
            return Err(image.refusal(
                "is a local file, which browsers do not let a page read. Serve the page over HTTP, or give the image as a data: URL",
            ));
        }
        // Some browsers hide an SVG that has a `<foreignObject>`, unless it comes as a `data:` URL.
        if let Some(source) = image.svg_source(document).await {
            image = Self::fetch(document, &svg_url(&source), name).await?;
        }
        if image.is_readable(document)? {
            return Ok(image);
        }
        Err(image.refusal("has a <foreignObject>, which this browser does not let a page read"))
    }

    /// In pixels. An SVG may have no size of its own, and then is square.
    pub fn size(&self) -> Vec2 {
        let [width, height] = [self.element.natural_width(), self.element.natural_height()];
        Vec2::new(width.max(1) as f32, height.max(1) as f32)
    }

    async fn trace(&self, document: &Document) -> Result<Stencil, Error> {
        let size = self.size();
        let (scratch, _) = ScratchCanvas::for_stencil(document, size)?;
        // Drawn small before anything has decoded it, a JPEG is decoded at a fraction of its size.
        _ = scratch.context().draw_image_with_html_image_element_and_dw_and_dh(
            &self.element,
            0.0,
            0.0,
            size.x.into(),
            size.y.into(),
        );
        let stencil = Stencil::of_picture(&scratch.into_bitmap()?)
            .ok_or_else(|| self.refusal("is empty: all of it is transparent"))?;
        // Outside a page, `currentColor` is black.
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
        let element = document.create_element("img").map_err(|_| Error::NoCanvas)?;
        let image = Self { element: element.unchecked_into(), name: name.to_owned() };
        let outcome = Promise::new(&mut |resolve, reject| {
            image.element.set_onload(Some(&resolve));
            image.element.set_onerror(Some(&reject));
        });
        let address =
            Url::new_with_base(url, &document.base_uri().ok().flatten().unwrap_or_default());
        let origin = address.map(|address| address.origin()).ok();
        // Only a server can allow another origin to read, and to ask that of a local file fails.
        let is_served = origin.as_ref().is_some_and(|origin| origin.starts_with("http"));
        if is_served {
            image.element.set_cross_origin(Some("anonymous"));
        }
        image.element.set_src(url);
        if JsFuture::from(outcome).await.is_ok() {
            Ok(image)
        } else if is_served && origin != document.location().and_then(|page| page.origin().ok()) {
            Err(image.refusal("did not load, or is on another origin, whose server does not allow this page to read it (CORS)"))
        } else {
            Err(image.refusal("did not load, or is not an image that the browser can read"))
        }
    }

    /// Whether a canvas that it is drawn on can still be read.
    fn is_readable(&self, document: &Document) -> Result<bool, Error> {
        let scratch = ScratchCanvas::new(document)?;
        scratch.resize(Vec2::new(1.0, 1.0), 1.0);
        _ = scratch.context().draw_image_with_html_image_element_and_dw_and_dh(
            &self.element,
            0.0,
            0.0,
            1.0,
            1.0,
        );
        Ok(!matches!(scratch.into_bitmap(), Err(ReadError::Tainted)))
    }

    /// Its markup, if it is an SVG that the page may fetch.
    async fn svg_source(&self, document: &Document) -> Option<String> {
        let request = document.default_view()?.fetch_with_str(&self.element.src());
        let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
        let file: Blob = JsFuture::from(response.blob().ok()?).await.ok()?.unchecked_into();
        if !file.type_().contains("svg") {
            return None;
        }
        JsFuture::from(file.text()).await.ok()?.as_string()
    }

    fn scheme(&self) -> String {
        Url::new(&self.element.src()).map(|url| url.protocol()).unwrap_or_default()
    }

    fn refusal(&self, problem: &str) -> Error {
        Error::Image(format!("The image {} {problem}.", quoted(&self.name)))
    }
}

/// A `data:` URL for SVG markup.
pub fn svg_url(markup: &str) -> String {
    format!("data:image/svg+xml,{}", String::from(encode_uri_component(markup)))
}
