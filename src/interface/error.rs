//! The error type that handles return and that `on_error` callbacks receive.

use std::fmt;

use crate::interface::SceneError;
use crate::tables::body_kind::{BodyId, MAX_BODIES};

/// The reason that an operation failed. A failed operation leaves the field unchanged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Error {
    /// The component is not mounted: the call was made on the server, before mount or after
    /// unmount.
    NotMounted,
    /// An argument was invalid. The message names the argument and the values that it accepts.
    InvalidArgument(String),
    /// The field already has the maximum of 24 bodies.
    TooManyBodies,
    /// No body has this id. The body may have been removed, or replaced when a scene was loaded.
    UnknownBody(BodyId),
    /// A scene could not be read. The inner error says why.
    Scene(SceneError),
    /// A picture could not be turned into a shape for the particles to form. The message says why.
    Image(String),
    /// The browser could not allocate enough memory for the requested number of particles.
    OutOfMemory,
    /// The browser could not provide a 2D canvas, so the component cannot start.
    NoCanvas,
    /// The browser could not export the field as a PNG.
    NoPicture,
    /// Something went wrong inside the component, which is a bug. The message says what.
    Internal(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotMounted => f.write_str("The component is not mounted."),
            Self::InvalidArgument(problem) | Self::Image(problem) => f.write_str(problem),
            Self::Internal(problem) => write!(f, "An internal error occurred: {problem}."),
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
