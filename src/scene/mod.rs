//! Scenes: small recipes for a field, as JSON text, files and links.

mod build;
mod error;
mod link;
mod object;
mod preset;
mod read;
mod saved;
mod syntax;
mod unknown;
mod word;
mod write;

#[cfg(test)]
mod tests;

use std::str::FromStr;

pub use build::SceneBody;
pub use error::SceneError;
pub use preset::Preset;
pub use saved::SavedScene;
pub use unknown::UnknownKeys;
pub use word::{LONGEST_SHAPE_TEXT, cut_to_fit, fits_a_shape, shape_text};

use crate::sim::Placement;
use crate::text::{Named, quoted};
use crate::theme::Theme;
use crate::tool::Tool;

/// The format that we write, and the newest that we read.
const VERSION: u32 = 1;
pub const MAX_SCENE_BYTES: usize = 64 * 1024;
/// The largest integer that every JSON reader holds exactly.
pub const MAX_SEED: i64 = (1 << 53) - 1;

/// A recipe for a field: its bodies, and perhaps a seed, a count, a theme, a tool, a force, a word and a wind.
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
    /// In pixels a second, across and down.
    pub(crate) wind: Option<(f32, f32)>,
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
