//! Runs a `<ParticleEffect>` or a `<particle-effect>`.
//!
//! Its *content* is the host's own elements, and is all that there is at rest. While that moves, a
//! *stand-in* covers it: a field that has the content as its shape.

mod content;
mod content_effect;
mod director;
mod overlay;
mod stand_in;

pub use content_effect::{ContentEffect, OpenStage};
