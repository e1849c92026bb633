//! The sandbox's methods, as exported to JavaScript.

use js_sys::{Float32Array, Promise};
use wasm_bindgen::prelude::*;

use super::values::{self, invalid_argument};
use crate::config::scene::Scene;
use crate::interface::Error;
use crate::ui::SandboxHandle;

/// Exposes the methods of a [`SandboxHandle`] to JavaScript, and checks the types of their
/// arguments.
#[wasm_bindgen]
pub struct Api(SandboxHandle);

impl From<SandboxHandle> for Api {
    fn from(handle: SandboxHandle) -> Self {
        Self(handle)
    }
}

#[wasm_bindgen]
impl Api {
    /// Starts or resumes the particles, even if the visitor prefers reduced motion.
    pub fn play(&self) -> Result<(), Error> {
        self.0.play()
    }

    /// Pauses the particles.
    pub fn pause(&self) -> Result<(), Error> {
        self.0.pause()
    }

    /// Restarts the sandbox as its options describe it. The tool, theme and force keep their
    /// current values.
    pub fn reset(&self) -> Result<(), Error> {
        self.0.reset()
    }

    /// Undoes the last edit, reset or scene load, if there is one.
    pub fn undo(&self) -> Result<(), Error> {
        self.0.undo()
    }

    /// Redoes the last change that was undone, if there is one.
    pub fn redo(&self) -> Result<(), Error> {
        self.0.redo()
    }

    /// Immediately advances the simulation by `count` steps of 1/60 s, and draws the result. The
    /// default is one step.
    pub fn step(&self, count: JsValue) -> Result<(), Error> {
        self.0.step(values::step_count(&count)?)
    }

    /// Places a scripted cursor, which acts on the particles as a pointer would, from
    /// `{x, y, pressed}`, or removes it for `null`.
    #[wasm_bindgen(js_name = setBrush)]
    pub fn set_brush(&self, brush: JsValue) -> Result<(), Error> {
        self.0.session()?.forward(values::brush(&brush)?)
    }

    /// Adds a body (a black hole or a bubble) of the named kind at `x` and `y`, in CSS pixels, and
    /// returns its id.
    #[wasm_bindgen(js_name = addBody)]
    pub fn add_body(&self, kind: JsValue, x: JsValue, y: JsValue) -> Result<u32, Error> {
        let (kind, at) = (values::body_kind(&kind)?, values::point(&x, &y)?);
        Ok(self.0.create_body(kind, at.x, at.y)?.0)
    }

    /// Changes the black hole or bubble with this `id`, from an object with any of `x`, `y`, `mass`
    /// and `grows`.
    #[wasm_bindgen(js_name = updateBody)]
    pub fn update_body(&self, id: JsValue, update: JsValue) -> Result<(), Error> {
        self.0.update_body(values::body_id(&id)?, values::body_update(&update)?)
    }

    /// Removes the black hole or bubble with this `id`.
    #[wasm_bindgen(js_name = removeBody)]
    pub fn remove_body(&self, id: JsValue) -> Result<(), Error> {
        self.0.remove_body(values::body_id(&id)?)
    }

    /// Pushes the particles away from a point once. `strength` is from 0 to 10, and defaults to 1.
    pub fn burst(&self, x: JsValue, y: JsValue, strength: JsValue) -> Result<(), Error> {
        self.0.session()?.forward(values::burst(&x, &y, &strength)?)
    }

    /// Removes every black hole and bubble.
    #[wasm_bindgen(js_name = clearBodies)]
    pub fn clear_bodies(&self) -> Result<(), Error> {
        self.0.clear_bodies()
    }

    /// Returns the field's counters, settings and bodies (black holes and bubbles) as a plain
    /// object.
    pub fn stats(&self) -> Result<JsValue, Error> {
        Ok(values::stats(&self.0.stats()?))
    }

    /// Returns a copy of every particle's x and y, in CSS pixels.
    pub fn positions(&self) -> Result<Float32Array, Error> {
        Ok(self.0.positions()?.as_slice().into())
    }

    /// Returns a promise of a PNG of the field, as a `Blob`.
    #[wasm_bindgen(js_name = toBlob)]
    pub fn to_blob(&self) -> Result<Promise, Error> {
        self.0.session()?.encode_png()
    }

    /// Returns the current scene (the black holes and bubbles, with the settings) as JSON text,
    /// which `loadScene` accepts.
    #[wasm_bindgen(js_name = exportScene)]
    pub fn export_scene(&self) -> Result<String, Error> {
        Ok(self.0.export_scene()?.to_string())
    }

    /// Restarts the sandbox from a scene (a layout of black holes and bubbles, with its settings),
    /// given as JSON text or a built-in scene's name.
    #[wasm_bindgen(js_name = loadScene)]
    pub fn load_scene(&self, scene: JsValue) -> Result<(), Error> {
        let text = values::text(&scene)
            .ok_or_else(|| invalid_argument("A scene", "text: JSON, or a preset's name", &scene))?;
        self.0.load_scene(text.parse::<Scene>()?)
    }
}
