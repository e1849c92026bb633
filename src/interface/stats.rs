//! Snapshots of a sandbox's state, for a host to read.

use crate::tables::body_kind::{BodyId, BodyKind};
use crate::tables::theme::Theme;
use crate::tables::tool::Tool;

/// The state of a sandbox at one moment.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stats {
    /// The number of particles in the field.
    pub particles: usize,
    /// How many particles black holes have consumed since the particles last restarted, as they do
    /// on a reset or a new scene.
    pub consumed: u64,
    /// How many steps of 1/60 s have been simulated since the particles last restarted, as they do
    /// on a reset or a new scene.
    pub steps: u64,
    /// The speed of simulated time, where 1 is real time. It is the `speed` prop, or about 0.15 of
    /// that while the tool wheel is open.
    pub time_scale: f32,
    /// The field's width, in CSS pixels.
    pub width: f32,
    /// The field's height, in CSS pixels.
    pub height: f32,
    /// The active tool, which decides what the pointer does to the particles.
    pub tool: Tool,
    /// The active colour theme.
    pub theme: Theme,
    /// The value of the Force slider, from 0.1 to 3, which multiplies the force of a tool.
    pub force: f32,
    /// The gravity bodies in the field, oldest first.
    pub bodies: Vec<BodyStats>,
}

/// The state of a gravity body at one moment. Lengths are in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct BodyStats {
    /// The id that identifies the body for as long as it exists.
    pub id: BodyId,
    /// Whether the body is a singularity or a repulsor.
    pub kind: BodyKind,
    /// The distance of the body's centre from the field's left edge, in CSS pixels.
    pub x: f32,
    /// The distance of the body's centre from the field's top edge, in CSS pixels.
    pub y: f32,
    /// The body's mass, from 0.1 to 3.2. It is 1 when a visitor drops the body, and a singularity's
    /// grows as it consumes particles.
    pub mass: f32,
    /// The radius of a black hole's horizon or of a repulsor's bubble, in CSS pixels.
    pub radius: f32,
}
