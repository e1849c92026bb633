//! The WebAssembly SIMD backend, with four lanes. It must give the same bits as `scalar.rs`.

use std::arch::wasm32::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Shl, Shr, Sub};

use bytemuck::must_cast;

pub const LANES: usize = 4;

#[derive(Clone, Copy)]
pub struct Floats(v128);

/// Arithmetic wraps on overflow.
#[derive(Clone, Copy)]
pub struct Words(v128);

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
operators!(Words: Add::add = u32x4_add, Mul::mul = u32x4_mul);
operators!(Words: BitAnd::bitand = v128_and, BitOr::bitor = v128_or, BitXor::bitxor = v128_xor);
operators!(Mask: BitAnd::bitand = v128_and, BitOr::bitor = v128_or);

impl Shl<u32> for Words {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self(u32x4_shl(self.0, bits))
    }
}

impl Shr<u32> for Words {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(u32x4_shr(self.0, bits))
    }
}

impl Floats {
    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Self(f32x4_splat(value))
    }

    #[inline(always)]
    pub fn from_array(values: [f32; LANES]) -> Self {
        Self(must_cast(values))
    }

    #[inline(always)]
    pub fn to_array(self) -> [f32; LANES] {
        must_cast(self.0)
    }

    /// The limit must not be negative, here or in `at_most`, as floats are compared as integers.
    #[inline(always)]
    pub fn at_least(self, floor: f32) -> Self {
        Self(i32x4_max(self.0, f32x4_splat(floor)))
    }

    #[inline(always)]
    pub fn at_most(self, ceiling: f32) -> Self {
        Self(i32x4_min(self.0, f32x4_splat(ceiling)))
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
    pub(super) fn to_bits(self) -> Words {
        Words(self.0)
    }
}

impl Words {
    pub const LANE_NUMBERS: Self = Self(u32x4(0, 1, 2, 3));

    #[inline(always)]
    pub fn splat(value: u32) -> Self {
        Self(u32x4_splat(value))
    }

    #[inline(always)]
    pub fn from_array(values: [u32; LANES]) -> Self {
        Self(must_cast(values))
    }

    #[inline(always)]
    pub fn to_array(self) -> [u32; LANES] {
        must_cast(self.0)
    }

    #[inline(always)]
    pub fn at_most(self, ceiling: u32) -> Self {
        Self(u32x4_min(self.0, u32x4_splat(ceiling)))
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        v128_any_true(self.0)
    }

    /// Each lane must be below 2^31.
    #[inline(always)]
    pub fn to_floats(self) -> Floats {
        Floats(f32x4_convert_i32x4(self.0))
    }

    /// Takes each lane's bits as a float's.
    #[inline(always)]
    pub fn as_floats(self) -> Floats {
        Floats(self.0)
    }

    /// The index wraps around.
    #[inline(always)]
    pub fn look_up<const LENGTH: usize>(self, table: &[u32; LENGTH]) -> Self {
        let [a, b, c, d] = self.to_array();
        Self(u32x4(
            table[a as usize % LENGTH],
            table[b as usize % LENGTH],
            table[c as usize % LENGTH],
            table[d as usize % LENGTH],
        ))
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

    /// Returns `value` where the mask is set, and zero elsewhere.
    #[inline(always)]
    pub fn keep(self, value: Floats) -> Floats {
        Floats(v128_and(self.0, value.0))
    }
}
