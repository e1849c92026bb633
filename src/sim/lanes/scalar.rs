//! One lane: the portable backend.

use std::ops::{Add, BitAnd, BitOr, Div, Mul, Sub};

use super::HASH;

pub const LANES: usize = 1;

#[derive(Clone, Copy)]
pub struct Floats(f32);

#[derive(Clone, Copy)]
pub struct Mask(bool);

macro_rules! operators {
    ($type:ident: $($operator:ident::$method:ident),+) => {$(
        impl $operator for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )+};
}
operators!(Floats: Add::add, Sub::sub, Mul::mul, Div::div);
operators!(Mask: BitAnd::bitand, BitOr::bitor);

impl Floats {
    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Self(value)
    }

    #[inline(always)]
    pub fn from_array([value]: [f32; LANES]) -> Self {
        Self(value)
    }

    #[inline(always)]
    pub fn to_array(self) -> [f32; LANES] {
        [self.0]
    }

    // A comparison rather than `f32::min`, which is a library call in WebAssembly.
    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        if other.0 < self.0 { other } else { self }
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        if self.0 < other.0 { other } else { self }
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    #[inline(always)]
    pub fn floor(self) -> Self {
        Self(self.0.floor())
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self(self.0.sqrt())
    }

    #[inline(always)]
    pub fn less_than(self, other: Self) -> Mask {
        Mask(self.0 < other.0)
    }

    #[inline(always)]
    pub(super) fn low_halves(self, high: Self) -> [u32; LANES] {
        [(self.0.to_bits() & 0xFFFF) | (high.0.to_bits() << 16)]
    }

    #[inline(always)]
    pub(super) fn hash_halves(key: u32) -> (Self, Self) {
        let mixed = key.wrapping_mul(HASH[0]);
        let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(HASH[1]);
        let mixed = mixed ^ (mixed >> 13);
        (Self((mixed >> 16) as f32), Self((mixed & 0xFFFF) as f32))
    }
}

impl Mask {
    #[inline(always)]
    pub fn any(self) -> bool {
        self.0
    }

    #[inline(always)]
    pub fn select(self, set: Floats, clear: Floats) -> Floats {
        if self.0 { set } else { clear }
    }
}
