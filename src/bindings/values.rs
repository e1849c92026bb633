//! Converts values to and from JavaScript, and checks the types of arguments.

use js_sys::{Array, JsString, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use crate::browser::warn;
use crate::config::options::Property;
use crate::config::scene::MAX_SCENE_BYTES;
use crate::engine::field::Command;
use crate::engine::sim::allocation::check_room_for;
use crate::engine::sim::{BodyId, BodyKind, Vec2};
use crate::interface::{BodyStats, BodyUpdate, Error, Stats};
use crate::tables::labels::{Label, Labels};
use crate::tables::text::{Named, quoted, rounded};

/// Builds a plain JavaScript object from keys and values.
pub fn object(entries: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (key, value) in entries {
        _ = Reflect::set(&object, &JsValue::from_str(key), value);
    }
    object.into()
}

/// Converts `value` to a JavaScript number with four decimal places, so that a force of 0.3 does
/// not read as 0.30000001192092896.
pub fn number(value: f32) -> JsValue {
    rounded(value, 4).into()
}

/// Converts `stats` to the object that the JavaScript `stats()` method returns.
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

/// Converts a list of black holes and bubbles to a JavaScript array of plain objects.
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

/// Reads a JavaScript string, or returns `None` for another type. It copies only enough of a huge
/// string to show that it exceeds [`MAX_SCENE_BYTES`].
pub fn text(value: &JsValue) -> Option<String> {
    Some(value.dyn_ref::<JsString>()?.slice(0, MAX_SCENE_BYTES as u32 + 1).into())
}

/// Reads the text of the attribute `name`. Text that is too long to hold counts as absent, and logs
/// a warning.
pub fn attribute(name: &str, value: &JsValue) -> Option<String> {
    /// The longest accepted attribute, in megabytes. It is enough for a photograph as a `data:`
    /// URL.
    const MOST_MEGABYTES: usize = 16;
    /// The number of copies of an option's text to check memory for. The text is cloned a few
    /// times, and a failed clone would abort.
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

/// Builds the error for a `value` of the wrong type, or an unknown name. `subject` names the
/// argument, and `accepts` describes its valid values.
pub fn invalid_argument(subject: &str, accepts: &str, value: &JsValue) -> Error {
    let found = match text(value) {
        Some(text) => format!("the text {}", quoted(&text)),
        None if value.is_undefined() => "missing".to_owned(),
        None if value.is_null() => "null".to_owned(),
        None => format!("of type {}", value.js_typeof().as_string().unwrap_or_default()),
    };
    Error::InvalidArgument(format!("{subject} must be {accepts}, but it is {found}."))
}

/// Reads a JavaScript number, without checking its range. `subject` names it in the error.
fn read_number(subject: &str, value: &JsValue) -> Result<f32, Error> {
    value
        .as_f64()
        .map(|number| number as f32)
        .ok_or_else(|| invalid_argument(subject, "a finite number", value))
}

/// Reads two JavaScript numbers as a point.
pub fn point(x: &JsValue, y: &JsValue) -> Result<Vec2, Error> {
    Ok(Vec2::new(read_number("x", x)?, read_number("y", y)?))
}

/// Reads how many simulation steps JavaScript's `step()` should run, which defaults to 1.
pub fn step_count(count: &JsValue) -> Result<usize, Error> {
    let number = if count.is_undefined() { Some(1.0) } else { count.as_f64() };
    let number = number.ok_or_else(|| invalid_argument("The step count", "a number", count))?;
    // A negative or fractional number becomes too large, so that it gets the same error message.
    Ok(if number >= 0.0 && number.fract() == 0.0 { number as usize } else { usize::MAX })
}

/// Converts the argument of `setBrush()`, `{x, y, pressed}` or `null`, to the command that places
/// or removes the scripted cursor.
pub fn brush(brush: &JsValue) -> Result<Command, Error> {
    if brush.is_null_or_undefined() {
        return Ok(Command::SetBrush(None));
    }
    let get = |key: &str| {
        Reflect::get(brush, &key.into())
            .map_err(|_| invalid_argument("A brush", "{x, y, pressed} or null", brush))
    };
    Ok(Command::SetBrush(Some((point(&get("x")?, &get("y")?)?, get("pressed")?.is_truthy()))))
}

/// Converts the arguments of `burst()` to the command that pushes the particles away from a point
/// once. `strength` defaults to 1.
pub fn burst(x: &JsValue, y: &JsValue, strength: &JsValue) -> Result<Command, Error> {
    let strength =
        if strength.is_undefined() { 1.0 } else { read_number("A burst's strength", strength)? };
    Ok(Command::Burst(point(x, y)?, strength))
}

/// Reads a kind of body (a black hole or a bubble) from its name in JavaScript.
pub fn body_kind(value: &JsValue) -> Result<BodyKind, Error> {
    text(value)
        .and_then(|text| BodyKind::from_name(&text))
        .ok_or_else(|| invalid_argument("A body's kind", &BodyKind::choices(), value))
}

/// Reads the id of a black hole or bubble, which must be a whole number that fits a `u32`.
pub fn body_id(value: &JsValue) -> Result<BodyId, Error> {
    let id = value.as_f64().filter(|&id| f64::from(id as u32) == id);
    id.map(|id| BodyId(id as u32))
        .ok_or_else(|| invalid_argument("A body's id", "one that addBody() or stats() gave", value))
}

/// Reads a change to a black hole or bubble from `{x, y, mass, grows}`, in which every key is
/// optional. Other keys are ignored, so that a body from `stats()` can be changed and passed back.
pub fn body_update(update: &JsValue) -> Result<BodyUpdate, Error> {
    let get = |key: &str| {
        let value = Reflect::get(update, &key.into());
        let value =
            value.map_err(|_| invalid_argument("An update", "{x, y, mass, grows}", update))?;
        Ok::<_, Error>(Some(value).filter(|value| !value.is_undefined()))
    };
    let number = |key| get(key)?.map(|value| read_number(key, &value)).transpose();
    let flag = |value: JsValue| {
        value.as_bool().ok_or_else(|| invalid_argument("grows", "true or false", &value))
    };
    Ok(BodyUpdate {
        x: number("x")?,
        y: number("y")?,
        mass: number("mass")?,
        grows: get("grows")?.map(flag).transpose()?,
    })
}

/// Reads the host's own wording from an object such as `{ mute: "Muet" }`, whose keys are the names
/// of [`Label`]'s variants in any letter case. An invalid entry is skipped with a warning.
pub fn labels(wording: &Object) -> Labels {
    let mut labels = Labels::default();
    for key in Object::keys(wording).iter() {
        let text = Reflect::get(wording, &key).ok().and_then(|text| text.as_string());
        let key = key.as_string().unwrap_or_default();
        let label = Label::ALL.iter().find(|label| format!("{label:?}").eq_ignore_ascii_case(&key));
        match (label, text) {
            (Some(&label), Some(text)) => labels = labels.with(label, text),
            (Some(_), None) => warn(&format!("Label {} must be text.", quoted(&key))),
            (None, _) => warn(&format!("There is no label called {}.", quoted(&key))),
        }
    }
    labels
}

/// Builds the detail of an `error` event. `fatal` is true if the element cannot run.
pub fn failure(error: Error, fatal: bool) -> JsValue {
    object(&[("error", error.into()), ("fatal", fatal.into())])
}
