//! The WebAssembly SIMD backend, with four lanes. It must give the same bits as `scalar.rs`.

use std::arch::wasm32::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Shl, Shr, Sub};

use bytemuck::must_cast;

/// How many numbers are processed at once.
pub const LANES: usize = 4;

/// One `f32` in each lane. Arithmetic applies lane by lane.
#[derive(Clone, Copy)]
pub struct Floats(v128);

/// One `u32` in each lane. Arithmetic applies lane by lane, and wraps on overflow.
#[derive(Clone, Copy)]
pub struct Words(v128);

/// One boolean in each lane: the result of a comparison.
#[derive(Clone, Copy)]
pub struct Mask(v128);

/// Implements binary operators for a lane type, each by calling the named function.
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
    /// Puts `value` in every lane.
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

    /// Raises each lane to at least `floor`, which must not be negative. That lets floats be
    /// compared as integers, without a branch that the processor could not predict.
    #[inline(always)]
    pub fn at_least(self, floor: f32) -> Self {
        Self(i32x4_max(self.0, f32x4_splat(floor)))
    }

    /// Lowers each lane to at most `ceiling`, which must not be negative. That lets floats be
    /// compared as integers, without a branch that the processor could not predict.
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

    /// Returns which lanes are less than the same lane of `other`.
    #[inline(always)]
    pub fn less_than(self, other: Self) -> Mask {
        Mask(f32x4_lt(self.0, other.0))
    }

    /// Reinterprets each lane's bits as an integer, as `f32::to_bits` does.
    #[inline(always)]
    pub(super) fn to_bits(self) -> Words {
        Words(self.0)
    }
}

impl Words {
    /// Each lane's own index, counting from 0.
    pub(super) const LANE_NUMBERS: Self = Self(u32x4(0, 1, 2, 3));

    /// Puts `value` in every lane.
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

    /// Lowers each lane to at most `ceiling`.
    #[inline(always)]
    pub fn at_most(self, ceiling: u32) -> Self {
        Self(u32x4_min(self.0, u32x4_splat(ceiling)))
    }

    /// Returns whether any lane is not zero.
    #[inline(always)]
    pub fn any(self) -> bool {
        v128_any_true(self.0)
    }

    /// Converts each lane, which must be below 2^31, to a float.
    #[inline(always)]
    pub fn to_floats(self) -> Floats {
        Floats(f32x4_convert_i32x4(self.0))
    }

    /// Returns the entry of `table` at each lane's value, modulo the table's length.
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
    /// Returns whether any lane is set.
    #[inline(always)]
    pub fn any(self) -> bool {
        v128_any_true(self.0)
    }

    /// Returns `set` in the lanes where the mask is set, and `clear` in the others.
    #[inline(always)]
    pub fn select(self, set: Floats, clear: Floats) -> Floats {
        Floats(v128_bitselect(set.0, clear.0, self.0))
    }

    /// Returns `value` in the lanes where the mask is set, and zero in the others.
    #[inline(always)]
    pub fn keep(self, value: Floats) -> Floats {
        Floats(v128_and(self.0, value.0))
    }
}
