//! The shapes that particles leave on the buffer.

use super::{ONE, Texel};
use crate::sim::Vec2;

/// A stamp is prepared at this many offsets within a pixel, along each axis.
pub const PHASES: usize = 4;

/// A round profile of light, sampled at every sub-pixel offset.
#[derive(Default)]
pub struct Stamp {
    /// Width and height in pixels: even, as rows are added two texels at a time.
    pub side: usize,
    /// Each phase's rows. A weight is repeated for every channel.
    pub weights: Vec<[Texel; 2]>,
    /// The sum of a phase's weights, where 1 is the profile's peak.
    pub energy: f32,
}

impl Stamp {
    /// A sharp core inside a soft glow.
    pub fn star(core: f32, glow: f32) -> Self {
        // The last fifth of the glow is too faint to see, and would be a third of the work.
        Self::new(2 * ((glow * 0.8) as usize + 1), |distance| {
            let edge = (core + 0.35 - distance).clamp(0.0, 1.0);
            let halo = (1.0 - distance / glow).max(0.0);
            0.88 * edge * edge + 0.12 * halo * halo * halo
        })
    }

    /// A speck that fills `side` pixels, most of its light in the middle.
    pub fn speck(side: usize) -> Self {
        let radius = side as f32 / 2.0 + 0.15;
        Self::new(side, |distance| {
            let falloff = (1.0 - distance / radius).max(0.0);
            if side > 4 { falloff * falloff * falloff } else { falloff }
        })
    }

    fn new(side: usize, profile: impl Fn(f32) -> f32) -> Self {
        let phase = |nth: usize| {
            let offset =
                |step: usize| (step as f32 + 0.5) / PHASES as f32 + side as f32 / 2.0 - 1.0;
            let centre = Vec2::new(offset(nth % PHASES), offset(nth / PHASES));
            let profile = &profile;
            (0..side * side).map(move |at| {
                profile(centre.distance(Vec2::new((at % side) as f32, (at / side) as f32)))
            })
        };
        // Every phase carries the same light, or a slow particle would shimmer.
        let sums: Vec<f32> = (0..PHASES * PHASES).map(|nth| phase(nth).sum()).collect();
        let energy = sums.iter().copied().fold(f32::MAX, f32::min);
        let mut weights = Vec::with_capacity(sums.len() * side * side);
        for (nth, sum) in sums.iter().enumerate() {
            weights.extend(phase(nth).map(|weight| [(weight * energy / sum * ONE) as i16; 4]));
        }
        Self { side, weights: weights.as_chunks().0.to_vec(), energy }
    }
}
