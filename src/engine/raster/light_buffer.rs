//! The buffer that accumulates light, and its tone mapping into RGBA pixels.

use std::ops::Range;

use super::stamp::{PHASES, Stamp};
use super::texel::{self, WHOLE};
use super::tone::Tones;
use crate::engine::frame::View;
use crate::engine::sim::lanes::{Floats, LANES, Words, blocks_mut};
use crate::engine::sim::{OutOfMemory, Rect, Vec2, try_filled};

/// The hidden border, in canvas pixels. It is at least half the largest stamp, so none is clipped.
pub const MARGIN: usize = 32;
/// How many pixels are tone-mapped together. A run with no light is skipped.
const RUN: usize = 16;
/// From canvas to buffer coordinates. The half is because a stamp's middle is between two pixels.
const CORNER: f32 = MARGIN as f32 + 0.5;

/// Some rows of a drawn frame, each with [`MARGIN`] pixels at its ends that must not be shown.
pub struct RgbaImage<'a> {
    /// Row by row, with alpha that is not premultiplied. The `stride` is in pixels.
    pub rgba: &'a [u8],
    pub stride: usize,
    /// The canvas row of the first.
    pub top: usize,
}

/// From the first index of `pixels` that has been written to the last.
#[derive(Clone, Copy)]
struct Written(usize, usize);

impl Default for Written {
    fn default() -> Self {
        Self(usize::MAX, 0)
    }
}

impl Written {
    #[inline(always)]
    fn include(&mut self, Self(first, last): Self) {
        if first < self.0 {
            self.0 = first;
        }
        if last > self.1 {
            self.1 = last;
        }
    }
}

/// The light that has accumulated at each canvas pixel, and the RGBA pixels that are made from it.
#[derive(Default)]
pub struct LightBuffer {
    /// In canvas pixels and without the margin, as is `height`.
    width: usize,
    height: usize,
    /// The length of a row, including the margins and padding.
    stride: usize,
    texels: Vec<u32>,
    pixels: Vec<u32>,
    /// Whether each [`RUN`] may hold any light or output, so that dark areas can be skipped.
    lit: Vec<bool>,
    /// The colour of every pixel outside `painted`, while frames have no light.
    ground: Option<u32>,
    painted: Written,
    /// Since [`LightBuffer::take_changes`], apart from `painted`.
    changed: Written,
}

/// Converts positions in the field into *spots*. A spot is a `u32` with a pixel's index in its high
/// bits, and the offset within that pixel in its low four bits.
#[derive(Clone, Copy)]
pub struct Projection {
    /// Quarters of a canvas pixel per px. `offset` and `last` are in quarters too.
    scale: f32,
    offset: Vec2,
    /// The largest coordinates inside the buffer.
    last: Vec2,
    stride: u32,
}

impl Projection {
    /// A position that is out of view lands in the margin.
    #[inline(always)]
    pub fn spots(self, x: Floats, y: Floats) -> Words {
        const BITS: u32 = PHASES.ilog2();
        let x = (x * self.scale + self.offset.x).at_least(0.0).at_most(self.last.x).rounded();
        let y = (y * self.scale + self.offset.y).at_least(0.0).at_most(self.last.y).rounded();
        let (texel, phase) = (
            (y >> BITS) * Words::splat(self.stride) + (x >> BITS),
            Words::splat(PHASES as u32 - 1),
        );
        (((texel << BITS) | (y & phase)) << BITS) | (x & phase)
    }
}

impl LightBuffer {
    /// A failure leaves the buffer empty.
    pub fn fit(&mut self, width: usize, height: usize) -> Result<(), OutOfMemory> {
        if (width, height) != (self.width, self.height) {
            // The old buffers are freed first: WebAssembly memory never shrinks, so the peak
            // counts.
            *self = Self::default();
            let stride = width.next_multiple_of(RUN) + 2 * MARGIN;
            let length = stride * (height + 2 * MARGIN);
            let (texels, pixels) = (try_filled(length, 0)?, try_filled(length, 0)?);
            *self = Self {
                width,
                height,
                stride,
                texels,
                pixels,
                lit: try_filled(length / RUN, true)?,
                ..Self::default()
            };
        }
        Ok(())
    }

    pub fn clear(&mut self) {
        self.texels.fill(0);
        self.lit.fill(true);
    }

