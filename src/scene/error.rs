use std::fmt;

use super::VERSION;
use crate::sim::MAX_BODIES;

/// Why a scene could not be read. It prints as a sentence for the person who gave the scene.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SceneError {
    /// It is over 64 kB.
    TooLarge,
    /// It is a picture or some other binary file, or UTF-16 with no byte-order mark.
    NotText,
    /// It is not JSON. The text says where it goes wrong.
    NotJson(String),
    /// The JSON stops part-way, or is empty.
    Incomplete,
    /// A link's scene is cut off or damaged.
    BrokenLink,
    /// It was written by a later release, in this version of the format.
    NewerVersion(u32),
    /// It has this many bodies, which is over 24.
    TooManyBodies(usize),
    /// A value is missing or unusable. The text names it, and what it accepts.
    Invalid(String),
    /// The browser could not read the file.
    Unreadable,
}

impl SceneError {
    pub(super) fn invalid(subject: &str, accepts: &str, found: &str) -> Self {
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
            Self::NotJson(cause) => write!(f, "The scene is not valid JSON: {cause}."),
            Self::Incomplete => f.write_str("The scene is not valid JSON: it is empty or cut off."),
            Self::BrokenLink => {
                f.write_str("The link's scene is cut off or damaged. Copy the whole link.")
            }
            Self::NewerVersion(version) => {
                write!(
                    f,
                    "The scene has version {version}, which is newer than this sandbox reads ({VERSION})."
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
