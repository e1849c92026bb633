//! Texels: the light at one pixel, packed into a `u32`.
//!
//! The high 16 bits are the *weight*, which is the amount of light. The low 16 bits are the sum of
//! each contribution's weight times its hue. So one addition mixes in more light, and the low half
//! divided by the high half is the mean hue. A *sample* is one contribution, packed the same way.

use crate::engine::sim::lanes::{Floats, Words};

/// The amount of accumulated light that takes a pixel halfway from the background to the light's
/// colour. Other brightnesses are given as multiples of it.
pub const HALF_TONE: f32 = 2_048.0;
/// The greatest amount of light that one pixel can accumulate.
pub const FULL_WEIGHT: u32 = 0xAA00;
/// The greatest amount of light that is added to a pixel at once. Added to [`FULL_WEIGHT`], it
/// still fits in 16 bits.
const HEAVIEST_SAMPLE: f32 = 0x5500 as f32;
/// The value of a saturated texel: the packed light of a pixel that can hold no more. Its mean hue
/// is no longer known, so it takes the middle hue.
const FULL: u32 = (FULL_WEIGHT << 16) | (FULL_WEIGHT / 2);
/// The fixed-point number that stands for 1 in the weights of a particle's pixel pattern, and in
/// the factor of [`scaled`].
pub const WHOLE: f32 = 0xFFFF as f32;

/// Packs a `weight` of light with a `hue` from 0 to 1 into a sample that can be added to a texel
/// (the light that one pixel has accumulated).
#[inline(always)]
pub fn pack(weight: Floats, hue: Floats) -> Words {
    let weight = weight.at_most(HEAVIEST_SAMPLE);
    (weight.rounded() << 16) | (weight * hue).rounded()
}

/// Returns `texels` (the packed light of some pixels) with the light `sample` added, saturating at
/// the most that a pixel holds.
#[inline(always)]
pub fn sum(texels: Words, sample: Words) -> Words {
    (texels + sample).at_most(FULL)
}

/// Adds the light `sample` to `texel` (the packed light of one pixel), saturating at the most that
/// a pixel holds.
#[inline(always)]
pub fn add(texel: &mut u32, sample: u32) {
    let sum = texel.wrapping_add(sample);
    *texel = if sum < FULL { sum } else { FULL };
}

/// Returns `texels` (the packed light of some pixels) multiplied by `factor`, out of [`WHOLE`]. It
/// rounds down, so repeated fading reaches zero.
#[inline(always)]
pub fn scaled(texels: Words, factor: Words) -> Words {
    ((texels.high_half() * factor) & Words::splat(0xFFFF_0000))
        | (texels.low_half() * factor).high_half()
}
