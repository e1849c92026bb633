//! The implementation shared by `<ParticleField>` and `<particle-field>`.
//!
//! Watchers and a pause button run on the page's thread. They send commands to a
//! [`SoloStage`](crate::stage::SoloStage), which may run in a worker.

mod markup;
mod plan;
mod session;

pub use markup::FIELD_STYLESHEET;
pub use session::{Backdrop, BackdropEvent, SendCommands, Thread};
