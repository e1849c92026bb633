//! Runs the right watcher or loader for a shape's source, for as long as the shape is needed.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;

use super::element::ElementWatcher;
use super::image::ImageLoader;
use super::word::WordWatcher;
use crate::browser::watch::{Emit, Surface, Trace};
use crate::browser::{timeout, warn, weakly};
use crate::engine::field::{Command, ShapeSource, TracedShape};
use crate::interface::Error;
use crate::tables::text::quoted;

/// The wait before loading a picture that replaces another, in case a third is about to replace it.
const SWAP_MILLISECONDS: u32 = 80;

pub struct ShapeWatcher {
    surface: Rc<Surface>,
    emit: Emit<Result<Command, Error>>,
    source: RefCell<ShapeSource>,
    /// The next [`TracedShape::id`].
    id: Cell<u32>,
    /// Nothing is loaded or drawn unless the field is on or near the screen.
    is_needed: Cell<bool>,
    /// If so, the source's word is formed instead.
    image_has_failed: Cell<bool>,
    task: RefCell<Task>,
}

/// Dropping it cancels its work.
#[derive(Clone, Default)]
enum Task {
    #[default]
    Nothing,
    /// For [`SWAP_MILLISECONDS`].
    Waiting {
        _timer: Rc<Timeout>,
    },
    Image {
        _loader: Rc<ImageLoader>,
    },
    Word(Rc<WordWatcher>),
    Element(Rc<ElementWatcher>),
}

impl ShapeWatcher {
    pub fn new(surface: &Rc<Surface>, emit: Emit<Result<Command, Error>>) -> Rc<Self> {
        let (source, id, is_needed, image_has_failed, task) = Default::default();
        let surface = Rc::clone(surface);
        Rc::new(Self { surface, emit, source, id, is_needed, image_has_failed, task })
    }

    /// If the shape is needed, the previous one stays until the new one has been traced.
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
            self.on_trace(Trace::Nothing);
        } else if is_swap {
            let _timer = timeout(self, SWAP_MILLISECONDS, |this, ()| this.begin()).into();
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
        } else if let Task::Element(_) = self.task.take() {
            // Nothing watches the element now, so it must not stay hidden.
            self.on_trace(Trace::Nothing);
        } else {
            (self.emit)(Ok(Command::ReleaseShape));
        }
    }

    /// Looks for a change that had no event. Checking an element's look costs more than the rest.
    pub fn recheck(&self, may_look_different: bool) {
        // A handler of the result may replace the task.
        let task = self.task.borrow().clone();
        match task {
            Task::Word(word) => word.recheck(),
            Task::Element(element) => element.recheck(may_look_different),
            Task::Nothing | Task::Waiting { .. } | Task::Image { .. } => {}
        }
    }

    fn begin(self: &Rc<Self>) {
        let (source, surface) = (self.source.borrow().clone(), &self.surface);
        let emit = Box::new(weakly(self, Self::on_trace));
        match source {
            ShapeSource::Element(selector) => {
                let element = ElementWatcher::new(surface, selector, emit);
                self.task.replace(Task::Element(Rc::clone(&element)));
                (self.emit)(Ok(Command::AwaitShape));
                element.start();
            }
            ShapeSource::Image { url, .. } if !self.image_has_failed.get() => {
                let emit = Box::new(weakly(self, Self::on_image_trace));
                self.task.replace(Task::Image {
                    _loader: ImageLoader::new(surface.document(), url, emit),
                });
            }
            ShapeSource::Word(word) | ShapeSource::Image { word: Some(word), .. } => {
                self.task.replace(Task::Word(WordWatcher::new(surface, word, emit)));
                self.recheck(true);
            }
            ShapeSource::Picture(stencil) => self.on_trace(Trace::Found(stencil, None)),
            ShapeSource::Nothing | ShapeSource::Image { word: None, .. } => {
                self.on_trace(Trace::Nothing)
            }
        }
    }

    fn on_image_trace(self: &Rc<Self>, trace: Trace) {
        if matches!(trace, Trace::Failed(_)) {
            self.image_has_failed.set(true);
            if self.source.borrow().word().is_some() {
                self.begin();
            }
        }
        self.on_trace(trace);
    }

    fn on_trace(self: &Rc<Self>, trace: Trace) {
        (self.emit)(match trace {
            Trace::Replaced => return self.id.set(self.id.get().wrapping_add(1)),
            Trace::Found(stencil, anchor) => {
                Ok(Command::SetShape(Some(TracedShape { id: self.id.get(), stencil, anchor })))
            }
            Trace::Moved(to) => Ok(Command::MoveShape(to)),
            Trace::Nothing | Trace::Blank => Ok(Command::SetShape(None)),
            Trace::Failed(error) => Err(error),
        });
    }
}