    pub fn projection(&self, view: View) -> Projection {
        let phases = PHASES as f32;
        let size = Vec2::new(self.stride as f32, (self.height + 2 * MARGIN) as f32);
        Projection {
            scale: view.scale * phases,
            // Subtracting a half makes the later rounding to nearest act as rounding down.
            offset: (Vec2::new(CORNER, CORNER) - view.part.min * view.scale) * phases
                - Vec2::new(0.5, 0.5),
            last: size * phases - Vec2::new(1.0, 1.0),
            stride: self.stride as u32,
        }
    }

    /// Marks canvas pixels as about to be lit, so that tone mapping does not skip them. Returns
    /// whether any is on the canvas.
    pub fn mark_lit(&mut self, Rect { min, max }: Rect) -> bool {
        let (left, top) = (min.x as usize, min.y as usize);
        let (right, bottom) =
            (self.width.min((max.x + 1.0) as usize), self.height.min((max.y + 1.0) as usize));
        if left >= right || top >= bottom {
            return false;
        }
        let (runs, lit) = (self.stride / RUN, &mut self.lit[..]);
        let mut row = (top + MARGIN) * runs;
        while row < (bottom + MARGIN) * runs {
            let mut run = (left + MARGIN) / RUN;
            while run * RUN < right + MARGIN {
                lit[row + run] = true;
                run += 1;
            }
            row += runs;
        }
        true
    }

    /// Adds each of `samples` at the matching one of `spots`, spread over `stamp`.
    #[inline(never)]
    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    pub fn stamp(&mut self, stamp: &Stamp, spots: &[u32], samples: &[u32]) {
        let (texels, stride, samples) =
            (&mut self.texels[..], self.stride, &samples[..spots.len()]);
        let (mut nth, to_corner) = (0, stamp.side / 2 * (stride + 1));
        while nth < spots.len() {
            let (spot, sample) = (spots[nth] as usize, Words::splat(samples[nth]));
            let corner = (spot / (PHASES * PHASES)).wrapping_sub(to_corner);
            let mut cells = stamp.phases[spot % (PHASES * PHASES)].as_slice();
            while let [cell, rest @ ..] = cells {
                let at = corner.wrapping_add(cell.row * stride + cell.column);
                if let Some((_, from_there)) = texels.split_at_mut_checked(at)
                    && let Some(lanes) = from_there.first_chunk_mut()
                {
                    let light = texel::scaled(sample, Words::from_array(cell.weights));
                    *lanes = texel::sum(Words::from_array(*lanes), light).to_array();
                }
                cells = rest;
            }
            nth += 1;
        }
    }

    /// Replaces tone mapping in a frame that has no light.
    pub fn fill(&mut self, rgba: u32) {
        let is_new = self.ground.replace(rgba) != Some(rgba);
        let stale = if is_new { Written(0, usize::MAX) } else { self.painted };
        self.painted = Written::default();
        self.changed.include(stale);
        // In a build for size, copying the first row is far faster than a loop.
        self.pixels[..self.stride].fill(rgba);
        for row in self.rows_around(stale) {
            self.pixels.copy_within(..self.stride, (row + MARGIN) * self.stride);
        }
    }

    /// The finished pixels of a row of the canvas, with [`MARGIN`] more at each end.
    pub fn row_mut(&mut self, row: usize) -> &mut [u32] {
        let first = (row + MARGIN) * self.stride;
        self.painted.include(Written(first, first));
        &mut self.pixels[first..][..self.stride]
    }

    /// Draws a dot over the finished pixels. The alpha of `rgb` is ignored, and `opacity` is out of
    /// 256.
    #[inline(always)]
    pub fn paint(&mut self, stamp: &Stamp, spot: u32, rgb: u32, opacity: u32) {
        let (pixels, stride, spot) = (&mut self.pixels[..], self.stride, spot as usize);
        let middle = spot / (PHASES * PHASES);
        self.painted.include(Written(middle, middle));
        let corner = middle.wrapping_sub(stamp.side / 2 * (stride + 1));
        let mut cells = stamp.phases[spot % (PHASES * PHASES)].as_slice();
        while let [cell, rest @ ..] = cells {
            let at = corner.wrapping_add(cell.row * stride + cell.column);
            if let Some((_, from_there)) = pixels.split_at_mut_checked(at)
                && let Some(lanes) = from_there.first_chunk_mut()
            {
                let cover = (Words::from_array(cell.weights) * Words::splat(opacity)) >> 8;
                *lanes =
                    painted_over(Words::from_array(*lanes), Words::splat(rgb), cover).to_array();
            }
            cells = rest;
        }
    }

