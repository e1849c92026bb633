//! The colour ramp, which maps a particle's hue to its colour.

use super::Rgb;

/// The range of colours that particles can have. A particle's "hue" is its position on the ramp,
/// from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum Ramp {
    /// A theme's four evenly spaced stops, which blend into each other. Glowing particles turn
    /// white where many overlap.
    Gradient([Rgb; 4]),
    /// The exact colours from the page's `colors` option, which are never blended. Only the first
    /// `count` entries of `colors` are used, and each has an equal share of the ramp.
    Swatches { colors: [Rgb; Self::MAX_SWATCHES], count: u8 },
}

impl Ramp {
    /// The most colours that a page can give in the `colors` option.
    pub const MAX_SWATCHES: usize = 6;

    /// Creates a ramp of exact colours. Any beyond [`Self::MAX_SWATCHES`] are ignored.
    pub fn of_swatches(given: &[Rgb]) -> Self {
        let colors = std::array::from_fn(|nth| given.get(nth).copied().unwrap_or(Rgb::BLACK));
        Self::Swatches { colors, count: given.len().min(Self::MAX_SWATCHES) as u8 }
    }

    /// Returns the colour at `hue`, a position on the ramp that is clamped to 0 to 1.
    pub fn color(&self, hue: f32) -> Rgb {
        let hue = hue.clamp(0.0, 1.0);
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
