use super::Rgb;

/// The colours along which particles take theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Ramp {
    stops: [Rgb; Self::MOST_STOPS],
    count: u8,
}

impl Ramp {
    pub const MOST_STOPS: usize = 16;

    pub const fn new(colors: &[Rgb]) -> Self {
        let mut ramp = Self { stops: [Rgb::BLACK; Self::MOST_STOPS], count: 0 };
        while (ramp.count as usize) < colors.len() && (ramp.count as usize) < Self::MOST_STOPS {
            ramp.stops[ramp.count as usize] = colors[ramp.count as usize];
            ramp.count += 1;
        }
        ramp
    }

    /// The colour at `hue`, from 0 to 1.
    pub fn color(&self, hue: f32) -> Rgb {
        let last = usize::from(self.count).saturating_sub(1);
        let place = hue.clamp(0.0, 1.0) * last as f32;
        let stop = place as usize;
        self.stops[stop].mix(self.stops[last.min(stop + 1)], place - stop as f32)
    }

    pub fn map(self, change: impl Fn(Rgb) -> Rgb) -> Self {
        Self { stops: self.stops.map(change), ..self }
    }
}
