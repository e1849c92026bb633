//! The stage of a `<particle-field>`, in the worker or on the page's thread.

use std::rc::Rc;

use js_sys::{Float32Array, Function, Object, Uint8Array};
use wasm_bindgen::prelude::*;

use super::{values, wire};
use crate::error::Error;
use crate::field::{Command, Field};
use crate::render::Canvas;
use crate::sim::allocation::{SPARE_BYTES, check_room_for};
use crate::stage::{SoloStage, Stage, StageCommand, StageReport};

/// A stage and its methods, with arguments checked as only JavaScript needs. Freeing this stops it.
#[wasm_bindgen]
pub struct FieldStage {
    stage: Rc<SoloStage>,
    report: Function,
}

#[wasm_bindgen]
impl FieldStage {
    /// `scope` is the window or the worker whose display sets the pace. `report` gets what the
    /// field's `FieldMount` should hear.
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: JsValue, scope: &Object, report: Function) -> Result<Self, Error> {
        check_room_for(SPARE_BYTES)?;
        let post = report.clone();
        let deliver = move |report| _ = post.call1(&JsValue::NULL, &wire::encode(&report));
        let stage = SoloStage::start(canvas.unchecked_into::<Canvas>(), scope, Box::new(deliver))?;
        Ok(Self { stage, report })
    }

    /// Follows a batch of a `FieldMount`'s commands, and only then draws.
    pub fn apply(&self, commands: Vec<Uint8Array>) {
        let decoded: Vec<Result<StageCommand, _>> = commands.iter().map(wire::decode).collect();
        if decoded.iter().any(Result::is_err) {
            _ = self.report.call1(&JsValue::NULL, &wire::encode(&StageReport::OutOfMemory));
        }
        self.stage.send(decoded.into_iter().flatten().collect());
    }

    /// The bodies, as a command that gives them to the stage of the element's next life.
    pub fn snapshot(&self) -> Result<Uint8Array, Error> {
        let bodies = self.stage.read(|field| field.world().arrangement().collect())?;
        Ok(wire::encode(&StageCommand::Field(Command::Arrange(bodies))))
    }

    pub fn step(&self, count: JsValue) -> Result<(), Error> {
        self.stage.step(values::step_count(&count)?)
    }

    #[wasm_bindgen(js_name = setBrush)]
    pub fn set_brush(&self, brush: JsValue) -> Result<(), Error> {
        self.stage.apply(values::brush(&brush)?)
    }

    #[wasm_bindgen(js_name = addBody)]
    pub fn add_body(&self, kind: JsValue, x: JsValue, y: JsValue) -> Result<u32, Error> {
        Ok(self.stage.add_body(values::body_kind(&kind)?, values::point(&x, &y)?)?.0)
    }

    #[wasm_bindgen(js_name = updateBody)]
    pub fn update_body(&self, id: JsValue, update: JsValue) -> Result<(), Error> {
        self.stage.apply(Command::UpdateBody(values::body_id(&id)?, values::body_update(&update)?))
    }

    #[wasm_bindgen(js_name = removeBody)]
    pub fn remove_body(&self, id: JsValue) -> Result<(), Error> {
        self.stage.apply(Command::RemoveBody(values::body_id(&id)?))
    }

    pub fn burst(&self, x: JsValue, y: JsValue, strength: JsValue) -> Result<(), Error> {
        self.stage.apply(values::burst(&x, &y, &strength)?)
    }

    pub fn stats(&self) -> Result<JsValue, Error> {
        Ok(values::stats(&self.stage.read(Field::stats)?))
    }

    pub fn positions(&self) -> Result<Float32Array, Error> {
        Ok(self.stage.read(|field| field.world().particles().positions())??.as_slice().into())
    }

    /// Fills the canvas with the whole field at its best.
    #[wasm_bindgen(js_name = drawWhole)]
    pub fn draw_whole(&self) -> Result<(), Error> {
        self.stage.update(Stage::draw_whole)
    }
}
