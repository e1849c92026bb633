//! Clamping that cannot panic.

/// Use this for floats in place of `clamp`, whose panic message links a float printer of 6 kB.
pub trait Bounded: PartialOrd + Sized {
    /// NaN stays NaN.
    fn bounded(self, least: Self, most: Self) -> Self {
        if self < least {
            least
        } else if self > most {
            most
        } else {
            self
        }
    }
}

impl Bounded for f32 {}
impl Bounded for f64 {}
