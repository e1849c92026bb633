//! Gravity bodies: the black holes and repulsors that stand in a field.

use std::ops::RangeInclusive;

use super::{BodyId, Vec2};
use crate::interface::BodyStats;
use crate::tables::body_kind::BodyKind;

/// The masses that a black hole or repulsor can have. Below this range a black hole would be
/// narrower than the distance that a particle can move in a step, and particles would jump across
/// it.
pub const MASS_RANGE: RangeInclusive<f32> = 0.1..=3.2;
/// The outer radius of the band of particles around a repulsor, as a multiple of its own radius.
pub const BAND_REACH: f32 = 1.8;

/// The least radius within which a pointer can grab a black hole or repulsor: half of the 44 CSS
/// pixels a finger needs.
const SMALLEST_GRAB_RADIUS: f32 = 22.0;

/// A description of a black hole or repulsor that does not depend on the size of any field, as a
/// scene stores it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Placement {
    pub kind: BodyKind,
    /// The body's position, as a fraction of the field's width and height.
    pub fraction: Vec2,
    pub mass: f32,
    /// Whether the particles that the body consumes add to its mass.
    pub grows: bool,
}

impl Placement {
    /// Creates the placement of a body that grows as it consumes particles.
    pub const fn new(kind: BodyKind, fraction: Vec2, mass: f32) -> Self {
        Self { kind, fraction, mass, grows: true }
    }
}

/// A black hole or a repulsor in a field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub id: BodyId,
    pub kind: BodyKind,
    /// The body's intended position, as a fraction of the field's width and height.
    pub(super) home: Vec2,
    /// The body's actual position, in CSS pixels: its intended one, or the nearest to it that the
    /// on-screen controls do not cover.
    pub at: Vec2,
    /// How heavy the body is, which sets its force and its radius. A new body usually has 1.
    pub mass: f32,
    /// Whether the particles that the body consumes add to its mass.
    pub grows: bool,
    /// The factor on the body's radius, which is below 1 for a repulsor in a small field. It comes
    /// from [`BodyKind::scale_in`].
    pub(super) scale: f32,
}

impl Body {
    pub fn stats(&self) -> BodyStats {
        let Self { id, kind, at, mass, .. } = *self;
        BodyStats { id, kind, x: at.x, y: at.y, mass, radius: self.radius() }
    }

    /// Returns the radius within which a black hole consumes particles, or a repulsor keeps them
    /// out, in CSS pixels.
    pub fn radius(&self) -> f32 {
        self.kind.radius(self.acting_mass())
    }

    /// Returns how near to the body's centre a pointer must be to grab it, in CSS pixels.
    pub fn grab_radius(&self) -> f32 {
        (self.radius() + 4.0).max(SMALLEST_GRAB_RADIUS)
    }

    /// Returns the body in a form that does not depend on the field's size.
    pub fn placement(&self) -> Placement {
        Placement { kind: self.kind, fraction: self.home, mass: self.mass, grows: self.grows }
    }

    /// Returns the mass that sets the body's forces and radius. A body that is scaled down acts as
    /// a lighter body of that size would.
    pub(super) fn acting_mass(&self) -> f32 {
        self.mass * self.scale.powi(3)
    }
}
