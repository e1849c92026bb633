//! Parses JSON into a [`Scene`]. Letter case and quoted numbers are tolerated, but a value that is
//! out of range is an error.

use serde_json::value::RawValue;

use super::object::Object;
use super::{MAX_SEED, Scene, UnknownKeys, syntax};
use crate::engine::sim::{FASTEST_WIND, FORCE_RANGE, MASS_RANGE, MAX_BODIES, Placement, Vec2};
use crate::interface::{SCENE_VERSION, SceneError};
use crate::tables::shape_text::shape_text;

/// `read` relies on `version` being first.
const SCENE_KEYS: [&str; 10] = [
    "version",
    "seed",
    "particles",
    "theme",
    "tool",
    "force",
    "shapeText",
    "wind",
    "fluid",
    "bodies",
];
const BODY_KEYS: [&str; 5] = ["kind", "x", "y", "mass", "grows"];

pub fn read(text: &str) -> Result<Scene, SceneError> {
    let json = serde_json::from_str(text).map_err(|error| syntax::explain(text, &error))?;
    let scene = Object::new(json, "The scene".to_owned())?;
    let mut unknown_keys = UnknownKeys::default();
    unknown_keys.record(scene.keys(), &SCENE_KEYS);

    let version =
        scene.whole_number("version", 1.0..=f64::INFINITY, "a whole number from 1").required();
    // The version is checked first, because a newer format may change the meaning of any other key.
    if let Ok(newer) = version
        && newer > f64::from(SCENE_VERSION)
    {
        return Err(SceneError::NewerVersion(newer as u32));
    }
    // Many programs write JSON with a "version" key. Without this check, their files would load as
    // empty scenes.
    let contents = &SCENE_KEYS[1..];
    if let Some(keys) = unknown_keys.list()
        && !contents.iter().any(|key| scene.has(key))
    {
        let expected = contents.join(", ");
        return Err(SceneError::Invalid(format!(
            "This is not a scene: it has {keys}, and none of {expected}."
        )));
    }
    version?;

    let bodies = scene.list("bodies").optional()?.unwrap_or_default();
    if bodies.len() > MAX_BODIES {
        return Err(SceneError::TooManyBodies(bodies.len()));
    }
    let seeds = -MAX_SEED as f64..=MAX_SEED as f64;
    let seed = scene.whole_number("seed", seeds, "a whole number within ±(2^53 − 1)");
    let count =
        scene.whole_number("particles", 0.0..=f64::INFINITY, "a whole number with no separators");
    Ok(Scene {
        seed: seed.optional()?.map(|seed| seed as i64),
        particles: count.optional()?.map(|count| count as usize),
        theme: scene.name("theme").optional()?,
        tool: scene.name("tool").optional()?,
        force: scene.number("force", FORCE_RANGE, "a number").optional()?,
        shape_text: scene.shape_text("shapeText").optional()?.as_deref().and_then(shape_text),
        wind: scene.pair("wind", FASTEST_WIND).optional()?,
        fluid: scene.flag("fluid").optional()?,
        bodies: (1..)
            .zip(bodies)
            .map(|(nth, body)| read_body(body, nth, &mut unknown_keys))
            .collect::<Result<_, _>>()?,
        unknown_keys,
    })
}

/// `nth` counts from 1, for error messages.
fn read_body(
    json: &RawValue,
    nth: usize,
    unknown_keys: &mut UnknownKeys,
) -> Result<Placement, SceneError> {
    let body = Object::new(json, format!("Body {nth}"))?;
    unknown_keys.record(body.keys(), &BODY_KEYS);
    let fraction = |key| body.number(key, 0.0..=1.0, "a fraction of the field,").required();
    Ok(Placement {
        kind: body.name("kind").required()?,
        fraction: Vec2::new(fraction("x")?, fraction("y")?),
        mass: body.number("mass", MASS_RANGE, "a number").optional()?.unwrap_or(1.0),
        grows: body.flag("grows").optional()?.unwrap_or(true),
    })
}
