//! The values that a host and a component exchange: events, errors, statistics and arguments.

mod body_update;
mod brush;
mod error;
mod host_event;
mod scene_error;
mod states;
mod stats;

pub use body_update::BodyUpdate;
pub use brush::Brush;
pub use error::Error;
#[cfg(any(feature = "web", test))]
pub use host_event::EventName;
pub use host_event::{HostEvent, Setting, StatusChange};
pub use scene_error::{SCENE_VERSION, SceneError};
pub use states::{EffectState, RunState, ShapeState};
pub use stats::{BodyStats, Stats};
