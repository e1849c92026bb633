//! Converts values to and from JavaScript, and checks the types of arguments.

use js_sys::{Array, JsString, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use crate::browser::{object, warn};
use crate::config::options::Property;
use crate::config::scene::MAX_SCENE_BYTES;
use crate::engine::sim::allocation::check_room_for;
use crate::interface::{BodyStats, Error, Stats};
use crate::tables::labels::{Label, Labels};
use crate::tables::text::{quoted, rounded};

/// Rounds, so that a force of 0.3 does not read as 0.30000001192092896.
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

/// Copies only enough of a huge string to show that it exceeds [`MAX_SCENE_BYTES`].
pub fn text(value: &JsValue) -> Option<String> {
    Some(value.dyn_ref::<JsString>()?.slice(0, MAX_SCENE_BYTES as u32 + 1).into())
}

/// Text that is too long to hold counts as absent, with a warning.
pub fn attribute(name: &str, value: &JsValue) -> Option<String> {
    /// Enough for a photograph as a `data:` URL.
    const MOST_MEGABYTES: usize = 16;
    /// The text is cloned a few times, and a failed clone would abort.
    const COPIES: usize = 8;
    let text = value.dyn_ref::<JsString>()?;
    let length = text.length() as usize;
    let problem = if length > MOST_MEGABYTES << 20 {
        format!("is over {MOST_MEGABYTES} MB")
    } else if check_room_for(COPIES * length).is_err() {
        "is too long for the memory that is left".to_owned()
    } else {
        return Some(text.into());
    };
    warn(&format!("Option \"{name}\" {problem}, so it has its default."));
    None
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        js_sys::Error::new(&error.to_string()).into()
    }
}

pub fn invalid_argument(subject: &str, accepts: &str, value: &JsValue) -> Error {
    let found = match text(value) {
        Some(text) => format!("the text {}", quoted(&text)),
        None if value.is_undefined() => "missing".to_owned(),
        None if value.is_null() => "null".to_owned(),
        None => format!("of type {}", value.js_typeof().as_string().unwrap_or_default()),
    };
    Error::InvalidArgument(format!("{subject} must be {accepts}, but it is {found}."))
}

/// Reads an object such as `{ mute: "Muet" }`, whose keys name a [`Label`] in any letter case.
pub fn labels(wording: &Object) -> Labels {
    let mut labels = Labels::default();
    for key in Object::keys(wording).iter() {
        let text = Reflect::get(wording, &key).ok().and_then(|text| text.as_string());
        let key = key.as_string().unwrap_or_default();
        let label = Label::NAMES
            .split(' ')
            .zip(Label::ALL)
            .find(|(name, _)| name.eq_ignore_ascii_case(&key));
        match (label, text) {
            (Some((_, &label)), Some(text)) => labels = labels.with(label, text),
            (Some(_), None) => warn(&format!("Label {} must be text.", quoted(&key))),
            (None, _) => warn(&format!("There is no label called {}.", quoted(&key))),
        }
    }
    labels
}
