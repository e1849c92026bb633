//! What a host says to a component and hears from it, as plain data.

mod body_update;
mod brush;
mod error;
mod scene_error;
mod stats;

pub use body_update::BodyUpdate;
pub use brush::Brush;
pub use error::Error;
pub use scene_error::{SCENE_VERSION, SceneError};
pub use stats::{BodyStats, Stats};
