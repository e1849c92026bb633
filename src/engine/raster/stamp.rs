//! The precomputed [`Stamp`]s with which particles are drawn.

use std::array::from_fn;

use super::texel::WHOLE;
use crate::engine::sim::Vec2;
use crate::engine::sim::lanes::{LANES, Lanes};
use crate::tables::bounded::Bounded;

/// The number of sub-pixel offsets along each axis.
pub const PHASES: usize = 4;

/// A round pattern of weights that draws one particle, sampled at every sub-pixel offset so that
/// particles move smoothly. Lengths are in canvas pixels.
#[derive(Default)]
pub struct Stamp {
    /// An even number.
    pub side: usize,
    /// For each sub-pixel offset, row by row, the cells of the stamp that have any weight.
    pub phases: [Vec<StampCell>; PHASES * PHASES],
    /// The sum of the weights at any one offset, where a pixel at full weight counts as 1.
    pub energy: f32,
}

/// A run of [`LANES`] pixels in one row of a stamp.
#[derive(Clone, Copy)]
pub struct StampCell {
    pub row: usize,
    pub column: usize,
    /// Out of [`WHOLE`].
    pub weights: Lanes<u32>,
}

impl Stamp {
    /// A sharp core inside a soft glow, given their radii.
    pub fn star(core: f32, glow: f32) -> Self {
        // The glow's outer fifth is cut off. It is too faint to see, and would be a third of the
        // work.
        Self::new(2 * ((glow * 0.8) as usize + 1), |distance| {
            let edge = (core + 0.35 - distance).bounded(0.0, 1.0);
            let halo = (1.0 - distance / glow).max(0.0);
            0.88 * edge * edge + 0.12 * halo * halo * halo
        })
    }

    /// Most of its light is in the middle.
    pub fn speck(side: usize) -> Self {
        let radius = side as f32 / 2.0 + 0.15;
        Self::new(side, |distance| {
            let falloff = (1.0 - distance / radius).max(0.0);
            if side > 4 { falloff * falloff * falloff } else { falloff }
        })
    }

    /// Solid, with an antialiased edge.
    pub fn disc(radius: f32) -> Self {
        Self::new(2 * (radius + 0.4).ceil() as usize, |distance| {
            (radius + 0.5 - distance).bounded(0.0, 1.0)
        })
    }

    /// `profile` gives the weight, in `0..=1`, at a distance from the centre.
    fn new(side: usize, profile: impl Fn(f32) -> f32) -> Self {
        let weight = |phase: usize, row: usize, column: usize| {
            let middle =
                |step: usize| (step as f32 + 0.5) / PHASES as f32 + side as f32 / 2.0 - 1.0;
            let centre = Vec2::new(middle(phase % PHASES), middle(phase / PHASES));
            if column < side {
                profile(centre.distance(Vec2::new(column as f32, row as f32)))
            } else {
                0.0
            }
        };
        // Every phase is scaled to the same total light, or a slow particle would flicker.
        let sums: [f32; PHASES * PHASES] =
            from_fn(|phase| (0..side * side).map(|at| weight(phase, at / side, at % side)).sum());
        let energy = sums.into_iter().fold(f32::MAX, f32::min);
        let phases = from_fn(|phase| {
            let gain = WHOLE * energy / sums[phase];
            let places =
                (0..side).flat_map(|row| (0..side).step_by(LANES).map(move |column| (row, column)));
            let cells = places.map(|(row, column)| StampCell {
                row,
                column,
                weights: from_fn(|lane| (weight(phase, row, column + lane) * gain) as u32),
            });
            cells.filter(|cell| cell.weights != [0; LANES]).collect()
        });
        Self { side, phases, energy }
    }
}
