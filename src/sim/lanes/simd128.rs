//! Four lanes of WebAssembly SIMD.

use std::arch::wasm32::*;
use std::ops::{Add, BitAnd, BitOr, Div, Mul, Sub};

use super::HASH;

pub const LANES: usize = 4;

#[derive(Clone, Copy)]
pub struct Floats(v128);

#[derive(Clone, Copy)]
pub struct Mask(v128);

macro_rules! operators {
    ($type:ident: $($operator:ident::$method:ident = $intrinsic:ident),+) => {$(
        impl $operator for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self($intrinsic(self.0, other.0))
            }
        }
    )+};
}
operators!(Floats: Add::add = f32x4_add, Sub::sub = f32x4_sub);
operators!(Floats: Mul::mul = f32x4_mul, Div::div = f32x4_div);
operators!(Mask: BitAnd::bitand = v128_and, BitOr::bitor = v128_or);

impl Floats {
    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Self(f32x4_splat(value))
    }

    #[inline(always)]
    pub fn from_array(values: [f32; LANES]) -> Self {
        Self(bytemuck::must_cast(values))
    }

    #[inline(always)]
    pub fn to_array(self) -> [f32; LANES] {
        bytemuck::must_cast(self.0)
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(f32x4_pmin(self.0, other.0))
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self(f32x4_pmax(self.0, other.0))
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        Self(f32x4_abs(self.0))
    }

    #[inline(always)]
    pub fn floor(self) -> Self {
        Self(f32x4_floor(self.0))
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self(f32x4_sqrt(self.0))
    }

    #[inline(always)]
    pub fn less_than(self, other: Self) -> Mask {
        Mask(f32x4_lt(self.0, other.0))
    }

    #[inline(always)]
    pub(super) fn low_halves(self, high: Self) -> [u32; LANES] {
        bytemuck::must_cast(u16x8_shuffle::<0, 9, 2, 11, 4, 13, 6, 15>(
            self.0,
            u32x4_shl(high.0, 16),
        ))
    }

    #[inline(always)]
    pub(super) fn hash_halves(key: u32) -> (Self, Self) {
        let keys = u32x4_add(u32x4_splat(key), u32x4(0, 1, 2, 3));
        let mixed = u32x4_mul(keys, u32x4_splat(HASH[0]));
        let mixed = u32x4_mul(v128_xor(mixed, u32x4_shr(mixed, 15)), u32x4_splat(HASH[1]));
        let mixed = v128_xor(mixed, u32x4_shr(mixed, 13));
        let (high, low) = (u32x4_shr(mixed, 16), v128_and(mixed, u32x4_splat(0xFFFF)));
        (Self(f32x4_convert_i32x4(high)), Self(f32x4_convert_i32x4(low)))
    }
}

impl Mask {
    #[inline(always)]
    pub fn any(self) -> bool {
        v128_any_true(self.0)
    }

    #[inline(always)]
    pub fn select(self, set: Floats, clear: Floats) -> Floats {
        Floats(v128_bitselect(set.0, clear.0, self.0))
    }
}
