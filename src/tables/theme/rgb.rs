//! An 8-bit sRGB colour type, and its conversion to CSS text.

use std::fmt;

/// An opaque sRGB colour, which displays as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([255; 3]);

    /// From `0xRRGGBB`.
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share + 0.5) as u8
        }))
    }

    /// The largest difference in any one channel.
    #[inline(always)]
    pub fn difference(self, other: Self) -> u8 {
        let (Self([red, green, blue]), Self(other)) = (self, other);
        red.abs_diff(other[0]).max(green.abs_diff(other[1])).max(blue.abs_diff(other[2]))
    }

    pub fn inverted(self) -> Self {
        Self(self.0.map(|channel| !channel))
    }

    /// Roughly how bright the colour looks.
    pub fn luma(self) -> u8 {
        let [red, green, blue] = self.0.map(u32::from);
        ((2 * red + 7 * green + blue) / 10) as u8
    }

    pub fn is_light(self) -> bool {
        self.luma() >= 128
    }

    /// `alpha` is in `0..=1`.
    pub fn css(self, alpha: f32) -> Css {
        let [red, green, blue] = self.0;
        let packed = u32::from_be_bytes([red, green, blue, (alpha * 255.0 + 0.5) as u8]);
        let mut text = [b'#'; 9];
        for (place, digit) in text[1..].iter_mut().rev().enumerate() {
            *digit = b"0123456789abcdef"[(packed >> (4 * place)) as usize & 15];
        }
        Css(text)
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// `#rrggbbaa` on the stack, because a frame sets about a hundred colours and must not allocate.
pub struct Css([u8; 9]);

impl Css {
    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.0).unwrap_or_default()
    }
}
