//! Traces an element of the page in place, and follows changes to its position, look and content.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, Node};

use super::Trace;
use super::element_graphic::Graphic;
use super::element_text::{MAX_RUNS, read_text};
use super::image::ReadableImage;
use super::scratch_canvas::ScratchCanvas;
use super::text_run::{TextRun, after_fonts_load};
use crate::browser::watch::page_changes::{PageChange, PageChangeWatcher};
use crate::browser::watch::surface::{box_in_window, is_drawn};
use crate::browser::watch::{Emit, Surface};
use crate::browser::{listen_passively, weakly};
use crate::engine::sim::{Rect, Vec2};
use crate::engine::stencil::Stencil;
use crate::interface::Error;

/// The room left around each piece of text so that its glyphs are not cut off when it is drawn, as
/// a fraction of the height of the text's box.
const OVERHANG: f32 = 0.35;

/// A snapshot of the text and graphics that a page element shows, which can be compared with an
/// earlier one and drawn into pixels for the particles to form. Positions are in CSS pixels from
/// the top left of their bounding box.
#[derive(Default, PartialEq)]
struct Drawing {
    /// The element's text, in pieces of about one word, each with its style and box.
    runs: Vec<TextRun>,
    /// The element's images, inline SVGs and canvases.
    graphics: Vec<Graphic>,
    /// The size of the bounding box in CSS pixels, including room for overhanging glyphs.
    size: Vec2,
}

/// Turns the first element that matches the `shape-from` selector into pixels for the particles to
/// form, and reports when it moves or looks different.
pub struct ElementWatcher {
    /// The field's canvas and wrapper elements, through which the page around them is read.
    surface: Rc<Surface>,
    /// The `shape-from` option: a CSS selector for the page element that the particles form.
    selector: String,
    /// The callback that receives the element's pixels, its new position or a failure.
    emit: Emit<Trace>,
    /// The canvas that text is measured on, or the error from creating it.
    measuring_canvas: Result<ScratchCanvas, Error>,
    /// The cached match of the selector. `None` means that it must be looked up again, and
    /// `Some(None)` that nothing matches.
    element: RefCell<Option<Option<Element>>>,
    /// The snapshot of the element that was last turned into pixels, or is about to be. It is kept
    /// to detect changes.
    drawing: RefCell<Option<Rc<Drawing>>>,
    /// The top left corner of the element's latest snapshot, in viewport coordinates.
    corner: Cell<Vec2>,
    /// The box of the element's visible pixels within its snapshot, and their box in the field as
    /// last emitted. It is `None` until the snapshot has been turned into pixels.
    placed: Cell<Option<(Rect, Rect)>>,
    /// The page watcher and the font listener that trigger rechecks, which stop when dropped.
    guards: OnceCell<(Rc<PageChangeWatcher>, EventListener)>,
}

