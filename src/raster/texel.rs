//! A texel is one word of light. Its high half is the weight: how much light there is. Its low half
//! is the sum of each part of that weight times its hue, so one addition mixes in more light.

use crate::sim::lanes::{Floats, Words};

/// The weight that takes a pixel halfway from the background to the light's colour.
pub const HALF_TONE: f32 = 2_048.0;
/// The most that a texel holds, and the most that is added at once. Together they fit in a half.
pub const FULL_WEIGHT: u32 = 0xAA00;
const HEAVIEST_INK: f32 = 0x5500 as f32;
/// A full texel has lost count of its hue, and takes the middle one.
const FULL: u32 = (FULL_WEIGHT << 16) | (FULL_WEIGHT / 2);
/// One, as a factor for [`scaled`].
pub const WHOLE: f32 = 0xFFFF as f32;

/// Light to add, with a `hue` from 0 to 1.
#[inline(always)]
pub fn ink(weight: Floats, hue: Floats) -> Words {
    let weight = weight.at_most(HEAVIEST_INK);
    (weight.rounded() << 16) | (weight * hue).rounded()
}

#[inline(always)]
pub fn sum(texels: Words, ink: Words) -> Words {
    (texels + ink).at_most(FULL)
}

#[inline(always)]
pub fn add(texel: &mut u32, ink: u32) {
    let sum = texel.wrapping_add(ink);
    *texel = if sum < FULL { sum } else { FULL };
}

/// It rounds down, so fading by this leads all the way to darkness.
#[inline(always)]
pub fn scaled(texels: Words, factor: Words) -> Words {
    ((texels.high_half() * factor) & Words::splat(0xFFFF_0000))
        | (texels.low_half() * factor).high_half()
}
