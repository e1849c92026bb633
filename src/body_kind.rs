//! The kinds of gravity body. What each does to a particle is in `sim::gravity`.

use crate::labels::Label;
use crate::text::named_enum;

pub struct BodyRow {
    pub label: Label,
    /// The radius in pixels at a mass of 1.
    pub unit_radius: f32,
}

named_enum! {
    /// The kinds of gravity body.
    pub enum BodyKind: BodyRow {
        /// A black hole: it consumes particles and grows.
        Singularity = "singularity" => BodyRow { label: Label::Singularity, unit_radius: 18.0 },
        /// A bubble: it keeps particles out, and holds a band of them around itself.
        Repulsor = "repulsor" => BodyRow { label: Label::Repulsor, unit_radius: 70.0 },
    }
}

impl BodyKind {
    /// The factor on its size in a field whose shorter side is so many pixels. Bubbles shrink below
    /// 500, or a few would fill a phone.
    pub(crate) fn scale_in(self, shorter_side: f32) -> f32 {
        match self {
            Self::Singularity => 1.0,
            Self::Repulsor => ((shorter_side - 200.0) / 300.0).clamp(0.45, 1.0),
        }
    }

    /// The horizon of a singularity, or the shell of a repulsor.
    pub(crate) fn radius(self, mass: f32) -> f32 {
        self.row().unit_radius * mass.cbrt()
    }
}
