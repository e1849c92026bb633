//! A piece of text in one font, colour and direction, and the box that it fills.

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Document;

use super::scratch_canvas::ScratchCanvas;
use crate::sim::{Rect, Vec2};
use crate::stencil::UNCOLORED;

/// A box that is within this share of its font's height differs only by rounding, and not by a transform.
const ROUNDING: f32 = 0.06;

/// How text looks, as CSS values.
#[derive(Clone, PartialEq)]
pub struct TextStyle {
    pub font: String,
    pub letter_spacing: String,
    /// With `None`, it takes the palette's colours.
    pub color: Option<String>,
    pub is_right_to_left: bool,
}

/// The room that text takes on a canvas. It changes when a web font arrives.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Metrics {
    pub width: f32,
    pub ascent: f32,
    pub descent: f32,
}

#[derive(PartialEq)]
pub struct TextRun {
    pub text: String,
    pub style: TextStyle,
    pub metrics: Metrics,
    /// From the font's ascent to its descent, as a browser gives the box of inline text.
    pub bounds: Rect,
}

impl TextStyle {
    pub fn measure(&self, scratch: &ScratchCanvas, text: &str) -> Metrics {
        self.apply(scratch);
        scratch.context().measure_text(text).map_or(Metrics::default(), |metrics| Metrics {
            width: metrics.width() as f32,
            ascent: metrics.font_bounding_box_ascent() as f32,
            descent: metrics.font_bounding_box_descent() as f32,
        })
    }

    fn apply(&self, scratch: &ScratchCanvas) {
        scratch.context().set_font(&self.font);
        scratch.set("letterSpacing", &self.letter_spacing);
        scratch.set("direction", if self.is_right_to_left { "rtl" } else { "ltr" });
    }
}

impl TextRun {
    /// Stretches the text to its box, which makes up for whatever CSS can do and a canvas cannot.
    pub fn draw(&self, scratch: &ScratchCanvas) {
        let Metrics { width, ascent, descent } = self.metrics;
        let stretch = self.bounds.size().over(Vec2::new(width, ascent + descent));
        let zoom = if (stretch.y - 1.0).abs() < ROUNDING { 1.0 } else { stretch.y };
        let baseline = self.bounds.min.y + ascent * stretch.y;
        let context = scratch.context();
        context.save();
        self.style.apply(scratch);
        context.set_text_align("left");
        context
            .set_fill_style_str(self.style.color.as_deref().unwrap_or(UNCOLORED.css(1.0).as_str()));
        _ = context.transform(
            stretch.x.into(),
            0.0,
            0.0,
            zoom.into(),
            self.bounds.min.x.into(),
            baseline.into(),
        );
        _ = context.fill_text(&self.text, 0.0, 0.0);
        context.restore();
    }
}

/// Calls `then` once the web fonts that `runs` need have loaded. WebKit never fires
/// `loadingdone`.
pub fn after_fonts_load(document: &Document, runs: &[TextRun], then: impl Fn(()) + 'static) {
    let fonts = document.fonts();
    let loads: Vec<_> =
        runs.iter().map(|run| fonts.load_with_text(&run.style.font, &run.text)).collect();
    spawn_local(async move {
        for load in loads {
            // A font that fails leaves the fallback, which is what has been traced.
            _ = JsFuture::from(load).await;
        }
        then(());
    });
}
