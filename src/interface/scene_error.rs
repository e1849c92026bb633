//! The reasons why a scene cannot be read, and the message for each.

use std::fmt;

use crate::tables::body_kind::MAX_BODIES;

/// The version of the scene format that this release writes, and the newest that it reads.
pub const SCENE_VERSION: u32 = 1;

/// The reason why a scene could not be read. Its `Display` output is an English sentence for the
/// person who supplied the scene.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum SceneError {
    /// The file or text is larger than 64 kB.
    TooLarge,
    /// The file is binary, such as an image, or is UTF-16 with no byte-order mark.
    NotText,
    /// The file is text in another encoding than UTF-8 or UTF-16, such as Windows-1252.
    WrongEncoding,
    /// The text is not valid JSON. The string says where it goes wrong.
    NotJson(String),
    /// The JSON stops part-way, or is empty.
    Incomplete,
    /// The scene in a link is cut off or damaged.
    BrokenLink,
    /// The scene uses a newer version of the format than this release reads. The number is that
    /// version.
    NewerVersion(u32),
    /// The scene has more than 24 bodies. The number is how many it has.
    TooManyBodies(usize),
    /// A value is missing or unusable. The string is a sentence that names the value and says what
    /// is accepted.
    Invalid(String),
    /// The browser could not read the file.
    Unreadable,
}

impl SceneError {
    pub(crate) fn invalid(subject: &str, accepts: &str, found: &str) -> Self {
        Self::Invalid(format!("{subject} must be {accepts}, but it is {found}."))
    }
}

impl fmt::Display for SceneError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => f.write_str("The scene is too large: the most is 64 kB."),
            Self::NotText => f.write_str(
                "The file is not text. A scene is JSON, in UTF-8, or in UTF-16 with a byte-order mark.",
            ),
            Self::WrongEncoding => f.write_str(
                "The file is not in UTF-8. It may be in Windows-1252, which some editors call ANSI. Save it again as UTF-8.",
            ),
            Self::NotJson(cause) => write!(f, "The scene is not valid JSON: {cause}."),
            Self::Incomplete => f.write_str("The scene is not valid JSON: it is empty or cut off."),
            Self::BrokenLink => {
                f.write_str("The link's scene is cut off or damaged. Copy the whole link.")
            }
            Self::NewerVersion(version) => {
                write!(
                    f,
                    "The scene has version {version}, which is newer than this sandbox reads ({SCENE_VERSION})."
                )
            }
            Self::TooManyBodies(count) => {
                write!(f, "The scene has {count} bodies: the most is {MAX_BODIES}.")
            }
            Self::Invalid(problem) => f.write_str(problem),
            Self::Unreadable => f.write_str("The file could not be read."),
        }
    }
}

impl std::error::Error for SceneError {}
