//! Traces an element of the page where it stands, and follows its place, its look and its content.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, Node};

use super::Trace;
use super::element_graphic::Graphic;
use super::element_text::read_text;
use super::image::ReadableImage;
use super::scratch_canvas::ScratchCanvas;
use super::text_run::{TextRun, after_fonts_load};
use crate::browser::{listen_passively, weakly};
use crate::error::Error;
use crate::sim::{Rect, Vec2};
use crate::stencil::Stencil;
use crate::watch::page_changes::{PageChange, PageChangeWatcher};
use crate::watch::surface::{box_in_window, is_drawn};
use crate::watch::{Emit, Surface};

/// An element is read again four times a second, so no more is read once it has this many words.
const MOST_RUNS: usize = 200;
/// Glyphs may overhang their box by this share of its height.
const OVERHANG: f32 = 0.35;

/// All that an element shows, placed from the top left of a box around it.
#[derive(Default, PartialEq)]
struct Drawing {
    runs: Vec<TextRun>,
    graphics: Vec<Graphic>,
    size: Vec2,
}

pub struct ElementWatcher {
    surface: Rc<Surface>,
    selector: String,
    emit: Emit<Trace>,
    ruler: Result<ScratchCanvas, Error>,
    /// The element that the selector matches, unless that has to be looked up again.
    element: RefCell<Option<Option<Element>>>,
    /// What was last traced, or is being traced.
    drawing: RefCell<Option<Rc<Drawing>>>,
    /// The drawing's top left corner in the window.
    corner: Cell<Vec2>,
    /// Once it is traced: the stencil's box in the drawing, and in the field as that was last told.
    placed: Cell<Option<(Rect, Rect)>>,
    guards: OnceCell<(Rc<PageChangeWatcher>, EventListener)>,
}

impl ElementWatcher {
    /// It traces nothing until [`ElementWatcher::recheck`].
    pub fn new(surface: &Rc<Surface>, selector: String, emit: Emit<Trace>) -> Rc<Self> {
        let (document, (element, drawing, corner, placed, guards)) =
            (surface.document(), Default::default());
        let (surface, ruler) = (Rc::clone(surface), ScratchCanvas::new(&document));
        let this = Rc::new(Self {
            surface,
            selector,
            emit,
            ruler,
            element,
            drawing,
            corner,
            placed,
            guards,
        });
        let on_change = weakly(&this, |this, change| {
            if change == PageChange::Matches {
                this.element.take();
            }
            this.recheck();
        });
        let page_changes =
            PageChangeWatcher::new(&this.surface, &this.selector, Box::new(on_change));
        let font_loads =
            listen_passively(&this, &document.fonts(), "loadingdone", |this, _| this.recheck());
        this.guards.get_or_init(|| (page_changes, font_loads));
        this
    }

    /// Traces the element if it looks different from before, or else says whether it has moved.
    pub fn recheck(self: &Rc<Self>) {
        let (mut drawing, corner) = self.read();
        self.corner.set(corner);
        let last = self.drawing.borrow().clone();
        if let Some(last) = last {
            drawing.keep_colors_of(&last);
            if drawing == *last {
                return self.update_position();
            }
            if !drawing.has_content_of(&last) {
                (self.emit)(Trace::Replaced);
            }
        }
        let drawing = Rc::new(drawing);
        self.drawing.replace(Some(Rc::clone(&drawing)));
        self.placed.set(None);
        after_fonts_load(
            &self.surface.document(),
            &drawing.runs,
            weakly(self, |this, ()| this.recheck()),
        );
        if drawing.graphics.is_empty() {
            // At once, so that the field's first picture is already the heading.
            return self.finish((drawing, Ok(Vec::new())));
        }
        let (surface, finish) = (Rc::clone(&self.surface), weakly(self, Self::finish));
        spawn_local(async move {
            let images = drawing.load_graphics(&surface).await;
            finish((drawing, images));
        });
    }

    /// What the element shows now, and where the corner of that is in the window.
    fn read(&self) -> (Drawing, Vec2) {
        let first_match = || self.surface.select_all(&self.selector)?.into_iter().next();
        let element = self.element.borrow_mut().get_or_insert_with(first_match).clone();
        let mut drawing = Drawing::default();
        if let (Some(element), Ok(ruler)) = (element, &self.ruler)
            && is_drawn(&element, false)
        {
            self.read_into(&mut drawing, &element, ruler);
        }
        let corner = drawing.move_to_origin();
        (drawing, corner)
    }

    fn read_into(&self, drawing: &mut Drawing, element: &Element, ruler: &ScratchCanvas) {
        if let Some(graphic) = Graphic::read(&self.surface, element) {
            if graphic.shows() {
                drawing.graphics.push(graphic);
            }
            return;
        }
        for child in std::iter::successors(element.first_child(), Node::next_sibling) {
            match child.node_type() {
                _ if drawing.runs.len() >= MOST_RUNS => return,
                Node::TEXT_NODE => {
                    _ = read_text(&self.surface, ruler, element, &child, &mut drawing.runs)
                }
                Node::ELEMENT_NODE if self.is_shown(child.unchecked_ref(), element) => {
                    self.read_into(drawing, child.unchecked_ref(), ruler);
                }
                _ => {}
            }
        }
    }

