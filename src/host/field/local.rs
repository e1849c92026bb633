//! A field whose two sides are both on the page's thread.

use std::cell::OnceCell;
use std::rc::Rc;

use web_sys::HtmlElement;

use super::{Backdrop, ButtonLabels, Thread};
use crate::browser::weakly;
use crate::config::options::Options;
use crate::host::{Call, Component, Mounted, Reply, SoloStage};
use crate::interface::{Error, HostEvent};

/// A [`Backdrop`] and its [`SoloStage`], joined by direct calls.
pub struct LocalField {
    pub backdrop: Rc<Backdrop>,
    stage: OnceCell<Rc<SoloStage>>,
}

impl LocalField {
    pub fn new(deliver: Box<dyn Fn(HostEvent)>) -> Rc<Self> {
        Rc::new(Self { backdrop: Backdrop::new(deliver), stage: OnceCell::new() })
    }

    pub fn start(&self, root: HtmlElement, request: (Options, ButtonLabels)) -> Result<(), Error> {
        self.backdrop.start([root.clone(), root], request, Thread::Main, |surface| {
            let on_report =
                weakly(&self.backdrop, |backdrop, report| backdrop.handle_report(report));
            let stage = SoloStage::open(surface, Box::new(on_report))?;
            Ok(Rc::clone(self.stage.get_or_init(|| stage)).sender())
        })
    }
}

impl Component for LocalField {
    fn call(&self, call: Call) -> Result<Reply, Error> {
        self.backdrop.prepare_for(call);
        self.stage.get().ok_or(Error::NotMounted)?.call(call)
    }
}

impl Mounted for LocalField {
    fn stop(&self) {
        self.backdrop.stop();
        if let Some(stage) = self.stage.get() {
            stage.stop();
        }
    }

    fn release(&self) {
        self.backdrop.release();
        if let Some(stage) = self.stage.get() {
            stage.release();
        }
    }
}
