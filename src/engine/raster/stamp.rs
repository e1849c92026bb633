//! Stamps: the precomputed patterns of pixels with which particles are drawn.

use std::array::from_fn;

use super::texel::WHOLE;
use crate::engine::sim::Vec2;
use crate::engine::sim::lanes::{LANES, Lanes};

/// How many sub-pixel offsets, or phases, a stamp (the pattern of pixels that draws a particle) is
/// prepared at along each axis, so that particles move smoothly.
pub const PHASES: usize = 4;

/// A round pattern of weights for drawing one particle, sampled at every sub-pixel offset so that
/// particles move smoothly.
#[derive(Default)]
pub struct Stamp {
    /// The stamp's width and height in canvas pixels, which is an even number.
    pub side: usize,
    /// For each sub-pixel offset, row by row, the cells of the stamp that have any weight.
    pub phases: [Vec<StampCell>; PHASES * PHASES],
    /// The total light that the stamp draws, which callers divide by to get a set brightness. It is
    /// the sum of the weights at any one offset, where a pixel at full weight counts as 1.
    pub energy: f32,
}

/// A run of [`LANES`] pixels in one row of a stamp (the pattern of pixels that draws a particle).
#[derive(Clone, Copy)]
pub struct StampCell {
    /// The cell's row, counted from the top of the stamp.
    pub row: usize,
    /// The column of the cell's first pixel, counted from the left of the stamp.
    pub column: usize,
    /// How strongly each pixel is drawn, out of [`WHOLE`].
    pub weights: Lanes<u32>,
}

impl Stamp {
    /// Creates a stamp with a sharp core inside a soft glow. Both radii are in canvas pixels.
    pub fn star(core: f32, glow: f32) -> Self {
        // The outer fifth of the glow is cut off. It is too faint to see, and would be a third of
        // the work.
        Self::new(2 * ((glow * 0.8) as usize + 1), |distance| {
            let edge = (core + 0.35 - distance).clamp(0.0, 1.0);
            let halo = (1.0 - distance / glow).max(0.0);
            0.88 * edge * edge + 0.12 * halo * halo * halo
        })
    }

    /// Creates a stamp for a speck that is `side` pixels wide, with most of its light in the
    /// middle.
    pub fn speck(side: usize) -> Self {
        let radius = side as f32 / 2.0 + 0.15;
        Self::new(side, |distance| {
            let falloff = (1.0 - distance / radius).max(0.0);
            if side > 4 { falloff * falloff * falloff } else { falloff }
        })
    }

    /// Creates a stamp for a solid disc of `radius` canvas pixels, with an antialiased edge.
    pub fn disc(radius: f32) -> Self {
        Self::new(2 * (radius + 0.4).ceil() as usize, |distance| {
            (radius + 0.5 - distance).clamp(0.0, 1.0)
        })
    }

    /// Creates a stamp that is `side` pixels wide. `profile` returns the weight, from 0 to 1, at a
    /// distance in pixels from the centre.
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
