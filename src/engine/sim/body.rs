//! A [`Body`] in a field, and its [`Placement`] in a scene.

use std::ops::RangeInclusive;

use super::{BodyId, Vec2};
use crate::interface::BodyStats;
use crate::tables::body_kind::BodyKind;

/// A lighter black hole would be narrower than a particle's step, so particles would jump it.
pub const MASS_RANGE: RangeInclusive<f32> = 0.1..=3.2;
/// The outer radius of a repulsor's band, in shell radii.
pub const BAND_REACH: f32 = 1.8;

/// Half of the 44 px that a finger needs.
const SMALLEST_GRAB_RADIUS: f32 = 22.0;

/// A [`Body`] as a scene stores it, independent of any field's size.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Placement {
    pub kind: BodyKind,
    /// The position, as a fraction of the field.
    pub fraction: Vec2,
    pub mass: f32,
    /// Whether consumed particles add to the mass.
    pub grows: bool,
}

impl Placement {
    pub const fn new(kind: BodyKind, fraction: Vec2, mass: f32) -> Self {
        Self { kind, fraction, mass, grows: true }
    }
}

/// A black hole (a *singularity*) or a repulsor (a *bubble*). A black hole consumes the particles
/// that cross its radius, the *horizon*. A repulsor keeps them outside its radius, the *shell*, and
/// holds some in a *band* around it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub id: BodyId,
    pub kind: BodyKind,
    /// The intended position, as a fraction of the field.
    pub(super) home: Vec2,
    /// The actual position, in px: the nearest to `home` that the HUD does not cover.
    pub at: Vec2,
    /// Sets the force and the radius. A new body usually has 1.
    pub mass: f32,
    pub grows: bool,
    /// The factor on the radius, from [`BodyKind::scale_in`].
    pub(super) scale: f32,
}

impl Body {
    pub fn stats(&self) -> BodyStats {
        let Self { id, kind, at, mass, .. } = *self;
        BodyStats { id, kind, x: at.x, y: at.y, mass, radius: self.radius() }
    }

    pub fn radius(&self) -> f32 {
        self.kind.radius(self.acting_mass())
    }

    pub fn grab_radius(&self) -> f32 {
        (self.radius() + 4.0).max(SMALLEST_GRAB_RADIUS)
    }

    pub fn placement(&self) -> Placement {
        Placement { kind: self.kind, fraction: self.home, mass: self.mass, grows: self.grows }
    }

    /// A body that is scaled down acts as a lighter body of that size would.
    pub(super) fn acting_mass(&self) -> f32 {
        self.mass * self.scale.powi(3)
    }
}
