//! Values on their way to and from JavaScript.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::JsValue;

use crate::error::Error;
use crate::model::Status;
use crate::options::Options;
use crate::stats::{BodyStats, Stats};
use crate::text::{Named, quoted};

pub fn object(entries: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (key, value) in entries {
        _ = Reflect::set(&object, &JsValue::from_str(key), value);
    }
    object.into()
}

/// To four places, so that a force of 0.3 does not read as 0.30000001192092896.
pub fn number(value: f32) -> JsValue {
    ((f64::from(value) * 1e4).round() / 1e4).into()
}

pub fn stats(stats: &Stats) -> JsValue {
    object(&[
        ("particles", stats.particles.into()),
        ("consumed", (stats.consumed as f64).into()),
        ("steps", (stats.steps as f64).into()),
        ("timeScale", number(stats.time_scale)),
        ("tool", stats.tool.name().into()),
        ("theme", stats.theme.name().into()),
        ("force", number(stats.force)),
        ("bodies", bodies(&stats.bodies)),
    ])
}

pub fn bodies(bodies: &[BodyStats]) -> JsValue {
    let body = |body: &BodyStats| {
        object(&[
            ("kind", body.kind.name().into()),
            ("x", number(body.x)),
            ("y", number(body.y)),
            ("mass", number(body.mass)),
            ("radius", number(body.radius)),
        ])
    };
    bodies.iter().map(body).collect::<Array>().into()
}

/// The present value of an option, for the property of that name.
pub fn option(name: &str, options: &Options, status: &Status) -> JsValue {
    match name {
        "particles" => options.recipe(None).particles.map_or(JsValue::NULL, Into::into),
        "max-particles" => options.limit().into(),
        "tool" => status.tool.name().into(),
        "theme" => status.theme.name().into(),
        "force" => number(status.force),
        "seed" => options.seed.map_or(JsValue::NULL, |seed| (seed as f64).into()),
        "paused" => options.paused.into(),
        "muted" => options.muted.into(),
        "autofocus" => options.autofocus.into(),
        "transparent" => options.transparent.into(),
        "hud" => options.hud.name().into(),
        "input" => options.input.name().into(),
        "touch" => options.touch.name().into(),
        "renderer" => options.renderer.name().into(),
        _ => JsValue::UNDEFINED,
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        js_sys::Error::new(&error.to_string()).into()
    }
}

pub fn invalid(subject: &str, accepts: &str) -> Error {
    Error::InvalidArgument(format!("{subject} must be {accepts}."))
}

/// Anything but a number becomes NaN, which every operation refuses by name.
pub fn coordinate(value: &JsValue) -> f32 {
    value.as_f64().unwrap_or(f64::NAN) as f32
}

pub fn name<T: Named>(subject: &str, value: &JsValue) -> Result<T, Error> {
    let text = value.as_string();
    text.as_deref().and_then(T::from_name).ok_or_else(|| {
        let found = text.map(|text| format!(", not {}", quoted(&text))).unwrap_or_default();
        invalid(subject, &(T::choices() + &found))
    })
}
