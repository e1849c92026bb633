//! JSON to a [`Scene`]: lenient about form, strict about meaning.

use serde_json::value::RawValue;

use super::object::Object;
use super::{MAX_SEED, Scene, SceneError, UnknownKeys, VERSION, shape_text, syntax};
use crate::sim::{FASTEST_WIND, FORCE_RANGE, MASS_RANGE, MAX_BODIES, Placement, Vec2};

const SCENE_KEYS: [&str; 9] =
    ["version", "seed", "particles", "theme", "tool", "force", "shapeText", "wind", "bodies"];
const BODY_KEYS: [&str; 5] = ["kind", "x", "y", "mass", "grows"];

pub fn read(text: &str) -> Result<Scene, SceneError> {
    let json = serde_json::from_str(text).map_err(|error| syntax::explain(text, &error))?;
    let scene = Object::new(json, "The scene".to_owned())?;
    let mut unknown_keys = UnknownKeys::default();
    unknown_keys.note(scene.keys(), &SCENE_KEYS);

    let version = scene.whole("version", 1.0..=f64::INFINITY, "a whole number from 1").required();
    // First, as a newer format may give any other key a new meaning.
    if let Some(&newer) = version.as_ref().ok().filter(|&&version| version > f64::from(VERSION)) {
        return Err(SceneError::NewerVersion(newer as u32));
    }
    // Many programs write a "version". Their files would pass for an empty scene.
    let contents = &SCENE_KEYS[1..];
    if let Some(keys) = unknown_keys.list().filter(|_| !contents.iter().any(|key| scene.has(key))) {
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
    let seed = scene.whole("seed", seeds, "a whole number within ±(2^53 − 1)");
    let count = scene.whole("particles", 0.0..=f64::INFINITY, "a whole number with no separators");
    Ok(Scene {
        seed: seed.optional()?.map(|seed| seed as i64),
        particles: count.optional()?.map(|count| count as usize),
        theme: scene.name("theme").optional()?,
        tool: scene.name("tool").optional()?,
        force: scene.number("force", FORCE_RANGE, "a number").optional()?,
        shape_text: scene.shape_text("shapeText").optional()?.as_deref().and_then(shape_text),
        wind: scene.pair("wind", FASTEST_WIND).optional()?,
        bodies: (1..)
            .zip(bodies)
            .map(|(nth, body)| read_body(body, nth, &mut unknown_keys))
            .collect::<Result<_, _>>()?,
        unknown_keys,
    })
}

fn read_body(
    json: &RawValue,
    nth: usize,
    unknown_keys: &mut UnknownKeys,
) -> Result<Placement, SceneError> {
    let body = Object::new(json, format!("Body {nth}"))?;
    unknown_keys.note(body.keys(), &BODY_KEYS);
    let fraction = |key| body.number(key, 0.0..=1.0, "a fraction of the field,").required();
    Ok(Placement {
        kind: body.name("kind").required()?,
        fraction: Vec2::new(fraction("x")?, fraction("y")?),
        mass: body.number("mass", MASS_RANGE, "a number").optional()?.unwrap_or(1.0),
        grows: body.flag("grows").optional()?.unwrap_or(true),
    })
}
