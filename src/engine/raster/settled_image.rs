//! Draws a shape's own pixels wherever its particles are on their points.

use super::light_buffer::{LightBuffer, MARGIN, painted_over};
use crate::engine::frame::{Frame, Settled, View};
use crate::engine::sim::lanes::{LANES, WIDEST, Words, blocks};
use crate::engine::sim::{OutOfMemory, Shape, Vec2, try_filled};
use crate::engine::stencil::{Grain, Owners, settled_look};

/// The mean distance between the dots of the stipple, in px.
const PITCH: f32 = 2.7;
/// The presence of a particle that is on its point. Times an alpha of 255, it is a whole cover.
pub const PRESENT: f32 = 257.0;

/// All that an image depends on, besides where it is drawn.
#[derive(Clone, Copy, PartialEq)]
pub struct Recipe {
    revision: u32,
    /// In canvas pixels, as is `pitch`.
    size: [usize; 2],
    pitch: Option<f32>,
}

impl Recipe {
    pub fn new(frame: &Frame, settled: Settled, shape: &Shape, view: View) -> Self {
        let size = View::of(shape.place().bounds, view.scale);
        let pitch =
            settled.is_stippled.then_some((PITCH * frame.particle_size * view.scale).max(2.0));
        Self { revision: settled.revision, size: [size.width, size.height], pitch }
    }

    /// Whether only the size differs, as it does on every frame while a window is being resized.
    pub fn is_resized(self, other: Self) -> bool {
        self.revision == other.revision && self != other
    }
}

/// A shape as it looks at rest, at the canvas's resolution.
pub struct SettledImage {
    pub recipe: Recipe,
    /// Each row is padded to whole blocks.
    pixels: Vec<u32>,
    stride: usize,
    /// In px, where it was last drawn, and its pixels per px.
    place: (Vec2, f32),
    /// The index, first colour and final colour of each pixel that is blending.
    blending: Vec<(u32, [u8; 4], [u8; 4])>,
    owners: Owners,
    /// The number of particles that `owners` is for.
    count: usize,
    /// The column of `owners` for each column of pixels.
    columns: Vec<u32>,
}

impl SettledImage {
    /// Its colours start as those of the `last` image, where that covered the same place.
    pub fn new(
        frame: &Frame,
        settled: Settled,
        shape: &Shape,
        view: View,
        last: Option<&Self>,
    ) -> Result<Self, OutOfMemory> {
        let (recipe, count) = (Recipe::new(frame, settled, shape, view), frame.world.count());
        let ([width, height], corner) = (recipe.size, shape.place().bounds.min);
        let grain =
            recipe.pitch.map(|pitch| Grain { pitch, corner: corner_on_canvas(corner, view) });
        let look = settled_look(settled.stencil, recipe.size, &frame.palette, grain)?;
        let stride = width.next_multiple_of(WIDEST);
        let mut pixels = try_filled(stride * height, 0_u32)?;
        for (row, source) in pixels.chunks_mut(stride).zip(look.pixels().chunks(width)) {
            bytemuck::cast_slice_mut(&mut row[..width]).copy_from_slice(source.as_flattened());
        }
        let owners = Owners::new(settled.stencil, shape, count)?;
        let ratio = settled.stencil.size().x / width as f32;
        let columns =
            (0..stride).map(|x| owners.column_at((x as f32 + 0.5) * ratio) as u32).collect();
        let mut image = Self {
            recipe,
            pixels,
            stride,
            place: (corner, view.scale),
            blending: Vec::new(),
            owners,
            count,
            columns,
        };
        if let Some(last) = last.filter(|_| settled.progress < 1.0) {
            image.blend_from(last);
        }
        Ok(image)
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// A few particles more or fewer leave no gaps that show.
    pub fn suits(&self, count: usize) -> bool {
        count * 10 >= self.count * 9 && count <= self.count * 2
    }

    fn blend_from(&mut self, last: &Self) {
        let (shift, ratio) =
            ((self.place.0 - last.place.0) * last.place.1, last.place.1 / self.place.1);
        for (y, row) in self.pixels.chunks(self.stride).enumerate() {
            for (x, &pixel) in row.iter().enumerate().filter(|&(_, pixel)| pixel >> 24 > 0) {
                let at = Vec2::new(x as f32 + 0.5, y as f32 + 0.5) * ratio + shift;
                let is_inside = at.x >= 0.0 && at.y >= 0.0 && (at.x as usize) < last.stride;
                if let Some(&first) = last.pixels.get(at.y as usize * last.stride + at.x as usize)
                    && is_inside
                    && first != pixel
                    && first >> 24 > 0
                    && self.blending.try_reserve(1).is_ok()
                {
                    self.blending.push((
                        (y * self.stride + x) as u32,
                        first.to_le_bytes(),
                        pixel.to_le_bytes(),
                    ));
                }
            }
        }
    }

    /// `presence` is how far each particle is on its point, out of [`PRESENT`].
    pub fn draw(
        &mut self,
        buffer: &mut LightBuffer,
        settled: Settled,
        shape: &Shape,
        view: View,
        presence: &[u32],
    ) {
        self.blend(settled.progress);
        self.place.0 = shape.place().bounds.min;
        let (corner, ratio) = (
            corner_on_canvas(self.place.0, view),
            settled.stencil.size().y / self.recipe.size[1] as f32,
        );
        for (y, pixels) in self.pixels.chunks(self.stride).enumerate() {
            let row = corner.y + y as f32;
            if (0.0..view.height as f32).contains(&row) {
                let owners = self.owners.row_at((y as f32 + 0.5) * ratio);
                let start = corner.x as isize + MARGIN as isize;
                draw_row(
                    buffer.row_mut(row as usize),
                    start,
                    pixels,
                    [&self.columns, owners, presence],
                );
            }
        }
    }

    fn blend(&mut self, progress: f32) {
        let new = (progress * 256.0) as u32;
        for &(index, first, last) in &self.blending {
            // Two channels at a time.
            let mixed = |shift: u32| {
                let pair = |pixel| (u32::from_le_bytes(pixel) >> shift) & 0x00FF_00FF;
                (((pair(first) * (256 - new) + pair(last) * new) >> 8) & 0x00FF_00FF) << shift
            };
            self.pixels[index as usize] = mixed(0) | mixed(8);
        }
        if progress >= 1.0 {
            self.blending = Vec::new();
        }
    }
}

fn corner_on_canvas(corner: Vec2, view: View) -> Vec2 {
    let Vec2 { x, y } = view.on_canvas(corner);
    Vec2::new(x.round(), y.round())
}

/// `start` is where in `row` the first of `pixels` goes.
#[inline(never)]
#[cfg_attr(simd, target_feature(enable = "simd128"))]
fn draw_row(
    row: &mut [u32],
    start: isize,
    pixels: &[u32],
    [columns, owners, presence]: [&[u32]; 3],
) {
    let (pixels, columns, mut block) = (blocks(pixels), blocks(columns), 0);
    while block < pixels.len() {
        let colors = Words::from_array(pixels[block]);
        if (colors >> 24).any()
            && let Some((_, from_there)) =
                row.split_at_mut_checked(start.wrapping_add((block * LANES) as isize) as usize)
            && let Some(under) = from_there.first_chunk_mut()
        {
            let (mut shares, mut lane) = ([0; LANES], 0);
            while lane < LANES {
                shares[lane] = presence[owners[columns[block][lane] as usize] as usize];
                lane += 1;
            }
            *under = painted_over(
                Words::from_array(*under),
                colors,
                (colors >> 24) * Words::from_array(shares),
            )
            .to_array();
        }
        block += 1;
    }
}
