//! A *texel* is one pixel's light in a `u32`: its *weight* in the high half, and its sum of weight
//! times hue in the low half. So adding a *sample*, packed the same way, mixes the hues too.

use crate::engine::sim::lanes::{Floats, Words};

/// The weight that takes a pixel halfway from the background to full colour.
pub const HALF_TONE: f32 = 2_048.0;
/// The weight at which a texel saturates.
pub const FULL_WEIGHT: u32 = 0xAA00;
/// Added to [`FULL_WEIGHT`], it still fits in 16 bits.
const HEAVIEST_SAMPLE: f32 = 0x5500 as f32;
/// A saturated texel. Its mean hue is no longer known, so it takes the middle one.
const FULL: u32 = (FULL_WEIGHT << 16) | (FULL_WEIGHT / 2);
/// The fixed-point 1 of a stamp's weights, and of the factor of [`scaled`].
pub const WHOLE: f32 = 0xFFFF as f32;

/// Returns a sample. `hue` is in `0..=1`.
#[inline(always)]
pub fn pack(weight: Floats, hue: Floats) -> Words {
    let weight = weight.at_most(HEAVIEST_SAMPLE);
    (weight.rounded() << 16) | (weight * hue).rounded()
}

#[inline(always)]
pub fn sum(texels: Words, sample: Words) -> Words {
    (texels + sample).at_most(FULL)
}

#[inline(always)]
pub fn add(texel: &mut u32, sample: u32) {
    let sum = texel.wrapping_add(sample);
    *texel = if sum < FULL { sum } else { FULL };
}

/// Rounds down, so that repeated fading reaches zero.
#[inline(always)]
pub fn scaled(texels: Words, factor: Words) -> Words {
    ((texels.high_half() * factor) & Words::splat(0xFFFF_0000))
        | (texels.low_half() * factor).high_half()
}
