//! Arithmetic on several particles at once.
//!
//! Kernels are written once against [`Floats`], which is four lanes of WebAssembly SIMD with the
//! `simd` feature and a single `f32` without it. Both round alike, so they agree to the bit.
//!
//! Everything here is `inline(always)`: hosts often optimise for size, which would leave a call
//! around each instruction, and an intrinsic only becomes one inside a `simd128` function.

use std::ops::{Add, Div, Mul, Sub};

#[cfg_attr(all(feature = "simd", target_arch = "wasm32"), path = "simd128.rs")]
#[cfg_attr(not(all(feature = "simd", target_arch = "wasm32")), path = "scalar.rs")]
mod backend;

pub use backend::{Floats, LANES, Mask};

/// One value for each lane, as it lies in memory.
pub type Lanes = [f32; LANES];

/// Views a column of values as groups of [`LANES`].
pub fn blocks(values: &[f32]) -> &[Lanes] {
    values.as_chunks().0
}

pub fn blocks_mut(values: &mut [f32]) -> &mut [Lanes] {
    values.as_chunks_mut().0
}

/// Buffers are a multiple of this long, so that a kernel needs no tail loop.
pub const WIDEST: usize = 4;

/// Adding 2^23 to a float leaves the nearest integer in its low bits.
pub const INTEGER_BIAS: f32 = 8_388_608.0;

/// The multipliers of the integer hash behind [`Floats::noise`].
const HASH: [u32; 2] = [0x9E37_79B1, 0x85EB_CA77];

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
    pub fn at_least(self, floor: f32) -> Self {
        self.max(Self::splat(floor))
    }

    #[inline(always)]
    pub fn at_most(self, ceiling: f32) -> Self {
        self.min(Self::splat(ceiling))
    }

    #[inline(always)]
    pub fn below(self, limit: f32) -> Mask {
        self.less_than(Self::splat(limit))
    }

    #[inline(always)]
    pub fn above(self, limit: f32) -> Mask {
        Self::splat(limit).less_than(self)
    }

    /// Rounds down numbers in `0..2^16`, more cheaply than a saturating conversion.
    #[inline(always)]
    pub fn to_indices(self) -> [u32; LANES] {
        self.paired_with(Self::splat(0.0))
    }

    /// Rounds down two numbers in `0..2^16`, into the low and high halves of a word.
    #[inline(always)]
    pub fn paired_with(self, high: Self) -> [u32; LANES] {
        (self.floor() + INTEGER_BIAS).low_halves(high.floor() + INTEGER_BIAS)
    }

    /// A smooth wave from -1 to 1 with period 1: parabolas, which cost far less than a sine.
    #[inline(always)]
    pub fn wave(self) -> Self {
        let phase = self - self.floor() - 0.5;
        phase * (8.0 - phase.abs() * 16.0)
    }

    /// Two numbers in `-1..1` for each particle of a block. They depend on the particle's
    /// index and `salt` alone, and so not on the number of lanes.
    #[inline(always)]
    pub fn noise(block: usize, salt: u32) -> (Self, Self) {
        let (high, low) = Self::hash_halves(((block * LANES) as u32).wrapping_add(salt));
        (high * (1.0 / 32768.0) - 1.0, low * (1.0 / 32768.0) - 1.0)
    }
}

impl Mask {
    /// `value` where the mask is set, and zero elsewhere.
    #[inline(always)]
    pub fn keep(self, value: Floats) -> Floats {
        self.select(value, Floats::splat(0.0))
    }
}
