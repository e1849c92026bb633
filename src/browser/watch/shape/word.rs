//! Traces a word, and does so again when its font loads or its lines should break elsewhere.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::browser::watch::scratch_canvas::ScratchCanvas;
use crate::browser::watch::surface::computed;
use crate::browser::watch::{Emit, Surface, Trace};
use crate::browser::{Observer, listen_passively, object, weakly};
use crate::engine::field::NOMINAL_SIZE;
use crate::engine::sim::Vec2;
use crate::engine::stencil::{Stencil, UNCOLORED, break_lines, unbreakable_pieces};
use crate::interface::Error;

/// The factor on the field's aspect ratio, as text may use more of its width than of its height.
const ROOM_ASPECT: f32 = 1.3;
/// In px. The canvas then scales the text to the stencil's size.
const FONT_SIZE: f32 = 100.0;
const LINE_HEIGHT: f32 = 1.08 * FONT_SIZE;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl)]
    type Segmenter;

    #[wasm_bindgen(constructor, js_namespace = Intl, catch)]
    fn new(locales: &JsValue, options: &JsValue) -> Result<Segmenter, JsValue>;

    /// Returns an iterable of `TextSegment`s.
    #[wasm_bindgen(method)]
    fn segment(this: &Segmenter, text: &str) -> JsValue;

    type TextSegment;

    #[wasm_bindgen(method, getter = segment)]
    fn text(this: &TextSegment) -> String;

    #[wasm_bindgen(method, getter = isWordLike)]
    fn is_word(this: &TextSegment) -> bool;
}

pub struct WordWatcher {
    surface: Rc<Surface>,
    emit: Emit<Trace>,
    /// The text, split wherever a line may break.
    pieces: Vec<String>,
    measuring_canvas: Result<ScratchCanvas, Error>,
    traced: RefCell<Option<WordLayout>>,
    guards: OnceCell<(EventListener, Observer)>,
}

#[derive(PartialEq)]
struct WordLayout {
    font: String,
    is_right_to_left: bool,
    /// Each with its width, which changes when a web font loads.
    lines: Vec<(String, f32)>,
}

impl WordWatcher {
    /// It emits nothing before [`WordWatcher::recheck`].
    pub fn new(surface: &Rc<Surface>, word: String, emit: Emit<Trace>) -> Rc<Self> {
        let (document, (traced, guards)) = (surface.document(), Default::default());
        let (pieces, measuring_canvas) = (pieces_of(&word), ScratchCanvas::new(&document));
        let this = Rc::new(Self {
            surface: Rc::clone(surface),
            emit,
            pieces,
            measuring_canvas,
            traced,
            guards,
        });
        // Either attribute may change the direction or the font of a field that is at rest.
        let restyles =
            Observer::of_mutations(&surface.window(), weakly(&this, |this, _| this.recheck()));
        let options =
            object(&[("attributeFilter", Array::of2(&"dir".into(), &"class".into()).into())]);
        for ancestor in surface.ancestors() {
            restyles.observe_with(&ancestor, &options);
        }
        let font_loads =
            listen_passively(&this, &document.fonts(), "loadingdone", |this, _| this.recheck());
        this.guards.get_or_init(|| (font_loads, restyles));
        this
    }

    /// Does nothing if the text would be drawn as it was last time.
    pub fn recheck(self: &Rc<Self>) {
        let Ok(measuring_canvas) = &self.measuring_canvas else { return };
        let layout = self.lay_out(measuring_canvas);
        if self.traced.borrow().as_ref() == Some(&layout) {
            return;
        }
        // WebKit fires no `loadingdone`.
        let load =
            self.surface.document().fonts().load_with_text(&layout.font, &self.pieces.concat());
        let recheck = weakly(self, |this, ()| this.recheck());
        spawn_local(async move {
            if JsFuture::from(load).await.is_ok() {
                recheck(());
            }
        });
        let trace = self.trace(&layout).unwrap_or_else(Trace::Failed);
        self.traced.replace(Some(layout));
        (self.emit)(trace);
    }

    fn lay_out(&self, measuring_canvas: &ScratchCanvas) -> WordLayout {
        let font =
            format!("800 {}px {}", FONT_SIZE as u32, computed(self.surface.field(), "font-family"));
        let context = measuring_canvas.context();
        context.set_font(&font);
        let width_of =
            |line: &str| context.measure_text(line).map_or(0.0, |metrics| metrics.width() as f32);
        let field = self.surface.size().unwrap_or(NOMINAL_SIZE);
        let lines = break_lines(&self.pieces, ROOM_ASPECT * field.x / field.y, |line| {
            width_of(line) / LINE_HEIGHT
        });
        WordLayout {
            lines: lines.iter().map(|line| (line.clone(), width_of(line))).collect(),
            // The root has the page's direction, even if the HUD has another.
            is_right_to_left: computed(self.surface.root(), "direction") == "rtl",
            font,
        }
    }

    fn trace(
        &self,
        WordLayout { font, is_right_to_left, lines }: &WordLayout,
    ) -> Result<Trace, Error> {
        // The margin is wide, because the glyphs of some scripts overhang a long way.
        let widest = lines.iter().fold(0.0, |widest, (_, width)| width.max(widest));
        let size = Vec2::new(widest + FONT_SIZE, lines.len() as f32 * LINE_HEIGHT + FONT_SIZE);
        let scratch = ScratchCanvas::for_stencil(&self.surface.document(), size)?;
        let context = scratch.context();
        context.set_font(font);
        context.set_text_align("center");
        context.set_text_baseline("middle");
        context.set_fill_style_str(UNCOLORED.css(1.0).as_str());
        scratch.set("direction", if *is_right_to_left { "rtl" } else { "ltr" });
        for (nth, (line, _)) in lines.iter().enumerate() {
            let middle = (nth as f32 + 0.5) * LINE_HEIGHT + FONT_SIZE / 2.0;
            _ = context.fill_text(line, (size.x / 2.0).into(), middle.into());
        }
        let stencil = Stencil::of_word(&scratch.into_bitmap()?);
        Ok(stencil.map_or(Trace::Blank, |stencil| Trace::Found(stencil.into(), None)))
    }
}

/// Splits `word` wherever a line may break. Without `Intl.Segmenter`, that is only at spaces.
fn pieces_of(word: &str) -> Vec<String> {
    let Ok(segmenter) =
        Segmenter::new(&JsValue::UNDEFINED, &object(&[("granularity", "word".into())]))
    else {
        return word.split_inclusive(' ').map(str::to_owned).collect();
    };
    let segments = Array::from(&segmenter.segment(word));
    let segments = segments.iter().map(JsCast::unchecked_into::<TextSegment>);
    unbreakable_pieces(segments.map(|segment| (segment.text(), segment.is_word())))
}
