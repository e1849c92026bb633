use std::fmt;
use std::ops::RangeInclusive;

use super::Vec2;
use crate::body_kind::BodyKind;

pub const MAX_BODIES: usize = 24;
/// Below this range a horizon is narrower than the longest step, and particles would tunnel.
pub const MASS_RANGE: RangeInclusive<f32> = 0.1..=3.2;
/// The outer edge of a repulsor's band, in shells.
pub const BAND_REACH: f32 = 1.8;

/// Half of the 44 px that a finger needs.
const SMALLEST_GRAB_RADIUS: f32 = 22.0;

/// Names a body for as long as it lives, whatever is added or removed around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct BodyId(pub(crate) u32);

impl fmt::Display for BodyId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A body apart from any field: its place is in fractions of the field's size.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Placement {
    pub kind: BodyKind,
    pub fraction: Vec2,
    pub mass: f32,
    /// Whether what it consumes adds to its mass.
    pub grows: bool,
}

impl Placement {
    pub const fn new(kind: BodyKind, fraction: Vec2, mass: f32) -> Self {
        Self { kind, fraction, mass, grows: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub id: BodyId,
    pub kind: BodyKind,
    /// Where it belongs, as a fraction of the field.
    pub(super) home: Vec2,
    /// Where it is: at home, or as near as the HUD allows.
    pub at: Vec2,
    pub mass: f32,
    pub grows: bool,
    /// See [`BodyKind::scale_in`].
    pub(super) scale: f32,
}

impl Body {
    pub fn radius(&self) -> f32 {
        self.kind.radius(self.acting_mass())
    }

    pub fn grab_radius(&self) -> f32 {
        (self.radius() + 4.0).max(SMALLEST_GRAB_RADIUS)
    }

    pub fn placement(&self) -> Placement {
        Placement { kind: self.kind, fraction: self.home, mass: self.mass, grows: self.grows }
    }

    /// A body that is scaled down acts as a lighter one of that size would.
    pub(super) fn acting_mass(&self) -> f32 {
        self.mass * self.scale.powi(3)
    }
}
