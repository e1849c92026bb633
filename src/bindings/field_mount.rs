//! The main-thread side of a `<particle-field>`, for as long as it is in a document.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, Function, Object, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::methods::read_call;
use super::{events, values, wire};
use crate::browser::{call_back, warn};
use crate::config::options::Options;
use crate::engine::sim::allocation::{SPARE_BYTES, check_room_for};
use crate::host::field::{Backdrop, ButtonLabels, Thread};
use crate::interface::Error;

/// A [`Backdrop`] for JavaScript. Freeing it unmounts the field.
#[wasm_bindgen]
pub struct FieldMount {
    backdrop: Rc<Backdrop>,
    /// These can be set before `start`.
    requested: RefCell<(Options, ButtonLabels)>,
}

#[wasm_bindgen]
impl FieldMount {
    /// `emit` is called with each event's name and detail.
    #[wasm_bindgen(constructor)]
    pub fn new(emit: Function) -> Result<Self, Error> {
        check_room_for(SPARE_BYTES)?;
        let deliver = move |event| events::emit(&emit, event);
        Ok(Self { backdrop: Backdrop::new(Box::new(deliver)), requested: RefCell::default() })
    }

    /// The field goes inside `root`, and its `data-*` attributes on `element`. `open` is called
    /// with the canvas, and `send` with each batch of encoded commands for the `FieldStage`.
    pub fn start(
        &self,
        element: HtmlElement,
        root: HtmlElement,
        in_worker: bool,
        open: Function,
        send: Function,
    ) -> Result<(), Error> {
        let (requested, thread) = (
            self.requested.borrow().clone(),
            if in_worker { Thread::Worker } else { Thread::Main },
        );
        self.backdrop.start([root, element], requested, thread, |surface| {
            open.call1(&JsValue::NULL, surface.canvas()).map_err(|_| Error::NoCanvas)?;
            Ok(wire::sender(move |commands| call_back(&send, &[commands.into()])))
        })
    }

    #[wasm_bindgen(js_name = handleReport)]
    pub fn handle_report(&self, report: &Uint8Array) -> Result<(), Error> {
        self.backdrop.handle_report(wire::decode(report)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = setOption)]
    pub fn set_option(&self, name: &str, text: &JsValue) {
        let warning = self
            .requested
            .borrow_mut()
            .0
            .set_for_field(name, values::attribute(name, text).as_deref());
        if let Some(warning) = warning {
            warn(&warning);
        }
        let options = self.requested.borrow().0.clone();
        let paused = options.paused();
        self.backdrop.configure(options);
        // The visitor may have toggled `paused`, so it is applied even if it is unchanged.
        if name == "paused" {
            self.backdrop.set_paused(paused);
        }
    }

    /// Returns `undefined` if the property just reflects the attribute's text.
    pub fn option(&self, name: &str) -> JsValue {
        let requested = || self.requested.borrow().0.clone().checked_for_field().0;
        let options = self.backdrop.options_in_force().unwrap_or_else(|_| requested());
        options.get(name).map_or(JsValue::UNDEFINED, Into::into)
    }

    #[wasm_bindgen(js_name = setLabels)]
    pub fn set_labels(&self, wording: &Object) {
        let labels = ButtonLabels::from(&values::labels(wording));
        self.requested.borrow_mut().1 = labels.clone();
        self.backdrop.set_labels(labels);
    }

    /// Restores the visitor's pause after the element has been out of the document.
    #[wasm_bindgen(js_name = setPaused)]
    pub fn set_paused(&self, paused: bool) {
        self.backdrop.set_paused(paused);
    }

    #[wasm_bindgen(js_name = drawForPrint)]
    pub fn draw_for_print(&self) {
        self.backdrop.draw_for_print();
    }

    /// Checks a method call, does the page's part of it, and returns it encoded for the stage.
    #[wasm_bindgen(js_name = prepareCall)]
    pub fn prepare_call(&self, method: &str, values: &Array) -> Result<Uint8Array, Error> {
        let call = read_call(method, values)?;
        self.backdrop.prepare_for(call);
        wire::encode(&call)
    }
}
