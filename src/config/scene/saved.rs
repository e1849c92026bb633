//! The form in which a scene is kept in the browser's storage, and how stored scenes are compared.

use super::object::Object;
use super::write::SceneJson;
use super::{Scene, UnknownKeys};
use crate::engine::sim::{CLASSIC_LIMIT, Placement};

/// Stored as the scene's JSON, with `"edited": false` added if the visitor has not edited it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedScene {
    pub scene: Scene,
    pub is_edited: bool,
}

impl SavedScene {
    pub fn untouched(scene: Scene) -> Self {
        Self { scene, is_edited: false }
    }

    /// Returns `None` for text that this release cannot read.
    pub fn from_json(json: &str) -> Option<Self> {
        let scene = Scene { unknown_keys: UnknownKeys::default(), ..Scene::from_json(json).ok()? };
        let object = Object::new(serde_json::from_str(json).ok()?, String::new()).ok()?;
        Some(Self { scene, is_edited: object.flag("edited").optional().ok()?.unwrap_or(true) })
    }

    pub fn to_json(&self) -> String {
        SceneJson::from(&self.scene).marked_as_edited(self.is_edited).to_compact_text()
    }

    /// Whether it belongs in Recent: it is edited, and has bodies, a word, wind, a fluid or a dense count.
    pub fn is_worth_keeping(&self) -> bool {
        self.is_edited && !self.scene.has_arrangement_of(&Scene::default())
    }
}

impl Scene {
    /// Compares the bodies, word, wind, fluid and dense count, to within the rounding of JSON.
    pub(crate) fn has_arrangement_of(&self, other: &Self) -> bool {
        let near = |a: f32, b: f32| (a - b).abs() < 1e-4;
        let is_same = |(a, b): (&Placement, &Placement)| {
            (a.kind, a.grows) == (b.kind, b.grows)
                && near(a.fraction.x, b.fraction.x)
                && near(a.fraction.y, b.fraction.y)
                && near(a.mass, b.mass)
        };
        let has_same_wind = match (self.wind, other.wind) {
            (Some(a), Some(b)) => near(a.0, b.0) && near(a.1, b.1),
            (a, b) => a == b,
        };
        self.shape_text == other.shape_text
            && has_same_wind
            && self.fluid == other.fluid
            && self.dense_count() == other.dense_count()
            && self.bodies.len() == other.bodies.len()
            && self.bodies.iter().zip(&other.bodies).all(is_same)
    }

    /// The HUD shows every count up to [`CLASSIC_LIMIT`] as Classic, so a visitor cannot tell those
    /// apart.
    pub(crate) fn dense_count(&self) -> Option<usize> {
        self.particles.filter(|&count| count > CLASSIC_LIMIT)
    }
}
