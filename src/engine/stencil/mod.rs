//! Turns the pixels of a word, a picture or a page element into the target points of a shape, and
//! their colours.
//!
//! A [`Stencil`] holds the cropped pixels, and [`sample`] spreads points over it. A [`Coloring`]
//! then holds the points' colours, and blends them from one shape to the next.

mod background;
mod bitmap;
mod coloring;
mod lines;
mod sampling;

#[cfg(test)]
mod tests;

pub use bitmap::Bitmap;
use bitmap::{MIN_ALPHA, OPAQUE_ALPHA, Pixel, color_of};
pub use coloring::{Coloring, DOT_SIZES, Dot, Dots, PointColors};
pub use lines::{break_lines, unbreakable_pieces};
pub use sampling::sample;

use crate::engine::sim::{Rect, Vec2};
use crate::tables::theme::{Palette, Rgb};

/// The marker colour for text that has no colour of its own, which tells such text apart from
/// emoji. Particles on pixels of this colour take the palette's colours instead.
pub const UNCOLORED: Rgb = Rgb([254, 1, 253]);
/// The largest difference in any channel, from 0 to 255, at which two colours count as the same.
const COLOR_TOLERANCE: u8 = 20;
/// The share of the sampled pixels of a word or picture, from 0 to 1, that must match for it to
/// count as having a single colour.
const ONE_COLOR_SHARE: f32 = 0.985;

/// Which colours the source image of a word or picture has, which decides whether its particles
/// keep them or take the palette's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
enum OwnColors {
    /// The stencil is a plain word, with no colours of its own.
    None,
    /// Some or all of the stencil is [`UNCOLORED`], and those parts take the palette's colours.
    Partly,
    /// Nearly all of the stencil has this one colour, as a simple logo does.
    One(Rgb),
    /// The stencil has several colours, as a photograph does.
    Many,
}

/// The style in which the particles of a word or picture are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DotFinish {
    /// The particles glow in the palette's colours, as they do when there is no shape.
    Glow,
    /// The particles are a grainy scatter of opaque dots in the palette's colours.
    Stipple,
    /// The particles are opaque dots in the picture's own colours, with no gaps between them.
    Solid,
}

/// The pixels that a shape (a word, picture or page element made of particles) is formed from,
/// cropped to leave no transparent margins.
#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Stencil {
    bitmap: Bitmap,
    /// Whether the pixels have no colours of their own, one or many.
    colors: OwnColors,
    /// The number of pixels that are opaque enough to be part of the shape.
    visible_pixels: usize,
}

impl Stencil {
    /// Creates a stencil from a word that was drawn in [`UNCOLORED`]. Returns `None` if the bitmap
    /// is wholly transparent.
    pub fn of_word(bitmap: &Bitmap) -> Option<Self> {
        let (stencil, _) = Self::of_element(bitmap)?;
        let is_plain = stencil.flat_colors().all(is_uncolored);
        Some(if is_plain { Self { colors: OwnColors::None, ..stencil } } else { stencil })
    }

    /// Creates a stencil from a drawing of a page element. Returns it with the rectangle of
    /// `bitmap` that it covers, or `None` if the bitmap is wholly transparent.
    pub fn of_element(bitmap: &Bitmap) -> Option<(Self, Rect)> {
        let (mut stencil, bounds) = Self::cropped_from(bitmap)?;
        if stencil.flat_colors().any(is_uncolored) {
            stencil.colors = OwnColors::Partly;
        }
        Some((stencil, bounds))
    }

    /// Creates a stencil from a picture, and removes any plain background. Returns `None` if the
    /// picture is wholly transparent.
    pub fn of_picture(bitmap: &Bitmap) -> Option<Self> {
        let cut_out = background::without_background(bitmap);
        Self::cropped_from(cut_out.as_ref().unwrap_or(bitmap)).map(|(stencil, _)| stencil)
    }

    /// Returns the width and height in pixels of the source image, which are not CSS pixels.
    pub fn size(&self) -> Vec2 {
        self.bitmap.size()
    }

