//! The table of the kinds of body. Their forces are in `engine::sim::gravity`.

use std::fmt;

use crate::tables::bounded::Bounded;
use crate::tables::labels::Label;
use crate::tables::platform::cbrt;
use crate::tables::text::named_enum;

pub struct BodyRow {
    pub label: Label,
    /// The radius at a mass of 1, in px.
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
    /// The factor on the radius. Repulsors shrink below 500 px, or a few would fill a phone.
    pub(crate) fn scale_in(self, shorter_side: f32) -> f32 {
        match self {
            Self::Singularity => 1.0,
            Self::Repulsor => ((shorter_side - 200.0) / 300.0).bounded(0.45, 1.0),
        }
    }

    /// In px, before `scale_in`.
    pub(crate) fn radius(self, mass: f32) -> f32 {
        self.row().unit_radius * cbrt(mass)
    }
}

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
