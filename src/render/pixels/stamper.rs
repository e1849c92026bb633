//! Adding stamps to the buffer: the innermost loop of the painter.
//!
//! It is written for builds that optimise for size, which unroll nothing, and which leave a call
//! behind for an iterator or for a range of a `Vec`. Hence plain slices and `while`.

use super::Texel;
use super::stamp::PHASES;
use super::texels::Ink;

/// A border as wide as half the largest stamp, so that none needs clipping.
pub const MARGIN: usize = 24;

/// A place on the buffer, in sub-pixel phases.
#[derive(Clone, Copy)]
pub struct Spot {
    pub x: usize,
    pub y: usize,
}

impl Spot {
    /// What to multiply canvas pixels by, and then add, to get a spot's coordinate.
    pub const SCALE: f32 = PHASES as f32;
    pub const OFFSET: f32 = (MARGIN as f32 + 0.5) * PHASES as f32;
}

/// The buffer's light, borrowed for a run of stamps.
pub struct Stamper<'a> {
    pub light: &'a mut [Texel],
    pub stride: usize,
}

impl Stamper<'_> {
    /// Adds a [`Stamp`](super::stamp::Stamp)'s `weights`, centred on `spot`.
    #[inline(always)]
    pub fn stamp(&mut self, weights: &[[Texel; 2]], side: usize, spot: Spot, ink: Ink) {
        let pairs = side / 2;
        let mut at = (spot.y / PHASES - pairs) * self.stride + spot.x / PHASES - pairs;
        let mut weight = (spot.y % PHASES * PHASES + spot.x % PHASES) * side * pairs;
        let end = weight + side * pairs;
        // Dust has the small stamps, and there is most of it.
        if side == 2 {
            self.add(at, ink, &weights[weight]);
            self.add(at + self.stride, ink, &weights[weight + 1]);
        } else if side == 4 {
            while weight < end {
                self.add(at, ink, &weights[weight]);
                self.add(at + 2, ink, &weights[weight + 1]);
                (at, weight) = (at + self.stride, weight + 2);
            }
        } else {
            while weight < end {
                let row_end = weight + pairs;
                while weight < row_end {
                    self.add(at, ink, &weights[weight]);
                    (at, weight) = (at + 2, weight + 1);
                }
                at += self.stride - side;
            }
        }
    }

    /// Reads through one of some equal `parts` in order, which the processor fetches ahead of.
    pub fn warm(&self, part: usize, parts: usize) {
        const CACHE_LINE: usize = 64 / size_of::<Texel>();
        let length = self.light.len() / parts;
        let (mut at, mut seen) = (part * length, 0);
        while at < (part + 1) * length {
            seen |= self.light[at][0];
            at += CACHE_LINE;
        }
        std::hint::black_box(seen);
    }

    #[inline(always)]
    fn add(&mut self, at: usize, ink: Ink, weights: &[Texel; 2]) {
        if let Some((_, rest)) = self.light.split_at_mut_checked(at)
            && let Some(pair) = rest.first_chunk_mut()
        {
            ink.add(pair, weights);
        }
    }
}
