use super::Rgb;

/// The colours that particles have. Each particle has a hue from 0 to 1, which is its place on this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum Ramp {
    /// A theme's stops, which blend into each other and turn white where light is strong.
    Gradient([Rgb; 4]),
    /// The first `count` of `colors`, which a host has given. Each is shown as itself.
    Swatches { colors: [Rgb; Self::MOST_SWATCHES], count: u8 },
}

impl Ramp {
    pub const MOST_SWATCHES: usize = 6;

    /// Takes as many of `given` as fit.
    pub fn of_swatches(given: &[Rgb]) -> Self {
        let colors = std::array::from_fn(|nth| given.get(nth).copied().unwrap_or(Rgb::BLACK));
        Self::Swatches { colors, count: given.len().min(Self::MOST_SWATCHES) as u8 }
    }

    /// The colour at `hue`, from 0 to 1.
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
