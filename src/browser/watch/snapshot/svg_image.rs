//! Puts an element's copy into an SVG image with its fonts and pictures, and draws that.
//!
//! An image can load before all that is in it has, and then draws with parts missing. So below the
//! element it has *witnesses*: a small square for each font and picture, which is blank until that
//! is really in.

use gloo_timers::callback::Timeout;
use js_sys::{Array, JsString, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Document, HtmlImageElement};

use super::data_url::{embed, fetch_text};
use super::element_copy::{ElementCopy, PICTURE_MARK, escaped};
use super::placement::SVG_NAMESPACE;
use super::{fonts, refusal};
use crate::browser::call_back;
use crate::browser::watch::scratch_canvas::{ScratchCanvas, load_image};
use crate::browser::watch::{Surface, computed};
use crate::engine::sim::{Rect, Vec2};
use crate::engine::stencil::Bitmap;
use crate::interface::Error;
use crate::tables::text::{Decimal, quoted};

/// In pixels.
const WITNESS_SIDE: u16 = 16;
/// Each waits longer than the last, which comes to about three seconds.
const MOST_ATTEMPTS: u16 = 40;
/// Firefox leaves out text that clips a background for a moment after it loads an image.
const CLIPPED_TEXT: &str =
    r#"<div style="font:12px serif;color:#0000;background:red;background-clip:text">M</div>"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = encodeURIComponent)]
    fn encoded(text: &JsString) -> JsString;
}

/// The large parts stay JavaScript strings, so that they take no WebAssembly memory.
pub struct SvgImage<'a> {
    document: Document,
    copy: &'a ElementCopy,
    font_rules: Array,
    sprites: String,
    /// A `data:` URL for each of the copy's.
    pictures: Vec<JsString>,
    witnesses: Vec<JsString>,
    has_fine_layout: bool,
}

