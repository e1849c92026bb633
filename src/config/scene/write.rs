//! Serialises a [`Scene`] as JSON.

use std::fmt;

use serde::Serialize;

use super::Scene;
use crate::engine::sim::Placement;
use crate::interface::SCENE_VERSION;
use crate::tables::text::rounded;
use crate::tables::theme::Theme;
use crate::tables::tool::Tool;

/// Keeps a body's position accurate to within a pixel, and keeps links short.
const DECIMALS: i32 = 4;

/// A scene in the layout of its JSON, with its numbers rounded and its unset keys omitted.
#[derive(Serialize)]
pub(super) struct SceneJson {
    /// Lets an older release refuse a newer scene.
    version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    particles: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    theme: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tool: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    force: Option<f64>,
    #[serde(rename = "shapeText", skip_serializing_if = "Option::is_none")]
    shape_text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wind: Option<[f64; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fluid: Option<bool>,
    bodies: Vec<BodyJson>,
    /// Only `false` is written, for a stored scene. One without the key counts as edited.
    #[serde(skip_serializing_if = "Option::is_none")]
    edited: Option<bool>,
}

#[derive(Serialize)]
struct BodyJson {
    kind: &'static str,
    x: f64,
    y: f64,
    mass: f64,
    /// Only `false` is written, as growing is the default.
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
            fluid: scene.fluid,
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
    pub(super) fn marked_as_edited(self, is_edited: bool) -> Self {
        Self { edited: (!is_edited).then_some(false), ..self }
    }

    pub(super) fn to_compact_text(&self) -> String {
        // Serialising numbers and strings cannot fail, so the default is never used.
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl Scene {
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
