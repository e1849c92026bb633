//! Integer kernels on texels: the portable backend. `simd128.rs` gives the same results.

use super::Texel;
use crate::sim::lanes::{Floats, LANES};

/// A colour and strength, ready to stamp.
#[derive(Clone, Copy)]
pub struct Ink([i32; 4]);

#[inline(always)]
fn q15_multiply(a: i32, b: i32) -> i32 {
    (a * b + 0x4000) >> 15
}

macro_rules! each_channel {
    ($channel:ident => $value:expr) => {
        [
            each_channel!(0, $channel, $value),
            each_channel!(1, $channel, $value),
            each_channel!(2, $channel, $value),
            each_channel!(3, $channel, $value),
        ]
    };
    ($index:literal, $channel:ident, $value:expr) => {{
        let $channel = $index;
        $value
    }};
}

impl Ink {
    #[inline(always)]
    pub fn new(color: Texel, amount: i16) -> Self {
        Self(each_channel!(c => q15_multiply(color[c] as i32, amount as i32)))
    }

    /// Adds this ink to two texels, in proportion to two weights.
    #[inline(always)]
    pub fn add(self, texels: &mut [Texel; 2], weights: &[Texel; 2]) {
        self.add_to(&mut texels[0], weights[0][0] as i32);
        self.add_to(&mut texels[1], weights[1][0] as i32);
    }

    #[inline(always)]
    fn add_to(self, texel: &mut Texel, weight: i32) {
        *texel = each_channel!(c => {
            let sum = texel[c] as i32 + q15_multiply(self.0[c], weight);
            (if sum > 0x7FFF { 0x7FFF } else { sum }) as i16
        });
    }
}

/// Reads the channels of a group of texels, unless all are dark, and leaves them faded to `keep`.
#[inline(always)]
pub fn read_and_fade([texel]: &mut [Texel; LANES], keep: i16) -> Option<[Floats; 4]> {
    if bytemuck::must_cast::<Texel, u64>(*texel) == 0 {
        return None;
    }
    let channels = each_channel!(c => Floats::splat(texel[c] as f32));
    // Less one, so that rounding cannot hold the last of the light.
    *texel = each_channel!(c => {
        let faded = q15_multiply(texel[c] as i32, keep as i32);
        (faded - (faded > 0) as i32) as i16
    });
    Some(channels)
}

/// Rounds red, green, blue and alpha, each in `0..=255`, into RGBA pixels.
#[inline(always)]
pub fn pack(channels: [Floats; 4]) -> [u32; LANES] {
    // Adding 2^23 leaves the rounded integer in the low bits of a float.
    [u32::from_le_bytes(
        each_channel!(c => (channels[c] + 8_388_608.0).to_array()[0].to_bits() as u8),
    )]
}
