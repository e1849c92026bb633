//! What stands behind `<ParticleField>` and `<particle-field>`: watchers and a pause button on the
//! page's thread, which drive a [`SoloStage`](crate::stage::SoloStage) that may be on another.

mod markup;
mod plan;
mod session;

pub use markup::FIELD_STYLESHEET;
pub use session::{Backdrop, BackdropEvent, SendCommands, Thread};