    /// Adds each of `samples` to the single pixel at the matching one of `spots`.
    #[inline(never)]
    pub fn dot(&mut self, spots: &[u32], samples: &[u32]) {
        let (texels, samples) = (&mut self.texels[..], &samples[..spots.len()]);
        let mut nth = 0;
        while nth < spots.len() {
            texel::add(&mut texels[spots[nth] as usize / (PHASES * PHASES)], samples[nth]);
            nth += 1;
        }
    }

    /// `keep` is the share of the light that stays for the next frame.
    pub fn tone_map_and_fade(&mut self, tones: &Tones, keep: f32) {
        let stride = self.stride;
        let rows = self.texels.chunks_exact_mut(stride).zip(self.pixels.chunks_exact_mut(stride));
        let rows = rows.zip(self.lit.chunks_exact_mut(stride / RUN)).enumerate();
        for (row, ((texels, pixels), lit)) in rows.skip(MARGIN).take(self.height) {
            if tone_map_row(texels, pixels, lit, tones, (keep * WHOLE) as u32) {
                self.changed.include(Written(row * stride, row * stride));
            }
        }
        (self.ground, self.painted) = Default::default();
    }

    /// Returns the rows that may differ since the last call, or all of them if `is_whole`.
    pub fn take_changes(&mut self, is_whole: bool) -> RgbaImage<'_> {
        let mut changed = std::mem::take(&mut self.changed);
        changed.include(self.painted);
        let (rows, stride) =
            (if is_whole { 0..self.height } else { self.rows_around(changed) }, self.stride);
        let pixels = &self.pixels[(rows.start + MARGIN) * stride..][..rows.len() * stride];
        RgbaImage { rgba: bytemuck::cast_slice(pixels), stride, top: rows.start }
    }

    /// The canvas rows that a stamp on a `Written` pixel may reach.
    fn rows_around(&self, Written(first, last): Written) -> Range<usize> {
        let top = (first / self.stride).saturating_sub(2 * MARGIN).min(self.height);
        top..(last / self.stride + 1).min(self.height)
    }
}

/// `keep` is out of [`WHOLE`]. A run that had no light is marked, so that later frames skip it.
/// Returns whether it wrote any pixel.
#[inline(never)]
#[cfg_attr(simd, target_feature(enable = "simd128"))]
fn tone_map_row(
    texels: &mut [u32],
    pixels: &mut [u32],
    lit: &mut [bool],
    tones: &Tones,
    keep: u32,
) -> bool {
    let (texels, pixels) = (texels.as_chunks_mut::<RUN>().0, pixels.as_chunks_mut::<RUN>().0);
    let (mut run, mut has_written) = (MARGIN / RUN, false);
    while run + MARGIN / RUN < lit.len() {
        if lit[run] {
            let (texels, pixels) = (blocks_mut(&mut texels[run]), blocks_mut(&mut pixels[run]));
            let (mut block, mut seen) = (0, Words::splat(0));
            while block < RUN / LANES {
                let light = Words::from_array(texels[block]);
                pixels[block] = tones.pixels(light).to_array();
                texels[block] = texel::scaled(light, Words::splat(keep)).to_array();
                (block, seen) = (block + 1, seen | light);
            }
            (lit[run], has_written) = (seen.any(), true);
        }
        run += 1;
    }
    has_written
}

/// `cover` is the opacity, out of [`WHOLE`].
#[inline(always)]
pub fn painted_over(under: Words, rgb: Words, cover: Words) -> Words {
    let (red_and_blue, green) = (Words::splat(0x00FF_00FF), Words::splat(0x0000_FF00));
    let cover = cover.to_floats() * (1.0 / WHOLE);
    let alpha = (under >> 24).to_floats() * (1.0 / 255.0) * (1.0 - cover) + cover;
    // A canvas's pixels are not premultiplied, so the colour is weighted by its share of the alpha.
    let new = (cover * 256.0 / (alpha + 1e-6)).rounded();
    let old = (256.0 - new.to_floats()).rounded();
    // Red and blue are far enough apart to be mixed in one multiplication.
    let outer = (((rgb & red_and_blue) * new + (under & red_and_blue) * old) >> 8) & red_and_blue;
    let middle = (((rgb & green) * new + (under & green) * old) >> 8) & green;
    outer | middle | ((alpha * 255.0).rounded() << 24)
}
