//! Removes the plain background that a logo was saved on: a white, black or grey that makes up most
//! of the picture's border.

use super::bitmap::{Bitmap, OPAQUE_ALPHA, Pixel, TRANSPARENT, color_of, neighbours};
use crate::engine::sim::{Rect, Vec2};
use crate::tables::theme::Rgb;

/// How far any channel may be from the background's. It allows for JPEG noise and faint gradients.
const TOLERANCE: u8 = 26;
/// A larger difference between neighbouring pixels is the edge of something in the foreground.
const LARGEST_STEP: u8 = 6;
/// How far any channel of a grey may be from its luma.
const MAX_TINT: u8 = 14;
/// How many pixels in the border is sampled, as scaling blurs the outermost ones.
const INSET: usize = 2;
/// The share of an enclosed patch, such as the hole in an O, that must be within [`FLAT_TOLERANCE`]
/// of the background. A photograph's highlights and shadows are less uniform.
const FLAT_SHARE: f32 = 0.85;
const FLAT_TOLERANCE: u8 = 10;
/// The offsets, in pixels, at which to look for the two colours that an edge pixel blends.
const PROBES: [(f32, f32); 8] = [
    (4.0, 0.0),
    (-4.0, 0.0),
    (0.0, 4.0),
    (0.0, -4.0),
    (2.0, 2.0),
    (-2.0, 2.0),
    (2.0, -2.0),
    (-2.0, -2.0),
];

/// Also returns the colour removed. `None` if there is no plain background, or if nothing opaque
/// would be left.
pub fn without_background(picture: &Bitmap) -> Option<(Bitmap, Rgb)> {
    let background = background_color(picture)?;
    let is_background = find_background(picture, background);
    let pixel = |(index, &pixel): (usize, &Pixel)| {
        let at = Vec2::new((index % picture.width()) as f32, (index / picture.width()) as f32);
        if is_background[index] {
            TRANSPARENT
        } else {
            unblended(picture, &is_background, at, pixel, background)
        }
    };
    let pixels: Vec<Pixel> = picture.pixels().iter().enumerate().map(pixel).collect();
    let has_foreground = pixels.iter().any(|pixel| pixel[3] >= OPAQUE_ALPHA);
    has_foreground.then(|| (Bitmap::new(pixels.into_flattened(), picture.width()), background))
}

/// Returns the white, black or grey that covers more than half of the border.
fn background_color(picture: &Bitmap) -> Option<Rgb> {
    let (width, height) = (picture.width(), picture.height());
    let (right, bottom) = (width.checked_sub(INSET + 1)?, height.checked_sub(INSET + 1)?);
    let across = (0..width).flat_map(|x| [INSET * width + x, bottom * width + x]);
    let down = (0..height).flat_map(|y| [y * width + INSET, y * width + right]);
    let greys: Vec<Rgb> = across
        .chain(down)
        .map(|index| picture.pixels()[index])
        .filter(|&pixel| pixel[3] >= OPAQUE_ALPHA && is_grey(color_of(pixel)))
        .map(color_of)
        .collect();
    // 64 candidates are enough to find a colour that more than half of the border has.
    let support =
        |color: &Rgb| greys.iter().filter(|grey| grey.difference(*color) <= TOLERANCE).count();
    let closeness = |color: &Rgb| {
        greys
            .iter()
            .map(|grey| u32::from(TOLERANCE.saturating_sub(grey.difference(*color))))
            .sum::<u32>()
    };
    let commonest = greys.iter().copied().step_by(greys.len() / 64 + 1).max_by_key(closeness)?;
    (support(&commonest) > width + height).then_some(commonest)
}

fn is_grey(color: Rgb) -> bool {
    color.difference(Rgb([color.luma(); 3])) <= MAX_TINT
}

/// Flood-fills each patch of the colour, which counts if it reaches the border or is a flat hole.
fn find_background(picture: &Bitmap, background: Rgb) -> Vec<bool> {
    let (pixels, width, height) = (picture.pixels(), picture.width(), picture.height());
    let color = |index: usize| {
        if pixels[index][3] < OPAQUE_ALPHA { background } else { color_of(pixels[index]) }
    };
    let mut is_candidate: Vec<bool> =
        (0..pixels.len()).map(|index| color(index).difference(background) <= TOLERANCE).collect();
    let (mut is_background, mut patch) = (vec![false; pixels.len()], Vec::new());
    for first in 0..pixels.len() {
        if !std::mem::take(&mut is_candidate[first]) {
            continue;
        }
        patch.clear();
        patch.push(first);
        let (mut visited, mut flat, mut reaches_border) = (0, 0, false);
        while let Some(&index) = patch.get(visited) {
            let (x, y, own) = (index % width, index / width, color(index));
            visited += 1;
            flat += usize::from(own.difference(background) <= FLAT_TOLERANCE);
            reaches_border |= x.min(y).min(width - 1 - x).min(height - 1 - y) <= INSET;
            for next in neighbours(index, width, height).into_iter().flatten() {
                if is_candidate[next] && color(next).difference(own) <= LARGEST_STEP {
                    is_candidate[next] = false;
                    patch.push(next);
                }
            }
        }
        let is_hole = patch.len() >= 12 && flat as f32 >= FLAT_SHARE * patch.len() as f32;
        if reaches_border || is_hole {
            for &index in &patch {
                is_background[index] = true;
            }
        }
    }
    is_background
}

/// A pixel on a logo's edge is a blend with the background, and would leave a pale fringe on a dark
/// page. It becomes the foreground colour, with that colour's share as its alpha.
fn unblended(
    picture: &Bitmap,
    is_background: &[bool],
    at: Vec2,
    pixel: Pixel,
    background: Rgb,
) -> Pixel {
    let (own, inside) = (color_of(pixel), Rect::from_origin(picture.size()));
    let (mut foreground, mut is_on_edge) = (own, false);
    for (x, y) in PROBES {
        let probe = at + Vec2::new(x, y);
        if inside.contains(probe) {
            let index = probe.y as usize * picture.width() + probe.x as usize;
            let color = color_of(picture.pixels()[index]);
            if is_background[index] {
                is_on_edge = true;
            } else if color.difference(background) > foreground.difference(background) {
                foreground = color;
            }
        }
    }
    if !is_on_edge {
        return pixel;
    }
    if own.difference(background) <= TOLERANCE {
        return TRANSPARENT;
    }
    let share =
        f32::from(own.difference(background)) / f32::from(foreground.difference(background));
    if background.mix(foreground, share).difference(own) > TOLERANCE {
        return pixel;
    }
    let Rgb([red, green, blue]) = foreground;
    [red, green, blue, (share * 255.0) as u8]
}