impl ElementWatcher {
    /// Creates a watcher of the element that matches `selector`, which the particles are to form.
    /// Call [`ElementWatcher::recheck`] to read the element's pixels for the first time.
    pub fn new(surface: &Rc<Surface>, selector: String, emit: Emit<Trace>) -> Rc<Self> {
        let (document, (element, drawing, corner, placed, guards)) =
            (surface.document(), Default::default());
        let (surface, measuring_canvas) = (Rc::clone(surface), ScratchCanvas::new(&document));
        let this = Rc::new(Self {
            surface,
            selector,
            emit,
            measuring_canvas,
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

    /// Turns the element into pixels for the particles again if it looks different. Otherwise,
    /// emits its new position if it has moved.
    pub fn recheck(self: &Rc<Self>) {
        let (mut drawing, corner) = self.read();
        self.corner.set(corner);
        let last = self.drawing.borrow().clone();
        if let Some(last) = last {
            drawing.keep_colors_of(&last);
            if drawing == *last {
                self.update_position();
                return;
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
            // Text alone is traced synchronously, so that the field's first frame already has the
            // shape.
            self.finish((drawing, Ok(Vec::new())));
            return;
        }
        let (surface, finish) = (Rc::clone(&self.surface), weakly(self, Self::finish));
        spawn_local(async move {
            let images = drawing.load_graphics(&surface).await;
            finish((drawing, images));
        });
    }

    /// Returns a snapshot of what the element shows, and the snapshot's top left corner in viewport
    /// coordinates.
    fn read(&self) -> (Drawing, Vec2) {
        let first_match = || self.surface.select_all(&self.selector)?.into_iter().next();
        let element = self.element.borrow_mut().get_or_insert_with(first_match).clone();
        let mut drawing = Drawing::default();
        if let (Some(element), Ok(measuring_canvas)) = (element, &self.measuring_canvas)
            && is_drawn(&element, false)
        {
            self.read_into(&mut drawing, &element, measuring_canvas);
        }
        let corner = drawing.move_to_origin();
        (drawing, corner)
    }

    /// Adds the text and graphics of `element` and its visible descendants to `drawing`, in
    /// viewport coordinates.
    fn read_into(
        &self,
        drawing: &mut Drawing,
        element: &Element,
        measuring_canvas: &ScratchCanvas,
    ) {
        if let Some(graphic) = Graphic::read(&self.surface, element) {
            if graphic.shows() {
                drawing.graphics.push(graphic);
            }
            return;
        }
        for child in std::iter::successors(element.first_child(), Node::next_sibling) {
            match child.node_type() {
                _ if drawing.runs.len() >= MAX_RUNS => return,
                Node::TEXT_NODE => {
                    _ = read_text(
                        &self.surface,
                        measuring_canvas,
                        element,
                        &child,
                        &mut drawing.runs,
                    )
                }
                Node::ELEMENT_NODE if self.is_shown(child.unchecked_ref(), element) => {
                    self.read_into(drawing, child.unchecked_ref(), measuring_canvas);
                }
                _ => {}
            }
        }
    }

    /// Returns whether `child` should be part of what the particles form. It skips the component
    /// itself, text for screen readers only, and hidden children.
    ///
    /// The host hides the whole element once the shape has formed, so `child` counts as hidden only
    /// if its `parent` is visible.
    fn is_shown(&self, child: &Element, parent: &Element) -> bool {
        let is_visible = |element| self.surface.style_of(element, "visibility") == "visible";
        let size = box_in_window(child).size();
        let is_for_screen_readers = size.area() > 0.0 && size.x.max(size.y) <= 1.0;
        child != self.surface.frame()
            && !is_for_screen_readers
            && (is_visible(child) || !is_visible(parent))
    }

    /// Turns the element's snapshot, `drawing`, into pixels for the particles to form, using the
    /// loaded `images` of its graphics, and emits the result.
    fn finish(
        self: &Rc<Self>,
        (drawing, images): (Rc<Drawing>, Result<Vec<Option<ReadableImage>>, Error>),
    ) {
        // The result is stale if the element changed again while its graphics were loading.
        if !self.drawing.borrow().as_ref().is_some_and(|latest| Rc::ptr_eq(latest, &drawing)) {
            return;
        }
        let (stencil, in_drawing) =
            match images.and_then(|images| drawing.trace(&self.surface, &images)) {
                Ok(Some(traced)) => traced,
                Ok(None) => {
                    (self.emit)(Trace::Blank);
                    return;
                }
                Err(error) => {
                    // Clearing the shape lets the host show its own element again.
                    (self.emit)(Trace::Blank);
                    (self.emit)(Trace::Failed(error));
                    return;
                }
            };
        match self.in_field(in_drawing) {
            Some(anchor) => {
                self.placed.set(Some((in_drawing, anchor)));
                (self.emit)(Trace::Found(stencil.into(), Some(anchor)));
            }
            // The field has no size yet. Forgetting the drawing makes the next recheck trace it
            // again.
            None => _ = self.drawing.take(),
        }
    }

    /// Emits [`Trace::Moved`] if the element has moved noticeably in the field, so that the
    /// particles can follow it.
    fn update_position(&self) {
        if let Some((in_drawing, before)) = self.placed.get()
            && let Some(anchor) = self.in_field(in_drawing)
            && anchor.min.distance(before.min) + anchor.max.distance(before.max) > 0.1
        {
            self.placed.set(Some((in_drawing, anchor)));
            (self.emit)(Trace::Moved(anchor));
        }
    }

    /// Converts a box within the element's snapshot to CSS pixels from the field's top left corner.
    fn in_field(&self, in_drawing: Rect) -> Option<Rect> {
        self.surface.locate_box(in_drawing.moved(self.corner.get()))
    }
}

impl Drawing {
    /// Makes every position relative to the top left corner of the drawing's bounding box, and sets
    /// `size`. Returns that corner in viewport coordinates.
    fn move_to_origin(&mut self) -> Vec2 {
        let runs = self.runs.iter().map(|run| run.bounds.grown(OVERHANG * run.bounds.size().y));
        let whole = runs
            .chain(self.graphics.iter().map(|graphic| graphic.bounds))
            .reduce(Rect::joined)
            .unwrap_or_default();
        // Positions are snapped to a sixteenth of a pixel, so that rounding errors from scrolling
        // do not look like a change.
        let snap = |length: f32| (length * 16.0 + 0.57).floor() / 16.0;
        let relative = |at: Vec2| Vec2::new(snap(at.x - whole.min.x), snap(at.y - whole.min.y));
        let runs = self.runs.iter_mut().map(|run| &mut run.bounds);
        for bounds in runs.chain(self.graphics.iter_mut().map(|graphic| &mut graphic.bounds)) {
            *bounds = Rect { min: relative(bounds.min), max: relative(bounds.max) };
        }
        self.size = relative(whole.max);
        whole.min
    }

    /// Gives transparent text the colour that it had in `last`. A host may hide its text by making
    /// it transparent, and that must not recolour the shape.
    fn keep_colors_of(&mut self, last: &Self) {
        for (nth, run) in self.runs.iter_mut().enumerate() {
            if run.style.color.is_none() {
                run.style.color =
                    last.runs.get(nth).or(last.runs.last()).and_then(|run| run.style.color.clone());
            }
        }
    }

    /// Returns whether `other` has the same text and graphics, whatever their layout and style.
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

    /// Loads a readable image for each graphic, in order. The entry for a `<canvas>` is `None`.
    async fn load_graphics(&self, surface: &Surface) -> Result<Vec<Option<ReadableImage>>, Error> {
        let mut images = Vec::new();
        for graphic in &self.graphics {
            images.push(graphic.load(surface).await?);
        }
        Ok(images)
    }

    /// Draws the snapshot, and returns its stencil (the cropped pixels that the particles form) and
    /// the stencil's box within the drawing, or `None` if nothing is visible. `images` has one
    /// entry for each graphic.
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
