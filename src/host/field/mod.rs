//! Runs a `<ParticleField>` or a `<particle-field>`. Its [`Backdrop`] stays on the page's thread,
//! and sends commands to a [`SoloStage`], which may be in a worker.

mod backdrop;
mod local;
mod markup;
mod plan;
mod solo_stage;

pub use backdrop::{Backdrop, SendCommands, Thread};
pub use local::LocalField;
pub use markup::{ButtonLabels, FIELD_STYLESHEET};
pub use solo_stage::SoloStage;
#[cfg(feature = "field")]
pub use solo_stage::StageCommand;
