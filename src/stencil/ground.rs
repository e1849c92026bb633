//! Takes away the plain ground that a logo was saved on: a white, black or grey that makes up most of
//! the picture's border.

use super::bitmap::{Bitmap, CLEAR, OPAQUE, Pixel, color_of};
use crate::sim::{Rect, Vec2};
use crate::theme::Rgb;

/// A JPEG's noise, or a faint gradient, takes a ground this far from its usual colour.
const TOLERANCE: u8 = 26;
/// Neighbouring pixels of a ground differ by no more than this. A larger step is the edge of something.
const LARGEST_STEP: u8 = 6;
/// A colour whose channels are within this of each other is a grey.
const MOST_TINT: u8 = 14;
/// The border is read this many pixels in, as scaling blurs the outermost ones.
const INSET: usize = 2;
/// An enclosed patch, such as the hole of an O, is ground if this share of it is so near that colour.
/// The highlights and shadows of a photograph are not as flat.
const FLAT_SHARE: f32 = 0.85;
const FLAT_TOLERANCE: u8 = 10;
/// Where to look, from a pixel, for the ground and for the ink that it may be a blend of.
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

/// Returns `picture` with its ground clear. `None` if it has no such ground, or nothing else.
pub fn without_ground(picture: &Bitmap) -> Option<Bitmap> {
    let ground = ground_color(picture)?;
    let is_ground = find_ground(picture, ground);
    let pixel = |(index, &pixel): (usize, &Pixel)| {
        let at = Vec2::new((index % picture.width()) as f32, (index / picture.width()) as f32);
        if is_ground[index] { CLEAR } else { unblended(picture, &is_ground, at, pixel, ground) }
    };
    let pixels: Vec<Pixel> = picture.pixels().iter().enumerate().map(pixel).collect();
    let has_mark = pixels.iter().any(|pixel| pixel[3] >= OPAQUE);
    has_mark.then(|| Bitmap::new(pixels.into_flattened(), picture.width()))
}

fn ground_color(picture: &Bitmap) -> Option<Rgb> {
    let (width, height) = (picture.width(), picture.height());
    let (right, bottom) = (width.checked_sub(INSET + 1)?, height.checked_sub(INSET + 1)?);
    let across = (0..width).flat_map(|x| [INSET * width + x, bottom * width + x]);
    let down = (0..height).flat_map(|y| [y * width + INSET, y * width + right]);
    let greys: Vec<Rgb> = across
        .chain(down)
        .map(|index| picture.pixels()[index])
        .filter(|&pixel| pixel[3] >= OPAQUE && is_grey(color_of(pixel)))
        .map(color_of)
        .collect();
    // A few candidates are enough to find a colour that more than half of them have.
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
    color.difference(Rgb([color.luma(); 3])) <= MOST_TINT
}

/// For each pixel, whether it is in a patch of the ground's colour that reaches the border or is flat.
fn find_ground(picture: &Bitmap, ground: Rgb) -> Vec<bool> {
    let (pixels, width, height) = (picture.pixels(), picture.width(), picture.height());
    let color =
        |index: usize| if pixels[index][3] < OPAQUE { ground } else { color_of(pixels[index]) };
    let mut is_open: Vec<bool> =
        (0..pixels.len()).map(|index| color(index).difference(ground) <= TOLERANCE).collect();
    let (mut is_ground, mut patch) = (vec![false; pixels.len()], Vec::new());
    for first in 0..pixels.len() {
        if !std::mem::take(&mut is_open[first]) {
            continue;
        }
        patch.clear();
        patch.push(first);
        let (mut visited, mut flat, mut reaches_border) = (0, 0, false);
        while let Some(&index) = patch.get(visited) {
            let (x, y, own) = (index % width, index / width, color(index));
            visited += 1;
            flat += usize::from(own.difference(ground) <= FLAT_TOLERANCE);
            reaches_border |= x.min(y).min(width - 1 - x).min(height - 1 - y) <= INSET;
            let neighbours = [
                (x > 0, index.wrapping_sub(1)),
                (x + 1 < width, index + 1),
                (y > 0, index.wrapping_sub(width)),
                (y + 1 < height, index + width),
            ];
            for (exists, next) in neighbours {
                if exists && is_open[next] && color(next).difference(own) <= LARGEST_STEP {
                    is_open[next] = false;
                    patch.push(next);
                }
            }
        }
        let is_hole = patch.len() >= 12 && flat as f32 >= FLAT_SHARE * patch.len() as f32;
        if reaches_border || is_hole {
            patch.iter().for_each(|&index| is_ground[index] = true);
        }
    }
    is_ground
}

/// A pixel on the mark's edge is a blend of ink and ground, and would leave a pale fringe on a dark
/// page. This returns it as the ink, with the blend as its alpha.
fn unblended(picture: &Bitmap, is_ground: &[bool], at: Vec2, pixel: Pixel, ground: Rgb) -> Pixel {
    let (own, inside) = (color_of(pixel), Rect::from_origin(picture.size()));
    let (mut ink, mut is_on_edge) = (own, false);
    for (x, y) in PROBES {
        let probe = at + Vec2::new(x, y);
        if inside.contains(probe) {
            let index = probe.y as usize * picture.width() + probe.x as usize;
            let color = color_of(picture.pixels()[index]);
            if is_ground[index] {
                is_on_edge = true;
            } else if color.difference(ground) > ink.difference(ground) {
                ink = color;
            }
        }
    }
    if !is_on_edge {
        return pixel;
    }
    if own.difference(ground) <= TOLERANCE {
        return CLEAR;
    }
    let share = f32::from(own.difference(ground)) / f32::from(ink.difference(ground));
    if ground.mix(ink, share).difference(own) > TOLERANCE {
        return pixel;
    }
    let Rgb([red, green, blue]) = ink;
    [red, green, blue, (share * 255.0) as u8]
}
