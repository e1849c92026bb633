//! One life of a `<particle-field>` on the page's thread, from connection to removal.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, Function, Object, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::values::{self, object};
use super::wire;
use crate::backdrop::{Backdrop, BackdropEvent, SendCommands, Thread};
use crate::browser::warn;
use crate::error::Error;
use crate::labels::Labels;
use crate::options::Options;
use crate::sim::allocation::{SPARE_BYTES, check_room_for};
use crate::stage::StageCommand;

/// The field's watchers and its pause button. Freeing this unmounts it.
#[wasm_bindgen]
pub struct FieldMount {
    backdrop: Rc<Backdrop>,
    /// What the attributes say, and the host's wording.
    asked: RefCell<(Options, Labels)>,
}

#[wasm_bindgen]
impl FieldMount {
    /// `emit` gets each event's name and detail.
    #[wasm_bindgen(constructor)]
    pub fn new(emit: Function) -> Result<Self, Error> {
        check_room_for(SPARE_BYTES)?;
        let deliver = move |event| {
            let (name, detail) = match event {
                BackdropEvent::Showing => ("firstframe", JsValue::NULL),
                // The element is ready only once its stage has answered.
                BackdropEvent::Status(_) | BackdropEvent::Ready => return,
                BackdropEvent::Paused(paused) => {
                    ("pausechange", object(&[("paused", paused.into())]))
                }
                BackdropEvent::ShapeFormed => ("shapeformed", JsValue::NULL),
                BackdropEvent::Failed(error) => ("error", values::failure(error, false)),
            };
            _ = emit.call2(&JsValue::NULL, &name.into(), &detail);
        };
        Ok(Self { backdrop: Backdrop::new(Box::new(deliver)), asked: RefCell::default() })
    }

    /// Fills `root`, with the options so far. `open` gets the canvas, and `send` each batch of
    /// commands for its stage.
    pub fn start(
        &self,
        element: HtmlElement,
        root: HtmlElement,
        in_worker: bool,
        open: Function,
        send: Function,
    ) -> Result<(), Error> {
        let (asked, thread) =
            (self.asked.borrow().clone(), if in_worker { Thread::Worker } else { Thread::Main });
        self.backdrop.start([root, element], asked, thread, |canvas| {
            open.call1(&JsValue::NULL, canvas).map_err(|_| Error::NoCanvas)?;
            let send = move |commands: Vec<StageCommand>| {
                _ = send
                    .call1(&JsValue::NULL, &commands.iter().map(wire::encode).collect::<Array>());
            };
            Ok(Box::new(send) as SendCommands)
        })
    }

    /// Takes in a report from the stage.
    pub fn hear(&self, report: &Uint8Array) -> Result<(), Error> {
        self.backdrop.hear(wire::decode(report)?);
        Ok(())
    }

    /// Sets an option from its attribute's text.
    #[wasm_bindgen(js_name = setOption)]
    pub fn set_option(&self, name: &str, text: &JsValue) {
        let warning =
            self.asked.borrow_mut().0.set_for_field(name, values::attribute(name, text).as_deref());
        if let Some(warning) = warning {
            warn(&warning);
        }
        let options = self.asked.borrow().0.clone();
        let paused = options.paused();
        self.backdrop.configure(options);
        // The visitor may have changed what the host now says again.
        if name == "paused" {
            self.backdrop.set_paused(paused);
        }
    }

    /// The value in force, or `undefined` for an option whose property is its attribute's text.
    pub fn option(&self, name: &str) -> JsValue {
        let asked = || self.asked.borrow().0.clone().checked_for_field().0;
        let options = self.backdrop.options_in_force().unwrap_or_else(|_| asked());
        options.get(name).map_or(JsValue::UNDEFINED, Into::into)
    }

    #[wasm_bindgen(js_name = setLabels)]
    pub fn set_labels(&self, wording: &Object) {
        let labels = values::labels(wording);
        self.asked.borrow_mut().1 = labels.clone();
        self.backdrop.set_labels(labels);
    }

    #[wasm_bindgen(js_name = setPlaying)]
    pub fn set_playing(&self, playing: bool) -> Result<(), Error> {
        self.backdrop.set_playing(playing)
    }

    /// Brings back the visitor's pause, after the element has been out of the document.
    #[wasm_bindgen(js_name = setPaused)]
    pub fn set_paused(&self, paused: bool) {
        self.backdrop.set_paused(paused);
    }

    /// Draws the finished picture now.
    #[wasm_bindgen(js_name = drawForPrint)]
    pub fn draw_for_print(&self) -> Result<(), Error> {
        self.backdrop.draw_for_print()
    }

    /// Call before a method that needs the particles.
    pub fn prepare(&self) -> Result<(), Error> {
        self.backdrop.prepare()
    }
}
