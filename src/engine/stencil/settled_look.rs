//! How a shape looks where its particles are on their points: the stencil's own outline, filled
//! with fine stipple. Round dots alone would swell every stroke, and blur small lettering.

use fastrand::Rng;

use super::bitmap::{Bitmap, Pixel, color_of};
use super::sampling::{Inking, differ_sharply, place_in_sequence};
use super::{DotFinish, Stencil};
use crate::engine::sim::{OutOfMemory, Vec2};
use crate::tables::bounded::Bounded;
use crate::tables::theme::{Palette, Rgb};

/// The stipple repeats after this many dots each way.
const TILE_DOTS: usize = 24;
/// A dot's radius at full tone, in pitches.
const DOT_RADIUS: f32 = 0.46;
/// The opacity between the dots. A shape in its own colours must stay close to them.
const GAP_OPACITY: (f32, f32) = (0.62, 0.3);

/// The stipple's size and place, in pixels of the result.
#[derive(Clone, Copy)]
pub struct Grain {
    /// The mean distance between dots.
    pub pitch: f32,
    /// The result's top left corner on the canvas, so that a redrawn shape keeps its dots.
    pub corner: Vec2,
}

/// Without `grain` it is solid.
pub fn settled_look(
    stencil: &Stencil,
    [width, height]: [usize; 2],
    palette: &Palette,
    grain: Option<Grain>,
) -> Result<Bitmap, OutOfMemory> {
    let (outline, inking) = (stencil.bitmap.resized(width, height)?, Inking::new(stencil, palette));
    if grain.is_none() && inking.keeps_every_color() {
        return Ok(outline);
    }
    let (mut look, tile) = (outline.resized(width, height)?, grain.map(Tile::new));
    let gap = if inking.finish == DotFinish::Solid { GAP_OPACITY.0 } else { GAP_OPACITY.1 };
    let (pixels, rim) =
        (outline.pixels(), grain.map_or(1, |grain| (grain.pitch / 2.5).round().max(1.0) as usize));
    for (y, row) in look.pixels_mut().chunks_mut(width).enumerate() {
        for (x, pixel) in row.iter_mut().enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let (tone, index) = (inking.tone(*pixel), y * width + x);
            let is_on_rim = x < rim || y < rim || x + rim >= width || y + rim >= height || {
                let differs = |other: Pixel| differ_sharply(*pixel, other);
                differs(pixels[index - rim])
                    || differs(pixels[index + rim])
                    || differs(pixels[index - rim * width])
                    || differs(pixels[index + rim * width])
            };
            let (cover, jitter) = tile.as_ref().map_or((1.0, 0.5), |tile| tile.at(x, y, tone));
            let opacity = if is_on_rim { tone } else { cover.max(gap * tone) };
            let across = Vec2::new(x as f32 / width as f32, y as f32 / height as f32);
            let Rgb([red, green, blue]) =
                inking.color(color_of(*pixel), inking.hue(across, jitter));
            *pixel = [red, green, blue, (f32::from(pixel[3]) * opacity) as u8];
        }
    }
    Ok(look)
}

/// A square of evenly scattered dots, whose opposite edges match.
struct Tile {
    /// For each pixel, the distance to the nearest dot, and a random number that is that dot's own.
    nearest: Vec<(f32, f32)>,
    side: usize,
    offset: [usize; 2],
    radius: f32,
}

impl Tile {
    fn new(Grain { pitch, corner }: Grain) -> Self {
        let (side, reach) = ((pitch * TILE_DOTS as f32) as usize, pitch.ceil() as isize);
        let wrapped = |at: isize| at.rem_euclid(side as isize) as usize;
        let (mut nearest, mut rng) = (vec![(pitch, 0.5); side * side], Rng::with_seed(0));
        for nth in 0..TILE_DOTS * TILE_DOTS {
            // The sequence alone would show its rows.
            let shift = Vec2::new(rng.f32(), rng.f32()) * (0.35 * pitch);
            let (dot, jitter) =
                (place_in_sequence([0, 0], nth as u32) * side as f32 + shift, rng.f32());
            for y in dot.y as isize - reach..=dot.y as isize + reach {
                for x in dot.x as isize - reach..=dot.x as isize + reach {
                    let (distance, pixel) = (
                        dot.distance(Vec2::new(x as f32, y as f32)),
                        &mut nearest[wrapped(y) * side + wrapped(x)],
                    );
                    if distance < pixel.0 {
                        *pixel = (distance, jitter);
                    }
                }
            }
        }
        let offset = [corner.x, corner.y].map(|at| wrapped(at as isize));
        Self { nearest, side, offset, radius: DOT_RADIUS * pitch }
    }

    /// Returns how much of the pixel a dot of this `tone` covers, and that dot's random number.
    #[inline(always)]
    fn at(&self, x: usize, y: usize, tone: f32) -> (f32, f32) {
        let (distance, jitter) = self.nearest
            [(y + self.offset[1]) % self.side * self.side + (x + self.offset[0]) % self.side];
        (((self.radius + 0.5) * tone.sqrt() - distance).bounded(0.0, 1.0), jitter)
    }
}
