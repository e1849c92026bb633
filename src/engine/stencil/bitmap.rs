//! A grid of RGBA pixels.

use crate::engine::sim::{OutOfMemory, Rect, Vec2, try_filled};
use crate::tables::theme::Rgb;

/// RGBA. The alpha is not premultiplied.
pub type Pixel = [u8; 4];

pub const TRANSPARENT: Pixel = [0; 4];
/// The lowest alpha that is part of a shape. Some browsers add noise to a canvas's pixels.
pub const MIN_ALPHA: u8 = 12;
/// Scaling and noise leave few pixels at exactly 255.
pub const OPAQUE_ALPHA: u8 = 224;

/// Whole rows of pixels, from the top down.
#[derive(Clone, Debug, PartialEq, Eq)]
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

    /// Returns a copy without its margins, and the rectangle kept, or `None` if it is blank.
    pub fn cropped(&self, least_alpha: u8) -> Option<(Self, Rect)> {
        let (pixels, shows) = (self.pixels(), |pixel: &Pixel| pixel[3] >= least_alpha);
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

    /// Resamples with a tent filter, which suits both enlarging and shrinking.
    pub fn resized(&self, width: usize, height: usize) -> Result<Self, OutOfMemory> {
        let mut resized = Self::new(try_filled(4 * width * height, 0)?, width);
        if (width, height) == (self.width, self.height()) {
            resized.rgba.copy_from_slice(&self.rgba);
            return Ok(resized);
        }
        let (source, columns) = (self.pixels(), taps(self.width, width));
        for (row, (top, row_weights)) in
            resized.pixels_mut().chunks_mut(width).zip(taps(self.height(), height))
        {
            for (pixel, (left, column_weights)) in row.iter_mut().zip(&columns) {
                let [mut red, mut green, mut blue, mut alpha] = [0.0_f32; 4];
                let mut down = 0;
                while down < row_weights.len() {
                    let (start, mut across) = ((top + down) * self.width + left, 0);
                    while across < column_weights.len() {
                        let [r, g, b, a] = source[start + across];
                        let weight = row_weights[down] * column_weights[across] * f32::from(a);
                        (red, green) = (red + weight * f32::from(r), green + weight * f32::from(g));
                        (blue, alpha, across) =
                            (blue + weight * f32::from(b), alpha + weight, across + 1);
                    }
                    down += 1;
                }
                if alpha > 0.0 {
                    let share = alpha.recip();
                    *pixel = [
                        (red * share + 0.5) as u8,
                        (green * share + 0.5) as u8,
                        (blue * share + 0.5) as u8,
                        (alpha + 0.5) as u8,
                    ];
                }
            }
        }
        Ok(resized)
    }
}

#[inline(always)]
pub fn color_of([red, green, blue, _]: Pixel) -> Rgb {
    Rgb([red, green, blue])
}

/// For each of `to` pixels, the first of the `from` pixels that it is made of, and their weights.
fn taps(from: usize, to: usize) -> Vec<(usize, Vec<f32>)> {
    let ratio = from as f32 / to as f32;
    let radius = ratio.max(1.0);
    let tap = |nth: usize| {
        let middle = (nth as f32 + 0.5) * ratio - 0.5;
        let (first, end) = (
            ((middle - radius + 1.0) as usize).min(from - 1),
            from.min((middle + radius).ceil() as usize),
        );
        let weights =
            (first..end.max(first + 1)).map(|at| (radius - (at as f32 - middle).abs()).max(1e-3));
        let total: f32 = weights.clone().sum();
        (first, weights.map(|weight| weight / total).collect())
    };
    (0..to).map(tap).collect()
}

/// The cells to the left, right, top and bottom of one in a grid, where there are any.
#[inline(always)]
pub fn neighbours(index: usize, width: usize, height: usize) -> [Option<usize>; 4] {
    let (x, y) = (index % width, index / width);
    [
        (x > 0).then(|| index - 1),
        (x + 1 < width).then(|| index + 1),
        (y > 0).then(|| index - width),
        (y + 1 < height).then(|| index + width),
    ]
}
