use crate::sim::{Body, BodyId, BodyKind};
use crate::theme::Theme;
use crate::tool::Tool;

/// The state of a sandbox at one moment.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stats {
    /// How many particles there are.
    pub particles: usize,
    /// How many have crossed a horizon since the last reset or scene.
    pub consumed: u64,
    /// Steps of 1/60 s since the last reset or scene.
    pub steps: u64,
    /// The speed of time: the `speed` prop, and about 0.15 of that while the wheel is open.
    pub time_scale: f32,
    /// The field's width, in CSS pixels.
    pub width: f32,
    /// The field's height.
    pub height: f32,
    /// The active tool.
    pub tool: Tool,
    /// The active theme.
    pub theme: Theme,
    /// The Force slider, from 0.1 to 3.
    pub force: f32,
    /// The bodies, oldest first.
    pub bodies: Vec<BodyStats>,
}

/// A gravity body at one moment. Lengths are CSS pixels from the field's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BodyStats {
    /// Names it for as long as it lives.
    pub id: BodyId,
    /// What it is.
    pub kind: BodyKind,
    /// The distance of its centre from the left edge.
    pub x: f32,
    /// The distance of its centre from the top edge.
    pub y: f32,
    /// 1 when dropped. A singularity grows to 3.2.
    pub mass: f32,
    /// A singularity's horizon, or a repulsor's shell.
    pub radius: f32,
}

impl BodyStats {
    pub(crate) fn of(body: &Body) -> Self {
        Self {
            id: body.id,
            kind: body.kind,
            x: body.at.x,
            y: body.at.y,
            mass: body.mass,
            radius: body.radius(),
        }
    }
}
