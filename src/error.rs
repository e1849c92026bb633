use std::fmt;

use crate::scene::SceneError;
use crate::sim::{BodyId, MAX_BODIES, OutOfMemory};

/// Why an operation did nothing. The field is as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// There is no sandbox: this is the server, or it is before mount or after unmount.
    NotMounted,
    /// An argument was unusable. The text names it, and what it accepts.
    InvalidArgument(String),
    /// The field already has 24 bodies.
    TooManyBodies,
    /// No body has that id. It may have been removed, or replaced by a scene's.
    UnknownBody(BodyId),
    /// A scene could not be read.
    Scene(SceneError),
    /// An image could not be made into a shape. The text says why.
    Image(String),
    /// The browser would not give the memory for that many particles.
    OutOfMemory,
    /// The browser gave no 2D canvas. The sandbox will not start.
    NoCanvas,
    /// The browser could not make a PNG of the field.
    NoPicture,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotMounted => f.write_str("The sandbox is not mounted."),
            Self::InvalidArgument(problem) | Self::Image(problem) => f.write_str(problem),
            Self::TooManyBodies => write!(f, "The field holds at most {MAX_BODIES} bodies."),
            Self::UnknownBody(id) => write!(f, "There is no body with the id {id}."),
            Self::Scene(error) => error.fmt(f),
            Self::OutOfMemory => f.write_str("There is not enough memory for that many particles."),
            Self::NoCanvas => f.write_str("The browser could not provide a 2D canvas."),
            Self::NoPicture => f.write_str("The browser could not make a picture of the field."),
        }
    }
}

impl std::error::Error for Error {}

impl From<SceneError> for Error {
    fn from(error: SceneError) -> Self {
        Self::Scene(error)
    }
}

impl From<OutOfMemory> for Error {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}
