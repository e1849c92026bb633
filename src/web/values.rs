//! Values on their way to and from JavaScript.

use js_sys::{Array, JsString, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use crate::error::Error;
use crate::model::BodyUpdate;
use crate::options::Property;
use crate::scene::MAX_SCENE_BYTES;
use crate::sim::BodyId;
use crate::stats::{BodyStats, Stats};
use crate::text::{Named, quoted, rounded};

pub fn object(entries: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (key, value) in entries {
        _ = Reflect::set(&object, &JsValue::from_str(key), value);
    }
    object.into()
}

/// To four places, so that a force of 0.3 does not read as 0.30000001192092896.
pub fn number(value: f32) -> JsValue {
    rounded(value, 4).into()
}

pub fn stats(stats: &Stats) -> JsValue {
    object(&[
        ("particles", stats.particles.into()),
        ("consumed", (stats.consumed as f64).into()),
        ("steps", (stats.steps as f64).into()),
        ("timeScale", number(stats.time_scale)),
        ("width", number(stats.width)),
        ("height", number(stats.height)),
        ("tool", stats.tool.name().into()),
        ("theme", stats.theme.name().into()),
        ("force", number(stats.force)),
        ("bodies", bodies(&stats.bodies)),
    ])
}

pub fn bodies(bodies: &[BodyStats]) -> JsValue {
    let body = |body: &BodyStats| {
        object(&[
            ("id", body.id.0.into()),
            ("kind", body.kind.name().into()),
            ("x", number(body.x)),
            ("y", number(body.y)),
            ("mass", number(body.mass)),
            ("radius", number(body.radius)),
        ])
    };
    bodies.iter().map(body).collect::<Array>().into()
}

impl From<Property> for JsValue {
    fn from(property: Property) -> Self {
        match property {
            Property::Flag(on) => on.into(),
            Property::Number(number) => number.map_or(Self::NULL, Self::from),
            Property::Name(name) => name.into(),
        }
    }
}

/// Copies in no more of a string than it takes to tell that it is too long for any use.
pub fn text(value: &JsValue) -> Option<String> {
    Some(value.dyn_ref::<JsString>()?.slice(0, MAX_SCENE_BYTES as u32 + 1).into())
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        js_sys::Error::new(&error.to_string()).into()
    }
}

/// For a value that is of the wrong type, or is none of the names.
pub fn refuse(subject: &str, accepts: &str, value: &JsValue) -> Error {
    let found = match text(value) {
        Some(text) => format!("the text {}", quoted(&text)),
        None if value.is_undefined() => "missing".to_owned(),
        None if value.is_null() => "null".to_owned(),
        None => format!("of type {}", value.js_typeof().as_string().unwrap_or_default()),
    };
    Error::InvalidArgument(format!("{subject} must be {accepts}, but it is {found}."))
}

pub fn read_number(subject: &str, value: &JsValue) -> Result<f32, Error> {
    value
        .as_f64()
        .map(|number| number as f32)
        .ok_or_else(|| refuse(subject, "a finite number", value))
}

pub fn name<T: Named>(subject: &str, value: &JsValue) -> Result<T, Error> {
    text(value)
        .and_then(|text| T::from_name(&text))
        .ok_or_else(|| refuse(subject, &T::choices(), value))
}

pub fn body_id(value: &JsValue) -> Result<BodyId, Error> {
    let id = value.as_f64().filter(|&id| f64::from(id as u32) == id);
    id.map(|id| BodyId(id as u32))
        .ok_or_else(|| refuse("A body's id", "one that addBody() or stats() gave", value))
}

/// Other keys are passed over, so that a body from `stats()` can be changed and handed back.
pub fn body_update(update: &JsValue) -> Result<BodyUpdate, Error> {
    let get = |key: &str| {
        let value = Reflect::get(update, &key.into());
        let value = value.map_err(|_| refuse("An update", "{x, y, mass, grows}", update))?;
        Ok::<_, Error>(Some(value).filter(|value| !value.is_undefined()))
    };
    let number = |key| get(key)?.map(|value| read_number(key, &value)).transpose();
    let flag =
        |value: JsValue| value.as_bool().ok_or_else(|| refuse("grows", "true or false", &value));
    Ok(BodyUpdate {
        x: number("x")?,
        y: number("y")?,
        mass: number("mass")?,
        grows: get("grows")?.map(flag).transpose()?,
    })
}
