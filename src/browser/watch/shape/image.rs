//! Loads an image in a way that lets its pixels be read, and traces it.

use std::rc::Rc;

use gloo_file::ObjectUrl;
use js_sys::{Promise, encode_uri_component};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, Document, File, HtmlImageElement, Response, Url};

use super::Trace;
use super::scratch_canvas::{ReadError, ScratchCanvas};
use crate::browser::watch::Emit;
use crate::browser::weakly;
use crate::engine::sim::Vec2;
use crate::engine::stencil::Stencil;
use crate::interface::Error;
use crate::tables::text::quoted;

/// The largest image that is accepted, in millions of pixels. It is more than any camera produces,
/// and a browser may have to decode every pixel, at four bytes each.
const MAX_MEGAPIXELS: u16 = 250;

/// A loaded image that can be drawn on a canvas without tainting it, so that its pixels can be
/// read.
pub struct ReadableImage {
    /// The loaded `<img>`, which is not in the document.
    pub element: HtmlImageElement,
    /// The URL or file name that identifies the image in error messages.
    name: String,
}

/// Loads one picture asynchronously, and turns it into pixels for the particles to form. Dropping
/// the loader discards the result.
pub struct ImageLoader(Emit<Trace>);

impl ImageLoader {
    /// Starts loading `url`, and calls `emit` once with the error or the stencil (the cropped
    /// pixels that the particles form).
    pub fn new(document: Document, url: String, emit: Emit<Trace>) -> Rc<Self> {
        let this = Rc::new(Self(emit));
        let (alive, finish) = (Rc::downgrade(&this), weakly(&this, |this, trace| (this.0)(trace)));
        spawn_local(async move {
            let traced = match ReadableImage::load(&document, &url, &url).await {
                // The loader has been dropped, as when another picture replaces this one, so the
                // cost of tracing is skipped.
                Ok(_) if alive.strong_count() == 0 => return,
                Ok(image) => image.trace(&document).await,
                Err(error) => Err(error),
            };
            finish(traced.map_or_else(Trace::Failed, |stencil| Trace::Found(stencil.into(), None)));
        });
        this
    }
}

/// Turns a picture file that the visitor chose into a stencil (the cropped pixels that the
/// particles form). The file is read locally and never uploaded.
pub async fn trace_file(document: Document, file: File) -> Result<Stencil, Error> {
    let (name, url) = (file.name(), ObjectUrl::from(Blob::from(file)));
    ReadableImage::load(&document, &url, &name).await?.trace(&document).await
}

impl ReadableImage {
    /// Loads `url`, and checks that the image is not too large and that its pixels can be read.
    /// `name` identifies the image in error messages.
    pub async fn load(document: &Document, url: &str, name: &str) -> Result<Self, Error> {
        let mut image = Self::fetch(document, url, name).await?;
        let size = image.size();
        // An SVG can be drawn at any size, so the limit does not apply to the size that it
        // declares.
        if size.area() > f32::from(MAX_MEGAPIXELS) * 1e6
            && image.svg_source(document).await.is_none()
        {
            let (width, height) = (size.x as u32, size.y as u32);
            return Err(image.error_with(&format!(
                "is too large: it is {width} by {height} pixels, and the most is {MAX_MEGAPIXELS} million"
            )));
        }
        if image.is_readable(document)? {
            return Ok(image);
        }
        if image.scheme() == "file:" {
            return Err(image.error_with(
                "is a local file, which browsers do not let a page read. Serve the page over HTTP, or give the image as a data: URL",
            ));
        }
        // In some browsers an SVG with a `<foreignObject>` taints the canvas, unless it is loaded
        // from a `data:` URL.
        if let Some(source) = image.svg_source(document).await {
            image = Self::fetch(document, &svg_url(&source), name).await?;
        }
        if image.is_readable(document)? {
            return Ok(image);
        }
        Err(image.error_with("has a <foreignObject>, which this browser does not let a page read"))
    }

    /// Returns the image's natural size in pixels. An SVG may have none, and then counts as a 1 by
    /// 1 square.
    pub fn size(&self) -> Vec2 {
        let [width, height] = [self.element.natural_width(), self.element.natural_height()];
        Vec2::new(width.max(1) as f32, height.max(1) as f32)
    }

    /// Turns the image into a stencil (the cropped pixels that the particles form), drawing it at a
    /// stencil's resolution. It fails if the image is wholly transparent, or the pixels cannot be
    /// read.
    async fn trace(&self, document: &Document) -> Result<Stencil, Error> {
        let size = self.size();
        let (scratch, _) = ScratchCanvas::for_stencil(document, size)?;
        // Nothing has decoded the image yet, so drawing it small lets the browser decode a JPEG at
        // a fraction of its size.
        _ = scratch.context().draw_image_with_html_image_element_and_dw_and_dh(
            &self.element,
            0.0,
            0.0,
            size.x.into(),
            size.y.into(),
        );
        let stencil = Stencil::of_picture(&scratch.into_bitmap()?)
            .ok_or_else(|| self.error_with("is empty: all of it is transparent"))?;
        // `currentColor` is black in an SVG that is loaded as an image, so such an SVG takes the
        // palette's colours instead.
        if stencil.is_black()
            && self.name.to_ascii_lowercase().contains("svg")
            && let Some(source) = self.svg_source(document).await
            && source.to_ascii_lowercase().contains("currentcolor")
        {
            return Ok(stencil.uncolored());
        }
        Ok(stencil)
    }

    /// Loads `url` into a new `<img>`, with CORS if it comes from a server. It does not check that
    /// the pixels can be read.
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
        // CORS is requested only over HTTP, because requesting it for a local file makes the load
        // fail.
        let is_served = origin.as_ref().is_some_and(|origin| origin.starts_with("http"));
        if is_served {
            image.element.set_cross_origin(Some("anonymous"));
        }
        image.element.set_src(url);
        if JsFuture::from(outcome).await.is_ok() {
            Ok(image)
        } else if is_served && origin != document.location().and_then(|page| page.origin().ok()) {
            Err(image.error_with("did not load, or is on another origin, whose server does not allow this page to read it (CORS)"))
        } else {
            Err(image.error_with("did not load, or is not an image that the browser can read"))
        }
    }

    /// Returns whether a canvas can still be read after this image is drawn on it.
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

    /// Fetches the image's markup. Returns `None` if it is not an SVG, or the page may not fetch
    /// it.
    async fn svg_source(&self, document: &Document) -> Option<String> {
        let request = document.default_view()?.fetch_with_str(&self.element.src());
        let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
        let file: Blob = JsFuture::from(response.blob().ok()?).await.ok()?.unchecked_into();
        if !file.type_().contains("svg") {
            return None;
        }
        JsFuture::from(file.text()).await.ok()?.as_string()
    }

    /// Returns the scheme of the image's URL with its colon, such as `file:`.
    fn scheme(&self) -> String {
        Url::new(&self.element.src()).map(|url| url.protocol()).unwrap_or_default()
    }

    /// Returns an error whose message is "The image", the image's name, and then `problem`.
    fn error_with(&self, problem: &str) -> Error {
        Error::Image(format!("The image {} {problem}.", quoted(&self.name)))
    }
}

/// Returns a `data:` URL that holds the SVG `markup`.
pub fn svg_url(markup: &str) -> String {
    format!("data:image/svg+xml,{}", String::from(encode_uri_component(markup)))
}
