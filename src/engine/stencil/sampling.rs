//! Spreads points evenly over a stencil, and gives each its colour.

use fastrand::Rng;

use super::bitmap::{MIN_ALPHA, Pixel, color_of};
use super::coloring::{DOT_RADIUS, DOT_SIZES, Dot, PointColors};
use super::{DotFinish, OwnColors, Stencil, is_uncolored};
use crate::engine::sim::{OutOfMemory, Shape, Vec2, try_filled};
use crate::tables::theme::{Palette, Rgb};

/// Enough unless the stencil is nearly all gaps.
const MAX_TRIES: usize = 2_000_000;
/// The x and y increments, in 2⁻³², of the R2 sequence, which spreads any number of points evenly.
const R2_STEPS: [u32; 2] = [3_242_174_889, 2_447_445_414];
/// The first sequence covers the shape. The others add points only along edges, where dots are
/// small to keep them crisp.
const R2_STARTS: [[u32; 2]; 3] = [[0, 0], [0x9E37_79B1, 0x3C6E_F372], [0x510E_527F, 0xBB67_AE85]];
/// A larger difference in any colour channel, or twice this in alpha, is an edge.
const EDGE_CONTRAST: u8 = 44;
/// The offsets at which to look for an edge, in dot radii.
const PROBES: [(f32, f32); 8] = [
    (1.0, 0.0),
    (-1.0, 0.0),
    (0.0, 1.0),
    (0.0, -1.0),
    (0.45, 0.45),
    (-0.45, 0.45),
    (0.45, -0.45),
    (-0.45, -0.45),
];

/// Returns the points for up to `limit` particles, and their colours.
pub fn sample(
    stencil: &Stencil,
    limit: usize,
    palette: &Palette,
) -> Result<(Shape, PointColors), OutOfMemory> {
    let (length, size) = (Shape::length_for(limit), stencil.size());
    let mut sampler = Sampler::new(stencil, palette, limit.clamp(1, length));
    let (mut x, mut y) = (try_filled(length, 0.0)?, try_filled(length, 0.0)?);
    let (mut hues, mut dots) = (try_filled(length, 0.0)?, try_filled(length, Dot::default())?);

    // The sequence is repeated in square tiles along the longer side. If it were stretched to fit
    // instead, the points would line up in rows.
    let side = size.shorter_side();
    let tiles = (size.x.max(size.y) / side).ceil() as usize;
    let next_tile = if size.x > size.y { Vec2::new(side, 0.0) } else { Vec2::new(0.0, side) };
    let sequences =
        if sampler.inking.finish == DotFinish::Glow { &R2_STARTS[..1] } else { &R2_STARTS };
    let (mut found, mut rounds) = (0, 0);
    while found < length && rounds as usize * tiles * sequences.len() < MAX_TRIES {
        rounds += 1;
        for (sequence, &start) in sequences.iter().enumerate() {
            let in_tile = place_in_sequence(start, rounds) * side;
            for tile in 0..tiles {
                let at = in_tile + next_tile * tile as f32;
                if found < length
                    && let Some((hue, dot)) = sampler.point_at(at, sequence > 0)
                {
                    (x[found], y[found]) = (at.x - size.x / 2.0, at.y - size.y / 2.0);
                    (hues[found], dots[found]) = (hue, dot);
                    found += 1;
                }
            }
        }
    }
    // If too few points were found, the remaining entries repeat them.
    for index in found..length {
        let from = index - found;
        (x[index], y[index], hues[index], dots[index]) = (x[from], y[from], hues[from], dots[from]);
    }

    let glows = sampler.inking.finish == DotFinish::Glow;
    let shape = Shape::new([x, y], size, glows);
    let area = side * side * found as f32 / rounds as f32;
    Ok((shape, PointColors { hues, dots, area, painted: if glows { 0.0 } else { 1.0 } }))
}

/// Returns a point in the unit square.
pub(super) fn place_in_sequence(start: [u32; 2], nth: u32) -> Vec2 {
    let axis = |axis: usize| {
        (R2_STEPS[axis].wrapping_mul(nth).wrapping_add(start[axis]) >> 8) as f32 / (1 << 24) as f32
    };
    Vec2::new(axis(0), axis(1))
}

/// Decides the colour and the density that each part of a stencil gets in a palette.
pub(super) struct Inking<'a> {
    palette: &'a Palette,
    pub finish: DotFinish,
    has_uncolored_parts: bool,
    /// The contrast with the densest dots, if a many-coloured picture is drawn as a halftone.
    strongest_contrast: Option<u8>,
}

