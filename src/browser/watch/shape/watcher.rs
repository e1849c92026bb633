//! Runs the right watcher or loader for a shape's source, for as long as the shape is needed.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;

use super::Trace;
use super::element::ElementWatcher;
use super::image::ImageLoader;
use super::word::WordWatcher;
use crate::browser::watch::{Emit, Surface};
use crate::browser::{timeout, warn, weakly};
use crate::engine::field::{ShapeSource, TracedShape};
use crate::engine::sim::Rect;
use crate::interface::Error;
use crate::tables::text::quoted;

/// How long to wait before loading a picture that replaces another, in case a third is about to
/// replace it.
const SWAP_MILLISECONDS: u32 = 80;

/// An event that [`ShapeWatcher`] emits.
pub enum ShapeEvent {
    /// The word, picture or element has been turned into pixels for the particles to form. `None`
    /// means that there is no such source, or that it has nothing visible.
    Changed(Option<TracedShape>),
    /// The page element that the particles form has moved to this box, in field coordinates.
    Moved(Rect),
    /// The pixels that the particles form are no longer needed, so their memory can be freed. They
    /// are read again when they are next needed.
    Released,
    /// The word, picture or element to form could not be loaded, or its pixels could not be read.
    Failed(Error),
}

/// Turns a [`ShapeSource`] (a word, picture or page element) into pixels for the particles to form,
/// and keeps those up to date while they are needed.
pub struct ShapeWatcher {
    /// The field's canvas and wrapper elements, through which the page around them is read.
    surface: Rc<Surface>,
    /// The callback that receives the pixels for the particles to form, and later changes to them.
    emit: Emit<ShapeEvent>,
    /// The word, picture or page element that the particles should form.
    source: RefCell<ShapeSource>,
    /// The id that tells a new shape for the particles from a redrawing of the current one. It
    /// increases for a new source or new content, but not when the same content is drawn again.
    id: Cell<u32>,
    /// Whether the field needs the pixels that its particles form, as it does on or near the
    /// screen. Nothing is loaded or drawn otherwise.
    is_needed: Cell<bool>,
    /// Whether the picture to form could not be loaded or read, so that its fallback word is used
    /// instead.
    image_has_failed: Cell<bool>,
    /// The loader or watcher of the current word, picture or element. Replacing it cancels its
    /// work.
    task: RefCell<Task>,
}

/// The work of loading or watching the word, picture or element that the particles form. Dropping
/// it cancels the work.
#[derive(Default)]
enum Task {
    /// No source is being loaded or watched.
    #[default]
    Nothing,
    /// A picture will start loading when this timer fires. See [`SWAP_MILLISECONDS`].
    Waiting { _timer: Timeout },
    /// A picture is being loaded and turned into pixels for the particles to form, or has been.
    Image { _loader: Rc<ImageLoader> },
    /// A word is being watched for changes to its font and line breaks.
    Word(Rc<WordWatcher>),
    /// A page element is being watched for changes to its position, look and content.
    Element(Rc<ElementWatcher>),
}

impl ShapeWatcher {
    pub fn new(surface: &Rc<Surface>, emit: Emit<ShapeEvent>) -> Rc<Self> {
        let (source, id, is_needed, image_has_failed, task) = Default::default();
        let surface = Rc::clone(surface);
        Rc::new(Self { surface, emit, source, id, is_needed, image_has_failed, task })
    }

    /// Sets the word, picture or page element for the particles to form. If the shape is needed,
    /// the previous one stays until the new one's pixels have been read.
    pub fn set_source(self: &Rc<Self>, source: ShapeSource) {
        if source == *self.source.borrow() {
            return;
        }
        if let ShapeSource::Element(selector) = &source
            && self.surface.select_all(selector).is_none()
        {
            let selector = quoted(selector);
            warn(&format!(
                "Option \"shape-from\" is {selector}, which is not a CSS selector, so there is no shape."
            ));
        }
        let is_image = |source: &ShapeSource| matches!(source, ShapeSource::Image { .. });
        let is_swap = is_image(&source) && is_image(&self.source.borrow());
        self.source.replace(source);
        self.on_trace(Trace::Replaced);
        self.image_has_failed.set(false);
        self.task.take();
        if !self.is_needed.get() {
            self.on_trace(Trace::Blank);
        } else if is_swap {
            let _timer = timeout(self, SWAP_MILLISECONDS, |this, ()| this.begin());
            self.task.replace(Task::Waiting { _timer });
        } else {
            self.begin();
        }
    }

