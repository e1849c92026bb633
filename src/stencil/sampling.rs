//! Spreads points evenly over a stencil, and gives each its colour.

use fastrand::Rng;

use super::bitmap::{FAINTEST, Pixel, color_of};
use super::coloring::{DOT_RADIUS, DOT_SIZES, Dot, PointColors};
use super::{DotFinish, OwnColors, Stencil, is_uncolored};
use crate::sim::{OutOfMemory, Shape, Shimmer, Vec2, try_filled};
use crate::theme::{Palette, Rgb};

/// So many places are tried for the points of a shape, which is enough unless it is nearly all gaps.
const MOST_TRIES: usize = 2_000_000;
/// The steps of the R2 sequence, which spreads any number of points evenly over a square, in 2³²nds.
const STEPS: [u32; 2] = [3_242_174_889, 2_447_445_414];
/// Three copies of that sequence start here. The first covers the whole shape. The others only add
/// points along edges, where dots are small to keep them crisp.
const STARTS: [[u32; 2]; 3] = [[0, 0], [0x9E37_79B1, 0x3C6E_F372], [0x510E_527F, 0xBB67_AE85]];
/// Colours that differ by more than this have an edge between them.
const EDGE_CONTRAST: u8 = 44;
/// Where to look for an edge around a point, in the radii of a dot.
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

/// The points and colours of `stencil` for up to `limit` particles.
pub fn sample(
    stencil: &Stencil,
    limit: usize,
    palette: &Palette,
) -> Result<(Shape, PointColors), OutOfMemory> {
    let (length, size) = (Shape::length_for(limit), stencil.size());
    let mut sampler = Sampler::new(stencil, palette, limit.clamp(1, length));
    let (mut x, mut y) = (try_filled(length, 0.0)?, try_filled(length, 0.0)?);
    let (mut hues, mut dots) = (try_filled(length, 0.0)?, try_filled(length, Dot::default())?);

    // Square tiles repeat the sequence along the longer side. Stretched to fit, points would lie in rows.
    let side = size.shorter_side();
    let tiles = (size.x.max(size.y) / side).ceil() as usize;
    let next_tile = if size.x > size.y { Vec2::new(side, 0.0) } else { Vec2::new(0.0, side) };
    let sequences = if sampler.finish == DotFinish::Glow { &STARTS[..1] } else { &STARTS };
    let (mut found, mut rounds) = (0, 0);
    while found < length && rounds as usize * tiles * sequences.len() < MOST_TRIES {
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
    // If the points have run out, they repeat.
    for index in found..length {
        let from = index - found;
        (x[index], y[index], hues[index], dots[index]) = (x[from], y[from], hues[from], dots[from]);
    }

    let glows = sampler.finish == DotFinish::Glow;
    let shape = Shape::new([x, y], size, if glows { Shimmer::Lively } else { Shimmer::Calm });
    let area = side * side * found as f32 / rounds as f32;
    Ok((shape, PointColors { hues, dots, area, painted: if glows { 0.0 } else { 1.0 } }))
}

/// The `nth` point of the R2 sequence from `start`, in the unit square.
fn place_in_sequence(start: [u32; 2], nth: u32) -> Vec2 {
    let axis = |axis: usize| {
        (STEPS[axis].wrapping_mul(nth).wrapping_add(start[axis]) >> 8) as f32 / (1 << 24) as f32
    };
    Vec2::new(axis(0), axis(1))
}

/// Says whether a place of a stencil gets a point, and of what colour.
struct Sampler<'a> {
    stencil: &'a Stencil,
    palette: &'a Palette,
    finish: DotFinish,
    /// About the radius of a full dot, in the stencil's pixels.
    radius: f32,
    /// For a picture that loses its colours: the most that any pixel's luma differs from the ground's.
    strongest_contrast: Option<u8>,
    rng: Rng,
}

impl<'a> Sampler<'a> {
    fn new(stencil: &'a Stencil, palette: &'a Palette, count: usize) -> Self {
        let finish = stencil.finish(palette);
        let is_halftone = finish == DotFinish::Stipple && stencil.colors == OwnColors::Many;
        let contrasts = stencil.flat_colors().map(|color| contrast(color, palette));
        Self {
            radius: (DOT_RADIUS * (1.3 * stencil.inked as f32 / count as f32).sqrt()).max(1.0),
            strongest_contrast: if is_halftone { contrasts.max() } else { None },
            rng: Rng::with_seed(0),
            stencil,
            palette,
            finish,
        }
    }

    /// The hue and the dot of a point at `at`, unless there should be none.
    fn point_at(&mut self, at: Vec2, only_on_edge: bool) -> Option<(f32, Dot)> {
        let pixel = self.stencil.bitmap.at(at);
        if pixel[3] < FAINTEST || self.rng.f32() >= self.keep_chance(pixel) {
            return None;
        }
        let is_on_edge = self.finish != DotFinish::Glow && self.is_on_edge(at, pixel);
        if only_on_edge && !is_on_edge {
            return None;
        }
        // The palette sweeps across the shape. Exact colours cannot blend, so they mingle more.
        let (across, mingling) =
            (at.over(self.stencil.size()), if self.palette.is_exact() { 0.4 } else { 0.14 });
        let hue =
            (0.84 * across.x + 0.16 * across.y) * (1.0 - mingling) + mingling * self.rng.f32();
        let own_color = color_of(pixel);
        let is_uncolored = self.stencil.colors == OwnColors::Partly && is_uncolored(own_color);
        let keeps_color = self.finish == DotFinish::Solid && !is_uncolored;
        let size = match self.finish {
            _ if is_on_edge => 0,
            DotFinish::Solid => DOT_SIZES.len() - 1,
            DotFinish::Stipple | DotFinish::Glow => self.rng.usize(..DOT_SIZES.len()),
        };
        let color = if keeps_color { own_color } else { self.palette.color(hue) };
        Some((hue.min(0.999), Dot { color, size: size as u8 }))
    }

    /// The chance that a place on `pixel` gets a point. Dots overlap, so to cover a share of an area
    /// takes about the square of that.
    fn keep_chance(&self, pixel: Pixel) -> f32 {
        let tone = self.strongest_contrast.map_or(1.0, |strongest| {
            (f32::from(contrast(color_of(pixel), self.palette)) + 1.0)
                / (f32::from(strongest) + 1.0)
        });
        (tone * f32::from(pixel[3]) / 255.0).powi(2)
    }

    fn is_on_edge(&self, at: Vec2, pixel: Pixel) -> bool {
        PROBES.iter().any(|&(x, y)| {
            let other = self.stencil.bitmap.at(at + Vec2::new(x, y) * self.radius);
            other[3].abs_diff(pixel[3]) > 2 * EDGE_CONTRAST
                || color_of(other).difference(color_of(pixel)) > EDGE_CONTRAST
        })
    }
}

/// How much lighter or darker than the palette's background a colour is.
fn contrast(color: Rgb, palette: &Palette) -> u8 {
    color.luma().abs_diff(palette.background.luma())
}
