//! A grid of RGBA pixels.

use crate::engine::sim::{Rect, Vec2};
use crate::tables::theme::Rgb;

/// RGBA. The alpha is not premultiplied.
pub type Pixel = [u8; 4];

pub const TRANSPARENT: Pixel = [0; 4];
/// The lowest alpha that is part of a shape. Some browsers add noise to a canvas's pixels.
pub const MIN_ALPHA: u8 = 12;
/// Scaling and noise leave few pixels at exactly 255.
pub const OPAQUE_ALPHA: u8 = 224;

/// Whole rows of pixels, from the top down.
#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Bitmap {
    #[cfg_attr(feature = "field", serde(with = "serde_bytes"))]
    rgba: Vec<u8>,
    /// At least 1.
    width: usize,
}

impl Bitmap {
    pub fn new(rgba: Vec<u8>, width: usize) -> Self {
        Self { rgba, width: width.max(1) }
    }

    pub fn pixels(&self) -> &[Pixel] {
        self.rgba.as_chunks().0
    }

    pub fn pixels_mut(&mut self) -> &mut [Pixel] {
        self.rgba.as_chunks_mut().0
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.pixels().len() / self.width
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width as f32, self.height() as f32)
    }

    /// A point outside the bitmap is transparent.
    #[inline(always)]
    pub fn at(&self, point: Vec2) -> Pixel {
        let (column, row) = (point.x as usize, point.y as usize);
        if point.x < 0.0 || point.y < 0.0 || column >= self.width {
            return TRANSPARENT;
        }
        self.pixels().get(row * self.width + column).copied().unwrap_or(TRANSPARENT)
    }

    /// Returns a copy without transparent margins, and the rectangle kept, or `None` if it is
    /// blank.
    pub fn cropped(&self) -> Option<(Self, Rect)> {
        let (pixels, shows) = (self.pixels(), |pixel: &Pixel| pixel[3] >= MIN_ALPHA);
        let top = pixels.iter().position(shows)? / self.width;
        let bottom = pixels.iter().rposition(shows)? / self.width;
        let rows = pixels.chunks_exact(self.width).take(bottom + 1).skip(top);
        let left = rows.clone().filter_map(|row| row.iter().position(shows)).min()?;
        let right = rows.clone().filter_map(|row| row.iter().rposition(shows)).max()?;
        let kept = rows.map(|row| &row[left..=right]).collect::<Vec<_>>().concat();
        let cropped = Self::new(kept.into_flattened(), right - left + 1);
        let bounds = Rect::from_origin(cropped.size()).moved(Vec2::new(left as f32, top as f32));
        Some((cropped, bounds))
    }
}

#[inline(always)]
pub fn color_of([red, green, blue, _]: Pixel) -> Rgb {
    Rgb([red, green, blue])
}
