//! The implementation shared by `<ParticleField>` and `<particle-field>`.
//!
//! Watchers and a pause button run on the page's thread. They send commands to a
//! [`SoloStage`](crate::browser::stage::SoloStage), which may run in a worker.

mod backdrop;
mod markup;
mod plan;

pub use backdrop::{Backdrop, BackdropEvent, SendCommands, Thread};
pub use markup::FIELD_STYLESHEET;
