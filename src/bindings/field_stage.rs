//! The stage of a `<particle-field>`, which runs in the worker or on the page's thread.

use std::rc::Rc;

use js_sys::{Float32Array, Function, Object, Uint8Array};
use wasm_bindgen::prelude::*;

use super::{values, wire};
use crate::browser::render::Canvas;
use crate::browser::stage::{SoloStage, Stage, StageCommand, StageReport};
use crate::engine::field::{Command, Field};
use crate::engine::sim::allocation::{SPARE_BYTES, check_room_for};
use crate::interface::Error;

/// The side of a `<particle-field>` that simulates and draws the particles, usually in a worker. It
/// exposes a [`SoloStage`] to JavaScript, and checks the types of its methods' arguments. Freeing
/// this stops the stage.
#[wasm_bindgen]
pub struct FieldStage {
    /// The simulation, with its canvas and frame loop.
    stage: Rc<SoloStage>,
    /// The callback that sends an encoded report to the field's `FieldMount`.
    report: Function,
}

#[wasm_bindgen]
impl FieldStage {
    /// Starts the simulation and drawing of a field on `canvas`. `scope` is the window or worker
    /// that provides animation frames. `report` is called with each encoded report for the field's
    /// main-thread side, `FieldMount`.
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: JsValue, scope: &Object, report: Function) -> Result<Self, Error> {
        check_room_for(SPARE_BYTES)?;
        let post = report.clone();
        let deliver = move |report| _ = post.call1(&JsValue::NULL, &wire::encode(&report));
        let stage = SoloStage::start(canvas.unchecked_into::<Canvas>(), scope, Box::new(deliver))?;
        Ok(Self { stage, report })
    }

    /// Decodes and applies a batch of commands from the field's main-thread side, `FieldMount`, and
    /// only then draws.
    pub fn apply(&self, commands: Vec<Uint8Array>) {
        let decoded: Vec<Result<StageCommand, _>> = commands.iter().map(wire::decode).collect();
        if decoded.iter().any(Result::is_err) {
            _ = self.report.call1(&JsValue::NULL, &wire::encode(&StageReport::OutOfMemory));
        }
        self.stage.send(decoded.into_iter().flatten().collect());
    }

    /// Returns an encoded command that restores the current black holes and bubbles when the
    /// element is mounted again.
    pub fn snapshot(&self) -> Result<Uint8Array, Error> {
        let bodies = self.stage.read(|field| field.world().arrangement().collect())?;
        Ok(wire::encode(&StageCommand::Field(Command::Arrange(bodies))))
    }

    /// Immediately advances the simulation by `count` steps of 1/60 s, and draws the result. The
    /// default is one step.
    pub fn step(&self, count: JsValue) -> Result<(), Error> {
        self.stage.step(values::step_count(&count)?)
    }

    /// Places a scripted cursor, which acts on the particles as a pointer would, from
    /// `{x, y, pressed}`, or removes it for `null`.
    #[wasm_bindgen(js_name = setBrush)]
    pub fn set_brush(&self, brush: JsValue) -> Result<(), Error> {
        self.stage.apply(values::brush(&brush)?)
    }

    /// Adds a body (a black hole or a bubble) of the named kind at `x` and `y`, in CSS pixels, and
    /// returns its id.
    #[wasm_bindgen(js_name = addBody)]
    pub fn add_body(&self, kind: JsValue, x: JsValue, y: JsValue) -> Result<u32, Error> {
        Ok(self.stage.add_body(values::body_kind(&kind)?, values::point(&x, &y)?)?.0)
    }

    /// Changes the black hole or bubble with this `id`, from an object with any of `x`, `y`, `mass`
    /// and `grows`.
    #[wasm_bindgen(js_name = updateBody)]
    pub fn update_body(&self, id: JsValue, update: JsValue) -> Result<(), Error> {
        self.stage.apply(Command::UpdateBody(values::body_id(&id)?, values::body_update(&update)?))
    }

    /// Removes the black hole or bubble with this `id`.
    #[wasm_bindgen(js_name = removeBody)]
    pub fn remove_body(&self, id: JsValue) -> Result<(), Error> {
        self.stage.apply(Command::RemoveBody(values::body_id(&id)?))
    }

    /// Pushes the particles away from a point once. `strength` is from 0 to 10, and defaults to 1.
    pub fn burst(&self, x: JsValue, y: JsValue, strength: JsValue) -> Result<(), Error> {
        self.stage.apply(values::burst(&x, &y, &strength)?)
    }

    /// Returns the field's counters, settings and bodies (black holes and bubbles) as a plain
    /// object.
    pub fn stats(&self) -> Result<JsValue, Error> {
        Ok(values::stats(&self.stage.read(Field::stats)?))
    }

    /// Returns a copy of every particle's x and y, in CSS pixels.
    pub fn positions(&self) -> Result<Float32Array, Error> {
        Ok(self.stage.read(|field| field.world().particles().positions())??.as_slice().into())
    }

    /// Draws the whole field as a still frame at full quality, ready to be exported as a PNG.
    #[wasm_bindgen(js_name = drawWhole)]
    pub fn draw_whole(&self) -> Result<(), Error> {
        self.stage.update(Stage::draw_whole)
    }
}
