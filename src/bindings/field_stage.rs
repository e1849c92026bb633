//! The side of a `<particle-field>` that draws, in the worker or on the page's thread.

use std::rc::Rc;

use js_sys::{Function, Object, Uint8Array};
use wasm_bindgen::prelude::*;

use super::methods::reply_value;
use super::wire;
use crate::browser::call_back;
use crate::engine::sim::allocation::{SPARE_BYTES, check_room_for};
use crate::host::SoloStage;
use crate::interface::Error;

/// A [`SoloStage`] that takes and gives messages from [`wire`]. Freeing it stops the stage.
#[wasm_bindgen]
pub struct FieldStage(Rc<SoloStage>);

#[wasm_bindgen]
impl FieldStage {
    /// `scope` is the window or worker that provides animation frames. `post` is called with each
    /// report for the `FieldMount`.
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: JsValue, scope: &Object, post: Function) -> Result<Self, Error> {
        check_room_for(SPARE_BYTES)?;
        // A report is small, so encoding it cannot fail.
        let deliver = move |report| {
            if let Ok(bytes) = wire::encode(&report) {
                call_back(&post, &[bytes.into()]);
            }
        };
        SoloStage::start(canvas.unchecked_into(), scope, Box::new(deliver)).map(Self)
    }

    pub fn apply(&self, commands: Vec<Uint8Array>) {
        let decode = |bytes| wire::decode(bytes).map_err(|error| self.0.fail(error)).ok();
        self.0.send(commands.iter().filter_map(decode).collect());
    }

    pub fn call(&self, call: &Uint8Array) -> Result<JsValue, Error> {
        self.0.call(wire::decode(call)?).map(reply_value)
    }

    /// Returns the command that gives a later stage this one's bodies.
    pub fn handover(&self) -> Result<Uint8Array, Error> {
        wire::encode(&self.0.handover()?)
    }
}
