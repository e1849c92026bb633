use js_sys::{Float32Array, Promise, Reflect};
use wasm_bindgen::prelude::*;

use super::values::{self, coordinate, invalid};
use crate::error::Error;
use crate::scene::Scene;
use crate::ui::{Brush, SandboxHandle};

/// A handle's operations, with arguments checked as only JavaScript needs.
#[wasm_bindgen]
pub struct Api(SandboxHandle);

impl From<SandboxHandle> for Api {
    fn from(handle: SandboxHandle) -> Self {
        Self(handle)
    }
}

#[wasm_bindgen]
impl Api {
    pub fn play(&self) -> Result<(), Error> {
        self.0.play()
    }

    pub fn pause(&self) -> Result<(), Error> {
        self.0.pause()
    }

    pub fn reset(&self) -> Result<(), Error> {
        self.0.reset()
    }

    pub fn undo(&self) -> Result<(), Error> {
        self.0.undo()
    }

    pub fn redo(&self) -> Result<(), Error> {
        self.0.redo()
    }

    pub fn step(&self, count: JsValue) -> Result<(), Error> {
        let count = if count.is_undefined() { Some(1.0) } else { count.as_f64() };
        // What is no count at all gets the same message as one that is too large.
        let whole = count.filter(|&count| count >= 0.0 && count.fract() == 0.0);
        self.0.step(whole.map_or(usize::MAX, |count| count as usize))
    }

    #[wasm_bindgen(js_name = setBrush)]
    pub fn set_brush(&self, brush: JsValue) -> Result<(), Error> {
        if brush.is_null_or_undefined() {
            return self.0.set_brush(None);
        }
        let get = |key: &str| {
            Reflect::get(&brush, &key.into())
                .map_err(|_| invalid("A brush", "{x, y, pressed} or null"))
        };
        let make = if get("pressed")?.is_truthy() { Brush::pressed } else { Brush::hovering };
        self.0.set_brush(Some(make(coordinate(&get("x")?), coordinate(&get("y")?))))
    }

    #[wasm_bindgen(js_name = addBody)]
    pub fn add_body(&self, kind: JsValue, x: JsValue, y: JsValue) -> Result<(), Error> {
        self.0.add_body(values::name("A body's kind", &kind)?, coordinate(&x), coordinate(&y))
    }

    #[wasm_bindgen(js_name = clearBodies)]
    pub fn clear_bodies(&self) -> Result<(), Error> {
        self.0.clear_bodies()
    }

    pub fn stats(&self) -> Result<JsValue, Error> {
        Ok(values::stats(&self.0.stats()?))
    }

    pub fn positions(&self) -> Result<Float32Array, Error> {
        Ok(self.0.positions()?.as_slice().into())
    }

    #[wasm_bindgen(js_name = toBlob)]
    pub fn to_blob(&self) -> Result<Promise, Error> {
        self.0.session()?.encode_picture()
    }

    #[wasm_bindgen(js_name = exportScene)]
    pub fn export_scene(&self) -> Result<String, Error> {
        Ok(self.0.export_scene()?.to_string())
    }

    #[wasm_bindgen(js_name = loadScene)]
    pub fn load_scene(&self, text: JsValue) -> Result<(), Error> {
        let text =
            text.as_string().ok_or_else(|| invalid("A scene", "text: JSON, or a preset's name"))?;
        self.0.load_scene(text.parse::<Scene>()?)
    }
}
