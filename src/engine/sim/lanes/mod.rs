//! Arithmetic on several particles, or pixels, at once.
//!
//! Kernels are written once against [`Floats`] and [`Words`]. With the `simd` feature on
//! WebAssembly those hold four numbers, or *lanes*, and otherwise one. Both give exactly the same
//! bits.
//!
//! Everything here is `#[inline(always)]`, for the reason given in [`sim`](super).

use std::ops::{Add, Div, Mul, Sub};

#[cfg_attr(all(feature = "simd", target_arch = "wasm32"), path = "simd128.rs")]
#[cfg_attr(not(all(feature = "simd", target_arch = "wasm32")), path = "scalar.rs")]
mod backend;

pub use backend::{Floats, LANES, Mask, Words};

/// One block of values, with one for each lane, as a plain array in memory.
pub type Lanes<T = f32> = [T; LANES];

/// Views a slice as blocks of [`LANES`] values. Values left over at the end are omitted.
#[inline(always)]
pub fn blocks<T>(values: &[T]) -> &[Lanes<T>] {
    values.as_chunks().0
}

/// Views a slice as mutable blocks of [`LANES`] values. Values left over at the end are omitted.
#[inline(always)]
pub fn blocks_mut<T>(values: &mut [T]) -> &mut [Lanes<T>] {
    values.as_chunks_mut().0
}

/// The most lanes that any backend has. Buffers are a multiple of this long, so that a SIMD loop
/// needs no extra loop for leftover values.
pub const WIDEST: usize = 4;

/// Rounds floats cheaply. It is 2^23, and adding it to a smaller, non-negative float leaves the
/// nearest integer in the low bits.
const INTEGER_BIAS: f32 = 8_388_608.0;

/// Implements arithmetic between [`Floats`] and an `f32`, which is applied to every lane.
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
    /// Reads block number `block` of `values`.
    #[inline(always)]
    pub fn load(values: &[Lanes], block: usize) -> Self {
        Self::from_array(values[block])
    }

    /// Writes the lanes to block number `block` of `values`.
    #[inline(always)]
    pub fn store(self, values: &mut [Lanes], block: usize) {
        values[block] = self.to_array();
    }

    #[inline(always)]
    pub fn squared(self) -> Self {
        self * self
    }

    /// Returns which lanes are less than `limit`.
    #[inline(always)]
    pub fn below(self, limit: f32) -> Mask {
        self.less_than(Self::splat(limit))
    }

    /// Returns which lanes are greater than `limit`.
    #[inline(always)]
    pub fn above(self, limit: f32) -> Mask {
        Self::splat(limit).less_than(self)
    }

    /// Rounds each lane, which must be in `0..2^23`, to the nearest integer. It is far cheaper than
    /// a conversion.
    #[inline(always)]
    pub fn rounded(self) -> Words {
        (self + INTEGER_BIAS).to_bits() ^ Words::splat(INTEGER_BIAS.to_bits())
    }

    /// Returns a smooth wave from -1 to 1 with a period of 1, close to `-sin(2πx)`. It is made of
    /// parabolas, which cost far less than a sine.
    #[inline(always)]
    pub fn wave(self) -> Self {
        let phase = self - self.floor() - 0.5;
        phase * (8.0 - phase.abs() * 16.0)
    }

    /// Returns two pseudo-random numbers in `-1..1` for each particle of the block that starts at
    /// index `first`. They depend only on the particle's index and `salt`, not on the lane count.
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
    /// Returns the upper 16 bits of each lane, shifted down.
    #[inline(always)]
    pub fn high_half(self) -> Self {
        self >> 16
    }

    /// Returns the lower 16 bits of each lane.
    #[inline(always)]
    pub fn low_half(self) -> Self {
        self & Self::splat(0xFFFF)
    }
}
