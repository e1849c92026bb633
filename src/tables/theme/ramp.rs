//! The colour ramp, which maps a particle's hue to its colour.

use super::Rgb;
use crate::tables::bounded::Bounded;

/// The colours that particles can have. A particle's *hue* is its position here, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum Ramp {
    /// Evenly spaced stops, which blend into each other.
    Gradient([Rgb; 4]),
    /// The host's `colors`, which are never blended. The first `count` share the ramp equally.
    Swatches { colors: [Rgb; Self::MAX_SWATCHES], count: u8 },
}

impl Ramp {
    pub const MAX_SWATCHES: usize = 6;

    /// Ignores any beyond [`Self::MAX_SWATCHES`].
    pub fn of_swatches(given: &[Rgb]) -> Self {
        let colors = std::array::from_fn(|nth| given.get(nth).copied().unwrap_or(Rgb::BLACK));
        Self::Swatches { colors, count: given.len().min(Self::MAX_SWATCHES) as u8 }
    }

    pub fn color(&self, hue: f32) -> Rgb {
        let hue = hue.bounded(0.0, 1.0);
        match self {
            Self::Gradient(stops) => {
                let last = stops.len() - 1;
                let place = hue * last as f32;
                let stop = place as usize;
                stops[stop].mix(stops[last.min(stop + 1)], place - stop as f32)
            }
            Self::Swatches { colors, count } => {
                colors[(hue.min(0.999) * f32::from(*count)) as usize % colors.len()]
            }
        }
    }
}
