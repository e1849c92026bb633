//! Recolours the lettering in a picture that would vanish on the background, such as the black name
//! beside a logo's coloured mark.

use super::bitmap::{Bitmap, MIN_ALPHA, OPAQUE_ALPHA, color_of, neighbours};
use crate::tables::theme::{Palette, Rgb};

/// A patch with a larger mean stroke, as a share of the picture's longer side, is not a letter.
const THICKEST_STROKE: f32 = 0.1;
/// The most that any channel of a letter's pixels may differ from its first.
const TOLERANCE: u8 = 48;

/// A *letter* is a thin patch of one colour with nothing but transparency around it. Returns `None`
/// if none is invisible.
pub fn made_readable(picture: &Bitmap, palette: &Palette) -> Option<Bitmap> {
    let (pixels, width, height) = (picture.pixels(), picture.width(), picture.height());
    let mut is_unvisited: Vec<bool> = pixels.iter().map(|pixel| pixel[3] >= MIN_ALPHA).collect();
    let (mut readable, mut patch) = (None, Vec::new());
    for first in 0..pixels.len() {
        if pixels[first][3] < OPAQUE_ALPHA || !std::mem::take(&mut is_unvisited[first]) {
            continue;
        }
        patch.clear();
        patch.push(first);
        let (color, mut visited, mut perimeter, mut unlike) = (color_of(pixels[first]), 0, 0, 0);
        while let Some(&index) = patch.get(visited) {
            visited += 1;
            unlike += usize::from(
                pixels[index][3] >= OPAQUE_ALPHA
                    && color_of(pixels[index]).difference(color) > TOLERANCE,
            );
            for next in neighbours(index, width, height) {
                match next {
                    Some(next) if std::mem::take(&mut is_unvisited[next]) => patch.push(next),
                    Some(next) if pixels[next][3] >= MIN_ALPHA => {}
                    _ => perimeter += 1,
                }
            }
        }
        let stroke = 2.0 * patch.len() as f32 / perimeter as f32;
        let is_letter =
            unlike * 20 < patch.len() && stroke <= THICKEST_STROKE * width.max(height) as f32;
        if is_letter && !palette.shows(color) {
            let (Rgb(ink), copy) =
                (palette.peak().mix(color, 0.08), readable.get_or_insert_with(|| picture.clone()));
            for &index in &patch {
                copy.pixels_mut()[index][..3].copy_from_slice(&ink);
            }
        }
    }
    readable
}
