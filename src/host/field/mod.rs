//! Runs a `<ParticleField>` or a `<particle-field>`. Its [`Backdrop`] stays on the page's thread,
//! and sends commands to a [`SoloStage`](super::SoloStage), which may be in a worker.

mod backdrop;
mod local;
mod markup;
mod plan;

pub use backdrop::{Backdrop, Thread};
pub use local::LocalField;
pub use markup::{ButtonLabels, FIELD_STYLESHEET};
