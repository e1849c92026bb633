//! The simulation, which is seeded and does not use the browser. [`World`] is the entry point.
//!
//! Lengths are CSS pixels, written `px`, with y pointing down. Time is in steps of 1/60 s, so a
//! velocity is in px/step and a force in px/step².
//!
//! A *kernel* is a function that loops over blocks, written against [`lanes`]. Hosts often optimise
//! for size, which leaves a real call for anything that is not forced inline, even an iterator. So
//! kernels loop with `while`, and their helpers and closures are `#[inline(always)]`. A kernel
//! itself is `#[inline(never)]`, because in a small function the browser keeps values in registers.
//! Its `target_feature` attribute enables SIMD without any compiler flag.

pub mod allocation;
mod autopilot;
mod body;
mod body_list;
mod chunk;
mod clock;
mod currents;
mod cursor;
mod drift;
mod fluid;
mod forces;
mod formulas;
mod gravity;
pub mod lanes;
mod links;
mod marble;
mod obstacle;
mod opening;
mod particles;
mod rect;
mod shape;
mod spring;
mod step;
mod strokes;
mod sweep;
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
pub use body::{BAND_REACH, Body, MASS_RANGE, Placement};
pub use chunk::CHUNK;
pub use clock::{Clock, STEP_SECONDS};
pub use cursor::{Cursor, Cursors, FORCE_RANGE};
pub use links::{CONSTELLATION_LIMIT, LINK_SHADES, Link, Links};
pub use obstacle::{MAX_OBSTACLES, Obstacle};
pub use particles::{DETAILED_COUNT, Particles, SIZE_RANGE};
pub use rect::Rect;
pub use shape::{Points, Ripple, Shape, ShapePlace};
pub use spring::{Spring, Tuning};
pub use sweep::{Flight, Puff, Sweep, dust_reach};
pub use tracked::Tracked;
pub use trails::TRAIL_POINTS;
pub use vec2::Vec2;
pub use wind::{FASTEST_WIND, wind_speed_share};
pub use world::{CLASSIC_LIMIT, MAX_PARTICLES, StrokeReport, World, marble_count, natural_count};

pub use crate::tables::body_kind::{BodyId, BodyKind, MAX_BODIES};
