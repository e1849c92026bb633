//! The simulation: pure, seeded Rust that knows nothing of the browser.
//!
//! Lengths are CSS pixels and time is in steps of 1/60 s.

pub mod allocation;
mod arrangement;
mod autopilot;
mod body;
mod chunk;
mod clock;
mod currents;
mod cursor;
mod drift;
mod forces;
mod formulas;
mod gravity;
pub mod lanes;
mod links;
mod obstacle;
mod opening;
mod particles;
mod rect;
mod shape;
mod spring;
mod step;
mod strokes;
mod terrain;
mod tracked;
mod trails;
mod vec2;
mod wind;
mod world;

#[cfg(test)]
mod tests;

pub use allocation::{OutOfMemory, try_filled};
pub use autopilot::{Autopilot, AutopilotCursor};
pub use body::{BAND_REACH, Body, BodyId, MASS_RANGE, MAX_BODIES, Placement};
pub use clock::{Clock, STEP_SECONDS};
pub use cursor::{Cursor, Cursors, FORCE_RANGE};
pub use links::{CONSTELLATION_LIMIT, LINK_SHADES, Link, Links};
pub use obstacle::{MAX_OBSTACLES, Obstacle};
pub use particles::{DETAILED, Particles, SIZE_RANGE};
pub use rect::Rect;
pub use shape::{Shape, ShapePlace, Shimmer};
pub use spring::{Spring, Tuning};
pub use tracked::Tracked;
pub use trails::TRAIL_POINTS;
pub use vec2::Vec2;
pub use wind::{FASTEST_WIND, pace};
pub use world::{CLASSIC_LIMIT, MAX_PARTICLES, StrokeReport, World, natural_count};

pub use crate::body_kind::BodyKind;
