//! Measures and draws text runs: pieces of text that each have one font, colour and direction.

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Document;

use super::scratch_canvas::ScratchCanvas;
use crate::engine::sim::{Rect, Vec2};
use crate::engine::stencil::UNCOLORED;

/// The fraction by which a text box's height may differ from its font's height through rounding
/// alone. A larger difference is taken to be a CSS transform.
const ROUNDING_TOLERANCE: f32 = 0.06;

/// The font, spacing, colour and direction of a piece of text, as CSS values that a canvas accepts.
#[derive(Clone, PartialEq)]
pub struct TextStyle {
    /// The value of the CSS `font` shorthand.
    pub font: String,
    /// The extra space between letters, as a CSS length.
    pub letter_spacing: String,
    /// The CSS colour of the text, or `None` if it takes the palette's colours.
    pub color: Option<String>,
    pub is_right_to_left: bool,
}

/// The size of a piece of text as a canvas measures it, in CSS pixels. It changes when a web font
/// loads.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Metrics {
    pub width: f32,
    /// The distance from the baseline up to the top of the font's box.
    pub ascent: f32,
    /// The distance from the baseline down to the bottom of the font's box.
    pub descent: f32,
}

/// A piece of text on one line, with one font, colour and direction, and the box that it fills.
#[derive(PartialEq)]
pub struct TextRun {
    pub text: String,
    pub style: TextStyle,
    /// The text's natural size on a canvas, before it is stretched to fill `bounds`.
    pub metrics: Metrics,
    /// The box that the text fills. It spans from the font's ascent to its descent, as a browser's
    /// box for inline text does.
    pub bounds: Rect,
}

impl TextStyle {
    /// Measures `text` in this style on `scratch`. Returns zeros if the browser fails to.
    pub fn measure(&self, scratch: &ScratchCanvas, text: &str) -> Metrics {
        self.apply(scratch);
        scratch.context().measure_text(text).map_or(Metrics::default(), |metrics| Metrics {
            width: metrics.width() as f32,
            ascent: metrics.font_bounding_box_ascent() as f32,
            descent: metrics.font_bounding_box_descent() as f32,
        })
    }

    /// Sets this style's font, letter spacing and direction on `scratch`, but not its colour.
    fn apply(&self, scratch: &ScratchCanvas) {
        scratch.context().set_font(&self.font);
        scratch.set("letterSpacing", &self.letter_spacing);
        scratch.set("direction", if self.is_right_to_left { "rtl" } else { "ltr" });
    }
}

impl TextRun {
    /// Draws the text stretched to fill its box, which makes up for CSS effects that a canvas
    /// cannot reproduce.
    pub fn draw(&self, scratch: &ScratchCanvas) {
        let Metrics { width, ascent, descent } = self.metrics;
        let stretch = self.bounds.size().over(Vec2::new(width, ascent + descent));
        let zoom = if (stretch.y - 1.0).abs() < ROUNDING_TOLERANCE { 1.0 } else { stretch.y };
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

/// Calls `then` once the web fonts that `runs` need have loaded or failed. This is needed as well
/// as a `loadingdone` listener, because WebKit never fires that event.
pub fn after_fonts_load(document: &Document, runs: &[TextRun], then: impl Fn(()) + 'static) {
    let fonts = document.fonts();
    let loads: Vec<_> =
        runs.iter().map(|run| fonts.load_with_text(&run.style.font, &run.text)).collect();
    spawn_local(async move {
        for load in loads {
            // A failure is ignored: the fallback font stays in use, and has already been traced.
            _ = JsFuture::from(load).await;
        }
        then(());
    });
}
