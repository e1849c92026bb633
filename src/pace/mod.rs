//! Keeps a sandbox cheap: which frames to take, how they are going, and how much to paint, how finely.

mod gauge;
mod governor;
mod throttle;
mod viewport;

pub use gauge::{FrameLoad, LoadGauge, Measurement};
pub use governor::Governor;
pub use throttle::Throttle;
pub use viewport::part_to_paint;

/// The seconds of a frame. No display is held to more than 60 a second.
pub const FRAME_SECONDS: f32 = 1.0 / 60.0;