impl<'a> SvgImage<'a> {
    pub async fn with_resources(surface: &Surface, copy: &'a ElementCopy) -> Result<Self, Error> {
        let (window, document) = (surface.window(), surface.document());
        let (font_rules, sprites, pictures) = Default::default();
        let mut image = Self {
            document,
            copy,
            font_rules,
            sprites,
            pictures,
            witnesses: vec![CLIPPED_TEXT.into()],
            has_fine_layout: has_fine_layout(surface),
        };
        for text in &copy.texts {
            let rules = fonts::rules_for(&window, &image.document, text).await?;
            if !rules.is_empty() {
                // An icon font may have nothing for a letter, or for anything but a whole word.
                let sample: String = text.text.trim().chars().take(40).collect();
                let (font, sample) =
                    (escaped(&format!("{} {}", text.font, text.families)), escaped(&sample));
                image.witnesses.push(format!(r#"<div style="font:{font};line-height:1;word-break:break-all;width:999px">§{sample}</div>"#).into());
            }
            for rule in rules {
                if !image.font_rules.includes(&rule, 0) {
                    image.font_rules.push(&rule);
                }
            }
        }
        for url in &copy.sprites {
            let file = fetch_text(&window, url, "sprite").await?;
            image.sprites += file.find("<svg").and_then(|start| file.get(start..)).unwrap_or("");
        }
        for url in &copy.pictures {
            let data = embed(&window, url, "picture").await?;
            let unreadable = || {
                refusal(&format!(
                    "the picture {} is damaged, or a Content Security Policy has no `img-src data:`",
                    quoted(url)
                ))
            };
            let source = if url.starts_with("data:") { url.as_str().into() } else { data.clone() };
            let picture =
                load_image(&image.document, &source, false).await.ok_or_else(unreadable)?;
            // A faint picture would be an unreliable witness.
            if image
                .opacities(&picture, Rect::from_origin(square()), 1)?
                .iter()
                .any(|&alpha| alpha > 96)
            {
                let start = JsString::from(format!(
                    r#"<img width="{WITNESS_SIDE}" height="{WITNESS_SIDE}" decoding="sync" style="display:block" src=""#
                ));
                image.witnesses.push(start.concat(&data).concat(&r#""/>"#.into()));
            }
            image.pictures.push(data);
        }
        Ok(image)
    }

    /// `area` is in px from the snapshot's corner, and `scale` is in pixels per px.
    pub async fn draw(&self, area: Rect, scale: f32) -> Result<Bitmap, Error> {
        let size = area.size() * scale;
        let size = Vec2::new(size.x.round(), size.y.round());
        let whole = size + Vec2::new(0.0, square().y * self.witnesses.len() as f32);
        let url = JsString::from("data:image/svg+xml,")
            .concat(&encoded(&self.markup(area.min, scale, size, whole)));
        let image = load_image(&self.document, &url, false).await;
        let image = image.ok_or_else(|| refusal("the browser would not load a picture of it. A Content Security Policy needs `img-src data:`"))?;
        for attempt in 1..=MOST_ATTEMPTS {
            // Firefox keeps its first drawing at each size, so each attempt has a size of its own.
            let place = Rect::from_origin(whole + Vec2::new(attempt.into(), 0.0))
                .moved(Vec2::new(0.0, -size.y));
            if self.opacities(&image, place, self.witnesses.len())?.iter().all(|&alpha| alpha > 8) {
                let scratch = ScratchCanvas::with_room_for(&self.document, size)?;
                scratch.draw_image(&image, Rect::from_origin(whole));
                let bitmap = scratch.into_bitmap()?;
                // Reading many pixels and passing them on would together be one long task.
                sleep(0).await;
                return Ok(bitmap);
            }
            sleep(u32::from(attempt - 1) * 4).await;
        }
        Err(refusal("the browser did not finish drawing its fonts and pictures"))
    }

    /// Draws `image` at `place`, and returns the highest alpha in each of a column of squares.
    fn opacities(
        &self,
        image: &HtmlImageElement,
        place: Rect,
        count: usize,
    ) -> Result<Vec<u8>, Error> {
        let scratch = ScratchCanvas::new(&self.document)?;
        scratch.resize(square().times(Vec2::new(1.0, count as f32)), 1.0);
        scratch.draw_image(image, place);
        let (bitmap, area) = (scratch.into_bitmap()?, usize::from(WITNESS_SIDE).pow(2));
        let highest =
            |pixels: &[[u8; 4]]| pixels.iter().fold(0, |highest, pixel| pixel[3].max(highest));
        Ok(bitmap.pixels().chunks(area).map(highest).collect())
    }

    fn markup(&self, corner: Vec2, scale: f32, size: Vec2, whole: Vec2) -> JsString {
        let ElementCopy { body, rules, definitions, .. } = self.copy;
        let zoom = if self.has_fine_layout { scale } else { 1.0 };
        let [width, height, top, scale, zoom, rest, left_margin, top_margin] =
            [whole.x, whole.y, size.y, scale, zoom, scale / zoom, -corner.x, -corner.y]
                .map(Decimal);
        let parts = Array::new();
        let write = |markup: &str| {
            for (nth, part) in markup.split(PICTURE_MARK).enumerate() {
                let picture = part
                    .parse()
                    .ok()
                    .and_then(|index: usize| self.pictures.get(index))
                    .filter(|_| nth % 2 == 1);
                parts.push(&picture.map_or_else(|| part.into(), JsValue::from));
            }
        };
        write(&format!(
            r#"<svg xmlns="{SVG_NAMESPACE}" width="{width}" height="{height}"><style>"#
        ));
        parts.push(&self.font_rules.join(""));
        // With `zoom`, text and borders are snapped to pixels as they are on a dense screen.
        write(&format!(
            r#"{rules}#particle-scale{{transform-origin:0 0;transform:scale({scale})}}@supports (zoom:2){{#particle-scale{{transform:scale({rest});zoom:{zoom}}}}}</style>
            <defs>{definitions}{}</defs><foreignObject width="100%" height="100%"><div xmlns="http://www.w3.org/1999/xhtml">
            <div style="position:relative;height:{top}px;overflow:hidden"><div id="particle-scale" style="position:absolute">
            <div style="position:absolute;left:{left_margin}px;top:{top_margin}px">{body}</div></div></div>"#,
            self.sprites
        ));
        for witness in &self.witnesses {
            write(&format!(r#"<div style="height:{WITNESS_SIDE}px;overflow:hidden">"#));
            parts.push(witness);
            write("</div>");
        }
        write("</div></foreignObject></svg>");
        parts.join("")
    }
}

/// Whether the page is laid out in pixels that are finer than a px. It is on a dense screen, but not
/// on one that developer tools emulate. The thinnest border is one such pixel.
fn has_fine_layout(surface: &Surface) -> bool {
    surface.append(surface.field(), "position:absolute;border:.01px solid").is_some_and(|probe| {
        let width = computed(&probe, "border-top-width");
        probe.remove();
        width.starts_with('0')
    })
}

fn square() -> Vec2 {
    Vec2::new(WITNESS_SIDE.into(), WITNESS_SIDE.into())
}

async fn sleep(milliseconds: u32) {
    let mut _timer = None;
    let end = Promise::new(&mut |resolve, _| {
        _timer = Some(Timeout::new(milliseconds, move || call_back(&resolve, &[])))
    });
    _ = JsFuture::from(end).await;
}
