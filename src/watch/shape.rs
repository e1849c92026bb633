//! Watches what a field is to form, and traces it: again when its font or the field's size changes.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlImageElement;

use super::slate::{Lettering, Slate, load_failure, load_image, trace_image};
use super::{Emit, Surface};
use crate::browser::{overhear, timeout, weakly};
use crate::error::Error;
use crate::field::{NOMINAL_SIZE, ShapeSource, TracedShape};
use crate::stencil::Stencil;

/// A shape has more of the field's width than of its height.
const ROOM_ASPECT: f32 = 1.3;
/// An image that replaces another waits so long, in case a third is about to replace it.
const SWAP_MILLISECONDS: u32 = 80;

pub enum ShapeEvent {
    /// `None` is no shape, or a word with nothing in it to see.
    Changed(Option<TracedShape>),
    /// Nobody needs the shape for now. It is traced again when somebody does.
    Released,
    Failed(Error),
}

pub struct ShapeWatcher {
    surface: Rc<Surface>,
    emit: Emit<ShapeEvent>,
    source: RefCell<ShapeSource>,
    /// Counts the sources.
    id: Cell<u32>,
    is_needed: Cell<bool>,
    image_has_failed: Cell<bool>,
    work: RefCell<Work>,
}

/// What is under way for the source. To drop it cancels it.
#[derive(Default)]
enum Work {
    #[default]
    Nothing,
    Waiting {
        _timer: Timeout,
    },
    Loading(HtmlImageElement),
    Writing {
        slate: Slate,
        traced: Option<Lettering>,
        _font_loads: EventListener,
    },
}

impl ShapeWatcher {
    pub fn new(surface: &Rc<Surface>, emit: Emit<ShapeEvent>) -> Rc<Self> {
        let (source, id, is_needed, image_has_failed, work) = Default::default();
        let surface = Rc::clone(surface);
        Rc::new(Self { surface, emit, source, id, is_needed, image_has_failed, work })
    }

    /// The last shape stays until the new one is traced.
    pub fn set_source(self: &Rc<Self>, source: ShapeSource) {
        if source == *self.source.borrow() {
            return;
        }
        let is_image = |source: &ShapeSource| matches!(source, ShapeSource::Image { .. });
        let is_swap = is_image(&source) && is_image(&self.source.borrow());
        self.source.replace(source);
        self.id.set(self.id.get().wrapping_add(1));
        self.image_has_failed.set(false);
        self.work.take();
        if !self.is_needed.get() {
            (self.emit)(ShapeEvent::Changed(None));
        } else if is_swap {
            let _timer = timeout(self, SWAP_MILLISECONDS, |this, ()| this.begin());
            self.work.replace(Work::Waiting { _timer });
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
            self.work.take();
            (self.emit)(ShapeEvent::Released);
        }
    }

    /// Traces a word again if it would now be drawn differently.
    pub fn recheck(&self) {
        let stencil = {
            let (source, mut work) = (self.source.borrow(), self.work.borrow_mut());
            let (Some(word), Work::Writing { slate, traced, .. }) = (source.word(), &mut *work)
            else {
                return;
            };
            let family = self.surface.style_of(self.surface.field(), "font-family");
            let size = self.surface.size().unwrap_or(NOMINAL_SIZE);
            let lettering = slate.letter(word, &family, ROOM_ASPECT * size.x / size.y);
            if traced.as_ref() == Some(&lettering) {
                return;
            }
            slate.trace_text(traced.insert(lettering))
        };
        match stencil {
            Ok(stencil) => self.tell(stencil.map(Rc::new)),
            Err(error) => (self.emit)(ShapeEvent::Failed(error)),
        }
    }

    fn begin(self: &Rc<Self>) {
        let source = self.source.borrow().clone();
        match source {
            ShapeSource::Image { url, .. } if !self.image_has_failed.get() => self.load(&url),
            ShapeSource::Word(_) | ShapeSource::Image { word: Some(_), .. } => self.write(),
            ShapeSource::Picture(stencil) => self.tell(Some(stencil)),
            ShapeSource::Nothing | ShapeSource::Image { word: None, .. } => self.tell(None),
        }
    }

    fn write(self: &Rc<Self>) {
        let document = self.surface.document();
        let Some(slate) = Slate::new(&document) else { return };
        let _font_loads =
            overhear(self, &document.fonts(), "loadingdone", |this, _| this.recheck());
        self.work.replace(Work::Writing { slate, traced: None, _font_loads });
        self.recheck();
    }

    fn load(self: &Rc<Self>, url: &str) {
        if let Some(image) = load_image(&self.surface.document(), url) {
            self.work.replace(Work::Loading(image.clone()));
            let finish = weakly(self, Self::image_arrived);
            spawn_local(async move {
                let has_loaded = JsFuture::from(image.decode()).await.is_ok();
                finish((image, has_loaded));
            });
        }
    }

    fn image_arrived(self: &Rc<Self>, (image, has_loaded): (HtmlImageElement, bool)) {
        let is_awaited =
            matches!(&*self.work.borrow(), Work::Loading(awaited) if *awaited == image);
        let (true, ShapeSource::Image { url, word }) = (is_awaited, self.source.borrow().clone())
        else {
            return;
        };
        self.work.take();
        let document = self.surface.document();
        let traced = if has_loaded {
            trace_image(&document, &image, &url)
        } else {
            Err(load_failure(&document, &image, &url))
        };
        match traced {
            Ok(stencil) => self.tell(Some(Rc::new(stencil))),
            Err(error) => {
                self.image_has_failed.set(true);
                if word.is_some() {
                    self.write();
                }
                (self.emit)(ShapeEvent::Failed(error));
            }
        }
    }

    fn tell(&self, stencil: Option<Rc<Stencil>>) {
        let shape = stencil.map(|stencil| TracedShape { id: self.id.get(), stencil });
        (self.emit)(ShapeEvent::Changed(shape));
    }
}
