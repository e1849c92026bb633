//! The methods of a sandbox in JavaScript: its own, and those of every component.

use js_sys::Array;
use wasm_bindgen::JsValue;

use super::methods::{read_call, reply_value};
use super::values::{self, invalid_argument};
use crate::config::scene::Scene;
use crate::host::Component;
use crate::interface::Error;
use crate::tables::text::{Named, named_enum};
use crate::ui::SandboxHandle;

named_enum! {
    pub enum SandboxMethod {
        Reset = "reset",
        Undo = "undo",
        Redo = "redo",
        ClearBodies = "clearBodies",
        ExportScene = "exportScene",
        LoadScene = "loadScene",
    }
}

pub fn call(handle: SandboxHandle, name: &str, arguments: &Array) -> Result<JsValue, Error> {
    let Some(method) = SandboxMethod::from_name(name) else {
        let call = read_call(name, arguments)?;
        return handle.slot.get()?.call(call).map(reply_value);
    };
    match method {
        SandboxMethod::Reset => handle.reset()?,
        SandboxMethod::Undo => handle.undo()?,
        SandboxMethod::Redo => handle.redo()?,
        SandboxMethod::ClearBodies => handle.clear_bodies()?,
        SandboxMethod::ExportScene => return Ok(handle.export_scene()?.to_string().into()),
        SandboxMethod::LoadScene => {
            let scene = arguments.get(0);
            let text = values::text(&scene).ok_or_else(|| {
                invalid_argument("A scene", "text: JSON, or a preset's name", &scene)
            })?;
            handle.load_scene(text.parse::<Scene>()?)?;
        }
    }
    Ok(JsValue::UNDEFINED)
}
