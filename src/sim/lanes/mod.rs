//! Arithmetic on several particles, or pixels, at once.
//!
//! Kernels are written once against [`Floats`] and [`Words`], which are four lanes of WebAssembly
//! SIMD with the `simd` feature and a single number without it. Both agree to the bit.
//!
//! Hosts often optimise for size, which leaves a call behind for anything that is not forced inline,
//! even an iterator. So all of this is `inline(always)`, and kernels loop with `while`.
//! A kernel itself is `inline(never)`: in a small function, the browser keeps its values in registers.

use std::ops::{Add, Div, Mul, Sub};

#[cfg_attr(all(feature = "simd", target_arch = "wasm32"), path = "simd128.rs")]
#[cfg_attr(not(all(feature = "simd", target_arch = "wasm32")), path = "scalar.rs")]
mod backend;

pub use backend::{Floats, LANES, Mask, Words};

/// One value for each lane, as it lies in memory.
pub type Lanes<T = f32> = [T; LANES];

/// Views a column of values as groups of [`LANES`].
#[inline(always)]
pub fn blocks<T>(values: &[T]) -> &[Lanes<T>] {
    values.as_chunks().0
}

#[inline(always)]
pub fn blocks_mut<T>(values: &mut [T]) -> &mut [Lanes<T>] {
    values.as_chunks_mut().0
}

/// Buffers are a multiple of this long, so that a kernel needs no tail loop.
pub const WIDEST: usize = 4;

/// Adding 2^23 to a float leaves the nearest integer in its low bits.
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
    /// Reads the lanes of the `block`th group of particles.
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

    /// The nearest integers to numbers in `0..2^23`, far more cheaply than a conversion.
    #[inline(always)]
    pub fn rounded(self) -> Words {
        (self + INTEGER_BIAS).to_bits() ^ Words::splat(INTEGER_BIAS.to_bits())
    }

    /// A smooth wave from -1 to 1 with period 1: parabolas, which cost far less than a sine.
    #[inline(always)]
    pub fn wave(self) -> Self {
        let phase = self - self.floor() - 0.5;
        phase * (8.0 - phase.abs() * 16.0)
    }

    /// Two numbers in `-1..1` for each of the particles from `first` on. They depend on a
    /// particle's index and `salt` alone, and so not on the number of lanes.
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