    /// Returns whether the whole stencil is black, as an SVG that uses `currentColor` is when it is
    /// loaded as an image.
    pub fn is_black(&self) -> bool {
        let OwnColors::One(color) = self.colors else { return false };
        color.difference(Rgb::BLACK) <= COLOR_TOLERANCE
    }

    /// Returns the same outline with its colours removed, so that it takes the palette's colours.
    pub fn uncolored(mut self) -> Self {
        for pixel in self.bitmap.pixels_mut() {
            pixel[..3].copy_from_slice(&UNCOLORED.0);
        }
        Self { colors: OwnColors::Partly, ..self }
    }

    /// Chooses how this stencil's particles are coloured and drawn with `palette`.
    pub fn dot_finish(&self, palette: &Palette) -> DotFinish {
        match self.colors {
            OwnColors::None if palette.glows() => DotFinish::Glow,
            OwnColors::None => DotFinish::Stipple,
            _ if palette.is_exact() => DotFinish::Stipple,
            OwnColors::One(color) if !palette.shows(color) => DotFinish::Stipple,
            OwnColors::Partly | OwnColors::One(_) | OwnColors::Many => DotFinish::Solid,
        }
    }

    /// Returns how many particles it takes to show the stencil well, when each of its pixels is
    /// `scale` CSS pixels wide.
    pub fn needed_count(&self, finish: DotFinish, scale: f32) -> usize {
        /// The ratio between one possible particle count for a shape and the next. Counts go up in
        /// steps so that a small change of size does not change the count.
        const STEP: f32 = 1.25;
        /// The smallest number of particles that any shape asks for.
        const MIN_COUNT: f32 = 6_000.0;
        // Each style has an area per particle, in square CSS pixels, and a maximum count.
        let (area_for_each, most) = match finish {
            DotFinish::Glow => (4.0, 40_000),
            DotFinish::Stipple => (2.0, 40_000),
            DotFinish::Solid => (0.7, 60_000),
        };
        let exact = self.visible_pixels as f32 * scale * scale / area_for_each;
        let counts = std::iter::successors(Some(MIN_COUNT), |count| Some(count * STEP));
        let count = counts.take_while(|&count| count < most as f32).find(|&count| count >= exact);
        count.map_or(most, |count| (count as usize).next_multiple_of(500))
    }

    /// Creates a stencil from `bitmap` without its transparent margins, and detects whether it has
    /// one colour or many. Returns it with the rectangle that was kept, or `None` if nothing is
    /// visible.
    fn cropped_from(bitmap: &Bitmap) -> Option<(Self, Rect)> {
        let (bitmap, bounds) = bitmap.cropped()?;
        let visible_pixels = bitmap.pixels().iter().filter(|pixel| pixel[3] >= MIN_ALPHA).count();
        let mut stencil = Self { bitmap, colors: OwnColors::Many, visible_pixels };
        if let Some(color) = stencil.only_color() {
            stencil.colors = OwnColors::One(color);
        }
        Some((stencil, bounds))
    }

    /// Returns the colour that nearly all of the stencil has, if there is one.
    fn only_color(&self) -> Option<Rgb> {
        let count = self.flat_colors().count();
        let middle = self.flat_colors().nth(count / 2)?;
        let alike = self.flat_colors().filter(|color| color.difference(middle) <= COLOR_TOLERANCE);
        (alike.count() as f32 >= ONE_COLOR_SHARE * count as f32).then_some(middle)
    }

    /// Returns a sample of the stencil's opaque colours. It skips pixels on edges, which are blends
    /// of two colours.
    fn flat_colors(&self) -> impl Iterator<Item = Rgb> {
        let is_flat = |pair: &&[Pixel]| {
            pair[0][3].min(pair[1][3]) >= OPAQUE_ALPHA
                && color_of(pair[0]).difference(color_of(pair[1])) <= COLOR_TOLERANCE / 2
        };
        self.bitmap.pixels().windows(2).step_by(7).filter(is_flat).map(|pair| color_of(pair[0]))
    }
}

/// Returns whether `color` is close enough to [`UNCOLORED`] to count as that marker, which means
/// that the pixel takes the palette's colours.
fn is_uncolored(color: Rgb) -> bool {
    color.difference(UNCOLORED) <= COLOR_TOLERANCE
}
