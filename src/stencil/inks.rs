//! A picture's colours, reduced to a ramp: a particle carries a hue, and no colour of its own.

use super::{Pixel, luma, solid};
use crate::theme::{Ramp, Rgb};

/// Both painters show this many stops of a ramp exactly.
const INKS: usize = 8;
const SAMPLES: usize = 3_000;
const REFINEMENTS: usize = 4;

/// In an order in which neighbours are alike, since particles that overlap show the hue between them.
#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Inks([Rgb; INKS]);

impl Inks {
    /// By k-means, from colours that are as far apart as can be.
    pub fn of(pixels: &[Pixel]) -> Self {
        // An odd stride, which does not fall in step with the rows.
        let stride = (solid(pixels).count() / SAMPLES) | 1;
        let samples: Vec<_> = solid(pixels).step_by(stride).copied().collect();
        let mut inks =
            [samples.iter().min_by_key(|pixel| luma(pixel)).map_or(Rgb::BLACK, color); INKS];
        for nth in 1..INKS {
            let gap = |&sample: &Rgb| distance(sample, inks[nearest(&inks[..nth], sample)]);
            inks[nth] = samples.iter().map(color).max_by_key(gap).unwrap_or(Rgb::BLACK);
        }
        for _ in 0..REFINEMENTS {
            inks = means(inks, &samples);
        }
        for nth in 1..INKS {
            let next = nth + nearest(&inks[nth..], inks[nth - 1]);
            inks.swap(nth, next);
        }
        Self(inks)
    }

    pub fn ramp(&self) -> Ramp {
        Ramp::new(&self.0)
    }

    pub fn hue_of(&self, pixel: &Pixel) -> f32 {
        (nearest(&self.0, color(pixel)) as f32 / (INKS - 1) as f32).min(0.999)
    }
}

fn means(mut inks: [Rgb; INKS], samples: &[Pixel]) -> [Rgb; INKS] {
    let mut sums = [([0; 3], 0); INKS];
    for sample in samples {
        let (sum, count) = &mut sums[nearest(&inks, color(sample))];
        (0..3).for_each(|channel| sum[channel] += u32::from(sample[channel]));
        *count += 1;
    }
    for (ink, (sum, count)) in inks.iter_mut().zip(sums).filter(|(_, (_, count))| *count > 0) {
        *ink = Rgb(sum.map(|sum| (sum / count) as u8));
    }
    inks
}

fn color(&[red, green, blue, _]: &Pixel) -> Rgb {
    Rgb([red, green, blue])
}

fn nearest(inks: &[Rgb], to: Rgb) -> usize {
    (0..inks.len()).min_by_key(|&nth| distance(inks[nth], to)).unwrap_or(0)
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    (0..3).map(|channel| u32::from(a.0[channel].abs_diff(b.0[channel])).pow(2)).sum()
}
