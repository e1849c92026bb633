//! The portable backend, with one lane. It is used wherever WebAssembly SIMD is not.

use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Shl, Shr, Sub};

pub const LANES: usize = 1;

#[derive(Clone, Copy)]
pub struct Floats(f32);

/// Arithmetic wraps on overflow.
#[derive(Clone, Copy)]
pub struct Words(u32);

#[derive(Clone, Copy)]
pub struct Mask(bool);

macro_rules! operators {
    ($type:ident: $($operator:ident::$method:ident = $plain:ident),+) => {$(
        impl $operator for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$plain(other.0))
            }
        }
    )+};
}
operators!(Floats: Add::add = add, Sub::sub = sub, Mul::mul = mul, Div::div = div);
operators!(Words: Add::add = wrapping_add, Mul::mul = wrapping_mul);
operators!(Words: BitAnd::bitand = bitand, BitOr::bitor = bitor, BitXor::bitxor = bitxor);
operators!(Mask: BitAnd::bitand = bitand, BitOr::bitor = bitor);

impl Shl<u32> for Words {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self(self.0 << bits)
    }
}

impl Shr<u32> for Words {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(self.0 >> bits)
    }
}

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

    /// The limit must not be negative, here or in `at_most`. That lets floats be compared as
    /// integers, without an unpredictable branch.
    #[inline(always)]
    pub fn at_least(self, floor: f32) -> Self {
        let (own, floor) = (self.0.to_bits() as i32, floor.to_bits() as i32);
        Self(f32::from_bits(if own < floor { floor } else { own } as u32))
    }

    #[inline(always)]
    pub fn at_most(self, ceiling: f32) -> Self {
        let (own, ceiling) = (self.0.to_bits() as i32, ceiling.to_bits() as i32);
        Self(f32::from_bits(if ceiling < own { ceiling } else { own } as u32))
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
    pub(super) fn to_bits(self) -> Words {
        Words(self.0.to_bits())
    }
}

impl Words {
    pub const LANE_NUMBERS: Self = Self(0);

    #[inline(always)]
    pub fn splat(value: u32) -> Self {
        Self(value)
    }

    #[inline(always)]
    pub fn from_array([value]: [u32; LANES]) -> Self {
        Self(value)
    }

    #[inline(always)]
    pub fn to_array(self) -> [u32; LANES] {
        [self.0]
    }

    #[inline(always)]
    pub fn at_most(self, ceiling: u32) -> Self {
        if ceiling < self.0 { Self(ceiling) } else { self }
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0 != 0
    }

    /// Each lane must be below 2^31.
    #[inline(always)]
    pub fn to_floats(self) -> Floats {
        Floats(self.0 as i32 as f32)
    }

    /// Takes each lane's bits as a float's.
    #[inline(always)]
    pub fn as_floats(self) -> Floats {
        Floats(f32::from_bits(self.0))
    }

    /// The index wraps around.
    #[inline(always)]
    pub fn look_up<const LENGTH: usize>(self, table: &[u32; LENGTH]) -> Self {
        Self(table[self.0 as usize % LENGTH])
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

    /// Returns `value` where the mask is set, and zero elsewhere.
    #[inline(always)]
    pub fn keep(self, value: Floats) -> Floats {
        if self.0 { value } else { Floats(0.0) }
    }
}
