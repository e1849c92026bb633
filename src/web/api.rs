use js_sys::{Float32Array, Promise, Reflect};
use wasm_bindgen::prelude::*;

use super::values::{self, read_number, refuse};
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
        let number = if count.is_undefined() { Some(1.0) } else { count.as_f64() };
        let number = number.ok_or_else(|| refuse("The step count", "a number", &count))?;
        // A number that is no count gets the same message as one that is too large.
        self.0.step(if number >= 0.0 && number.fract() == 0.0 {
            number as usize
        } else {
            usize::MAX
        })
    }

    #[wasm_bindgen(js_name = setBrush)]
    pub fn set_brush(&self, brush: JsValue) -> Result<(), Error> {
        if brush.is_null_or_undefined() {
            return self.0.set_brush(None);
        }
        let get = |key: &str| {
            Reflect::get(&brush, &key.into())
                .map_err(|_| refuse("A brush", "{x, y, pressed} or null", &brush))
        };
        let make = if get("pressed")?.is_truthy() { Brush::pressed } else { Brush::hovering };
        self.0.set_brush(Some(make(read_number("x", &get("x")?)?, read_number("y", &get("y")?)?)))
    }

    #[wasm_bindgen(js_name = addBody)]
    pub fn add_body(&self, kind: JsValue, x: JsValue, y: JsValue) -> Result<u32, Error> {
        let kind = values::name("A body's kind", &kind)?;
        Ok(self.0.create_body(kind, read_number("x", &x)?, read_number("y", &y)?)?.0)
    }

    #[wasm_bindgen(js_name = updateBody)]
    pub fn update_body(&self, id: JsValue, update: JsValue) -> Result<(), Error> {
        self.0.update_body(values::body_id(&id)?, values::body_update(&update)?)
    }

    #[wasm_bindgen(js_name = removeBody)]
    pub fn remove_body(&self, id: JsValue) -> Result<(), Error> {
        self.0.remove_body(values::body_id(&id)?)
    }

    pub fn burst(&self, x: JsValue, y: JsValue, strength: JsValue) -> Result<(), Error> {
        let strength = if strength.is_undefined() {
            1.0
        } else {
            read_number("A burst's strength", &strength)?
        };
        self.0.burst(read_number("x", &x)?, read_number("y", &y)?, strength)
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
    pub fn load_scene(&self, scene: JsValue) -> Result<(), Error> {
        let text = values::text(&scene)
            .ok_or_else(|| refuse("A scene", "text: JSON, or a preset's name", &scene))?;
        self.0.load_scene(text.parse::<Scene>()?)
    }
}
