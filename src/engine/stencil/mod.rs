//! Turns pixels into a shape: a [`Stencil`] holds them, [`sample`] spreads points over it, and a
//! [`Coloring`] holds the points' colours.

mod background;
mod bitmap;
mod coloring;
mod lettering;
mod lines;
mod morph;
mod owners;
mod sampling;
mod settled_look;
mod slides;

#[cfg(test)]
mod tests;

pub use bitmap::Bitmap;
use bitmap::{MIN_ALPHA, OPAQUE_ALPHA, Pixel, color_of};
pub use coloring::{Coloring, DOT_SIZES, Dot, Dots, PointColors};
pub use lines::{break_lines, unbreakable_pieces};
pub use morph::{Origin, PlacedStencil, origins};
pub use owners::Owners;
pub use sampling::sample;
pub use settled_look::{Grain, settled_look};

use crate::engine::sim::{Rect, Vec2};
use crate::tables::theme::{Palette, Rgb};

/// Marks text that has no colour of its own, unlike emoji, and so takes the palette's colours.
pub const UNCOLORED: Rgb = Rgb([254, 1, 253]);
/// The largest difference in any channel at which two colours count as the same.
const COLOR_TOLERANCE: u8 = 20;
/// The share of the sampled pixels that must match for a stencil to have one colour.
const ONE_COLOR_SHARE: f32 = 0.985;

/// A stencil's colours, which decide whether its particles keep them or take the palette's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
enum OwnColors {
    /// A plain word.
    None,
    /// Some or all of it is [`UNCOLORED`].
    Partly,
    /// Nearly all of it has this colour, as a simple logo does.
    One(Rgb),
    Many,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DotFinish {
    /// Light in the palette's colours, as without a shape.
    Glow,
    /// A grainy scatter of dots in the palette's colours.
    Stipple,
    /// Dots in the picture's own colours, with no gaps.
    Solid,
}

/// The pixels that a shape is formed from, cropped to leave no transparent margins. Each
/// constructor returns `None` for a wholly transparent bitmap.
#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Stencil {
    bitmap: Bitmap,
    colors: OwnColors,
    visible_pixels: usize,
    removed_background: Option<Rgb>,
}

impl Stencil {
    /// The word must have been drawn in [`UNCOLORED`].
    pub fn of_word(bitmap: &Bitmap) -> Option<Self> {
        let mut stencil = Self::cropped_from(bitmap, MIN_ALPHA)?.0.classified();
        if stencil.flat_colors().all(is_uncolored) {
            stencil.colors = OwnColors::None;
        } else if stencil.flat_colors().any(is_uncolored) {
            stencil.colors = OwnColors::Partly;
        }
        Some(stencil)
    }

    /// An element keeps its colours and its faintest shadow. Also returns the part of `bitmap` kept.
    pub fn of_element(bitmap: &Bitmap) -> Option<(Self, Rect)> {
        Self::cropped_from(bitmap, 2).filter(|(stencil, _)| stencil.visible_pixels > 0)
    }

    /// Removes any plain background.
    pub fn of_picture(bitmap: &Bitmap) -> Option<Self> {
        let (cut_out, removed_background) = background::without_background(bitmap).unzip();
        let (stencil, _) = Self::cropped_from(cut_out.as_ref().unwrap_or(bitmap), MIN_ALPHA)?;
        Some(Self { removed_background, ..stencil.classified() })
    }

    /// Returns a copy in which lettering that would vanish on the palette's background is readable,
    /// if there is any.
    pub fn made_readable(&self, palette: &Palette) -> Option<Self> {
        // What is faint on the picture's own background is meant to be, as a night sky's haze is.
        let is_at_home = self.removed_background.is_some_and(|color| !palette.shows(color));
        if self.colors != OwnColors::Many || palette.is_exact() || is_at_home {
            return None;
        }
        Some(Self { bitmap: lettering::made_readable(&self.bitmap, palette)?, ..*self })
    }

    /// In the stencil's own pixels, not px.
    pub fn size(&self) -> Vec2 {
        self.bitmap.size()
    }

    /// An SVG that uses `currentColor` is black when it is loaded as an image.
    pub fn is_black(&self) -> bool {
        let OwnColors::One(color) = self.colors else { return false };
        color.difference(Rgb::BLACK) <= COLOR_TOLERANCE
    }

    /// Returns the same outline, to be drawn in the palette's colours.
    pub fn uncolored(mut self) -> Self {
        for pixel in self.bitmap.pixels_mut() {
            pixel[..3].copy_from_slice(&UNCOLORED.0);
        }
        Self { colors: OwnColors::Partly, ..self }
    }

    pub fn dot_finish(&self, palette: &Palette) -> DotFinish {
        match self.colors {
            OwnColors::None if palette.glows() => DotFinish::Glow,
            OwnColors::None => DotFinish::Stipple,
            _ if palette.is_exact() => DotFinish::Stipple,
            OwnColors::One(color) if !palette.shows(color) => DotFinish::Stipple,
            OwnColors::Partly | OwnColors::One(_) | OwnColors::Many => DotFinish::Solid,
        }
    }

    /// How many particles show the stencil well, when each of its pixels is `scale` px wide.
    pub fn needed_count(&self, finish: DotFinish, scale: f32, least: usize) -> usize {
        /// Counts go up by this ratio, so that a small change of size does not change the count.
        const STEP: f32 = 1.25;
        // The area per particle is in px².
        let (area_for_each, most) = match finish {
            DotFinish::Glow => (4.0, 40_000),
            DotFinish::Stipple => (2.0, 40_000),
            DotFinish::Solid => (0.7, 60_000),
        };
        let exact = self.visible_pixels as f32 * scale * scale / area_for_each;
        let counts = std::iter::successors(Some(least as f32), |count| Some(count * STEP));
        let count = counts.take_while(|&count| count < most as f32).find(|&count| count >= exact);
        count.map_or(most, |count| (count as usize).next_multiple_of(500))
    }

    fn cropped_from(bitmap: &Bitmap, least_alpha: u8) -> Option<(Self, Rect)> {
        let (bitmap, bounds) = bitmap.cropped(least_alpha)?;
        let visible_pixels = bitmap.pixels().iter().filter(|pixel| pixel[3] >= MIN_ALPHA).count();
        Some((
            Self { bitmap, colors: OwnColors::Many, visible_pixels, removed_background: None },
            bounds,
        ))
    }

    fn classified(self) -> Self {
        Self { colors: self.only_color().map_or(OwnColors::Many, OwnColors::One), ..self }
    }

    fn only_color(&self) -> Option<Rgb> {
        let count = self.flat_colors().count();
        let middle = self.flat_colors().nth(count / 2)?;
        let alike = self.flat_colors().filter(|color| color.difference(middle) <= COLOR_TOLERANCE);
        (alike.count() as f32 >= ONE_COLOR_SHARE * count as f32).then_some(middle)
    }

    /// Returns a sample of the opaque colours. It skips edges, which blend two colours.
    fn flat_colors(&self) -> impl Iterator<Item = Rgb> {
        let is_flat = |pair: &&[Pixel]| {
            pair[0][3].min(pair[1][3]) >= OPAQUE_ALPHA
                && color_of(pair[0]).difference(color_of(pair[1])) <= COLOR_TOLERANCE / 2
        };
        self.bitmap.pixels().windows(2).step_by(7).filter(is_flat).map(|pair| color_of(pair[0]))
    }
}

fn is_uncolored(color: Rgb) -> bool {
    color.difference(UNCOLORED) <= COLOR_TOLERANCE
}
