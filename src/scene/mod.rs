//! Scenes: small recipes for a field, as JSON text, files and links.

mod build;
mod error;
mod link;
mod object;
mod preset;
mod read;
mod syntax;
mod unknown;
mod write;

#[cfg(test)]
mod tests;

use std::str::FromStr;

pub use build::SceneBody;
pub use error::SceneError;
pub use preset::Preset;
pub use unknown::UnknownKeys;

use crate::sim::{BodyKind, Placement};
use crate::text::{Named, quoted};
use crate::theme::Theme;
use crate::tool::Tool;

/// The format that we write, and the newest that we read.
const VERSION: u32 = 1;
pub const MAX_SCENE_BYTES: usize = 64 * 1024;
/// In characters.
pub const LONGEST_SHAPE_TEXT: usize = 80;
/// The largest integer that every JSON reader holds exactly.
pub const MAX_SEED: i64 = (1 << 53) - 1;

/// A recipe for a field: its bodies, and perhaps a seed, a count, a theme, a tool, a force and a word.
///
/// Build one from [`Scene::new`] or a [`Preset`], or parse JSON or a preset's name. It prints as JSON.
///
/// ```
/// use particle_sandbox::Scene;
///
/// let json = r#"{"version": 1, "bodies": [{"kind": "singularity", "x": 0.5, "y": 0.5}]}"#;
/// let scene: Scene = json.parse()?;
/// assert_eq!(scene.to_string().parse(), Ok(scene));
/// # Ok::<(), particle_sandbox::SceneError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub(crate) seed: Option<i64>,
    pub(crate) particles: Option<usize>,
    pub(crate) theme: Option<Theme>,
    pub(crate) tool: Option<Tool>,
    pub(crate) force: Option<f32>,
    pub(crate) shape_text: Option<String>,
    pub(crate) bodies: Vec<Placement>,
    /// What reading it passed over, for whoever loads it to hear of.
    pub(crate) unknown_keys: UnknownKeys,
}

impl Scene {
    /// Reads a file's contents, in UTF-8, or in UTF-16 with a byte-order mark.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SceneError> {
        let (beginning, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(MAX_SCENE_BYTES)]);
        Self::from_file(&beginning, bytes.len())
    }

    /// Reads a file of `size` bytes, given the text of its first [`MAX_SCENE_BYTES`].
    pub(crate) fn from_file(beginning: &str, size: usize) -> Result<Self, SceneError> {
        if beginning.contains('\0') {
            return Err(SceneError::NotText);
        }
        if size > MAX_SCENE_BYTES {
            return Err(SceneError::TooLarge);
        }
        read::read(beginning.trim_start_matches('\u{FEFF}'))
    }

    pub(crate) fn from_json(json: &str) -> Result<Self, SceneError> {
        Self::from_file(json, json.len())
    }

    /// Whether the bodies are the same, in the same places. A hole grows by itself, so its mass is
    /// no part of that.
    pub(crate) fn has_layout_of(&self, other: &Self) -> bool {
        let is_hole = |body: &Placement| body.kind == BodyKind::Singularity;
        self.all_bodies(other, |a, b| same_place(a, b) && (is_hole(a) || near(a.mass, b.mass)))
    }

    /// Like [`Scene::has_layout_of`], but with every mass the same too.
    pub(crate) fn has_bodies_of(&self, other: &Self) -> bool {
        self.all_bodies(other, |a, b| same_place(a, b) && near(a.mass, b.mass))
    }

    fn all_bodies(&self, other: &Self, alike: impl Fn(&Placement, &Placement) -> bool) -> bool {
        self.bodies.len() == other.bodies.len()
            && self.bodies.iter().zip(&other.bodies).all(|(a, b)| alike(a, b))
    }
}

/// `text` as a shape has it: trimmed and cut to length, unless that leaves nothing.
pub fn shape_text(text: &str) -> Option<String> {
    let cut: String = text.trim().chars().take(LONGEST_SHAPE_TEXT).collect();
    Some(cut.trim_end().to_owned()).filter(|cut| !cut.is_empty())
}

fn same_place(a: &Placement, b: &Placement) -> bool {
    a.kind == b.kind && near(a.fraction.x, b.fraction.x) && near(a.fraction.y, b.fraction.y)
}

/// To within what writing a scene rounds off.
fn near(a: f32, b: f32) -> bool {
    (a - b).abs() < 1e-4
}

impl FromStr for Scene {
    type Err = SceneError;

    fn from_str(text: &str) -> Result<Self, SceneError> {
        let name = text.trim();
        if name.is_empty() || name.contains(['{', '[']) || text.len() > MAX_SCENE_BYTES {
            return Self::from_json(text);
        }
        Preset::find(name).map(Self::from).ok_or_else(|| {
            SceneError::invalid("A scene", &format!("JSON or {}", Preset::choices()), &quoted(name))
        })
    }
}
