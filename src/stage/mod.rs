//! A field, its canvas, its frame loop and its pacing. It knows no DOM, so it runs in a window or in
//! a worker.

mod fps_meter;
mod frame_pacer;
mod solo;
mod state;

pub use solo::{SoloStage, StageCommand, StageReport, StageStatus};
pub use state::Stage;
