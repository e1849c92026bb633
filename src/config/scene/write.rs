//! Serialises a [`Scene`] as JSON.

use std::fmt;

use serde::Serialize;

use super::Scene;
use crate::engine::sim::Placement;
use crate::interface::SCENE_VERSION;
use crate::tables::text::rounded;
use crate::tables::theme::Theme;
use crate::tables::tool::Tool;

/// The number of decimal places for the numbers in a scene's JSON. It keeps a body's position
/// accurate to within a pixel, and keeps links short.
const DECIMALS: i32 = 4;

/// A scene in the layout of its JSON, with its numbers rounded and its unset keys omitted.
#[derive(Serialize)]
pub(super) struct SceneJson {
    /// The version of the scene format, which lets an older release refuse a newer scene.
    version: u32,
    /// The seed of the random numbers that place the particles.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<i64>,
    /// The number of particles at the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    particles: Option<usize>,
    /// The name of the colour theme. A custom theme is left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    theme: Option<&'static str>,
    /// The name of the tool that is active at the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    tool: Option<&'static str>,
    /// The strength of the Attract, Repel and Vortex tools, from 0.1 to 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    force: Option<f64>,
    /// The text that the particles form.
    #[serde(rename = "shapeText", skip_serializing_if = "Option::is_none")]
    shape_text: Option<String>,
    /// The wind's velocity, rightward and downward, in CSS pixels per second.
    #[serde(skip_serializing_if = "Option::is_none")]
    wind: Option<[f64; 2]>,
    bodies: Vec<BodyJson>,
    /// Marks a stored scene that the visitor has not edited, with `Some(false)`, so that it is not
    /// kept in the Recent list. It is otherwise omitted.
    #[serde(skip_serializing_if = "Option::is_none")]
    edited: Option<bool>,
}

/// A body in the layout of a scene's JSON.
#[derive(Serialize)]
struct BodyJson {
    /// The name of the body's kind: `singularity` (a black hole) or `repulsor`.
    kind: &'static str,
    /// The body's distance from the left edge, as a fraction of the field's width.
    x: f64,
    /// The body's distance from the top edge, as a fraction of the field's height.
    y: f64,
    mass: f64,
    /// Whether a black hole gains mass from the particles that it consumes. Growing is the default,
    /// so only `Some(false)` is written.
    #[serde(skip_serializing_if = "Option::is_none")]
    grows: Option<bool>,
}

impl From<&Scene> for SceneJson {
    fn from(scene: &Scene) -> Self {
        Self {
            version: SCENE_VERSION,
            seed: scene.seed,
            particles: scene.particles,
            // A custom theme is omitted, because no other sandbox would recognise its name.
            theme: scene.theme.filter(|theme| Theme::ALL.contains(theme)).map(Theme::name),
            tool: scene.tool.map(Tool::name),
            force: scene.force.map(|force| rounded(force, DECIMALS)),
            shape_text: scene.shape_text.clone(),
            wind: scene.wind.map(|(x, y)| [x, y].map(|speed| rounded(speed, DECIMALS))),
            bodies: scene.bodies.iter().map(BodyJson::from).collect(),
            edited: None,
        }
    }
}

impl From<&Placement> for BodyJson {
    fn from(&Placement { kind, fraction, mass, grows }: &Placement) -> Self {
        let [x, y, mass] = [fraction.x, fraction.y, mass].map(|number| rounded(number, DECIMALS));
        Self { kind: kind.name(), x, y, mass, grows: (!grows).then_some(false) }
    }
}

impl SceneJson {
    /// Records whether the visitor has edited the scene. Only `false` is written, since a stored
    /// scene with no `edited` key counts as edited.
    pub(super) fn marked_as_edited(self, is_edited: bool) -> Self {
        Self { edited: (!is_edited).then_some(false), ..self }
    }

    /// Returns the JSON text, without indentation or line breaks.
    pub(super) fn to_compact_text(&self) -> String {
        // Serialising numbers and strings cannot fail, so the default is never used.
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl Scene {
    /// Returns the scene as JSON without indentation or line breaks, as a link carries it.
    pub(crate) fn to_compact_json(&self) -> String {
        SceneJson::from(self).to_compact_text()
    }
}

impl fmt::Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let json = serde_json::to_string_pretty(&SceneJson::from(self)).map_err(|_| fmt::Error)?;
        writeln!(f, "{json}")
    }
}
