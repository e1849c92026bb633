//! Keeps drawing cheap. It limits the frame rate, measures the load, and chooses the painter, the
//! resolution and the part of the field to paint.

mod cadence;
mod gauge;
mod governor;
mod throttle;
mod viewport;

pub use cadence::Cadence;
pub use gauge::{FrameLoad, LoadGauge, Measurement, Remedy};
pub use governor::Governor;
pub use throttle::Throttle;
pub use viewport::part_to_paint;

/// A frame's budget. A faster display is still only expected to reach 60 frames a second.
pub const FRAME_SECONDS: f32 = 1.0 / 60.0;
/// A frame that costs more leaves too little of its thread for anything else.
pub const HEAVY_FRAME_SECONDS: f32 = 0.75 * FRAME_SECONDS;
