use js_sys::{Float32Array, Promise};
use wasm_bindgen::prelude::*;

use super::values::{self, refuse};
use crate::error::Error;
use crate::scene::Scene;
use crate::ui::SandboxHandle;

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
        self.0.step(values::step_count(&count)?)
    }

    #[wasm_bindgen(js_name = setBrush)]
    pub fn set_brush(&self, brush: JsValue) -> Result<(), Error> {
        self.0.session()?.forward(values::brush(&brush)?)
    }

    #[wasm_bindgen(js_name = addBody)]
    pub fn add_body(&self, kind: JsValue, x: JsValue, y: JsValue) -> Result<u32, Error> {
        let (kind, at) = (values::body_kind(&kind)?, values::point(&x, &y)?);
        Ok(self.0.create_body(kind, at.x, at.y)?.0)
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
        self.0.session()?.forward(values::burst(&x, &y, &strength)?)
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
        self.0.session()?.encode_png()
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
