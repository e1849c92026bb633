//! JSON to a [`Scene`]: lenient about form, strict about meaning.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use super::{MAX_SEED, Scene, SceneError, VERSION};
use crate::sim::{FORCE_RANGE, MASS_RANGE, MAX_BODIES, Placement, Vec2};
use crate::text::{Named, decimal, parse_number, quoted};

pub fn read(text: &str) -> Result<Scene, SceneError> {
    let json: Value = serde_json::from_str(text).map_err(|error| {
        if error.is_eof() { SceneError::Incomplete } else { SceneError::NotJson(error.to_string()) }
    })?;
    let scene = Object::new(&json, "The scene".to_owned())?;

    // First, as a newer format may give any other key a new meaning.
    let version = scene
        .required("version", Field::whole(1.0..=f64::INFINITY, "a whole number from 1"))?
        as u32;
    if version > VERSION {
        return Err(SceneError::NewerVersion(version));
    }
    let bodies = scene.optional("bodies", Field::list())?.unwrap_or_default();
    if bodies.len() > MAX_BODIES {
        return Err(SceneError::TooManyBodies(bodies.len()));
    }
    let seeds = -MAX_SEED as f64..=MAX_SEED as f64;
    Ok(Scene {
        seed: scene
            .optional("seed", Field::whole(seeds, "a whole number within ±(2^53 − 1)"))?
            .map(|seed| seed as i64),
        particles: scene
            .optional("particles", Field::whole(0.0..=f64::INFINITY, "a whole number from 0"))?
            .map(|count| count as usize),
        theme: scene.optional("theme", Field::name())?,
        tool: scene.optional("tool", Field::name())?,
        force: scene.optional("force", Field::within(FORCE_RANGE, "a number from 0.1 to 3"))?,
        bodies: bodies
            .iter()
            .zip(1..)
            .map(|(body, nth)| read_body(body, nth))
            .collect::<Result<_, _>>()?,
    })
}

fn read_body(json: &Value, nth: usize) -> Result<Placement, SceneError> {
    let body = Object::new(json, format!("Body {nth}"))?;
    let fraction =
        |key| body.required(key, Field::within(0.0..=1.0, "a fraction of the field, from 0 to 1"));
    Ok(Placement {
        kind: body.required("kind", Field::name())?,
        fraction: Vec2::new(fraction("x")?, fraction("y")?),
        mass: body
            .optional("mass", Field::within(MASS_RANGE, "a number from 0.1 to 3.2"))?
            .unwrap_or(1.0),
    })
}

/// A JSON object whose keys match in any letter case.
struct Object<'a> {
    entries: &'a Map<String, Value>,
    /// What to call it in a message.
    title: String,
}

impl<'a> Object<'a> {
    fn new(json: &'a Value, title: String) -> Result<Self, SceneError> {
        match json {
            Value::Object(entries) => Ok(Self { entries, title }),
            _ => Err(SceneError::invalid(&title, "a JSON object", &describe(json))),
        }
    }

    fn optional<T>(&self, key: &str, field: Field<'a, T>) -> Result<Option<T>, SceneError> {
        let read = |json| {
            (field.read)(json).ok_or_else(|| self.refuse(key, &field.accepts, &describe(json)))
        };
        self.get(key)?.map(read).transpose()
    }

    fn required<T>(&self, key: &str, field: Field<'a, T>) -> Result<T, SceneError> {
        let missing = self.refuse(key, &field.accepts, "missing");
        self.optional(key, field)?.ok_or(missing)
    }

    fn get(&self, key: &str) -> Result<Option<&'a Value>, SceneError> {
        let named = self.entries.iter().filter(|(name, _)| name.trim().eq_ignore_ascii_case(key));
        let mut values = named.map(|(_, json)| json).filter(|json| !json.is_null());
        match (values.next(), values.next()) {
            (_, Some(_)) => Err(self.refuse(key, "given once", "given twice")),
            (only, None) => Ok(only),
        }
    }

    fn refuse(&self, key: &str, accepts: &str, found: &str) -> SceneError {
        SceneError::invalid(&format!("{}'s \"{key}\"", self.title), accepts, found)
    }
}

/// How to read one value, and how to say what it accepts.
struct Field<'a, T> {
    read: Box<dyn Fn(&'a Value) -> Option<T>>,
    accepts: String,
}

impl<'a> Field<'a, &'a [Value]> {
    fn list() -> Self {
        Self {
            read: Box::new(|json| json.as_array().map(Vec::as_slice)),
            accepts: "a list".to_owned(),
        }
    }
}

impl<T: Named> Field<'_, T> {
    fn name() -> Self {
        Self { read: Box::new(|json| T::from_name(json.as_str()?)), accepts: T::choices() }
    }
}

impl Field<'_, f64> {
    fn whole(range: RangeInclusive<f64>, accepts: &str) -> Self {
        let read = move |json| {
            number(json).filter(|number| number.fract() == 0.0 && range.contains(number))
        };
        Self { read: Box::new(read), accepts: accepts.to_owned() }
    }
}

impl Field<'_, f32> {
    fn within(range: RangeInclusive<f32>, accepts: &str) -> Self {
        let read = move |json| {
            number(json).map(|number| number as f32).filter(|number| range.contains(number))
        };
        Self { read: Box::new(read), accepts: accepts.to_owned() }
    }
}

/// A number, in quotes or not.
fn number(json: &Value) -> Option<f64> {
    json.as_f64().or_else(|| parse_number(json.as_str()?))
}

fn describe(json: &Value) -> String {
    match json {
        Value::String(text) => quoted(text),
        // JSON's own printer would bring a float formatter into the wasm.
        Value::Number(number) => match number.as_f64().unwrap_or_default() {
            huge if huge.abs() >= 1e5 => "out of range".to_owned(),
            negative if negative < 0.0 => format!("-{}", decimal(-negative as f32, 4)),
            number => decimal(number as f32, 4),
        },
        Value::Bool(flag) => flag.to_string(),
        Value::Array(_) => "a list".to_owned(),
        Value::Object(_) => "an object".to_owned(),
        Value::Null => "null".to_owned(),
    }
}
