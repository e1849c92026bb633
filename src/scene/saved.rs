//! A scene as storage has it.

use super::object::Object;
use super::write::SceneJson;
use super::{Scene, UnknownKeys};
use crate::sim::{CLASSIC_LIMIT, Placement};

/// The stored form of an arrangement and its settings: a scene's JSON, with `"edited": false` if
/// the visitor has not touched it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedScene {
    pub scene: Scene,
    /// Whether the visitor has edited the arrangement.
    pub is_work: bool,
}

impl SavedScene {
    /// A scene that the visitor has been given, such as a preset or a link's.
    pub fn untouched(scene: Scene) -> Self {
        Self { scene, is_work: false }
    }

    /// Returns `None` for text that this release cannot read.
    pub fn from_json(json: &str) -> Option<Self> {
        let scene = Scene { unknown_keys: UnknownKeys::default(), ..Scene::from_json(json).ok()? };
        let object = Object::new(serde_json::from_str(json).ok()?, String::new()).ok()?;
        Some(Self { scene, is_work: object.flag("edited").optional().ok()?.unwrap_or(true) })
    }

    pub fn to_json(&self) -> String {
        SceneJson::from(&self.scene).marked_as_edited(self.is_work).to_compact_text()
    }

    /// Whether the visitor would miss it: it is their work, and there is something in it.
    pub fn is_worth_keeping(&self) -> bool {
        self.is_work && !self.scene.has_arrangement_of(&Scene::default())
    }
}

impl Scene {
    /// Whether both have the same bodies, word, wind and density, to within what writing rounds off.
    pub(crate) fn has_arrangement_of(&self, other: &Self) -> bool {
        let near = |a: f32, b: f32| (a - b).abs() < 1e-4;
        let is_same = |(a, b): (&Placement, &Placement)| {
            (a.kind, a.grows) == (b.kind, b.grows)
                && near(a.fraction.x, b.fraction.x)
                && near(a.fraction.y, b.fraction.y)
                && near(a.mass, b.mass)
        };
        self.shape_text == other.shape_text
            && self.wind == other.wind
            && self.dense_count() == other.dense_count()
            && self.bodies.len() == other.bodies.len()
            && self.bodies.iter().zip(&other.bodies).all(is_same)
    }

    /// The count, unless it is a classic one. To a visitor those are all one density.
    pub(crate) fn dense_count(&self) -> Option<usize> {
        self.particles.filter(|&count| count > CLASSIC_LIMIT)
    }
}