    /// The host hides the whole element once it has formed, so `child` is judged against its `parent`.
    fn is_shown(&self, child: &Element, parent: &Element) -> bool {
        let is_visible = |element| self.surface.style_of(element, "visibility") == "visible";
        let size = box_in_window(child).size();
        let is_for_screen_readers = size.area() > 0.0 && size.x.max(size.y) <= 1.0;
        child != self.surface.frame()
            && !is_for_screen_readers
            && (is_visible(child) || !is_visible(parent))
    }

    fn finish(
        self: &Rc<Self>,
        (drawing, images): (Rc<Drawing>, Result<Vec<Option<ReadableImage>>, Error>),
    ) {
        // The element has changed again while its pictures loaded.
        if !self.drawing.borrow().as_ref().is_some_and(|latest| Rc::ptr_eq(latest, &drawing)) {
            return;
        }
        let (stencil, in_drawing) =
            match images.and_then(|images| drawing.trace(&self.surface, &images)) {
                Ok(Some(traced)) => traced,
                Ok(None) => return (self.emit)(Trace::Blank),
                Err(error) => {
                    // With no shape, the host shows its own element again.
                    (self.emit)(Trace::Blank);
                    return (self.emit)(Trace::Failed(error));
                }
            };
        match self.in_field(in_drawing) {
            Some(anchor) => {
                self.placed.set(Some((in_drawing, anchor)));
                (self.emit)(Trace::Found(stencil.into(), Some(anchor)));
            }
            // The field has no size yet. The next look will trace it again.
            None => _ = self.drawing.take(),
        }
    }

    fn update_position(&self) {
        if let Some((in_drawing, before)) = self.placed.get()
            && let Some(anchor) = self.in_field(in_drawing)
            && anchor.min.distance(before.min) + anchor.max.distance(before.max) > 0.1
        {
            self.placed.set(Some((in_drawing, anchor)));
            (self.emit)(Trace::Moved(anchor));
        }
    }

    fn in_field(&self, in_drawing: Rect) -> Option<Rect> {
        self.surface.locate_box(in_drawing.moved(self.corner.get()))
    }
}

impl Drawing {
    /// Makes every place relative to the corner of a box around it all, and returns that corner.
    fn move_to_origin(&mut self) -> Vec2 {
        let runs = self.runs.iter().map(|run| run.bounds.grown(OVERHANG * run.bounds.size().y));
        let whole = runs
            .chain(self.graphics.iter().map(|graphic| graphic.bounds))
            .reduce(Rect::joined)
            .unwrap_or_default();
        // To a sixteenth of a pixel, or the rounding of a scroll would pass for a change.
        let snap = |length: f32| (length * 16.0 + 0.57).floor() / 16.0;
        let relative = |at: Vec2| Vec2::new(snap(at.x - whole.min.x), snap(at.y - whole.min.y));
        let runs = self.runs.iter_mut().map(|run| &mut run.bounds);
        for bounds in runs.chain(self.graphics.iter_mut().map(|graphic| &mut graphic.bounds)) {
            *bounds = Rect { min: relative(bounds.min), max: relative(bounds.max) };
        }
        self.size = relative(whole.max);
        whole.min
    }

    /// A host may hide its text by making it transparent, and that is no change of colour.
    fn keep_colors_of(&mut self, last: &Self) {
        for (nth, run) in self.runs.iter_mut().enumerate() {
            if run.style.color.is_none() {
                run.style.color =
                    last.runs.get(nth).or(last.runs.last()).and_then(|run| run.style.color.clone());
            }
        }
    }

    /// Whether it has the same words and pictures, however they are laid out.
    fn has_content_of(&self, other: &Self) -> bool {
        let text =
            |drawing: &Self| drawing.runs.iter().map(|run| run.text.as_str()).collect::<String>();
        text(self) == text(other)
            && self
                .graphics
                .iter()
                .map(|graphic| &graphic.content)
                .eq(other.graphics.iter().map(|graphic| &graphic.content))
    }

    async fn load_graphics(&self, surface: &Surface) -> Result<Vec<Option<ReadableImage>>, Error> {
        let mut images = Vec::new();
        for graphic in &self.graphics {
            images.push(graphic.load(surface).await?);
        }
        Ok(images)
    }

    /// The stencil and its box in the drawing, unless nothing shows. `images` go with the pictures.
    fn trace(
        &self,
        surface: &Surface,
        images: &[Option<ReadableImage>],
    ) -> Result<Option<(Stencil, Rect)>, Error> {
        if self.size.area() <= 0.0 {
            return Ok(None);
        }
        let (scratch, scale) = ScratchCanvas::for_stencil(&surface.document(), self.size)?;
        for (graphic, image) in self.graphics.iter().zip(images) {
            graphic.draw(&scratch, image.as_ref());
        }
        for run in &self.runs {
            run.draw(&scratch);
        }
        let in_drawing =
            |Rect { min, max }| Rect { min: min * scale.recip(), max: max * scale.recip() };
        Ok(Stencil::of_element(&scratch.into_bitmap()?)
            .map(|(stencil, kept)| (stencil, in_drawing(kept))))
    }
}
