//! Turns the pixels of a word or a picture into the points of a [`Shape`].

mod inks;
mod lines;

#[cfg(test)]
mod tests;

use fastrand::Rng;
use inks::Inks;
pub use lines::break_lines;

use crate::sim::{OutOfMemory, Shape, Vec2};
use crate::theme::{Ramp, Rgb};

/// Fainter than this, a pixel is no part of the shape.
const FAINTEST: u8 = 12;
/// So many places are tried for the points of a shape, which is enough unless it is nearly all gaps.
const MOST_TRIES: u32 = 2_000_000;
/// The steps of the R2 sequence, which spreads any number of points evenly over a square, in 2³²nds.
const STEPS: [u32; 2] = [3_242_174_889, 2_447_445_414];

type Pixel = [u8; 4];

/// What makes a pixel draw particles to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
enum Reading {
    Opacity,
    /// Letters are drawn white. An emoji's dark parts, such as its eyes, are left thin.
    Glyphs,
    /// A photograph's, between its darkest and its lightest. On a light ground, its darkness.
    Brightness(u8, u8),
}

#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Stencil {
    #[cfg_attr(feature = "field", serde(with = "serde_bytes"))]
    rgba: Vec<u8>,
    width: usize,
    reading: Reading,
    /// Plain text has no colours of its own.
    inks: Option<Inks>,
}

impl Stencil {
    /// From white text on a clear ground, unless nothing was drawn.
    pub fn of_text(rgba: &[u8], width: usize) -> Option<Self> {
        let (pixels, width) = crop(rgba.as_chunks().0, width)?;
        let is_coloured = |pixel: &&Pixel| pixel[..3].iter().any(|&channel| channel < 200);
        let is_emoji = 2 * solid(&pixels).filter(is_coloured).count() > solid(&pixels).count();
        Some(Self {
            inks: is_emoji.then(|| Inks::of(&pixels)),
            rgba: pixels.into_flattened(),
            width,
            reading: Reading::Glyphs,
        })
    }

    /// Unless it is wholly transparent.
    pub fn of_picture(rgba: &[u8], width: usize) -> Option<Self> {
        let given: &[Pixel] = rgba.as_chunks().0;
        let keyed = without_plain_ground(given, width);
        let whole = keyed.as_deref().unwrap_or(given);
        let (pixels, width) = crop(whole, width)?;
        let (darkest, lightest) = (pixels.iter().map(luma).min()?, pixels.iter().map(luma).max()?);
        let is_photograph = lightest - darkest > 16 && whole.iter().all(|pixel| pixel[3] > 127);
        let reading =
            if is_photograph { Reading::Brightness(darkest, lightest) } else { Reading::Opacity };
        Some(Self { inks: Some(Inks::of(&pixels)), rgba: pixels.into_flattened(), width, reading })
    }

    /// Its own colours, if it has any.
    pub fn ramp(&self) -> Option<Ramp> {
        self.inks.as_ref().map(Inks::ramp)
    }

    /// Points for `limit` particles. Their hues are places on [`Stencil::ramp`] if `in_own_colors`,
    /// and otherwise sweep across the shape.
    pub fn shape(
        &self,
        limit: usize,
        on_light: bool,
        in_own_colors: bool,
    ) -> Result<Shape, OutOfMemory> {
        let pixels: &[Pixel] = self.rgba.as_chunks().0;
        let height = pixels.len() / self.width;
        let size = Vec2::new(self.width as f32, height as f32);
        let (inks, side) = (self.inks.as_ref().filter(|_| in_own_colors), size.x.max(size.y));
        let mut rng = Rng::with_seed(0);
        let points = (1..=MOST_TRIES).filter_map(|nth| {
            let [across, down] =
                STEPS.map(|step| (step.wrapping_mul(nth) >> 8) as f32 / (1 << 24) as f32);
            // From a square, as points that were stretched to fit would lie in rows.
            let at = Vec2::new(across, down) * side;
            let pixel =
                pixels.get(at.y as usize * self.width + at.x as usize).filter(|_| at.x < size.x)?;
            let (weight, chance) = (self.weight(pixel, on_light), rng.f32());
            (chance < weight).then(|| {
                let sweep = 0.72 * at.x / size.x + 0.14 * at.y / size.y + 0.139 * chance / weight;
                (at, inks.map_or(sweep, |inks| inks.hue_of(pixel)))
            })
        });
        Shape::new(size, limit, points)
    }

    fn weight(&self, pixel: &Pixel, on_light: bool) -> f32 {
        let opacity = f32::from(pixel[3]) / 255.0;
        match self.reading {
            Reading::Opacity => opacity,
            Reading::Glyphs => opacity * (f32::from(luma(pixel)) / 170.0).powi(3).clamp(0.04, 1.0),
            Reading::Brightness(darkest, lightest) => {
                let share = f32::from(luma(pixel) - darkest) / f32::from(lightest - darkest);
                (if on_light { 1.0 - share } else { share }).powi(2)
            }
        }
    }
}

fn solid(pixels: &[Pixel]) -> impl Iterator<Item = &Pixel> + Clone {
    pixels.iter().filter(|pixel| pixel[3] >= FAINTEST)
}

fn luma(&[red, green, blue, _]: &Pixel) -> u8 {
    Rgb([red, green, blue]).luma()
}

/// Clears the ground of a logo that was saved on one: an opaque colour that goes all the way round.
fn without_plain_ground(pixels: &[Pixel], width: usize) -> Option<Vec<Pixel>> {
    /// A JPEG's plain ground varies by this much.
    const NOISE: u8 = 24;
    let ground = pixels.first().filter(|corner| corner[3] == u8::MAX)?;
    let unlikeness = |pixel: &Pixel| {
        (0..4)
            .map(|channel| pixel[channel].abs_diff(ground[channel]))
            .max()
            .unwrap_or(0)
            .saturating_sub(NOISE)
    };
    let sides = pixels.chunks_exact(width).flat_map(|row| [&row[0], &row[width - 1]]);
    let mut border = pixels.iter().take(width).chain(pixels.iter().rev().take(width)).chain(sides);
    let is_logo = border.all(|pixel| unlikeness(pixel) == 0)
        && pixels.iter().any(|pixel| unlikeness(pixel) > NOISE);
    let keyed = |pixel: &Pixel| {
        [pixel[0], pixel[1], pixel[2], unlikeness(pixel).saturating_mul(2).min(pixel[3])]
    };
    is_logo.then(|| pixels.iter().map(keyed).collect())
}

/// Cuts off the clear margins, so that what shows is what is fitted and centred.
fn crop(pixels: &[Pixel], width: usize) -> Option<(Vec<Pixel>, usize)> {
    let shows = |pixel: &Pixel| pixel[3] >= FAINTEST;
    let (first, last) = (pixels.iter().position(shows)?, pixels.iter().rposition(shows)?);
    let rows = pixels.chunks_exact(width).take(last / width + 1).skip(first / width);
    let left = rows.clone().filter_map(|row| row.iter().position(shows)).min()?;
    let right = rows.clone().filter_map(|row| row.iter().rposition(shows)).max()?;
    Some((rows.map(|row| &row[left..=right]).collect::<Vec<_>>().concat(), right - left + 1))
}
