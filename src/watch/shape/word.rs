//! Traces a word: again when its font arrives, or when the field's size calls for other lines.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::Trace;
use super::scratch_canvas::ScratchCanvas;
use super::text_run::{TextRun, TextStyle, after_fonts_load};
use crate::browser::{listen_passively, weakly};
use crate::error::Error;
use crate::field::NOMINAL_SIZE;
use crate::sim::{Rect, Vec2};
use crate::stencil::{Stencil, break_lines, unbreakable_pieces};
use crate::watch::{Emit, Surface};

/// A shape has more of the field's width than of its height.
const ROOM_ASPECT: f32 = 1.3;
/// Text is laid out at this size, and drawn at any by a transform.
const FONT_SIZE: f32 = 100.0;
const LINE_HEIGHT: f32 = 1.08 * FONT_SIZE;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl)]
    type Segmenter;

    #[wasm_bindgen(constructor, js_namespace = Intl, catch)]
    fn new(locales: &JsValue, options: &Object) -> Result<Segmenter, JsValue>;

    #[wasm_bindgen(method)]
    fn segment(this: &Segmenter, text: &str) -> JsValue;

    type Segment;

    #[wasm_bindgen(method, getter = segment)]
    fn text(this: &Segment) -> String;

    #[wasm_bindgen(method, getter = isWordLike)]
    fn is_word(this: &Segment) -> bool;
}

pub struct WordWatcher {
    surface: Rc<Surface>,
    emit: Emit<Trace>,
    /// The word, cut wherever a line may break.
    pieces: Vec<String>,
    ruler: Result<ScratchCanvas, Error>,
    /// The lines that were last traced.
    traced: RefCell<Option<Vec<TextRun>>>,
    font_loads: OnceCell<EventListener>,
}

impl WordWatcher {
    /// It traces nothing until [`WordWatcher::recheck`].
    pub fn new(surface: &Rc<Surface>, word: String, emit: Emit<Trace>) -> Rc<Self> {
        let (document, (traced, font_loads)) = (surface.document(), Default::default());
        let (pieces, ruler) = (pieces_of(&word), ScratchCanvas::new(&document));
        let this =
            Rc::new(Self { surface: Rc::clone(surface), emit, pieces, ruler, traced, font_loads });
        this.font_loads.get_or_init(|| {
            listen_passively(&this, &document.fonts(), "loadingdone", |this, _| this.recheck())
        });
        this
    }

    /// Traces the word, unless it would be drawn as it last was.
    pub fn recheck(self: &Rc<Self>) {
        let Ok(ruler) = &self.ruler else { return };
        let (lines, size) = self.lay_out(ruler);
        if self.traced.borrow().as_ref() == Some(&lines) {
            return;
        }
        after_fonts_load(&self.surface.document(), &lines, weakly(self, |this, ()| this.recheck()));
        let trace = self.trace(&lines, size).unwrap_or_else(Trace::Failed);
        self.traced.replace(Some(lines));
        (self.emit)(trace);
    }

    /// The lines, centred in a box of the size that is returned with them.
    fn lay_out(&self, ruler: &ScratchCanvas) -> (Vec<TextRun>, Vec2) {
        let style_of = |property| self.surface.style_of(self.surface.field(), property);
        let style = TextStyle {
            font: format!("800 {FONT_SIZE}px {}", style_of("font-family")),
            letter_spacing: "0px".to_owned(),
            color: None,
            // The root has the page's direction, whatever the HUD's own is.
            is_right_to_left: self.surface.style_of(self.surface.root(), "direction") == "rtl",
        };
        let field = self.surface.size().unwrap_or(NOMINAL_SIZE);
        let width_of = |line: &str| style.measure(ruler, line).width;
        let lines = break_lines(&self.pieces, ROOM_ASPECT * field.x / field.y, |line| {
            width_of(line) / LINE_HEIGHT
        });
        // With room all round for what overhangs, as some scripts do by far.
        let widest = lines.iter().map(|line| width_of(line)).fold(0.0, f32::max);
        let size = Vec2::new(widest + FONT_SIZE, lines.len() as f32 * LINE_HEIGHT + FONT_SIZE);
        let run = |(nth, text): (usize, String)| {
            let metrics = style.measure(ruler, &text);
            let centre =
                Vec2::new(size.x / 2.0, (nth as f32 + 0.5) * LINE_HEIGHT + FONT_SIZE / 2.0);
            let bounds =
                Rect::centred(centre, Vec2::new(metrics.width, metrics.ascent + metrics.descent));
            TextRun { text, style: style.clone(), metrics, bounds }
        };
        (lines.into_iter().enumerate().map(run).collect(), size)
    }

    fn trace(&self, lines: &[TextRun], size: Vec2) -> Result<Trace, Error> {
        let (scratch, _) = ScratchCanvas::for_stencil(&self.surface.document(), size)?;
        for line in lines {
            line.draw(&scratch);
        }
        let stencil = Stencil::of_word(&scratch.into_bitmap()?);
        Ok(stencil.map_or(Trace::Blank, |stencil| Trace::Found(stencil.into(), None)))
    }
}

/// `word`, cut wherever a line may break. In a browser that cannot find words, that is at its spaces.
fn pieces_of(word: &str) -> Vec<String> {
    let options = Object::new();
    _ = js_sys::Reflect::set(&options, &"granularity".into(), &"word".into());
    let Ok(segmenter) = Segmenter::new(&JsValue::UNDEFINED, &options) else {
        return word.split_inclusive(' ').map(str::to_owned).collect();
    };
    let segments = Array::from(&segmenter.segment(word));
    let segments = segments.iter().map(JsCast::unchecked_into::<Segment>);
    unbreakable_pieces(segments.map(|segment| (segment.text(), segment.is_word())))
}
