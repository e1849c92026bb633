//! Scenes: short descriptions of how a field starts, as JSON text, files and links.

mod build;
mod link;
mod object;
mod preset;
mod read;
mod saved;
mod syntax;
mod unknown;
mod write;

#[cfg(test)]
mod tests;

use std::str::FromStr;

pub use build::SceneBody;
pub use preset::Preset;
pub use saved::SavedScene;
pub use unknown::UnknownKeys;

use crate::engine::sim::Placement;
use crate::interface::SceneError;
use crate::tables::text::{Named, quoted};
use crate::tables::theme::Theme;
use crate::tables::tool::Tool;

pub const MAX_SCENE_BYTES: usize = 64 * 1024;
/// The largest integer that every JSON reader holds exactly.
pub const MAX_SEED: i64 = (1 << 53) - 1;

/// A description of how a field starts: its bodies, and optionally a seed, a particle count, a
/// theme, a tool, a force, text for the particles to form, a wind, and whether it is a fluid.
///
/// Build one from [`Scene::new`] or a [`Preset`], or parse it from JSON or a preset's name. Its
/// `Display` output is JSON.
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
    /// Trimmed, and never empty.
    pub(crate) shape_text: Option<String>,
    /// Rightward and downward, in px per second.
    pub(crate) wind: Option<(f32, f32)>,
    pub(crate) fluid: Option<bool>,
    /// Oldest first.
    pub(crate) bodies: Vec<Placement>,
    /// Kept so that loading the scene can warn about them.
    pub(crate) unknown_keys: UnknownKeys,
}

impl Scene {
    /// Parses the contents of a scene file, which may be UTF-8, or UTF-16 with a byte-order mark.
    /// Any other encoding is refused.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SceneError> {
        Self::from_file(&bytes[..bytes.len().min(MAX_SCENE_BYTES)], bytes.len())
    }

    /// `beginning` is the first [`MAX_SCENE_BYTES`] of a file of `size` bytes. That is enough to
    /// tell a binary file from an oversized scene.
    pub(crate) fn from_file(beginning: &[u8], size: usize) -> Result<Self, SceneError> {
        let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
            let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
            String::from_utf16(&units).ok()
        };
        let text = match beginning {
            [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
            [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
            _ if beginning.contains(&0) => return Err(SceneError::NotText),
            _ => String::from_utf8(beginning.to_vec()).ok(),
        };
        if size > MAX_SCENE_BYTES {
            return Err(SceneError::TooLarge);
        }
        Self::from_json(&text.ok_or(SceneError::WrongEncoding)?)
    }

    /// Unlike `str::parse`, this does not accept a preset's name.
    pub(crate) fn from_json(json: &str) -> Result<Self, SceneError> {
        if json.contains('\0') {
            return Err(SceneError::NotText);
        }
        if json.len() > MAX_SCENE_BYTES {
            return Err(SceneError::TooLarge);
        }
        read::read(json.trim_start_matches('\u{FEFF}'))
    }
}

impl FromStr for Scene {
    type Err = SceneError;

    /// Parses a scene's JSON, or looks up a preset by its name or its English title.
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