    /// Sets whether the field needs the pixels that its particles form. Reading them starts when
    /// they become needed, and [`ShapeEvent::Released`] is emitted when they stop being needed.
    pub fn set_needed(self: &Rc<Self>, is_needed: bool) {
        if self.is_needed.replace(is_needed) == is_needed
            || *self.source.borrow() == ShapeSource::Nothing
        {
            return;
        }
        if is_needed {
            self.begin();
        } else {
            self.task.take();
            (self.emit)(ShapeEvent::Released);
        }
    }

    /// Reads the pixels of the word or element that the particles form again, if it would now be
    /// drawn differently.
    pub fn recheck(&self) {
        // The borrow is dropped before the recheck, because a handler of the result may replace the
        // task.
        let task = self.task.borrow();
        match &*task {
            Task::Word(word) => {
                let word = Rc::clone(word);
                drop(task);
                word.recheck();
            }
            Task::Element(element) => {
                let element = Rc::clone(element);
                drop(task);
                element.recheck();
            }
            Task::Nothing | Task::Waiting { .. } | Task::Image { .. } => {}
        }
    }

    /// Starts loading or watching the current word, picture or element, or emits the result
    /// immediately if there is nothing to load or draw.
    fn begin(self: &Rc<Self>) {
        let (source, surface) = (self.source.borrow().clone(), &self.surface);
        let emit = Box::new(weakly(self, Self::on_trace));
        let task = match source {
            ShapeSource::Element(selector) => {
                Task::Element(ElementWatcher::new(surface, selector, emit))
            }
            ShapeSource::Image { url, .. } if !self.image_has_failed.get() => {
                let emit = Box::new(weakly(self, Self::on_image_trace));
                Task::Image { _loader: ImageLoader::new(surface.document(), url, emit) }
            }
            ShapeSource::Word(word) | ShapeSource::Image { word: Some(word), .. } => {
                Task::Word(WordWatcher::new(surface, word, emit))
            }
            ShapeSource::Picture(stencil) => {
                self.on_trace(Trace::Found(stencil, None));
                return;
            }
            ShapeSource::Nothing | ShapeSource::Image { word: None, .. } => {
                self.on_trace(Trace::Blank);
                return;
            }
        };
        self.task.replace(task);
        self.recheck();
    }

    /// Handles the result of loading a picture. If it failed, the source's word, if any, is formed
    /// instead, and the failure is still reported.
    fn on_image_trace(self: &Rc<Self>, trace: Trace) {
        if matches!(trace, Trace::Failed(_)) {
            self.image_has_failed.set(true);
            if self.source.borrow().word().is_some() {
                self.begin();
            }
        }
        self.on_trace(trace);
    }

    /// Passes on the result of reading a word's, picture's or element's pixels as a [`ShapeEvent`].
    /// [`Trace::Replaced`] emits nothing, and only advances the shape's id.
    fn on_trace(self: &Rc<Self>, trace: Trace) {
        let event = match trace {
            Trace::Replaced => {
                self.id.set(self.id.get().wrapping_add(1));
                return;
            }
            Trace::Found(stencil, anchor) => {
                ShapeEvent::Changed(Some(TracedShape { id: self.id.get(), stencil, anchor }))
            }
            Trace::Moved(to) => ShapeEvent::Moved(to),
            Trace::Blank => ShapeEvent::Changed(None),
            Trace::Failed(error) => ShapeEvent::Failed(error),
        };
        (self.emit)(event);
    }
}
