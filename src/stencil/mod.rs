//! Turns the pixels of a word or a picture into the points of a shape, and their colours.

mod bitmap;
mod coloring;
mod ground;
mod lines;
mod sampling;

#[cfg(test)]
mod tests;

pub use bitmap::Bitmap;
use bitmap::{FAINTEST, OPAQUE, Pixel, color_of};
pub use coloring::{Coloring, DOT_SIZES, Dot, Dots, PointColors};
pub use lines::{break_lines, unbreakable_pieces};
pub use sampling::sample;

use crate::sim::{Rect, Vec2};
use crate::theme::{Palette, Rgb};

/// Text with no colour of its own is drawn in this, which tells it from emoji.
pub const UNCOLORED: Rgb = Rgb([254, 1, 253]);
/// Colours that differ by no more than this count as one.
const SAME_COLOR: u8 = 20;
/// A mark has one colour if this share of it has.
const ONE_COLOR_SHARE: f32 = 0.985;

/// The colours that a stencil has of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
enum OwnColors {
    /// It is plain text.
    None,
    /// Some of it, or all of it, is [`UNCOLORED`].
    Partly,
    One(Rgb),
    Many,
}

/// How the particles of a shape are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DotFinish {
    /// As light in the theme's colours.
    Glow,
    /// As a grain of opaque dots in the palette's colours.
    Stipple,
    /// As opaque dots in the stencil's own colours, with no gaps between them.
    Solid,
}

/// The pixels of a shape, with no clear margins.
#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Stencil {
    bitmap: Bitmap,
    colors: OwnColors,
    /// How many of its pixels show.
    inked: usize,
}

impl Stencil {
    /// From a word that was drawn in [`UNCOLORED`]. `None` if nothing shows.
    pub fn of_word(bitmap: &Bitmap) -> Option<Self> {
        let (stencil, _) = Self::of_element(bitmap)?;
        let is_plain = stencil.flat_colors().all(is_uncolored);
        Some(if is_plain { Self { colors: OwnColors::None, ..stencil } } else { stencil })
    }

    /// From an element as the page shows it, with the box of `bitmap` that the stencil covers.
    pub fn of_element(bitmap: &Bitmap) -> Option<(Self, Rect)> {
        let (mut stencil, bounds) = Self::cropped_from(bitmap)?;
        if stencil.flat_colors().any(is_uncolored) {
            stencil.colors = OwnColors::Partly;
        }
        Some((stencil, bounds))
    }

    /// From an image, less any plain ground. `None` if it is wholly transparent.
    pub fn of_picture(bitmap: &Bitmap) -> Option<Self> {
        let cut_out = ground::without_ground(bitmap);
        Self::cropped_from(cut_out.as_ref().unwrap_or(bitmap)).map(|(stencil, _)| stencil)
    }

    /// In its own pixels.
    pub fn size(&self) -> Vec2 {
        self.bitmap.size()
    }

    /// Whether it is all black, as an SVG in `currentColor` is outside a page.
    pub fn is_black(&self) -> bool {
        matches!(self.colors, OwnColors::One(color) if color.difference(Rgb::BLACK) <= SAME_COLOR)
    }

    /// The same outline, which takes the palette's colours.
    pub fn uncolored(mut self) -> Self {
        for pixel in self.bitmap.pixels_mut() {
            pixel[..3].copy_from_slice(&UNCOLORED.0);
        }
        Self { colors: OwnColors::Partly, ..self }
    }

    pub fn finish(&self, palette: &Palette) -> DotFinish {
        match self.colors {
            OwnColors::None if palette.glows() => DotFinish::Glow,
            OwnColors::None => DotFinish::Stipple,
            _ if palette.is_exact() => DotFinish::Stipple,
            OwnColors::One(color) if !palette.shows(color) => DotFinish::Stipple,
            OwnColors::Partly | OwnColors::One(_) | OwnColors::Many => DotFinish::Solid,
        }
    }

    /// How many particles show it well, when each of its pixels is `scale` CSS pixels wide.
    pub fn needed_count(&self, finish: DotFinish, scale: f32) -> usize {
        /// Counts go up in steps of this ratio, so that a small change of size changes nothing.
        const STEP: f32 = 1.25;
        const FEWEST: f32 = 6_000.0;
        // The square CSS pixels for each particle, and the most particles.
        let (area_for_each, most) = match finish {
            DotFinish::Glow => (4.0, 40_000),
            DotFinish::Stipple => (2.0, 40_000),
            DotFinish::Solid => (0.7, 60_000),
        };
        let exact = self.inked as f32 * scale * scale / area_for_each;
        let counts = std::iter::successors(Some(FEWEST), |count| Some(count * STEP));
        let count = counts.take_while(|&count| count < most as f32).find(|&count| count >= exact);
        count.map_or(most, |count| (count as usize).next_multiple_of(500))
    }

    fn cropped_from(bitmap: &Bitmap) -> Option<(Self, Rect)> {
        let (bitmap, bounds) = bitmap.cropped()?;
        let inked = bitmap.pixels().iter().filter(|pixel| pixel[3] >= FAINTEST).count();
        let mut stencil = Self { bitmap, colors: OwnColors::Many, inked };
        if let Some(color) = stencil.only_color() {
            stencil.colors = OwnColors::One(color);
        }
        Some((stencil, bounds))
    }

    fn only_color(&self) -> Option<Rgb> {
        let count = self.flat_colors().count();
        let middle = self.flat_colors().nth(count / 2)?;
        let alike = self.flat_colors().filter(|color| color.difference(middle) <= SAME_COLOR);
        (alike.count() as f32 >= ONE_COLOR_SHARE * count as f32).then_some(middle)
    }

    /// A sample of its colours, without those of edges, which are blends.
    fn flat_colors(&self) -> impl Iterator<Item = Rgb> {
        let is_flat = |pair: &&[Pixel]| {
            pair[0][3].min(pair[1][3]) >= OPAQUE
                && color_of(pair[0]).difference(color_of(pair[1])) <= SAME_COLOR / 2
        };
        self.bitmap.pixels().windows(2).step_by(7).filter(is_flat).map(|pair| color_of(pair[0]))
    }
}

fn is_uncolored(color: Rgb) -> bool {
    color.difference(UNCOLORED) <= SAME_COLOR
}
