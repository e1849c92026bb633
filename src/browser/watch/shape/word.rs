//! Traces a word, and traces it again when its font loads or the field's size calls for different
//! line breaks.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::Trace;
use super::scratch_canvas::ScratchCanvas;
use super::text_run::{TextRun, TextStyle, after_fonts_load};
use crate::browser::watch::{Emit, Surface};
use crate::browser::{listen_passively, weakly};
use crate::engine::field::NOMINAL_SIZE;
use crate::engine::sim::{Rect, Vec2};
use crate::engine::stencil::{Stencil, break_lines, unbreakable_pieces};
use crate::interface::Error;

/// The factor that turns the field's aspect ratio into that of the room for the particles' text,
/// which decides where its lines break. The text may use more of the field's width than of its
/// height.
const ROOM_ASPECT: f32 = 1.3;
/// The font size, in pixels, at which the text for the particles is laid out. A canvas transform
/// then scales it to the size of the bitmap that they form.
const FONT_SIZE: f32 = 100.0;
/// The distance between the lines of a word, in pixels at [`FONT_SIZE`].
const LINE_HEIGHT: f32 = 1.08 * FONT_SIZE;

#[wasm_bindgen]
extern "C" {
    /// The browser's `Intl.Segmenter`, which finds word boundaries in any script.
    #[wasm_bindgen(js_namespace = Intl)]
    type Segmenter;

    /// Creates a segmenter. It fails in a browser that has no `Intl.Segmenter`.
    #[wasm_bindgen(constructor, js_namespace = Intl, catch)]
    fn new(locales: &JsValue, options: &Object) -> Result<Segmenter, JsValue>;

    /// Splits `text` into a JavaScript iterable of `TextSegment`s.
    #[wasm_bindgen(method)]
    fn segment(this: &Segmenter, text: &str) -> JsValue;

    /// One word, space or punctuation mark that `Intl.Segmenter` has found.
    type TextSegment;

    #[wasm_bindgen(method, getter = segment)]
    fn text(this: &TextSegment) -> String;

    /// Returns whether the segment is a word, rather than a space or punctuation.
    #[wasm_bindgen(method, getter = isWordLike)]
    fn is_word(this: &TextSegment) -> bool;
}

/// Turns text, in the field's font, into pixels for the particles to form. It does so again when
/// the font or the best line breaks change.
pub struct WordWatcher {
    /// The field's canvas and wrapper elements, through which the page around them is read.
    surface: Rc<Surface>,
    /// The callback that receives the text's pixels, or the failure to read them.
    emit: Emit<Trace>,
    /// The text, split wherever a line may break.
    pieces: Vec<String>,
    /// The canvas that text is measured on, or the error from creating it.
    measuring_canvas: Result<ScratchCanvas, Error>,
    /// The lines of text that were last turned into pixels, which are kept to skip that work when
    /// nothing has changed.
    traced: RefCell<Option<Vec<TextRun>>>,
    /// The listener that rechecks the word when a web font finishes loading.
    font_loads: OnceCell<EventListener>,
}

impl WordWatcher {
    /// Creates a watcher for `word`, the text that the particles are to form. Call
    /// [`WordWatcher::recheck`] to turn it into pixels for the first time.
    pub fn new(surface: &Rc<Surface>, word: String, emit: Emit<Trace>) -> Rc<Self> {
        let (document, (traced, font_loads)) = (surface.document(), Default::default());
        let (pieces, measuring_canvas) = (pieces_of(&word), ScratchCanvas::new(&document));
        let this = Rc::new(Self {
            surface: Rc::clone(surface),
            emit,
            pieces,
            measuring_canvas,
            traced,
            font_loads,
        });
        this.font_loads.get_or_init(|| {
            listen_passively(&this, &document.fonts(), "loadingdone", |this, _| this.recheck())
        });
        this
    }

    /// Turns the text into pixels for the particles to form and emits them, unless it would be
    /// drawn exactly as it was last time.
    pub fn recheck(self: &Rc<Self>) {
        let Ok(measuring_canvas) = &self.measuring_canvas else { return };
        let (lines, size) = self.lay_out(measuring_canvas);
        if self.traced.borrow().as_ref() == Some(&lines) {
            return;
        }
        after_fonts_load(&self.surface.document(), &lines, weakly(self, |this, ()| this.recheck()));
        let trace = self.trace(&lines, size).unwrap_or_else(Trace::Failed);
        self.traced.replace(Some(lines));
        (self.emit)(trace);
    }

    /// Breaks the text into centred lines at [`FONT_SIZE`]. Returns the lines and the size of the
    /// box that they are centred in.
    fn lay_out(&self, measuring_canvas: &ScratchCanvas) -> (Vec<TextRun>, Vec2) {
        let style_of = |property| self.surface.style_of(self.surface.field(), property);
        let style = TextStyle {
            font: format!("800 {}px {}", FONT_SIZE as u32, style_of("font-family")),
            letter_spacing: "0px".to_owned(),
            color: None,
            // The direction is read from the root, which has the page's direction even if the HUD
            // has another.
            is_right_to_left: self.surface.style_of(self.surface.root(), "direction") == "rtl",
        };
        let field = self.surface.size().unwrap_or(NOMINAL_SIZE);
        let width_of = |line: &str| style.measure(measuring_canvas, line).width;
        let lines = break_lines(&self.pieces, ROOM_ASPECT * field.x / field.y, |line| {
            width_of(line) / LINE_HEIGHT
        });
        // The box has a margin all round, because the glyphs of some scripts overhang a long way.
        let widest = lines.iter().map(|line| width_of(line)).fold(0.0, f32::max);
        let size = Vec2::new(widest + FONT_SIZE, lines.len() as f32 * LINE_HEIGHT + FONT_SIZE);
        let run = |(nth, text): (usize, String)| {
            let metrics = style.measure(measuring_canvas, &text);
            let centre =
                Vec2::new(size.x / 2.0, (nth as f32 + 0.5) * LINE_HEIGHT + FONT_SIZE / 2.0);
            let bounds =
                Rect::centred(centre, Vec2::new(metrics.width, metrics.ascent + metrics.descent));
            TextRun { text, style: style.clone(), metrics, bounds }
        };
        (lines.into_iter().enumerate().map(run).collect(), size)
    }

    /// Draws `lines`, which are laid out in a box of `size`, and makes a stencil (the cropped
    /// pixels that the particles form) from the result.
    fn trace(&self, lines: &[TextRun], size: Vec2) -> Result<Trace, Error> {
        let (scratch, _) = ScratchCanvas::for_stencil(&self.surface.document(), size)?;
        for line in lines {
            line.draw(&scratch);
        }
        let stencil = Stencil::of_word(&scratch.into_bitmap()?);
        Ok(stencil.map_or(Trace::Blank, |stencil| Trace::Found(stencil.into(), None)))
    }
}

/// Splits `word` wherever a line may break. A browser without `Intl.Segmenter` splits it only at
/// spaces.
fn pieces_of(word: &str) -> Vec<String> {
    let options = Object::new();
    _ = js_sys::Reflect::set(&options, &"granularity".into(), &"word".into());
    let Ok(segmenter) = Segmenter::new(&JsValue::UNDEFINED, &options) else {
        return word.split_inclusive(' ').map(str::to_owned).collect();
    };
    let segments = Array::from(&segmenter.segment(word));
    let segments = segments.iter().map(JsCast::unchecked_into::<TextSegment>);
    unbreakable_pieces(segments.map(|segment| (segment.text(), segment.is_word())))
}
