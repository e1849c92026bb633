//! The table of the kinds of gravity body. The force that each applies to a particle is in
//! `sim::gravity`.

use std::fmt;

use crate::tables::labels::Label;
use crate::tables::text::named_enum;

/// The fixed properties of one kind of gravity body.
pub struct BodyRow {
    /// The body's name in the HUD and in announcements.
    pub label: Label,
    /// The body's radius at a mass of 1, in CSS pixels.
    pub unit_radius: f32,
}

named_enum! {
    /// A kind of gravity body: an object placed in the field that pulls or pushes particles.
    pub enum BodyKind: BodyRow {
        /// A black hole, which consumes particles and grows.
        Singularity = "singularity" => BodyRow { label: Label::Singularity, unit_radius: 18.0 },
        /// A bubble, which keeps particles out and holds a band of them around itself.
        Repulsor = "repulsor" => BodyRow { label: Label::Repulsor, unit_radius: 70.0 },
    }
}

impl BodyKind {
    /// Returns the factor that scales the body's size in a field whose shorter side is
    /// `shorter_side` CSS pixels. Repulsors shrink below 500, or a few would fill a phone's screen.
    pub(crate) fn scale_in(self, shorter_side: f32) -> f32 {
        match self {
            Self::Singularity => 1.0,
            Self::Repulsor => ((shorter_side - 200.0) / 300.0).clamp(0.45, 1.0),
        }
    }

    /// Returns the radius of a black hole's horizon or a repulsor's bubble at `mass`, in CSS
    /// pixels, before `scale_in` shrinks it for a small field.
    pub(crate) fn radius(self, mass: f32) -> f32 {
        self.row().unit_radius * mass.cbrt()
    }
}

/// The most bodies (black holes and repulsors) that a field can hold.
pub const MAX_BODIES: usize = 24;

/// Identifies a gravity body (a black hole or repulsor) for as long as it exists, even as other
/// bodies are added or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct BodyId(pub(crate) u32);

impl fmt::Display for BodyId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
