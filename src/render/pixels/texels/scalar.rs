//! Integer kernels on texels: the portable backend. `simd128.rs` gives the same results.
//!
//! A texel is one `u64` here. Each channel has 15 bits, which leaves a bit to catch its overflow.

use bytemuck::must_cast;

use super::Texel;
use crate::sim::lanes::{Floats, INTEGER_BIAS, LANES};

const ONES: u64 = 0x0001_0001_0001_0001;
const TOPS: u64 = ONES << 15;
/// The first and third channels. Spread out so, each has room for a product.
const EVEN: u64 = 0x0000_7FFF_0000_7FFF;
const ROUNDING: u64 = 0x0000_4000_0000_4000;

/// A colour and strength, ready to stamp.
#[derive(Clone, Copy)]
pub struct Ink(u64);

/// Multiplies each channel by a Q15 fraction.
#[inline(always)]
fn scaled(texel: u64, by: i16) -> u64 {
    let even = (texel & EVEN) * by as u64 + ROUNDING;
    let odd = ((texel >> 16) & EVEN) * by as u64 + ROUNDING;
    ((even >> 15) & EVEN) | ((odd << 1) & (EVEN << 16))
}

impl Ink {
    #[inline(always)]
    pub fn new(color: Texel, amount: i16) -> Self {
        Self(scaled(must_cast(color), amount))
    }

    /// Adds this ink to two texels, in proportion to two weights.
    #[inline(always)]
    pub fn add(self, texels: &mut [Texel; 2], weights: &[Texel; 2]) {
        self.add_to(&mut texels[0], weights[0][0]);
        self.add_to(&mut texels[1], weights[1][0]);
    }

    #[inline(always)]
    fn add_to(self, texel: &mut Texel, weight: i16) {
        let sum = must_cast::<Texel, u64>(*texel) + scaled(self.0, weight);
        let overflowed = sum & TOPS;
        *texel = must_cast((sum | (overflowed - (overflowed >> 15))) & !TOPS);
    }
}

/// Reads the channels of a group of texels, unless all are dark, and leaves them faded to `keep`.
#[inline(always)]
pub fn read_and_fade([texel]: &mut [Texel; LANES], keep: i16) -> Option<[Floats; 4]> {
    let light: u64 = must_cast(*texel);
    if light == 0 {
        return None;
    }
    // Less one where that can be had, so that rounding cannot hold the last of the light.
    let faded = scaled(light, keep);
    *texel = must_cast(faded - (((faded + !TOPS) & TOPS) >> 15));
    Some([channel(light), channel(light >> 16), channel(light >> 32), channel(light >> 48)])
}

#[inline(always)]
fn channel(light: u64) -> Floats {
    Floats::splat(light as i16 as f32)
}

/// Rounds red, green, blue and alpha, each in `0..=255`, into RGBA pixels.
#[inline(always)]
pub fn pack([red, green, blue, alpha]: [Floats; 4]) -> [u32; LANES] {
    [byte(red) | (byte(green) << 8) | (byte(blue) << 16) | (byte(alpha) << 24)]
}

#[inline(always)]
fn byte(level: Floats) -> u32 {
    (level + INTEGER_BIAS).to_array()[0].to_bits() & 0xFF
}
