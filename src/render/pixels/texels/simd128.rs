//! Integer kernels on texels, in WebAssembly SIMD. `scalar.rs` says what each does.

use std::arch::wasm32::*;

use bytemuck::must_cast;

use super::Texel;
use crate::sim::lanes::{Floats, INTEGER_BIAS, LANES};

#[derive(Clone, Copy)]
pub struct Ink(v128);

impl Ink {
    #[inline(always)]
    pub fn new(color: Texel, amount: i16) -> Self {
        Self(i16x8_q15mulr_sat(u64x2_splat(must_cast(color)), i16x8_splat(amount)))
    }

    #[inline(always)]
    pub fn add(self, texels: &mut [Texel; 2], weights: &[Texel; 2]) {
        let light = i16x8_q15mulr_sat(self.0, must_cast(*weights));
        *texels = must_cast(i16x8_add_sat(must_cast(*texels), light));
    }
}

#[inline(always)]
pub fn read_and_fade(texels: &mut [Texel; LANES], keep: i16) -> Option<[Floats; 4]> {
    let [left, right] = bytemuck::must_cast_mut::<_, [[Texel; 2]; 2]>(texels);
    let (first, second): (v128, v128) = (must_cast(*left), must_cast(*right));
    if !v128_any_true(v128_or(first, second)) {
        return None;
    }
    let (keep, one) = (i16x8_splat(keep), i16x8_splat(1));
    *left = must_cast(u16x8_sub_sat(i16x8_q15mulr_sat(first, keep), one));
    *right = must_cast(u16x8_sub_sat(i16x8_q15mulr_sat(second, keep), one));

    let red_green = i32x4_shuffle::<0, 2, 4, 6>(first, second);
    let blue_weight = i32x4_shuffle::<1, 3, 5, 7>(first, second);
    let low = u32x4_splat(0xFFFF);
    Some([
        floats(v128_and(red_green, low)),
        floats(u32x4_shr(red_green, 16)),
        floats(v128_and(blue_weight, low)),
        floats(u32x4_shr(blue_weight, 16)),
    ])
}

#[inline(always)]
pub fn pack([red, green, blue, alpha]: [Floats; 4]) -> [u32; LANES] {
    // Only red keeps its exponent bits after the shifts, so only it needs a mask.
    let red_green =
        v128_or(v128_and(rounded(red), u32x4_splat(0xFF)), u32x4_shl(rounded(green), 8));
    let blue_alpha = v128_or(u32x4_shl(rounded(blue), 16), u32x4_shl(rounded(alpha), 24));
    must_cast(v128_or(red_green, blue_alpha))
}

#[inline(always)]
fn floats(integers: v128) -> Floats {
    Floats::from_array(must_cast(f32x4_convert_i32x4(integers)))
}

#[inline(always)]
fn rounded(channel: Floats) -> v128 {
    must_cast((channel + INTEGER_BIAS).to_array())
}
