//! Turns a [`HostEvent`] into the name and detail of a DOM event.

use js_sys::Function;
use wasm_bindgen::JsValue;

use super::values;
use crate::browser::{call_back, object};
use crate::interface::{Error, EventName, HostEvent, Setting, StatusChange};

/// Calls `listener` with the event's name and detail. A [`StatusChange`] is for the element's own
/// script, which does not dispatch it.
pub fn emit(listener: &Function, event: HostEvent) {
    let with = |name: EventName, key, value| (name.name(), object(&[(key, value)]));
    let failure = |error: Error, is_fatal: bool| {
        (EventName::Error.name(), object(&[("error", error.into()), ("fatal", is_fatal.into())]))
    };
    let (name, detail) = match event {
        HostEvent::Ready => (EventName::Ready.name(), JsValue::NULL),
        HostEvent::ShapeFormed => (EventName::ShapeFormed.name(), JsValue::NULL),
        HostEvent::Settled => (EventName::Settled.name(), JsValue::NULL),
        HostEvent::Changed(setting) => match setting {
            Setting::Tool(tool) => with(EventName::ToolChange, "tool", tool.name().into()),
            Setting::Theme(theme) => with(EventName::ThemeChange, "theme", theme.name().into()),
            Setting::Force(force) => with(EventName::ForceChange, "force", values::number(force)),
            Setting::Paused(paused) => with(EventName::PauseChange, "paused", paused.into()),
            Setting::Muted(muted) => with(EventName::MuteChange, "muted", muted.into()),
        },
        HostEvent::Bodies(bodies) => with(EventName::BodyChange, "bodies", values::bodies(&bodies)),
        HostEvent::Error(error) => failure(error, false),
        HostEvent::CannotStart(error) => failure(error, true),
        HostEvent::Status(StatusChange::Showing) => ("showing", JsValue::NULL),
        HostEvent::Status(StatusChange::Shape(state)) => {
            ("shape", state.map(|state| state.name()).into())
        }
        HostEvent::Status(StatusChange::Run(_)) => return,
    };
    call_back(listener, &[name.into(), detail]);
}
