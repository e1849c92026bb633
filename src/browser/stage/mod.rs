//! Joins a field to its canvas, its frame loop and its frame pacing. This module does not use the
//! DOM, so it runs in a window or in a worker.

mod fps_meter;
mod frame_pacer;
mod solo;
mod state;

pub use solo::{SoloStage, StageCommand, StageReport, StageStatus};
pub use state::Stage;
