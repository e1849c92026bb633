//! Arithmetic on four *lanes* at once with WebAssembly SIMD, and otherwise on one, with the same
//! bits. Everything is `#[inline(always)]`, for the reason given in [`sim`](super).

use std::ops::{Add, Div, Mul, Sub};

#[cfg_attr(simd, path = "simd128.rs")]
#[cfg_attr(not(simd), path = "scalar.rs")]
mod backend;

pub use backend::{Floats, LANES, Mask, Words};

/// One block of values in memory.
pub type Lanes<T = f32> = [T; LANES];

/// Omits any values left over at the end, as does [`blocks_mut`].
#[inline(always)]
pub fn blocks<T>(values: &[T]) -> &[Lanes<T>] {
    values.as_chunks().0
}

#[inline(always)]
pub fn blocks_mut<T>(values: &mut [T]) -> &mut [Lanes<T>] {
    values.as_chunks_mut().0
}

/// The most lanes of any backend. Buffers are a multiple of it, so no loop has leftovers.
pub const WIDEST: usize = 4;

/// 2^23. Adding it to a smaller, non-negative float leaves the nearest integer in the low bits.
const INTEGER_BIAS: f32 = 8_388_608.0;

macro_rules! with_plain_number {
    ($($operator:ident::$method:ident),+) => {$(
        impl $operator<f32> for Floats {
            type Output = Self;

            #[inline(always)]
            fn $method(self, number: f32) -> Self {
                self.$method(Self::splat(number))
            }
        }

        impl $operator<Floats> for f32 {
            type Output = Floats;

            #[inline(always)]
            fn $method(self, lanes: Floats) -> Floats {
                Floats::splat(self).$method(lanes)
            }
        }
    )+};
}
with_plain_number!(Add::add, Sub::sub, Mul::mul, Div::div);

impl Floats {
    #[inline(always)]
    pub fn load(values: &[Lanes], block: usize) -> Self {
        Self::from_array(values[block])
    }

    #[inline(always)]
    pub fn store(self, values: &mut [Lanes], block: usize) {
        values[block] = self.to_array();
    }

    #[inline(always)]
    pub fn squared(self) -> Self {
        self * self
    }

    #[inline(always)]
    pub fn below(self, limit: f32) -> Mask {
        self.less_than(Self::splat(limit))
    }

    #[inline(always)]
    pub fn above(self, limit: f32) -> Mask {
        Self::splat(limit).less_than(self)
    }

    /// Each lane must be in `0..2^23`. This is far cheaper than a conversion.
    #[inline(always)]
    pub fn rounded(self) -> Words {
        (self + INTEGER_BIAS).to_bits() ^ Words::splat(INTEGER_BIAS.to_bits())
    }

    /// Close to `-sin(2πx)`, but made of parabolas, which cost far less.
    #[inline(always)]
    pub fn wave(self) -> Self {
        let phase = self - self.floor() - 0.5;
        phase * (8.0 - phase.abs() * 16.0)
    }

    /// Returns two pseudo-random numbers in `-1..1` for each particle of the block at `first`. They
    /// depend only on the particle's index and `salt`, not on the lane count.
    #[inline(always)]
    pub fn noise(first: usize, salt: u32) -> (Self, Self) {
        let keys = Words::splat((first as u32).wrapping_add(salt)) + Words::LANE_NUMBERS;
        let mixed = keys * Words::splat(0x9E37_79B1);
        let mixed = (mixed ^ (mixed >> 15)) * Words::splat(0x85EB_CA77);
        let mixed = mixed ^ (mixed >> 13);
        (
            mixed.high_half().to_floats() * (1.0 / 32768.0) - 1.0,
            mixed.low_half().to_floats() * (1.0 / 32768.0) - 1.0,
        )
    }
}

impl Words {
    #[inline(always)]
    pub fn high_half(self) -> Self {
        self >> 16
    }

    #[inline(always)]
    pub fn low_half(self) -> Self {
        self & Self::splat(0xFFFF)
    }
}