impl<'a> Inking<'a> {
    pub fn new(stencil: &Stencil, palette: &'a Palette) -> Self {
        let finish = stencil.dot_finish(palette);
        let is_halftone = finish == DotFinish::Stipple && stencil.colors == OwnColors::Many;
        let contrasts = stencil.flat_colors().map(|color| contrast(color, palette));
        let strongest_contrast = if is_halftone { contrasts.max() } else { None };
        Self {
            palette,
            finish,
            has_uncolored_parts: stencil.colors == OwnColors::Partly,
            strongest_contrast,
        }
    }

    pub fn keeps_every_color(&self) -> bool {
        self.finish == DotFinish::Solid && !self.has_uncolored_parts
    }

    /// The share of the area that dots should cover.
    #[inline(always)]
    pub fn tone(&self, pixel: Pixel) -> f32 {
        let Some(strongest) = self.strongest_contrast else { return 1.0 };
        ((f32::from(contrast(color_of(pixel), self.palette)) + 1.0) / (f32::from(strongest) + 1.0))
            .min(1.0)
    }

    /// The hue runs across the shape, mostly from left to right. `across` and `random` are in `0..1`.
    #[inline(always)]
    pub fn hue(&self, across: Vec2, random: f32) -> f32 {
        // A host's exact colours cannot blend, so they get more jitter.
        let jitter = if self.palette.is_exact() { 0.4 } else { 0.14 };
        (0.84 * across.x + 0.16 * across.y) * (1.0 - jitter) + jitter * random
    }

    #[inline(always)]
    pub fn color(&self, own: Rgb, hue: f32) -> Rgb {
        let keeps_it =
            self.finish == DotFinish::Solid && !(self.has_uncolored_parts && is_uncolored(own));
        if keeps_it { own } else { self.palette.color(hue) }
    }
}

/// Decides whether a position in the stencil gets a point, and how that point looks.
struct Sampler<'a> {
    stencil: &'a Stencil,
    inking: Inking<'a>,
    /// A full-size dot's approximate radius, in stencil pixels.
    radius: f32,
    rng: Rng,
}

impl<'a> Sampler<'a> {
    fn new(stencil: &'a Stencil, palette: &'a Palette, count: usize) -> Self {
        let radius =
            (DOT_RADIUS * (1.3 * stencil.visible_pixels as f32 / count as f32).sqrt()).max(1.0);
        Self { stencil, inking: Inking::new(stencil, palette), radius, rng: Rng::with_seed(0) }
    }

    /// Returns the hue and the dot at `at`, in stencil pixels, or `None` if no point belongs there.
    fn point_at(&mut self, at: Vec2, only_on_edge: bool) -> Option<(f32, Dot)> {
        let (pixel, finish) = (self.stencil.bitmap.at(at), self.inking.finish);
        if pixel[3] < MIN_ALPHA || self.rng.f32() >= self.keep_chance(pixel) {
            return None;
        }
        let is_on_edge = finish != DotFinish::Glow && self.is_on_edge(at, pixel);
        if only_on_edge && !is_on_edge {
            return None;
        }
        let hue = self.inking.hue(at.over(self.stencil.size()), self.rng.f32());
        let size = match finish {
            _ if is_on_edge => 0,
            DotFinish::Solid => DOT_SIZES.len() - 1,
            DotFinish::Stipple | DotFinish::Glow => self.rng.usize(..DOT_SIZES.len()),
        };
        let color = self.inking.color(color_of(pixel), hue);
        Some((hue.min(0.999), Dot { color, alpha: pixel[3], size: size as u8 }))
    }

    /// The tone is squared, because dots overlap and so cover more than their share.
    fn keep_chance(&self, pixel: Pixel) -> f32 {
        self.inking.tone(pixel).powi(2) * f32::from(pixel[3]) / 255.0
    }

    fn is_on_edge(&self, at: Vec2, pixel: Pixel) -> bool {
        PROBES.iter().any(|&(x, y)| {
            differ_sharply(pixel, self.stencil.bitmap.at(at + Vec2::new(x, y) * self.radius))
        })
    }
}

#[inline(always)]
pub(super) fn differ_sharply(pixel: Pixel, other: Pixel) -> bool {
    other[3].abs_diff(pixel[3]) > (2 * EDGE_CONTRAST).min(pixel[3] / 2).max(MIN_ALPHA)
        || (other[3] >= MIN_ALPHA && color_of(other).difference(color_of(pixel)) > EDGE_CONTRAST)
}

fn contrast(color: Rgb, palette: &Palette) -> u8 {
    color.luma().abs_diff(palette.background.luma())
}
