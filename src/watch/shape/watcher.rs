//! Runs the watcher that a shape's source calls for, for as long as the shape is needed.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;

use super::Trace;
use super::element::ElementWatcher;
use super::image::ImageLoader;
use super::word::WordWatcher;
use crate::browser::{timeout, warn, weakly};
use crate::error::Error;
use crate::field::{ShapeSource, TracedShape};
use crate::sim::Rect;
use crate::text::quoted;
use crate::watch::{Emit, Surface};

/// An image that replaces another waits so long, in case a third is about to replace it.
const SWAP_MILLISECONDS: u32 = 80;

pub enum ShapeEvent {
    /// `None` is no shape, or a source with nothing in it to see.
    Changed(Option<TracedShape>),
    /// The element that the shape stands in for is now in this box of the field.
    Moved(Rect),
    /// Nobody needs the shape for now. It is traced again when somebody does.
    Released,
    Failed(Error),
}

pub struct ShapeWatcher {
    surface: Rc<Surface>,
    emit: Emit<ShapeEvent>,
    source: RefCell<ShapeSource>,
    /// Counts the shapes.
    id: Cell<u32>,
    is_needed: Cell<bool>,
    image_has_failed: Cell<bool>,
    task: RefCell<Task>,
}

/// What is under way for the source. To drop it cancels it.
#[derive(Default)]
enum Task {
    #[default]
    Nothing,
    Waiting {
        _timer: Timeout,
    },
    Image {
        _loader: Rc<ImageLoader>,
    },
    Word(Rc<WordWatcher>),
    Element(Rc<ElementWatcher>),
}

impl ShapeWatcher {
    pub fn new(surface: &Rc<Surface>, emit: Emit<ShapeEvent>) -> Rc<Self> {
        let (source, id, is_needed, image_has_failed, task) = Default::default();
        let surface = Rc::clone(surface);
        Rc::new(Self { surface, emit, source, id, is_needed, image_has_failed, task })
    }

    /// The last shape stays until the new one is traced.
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
        self.hear(Trace::Replaced);
        self.image_has_failed.set(false);
        self.task.take();
        if !self.is_needed.get() {
            self.hear(Trace::Blank);
        } else if is_swap {
            let _timer = timeout(self, SWAP_MILLISECONDS, |this, ()| this.begin());
            self.task.replace(Task::Waiting { _timer });
        } else {
            self.begin();
        }
    }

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

    /// Traces a word or an element again if it would now be drawn differently.
    pub fn recheck(&self) {
        // The task is released first, as whoever hears of the outcome may replace it.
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

    fn begin(self: &Rc<Self>) {
        let (source, surface) = (self.source.borrow().clone(), &self.surface);
        let emit = Box::new(weakly(self, Self::hear));
        let task = match source {
            ShapeSource::Element(selector) => {
                Task::Element(ElementWatcher::new(surface, selector, emit))
            }
            ShapeSource::Image { url, .. } if !self.image_has_failed.get() => {
                let emit = Box::new(weakly(self, Self::hear_image));
                Task::Image { _loader: ImageLoader::new(surface.document(), url, emit) }
            }
            ShapeSource::Word(word) | ShapeSource::Image { word: Some(word), .. } => {
                Task::Word(WordWatcher::new(surface, word, emit))
            }
            ShapeSource::Picture(stencil) => return self.hear(Trace::Found(stencil, None)),
            ShapeSource::Nothing | ShapeSource::Image { word: None, .. } => {
                return self.hear(Trace::Blank);
            }
        };
        self.task.replace(task);
        self.recheck();
    }

    /// The word stands in for an image that fails.
    fn hear_image(self: &Rc<Self>, trace: Trace) {
        if matches!(trace, Trace::Failed(_)) {
            self.image_has_failed.set(true);
            if self.source.borrow().word().is_some() {
                self.begin();
            }
        }
        self.hear(trace);
    }

    fn hear(self: &Rc<Self>, trace: Trace) {
        (self.emit)(match trace {
            Trace::Replaced => return self.id.set(self.id.get().wrapping_add(1)),
            Trace::Found(stencil, anchor) => {
                ShapeEvent::Changed(Some(TracedShape { id: self.id.get(), stencil, anchor }))
            }
            Trace::Moved(to) => ShapeEvent::Moved(to),
            Trace::Blank => ShapeEvent::Changed(None),
            Trace::Failed(error) => ShapeEvent::Failed(error),
        });
    }
}
