//! Tone mapping: the conversion from accumulated light to the colour of a pixel.

use super::texel::{FULL_WEIGHT, HALF_TONE};
use crate::engine::sim::lanes::Words;
use crate::tables::theme::{Palette, Rgb};

const LEVELS: usize = 256;
const HUES: usize = 64;
/// How much white is added to the strongest light on a dark background, in `0..1`.
const HEAT: f32 = 0.8;
/// The factor on an exact palette's opacity, so that a core has just the colour asked for.
const EXACT_GAIN: f32 = 1.35;

/// A lookup table of the RGBA pixel for each level of light and each hue.
pub struct Tones {
    /// Indexed by `level * HUES + hue`.
    table: Box<[u32; LEVELS * HUES]>,
    /// The palette, and whether the background is transparent.
    built_for: Option<(Palette, bool)>,
}

impl Default for Tones {
    fn default() -> Self {
        Self { table: Box::new([0; LEVELS * HUES]), built_for: None }
    }
}

impl Tones {
    /// Returns whether the table had to be rebuilt.
    pub fn update(&mut self, palette: Palette, transparent: bool) -> bool {
        let changed =
            self.built_for.replace((palette, transparent)) != Some((palette, transparent));
        if !changed {
            return false;
        }
        for hue in 0..HUES {
            let color = palette.color(hue as f32 / (HUES - 1) as f32);
            for level in 0..LEVELS {
                let cover = level as f32 / LEVELS as f32;
                self.table[level * HUES + hue] = pixel(&palette, transparent, color, cover);
            }
        }
        true
    }

    pub fn background(&self) -> u32 {
        self.table[0]
    }

    #[inline(always)]
    pub fn pixels(&self, texels: Words) -> Words {
        let weight = texels.high_half().to_floats();
        let level = (weight * LEVELS as f32 / (weight + HALF_TONE)).rounded();
        let hue = (texels.low_half().to_floats() * (HUES - 1) as f32 / (weight + 0.01)).rounded();
        ((level << HUES.ilog2()) + hue).look_up(&self.table)
    }
}

/// Blends `color` over the background by `cover`, so it keeps its hue and never clips.
fn pixel(palette: &Palette, transparent: bool, color: Rgb, cover: f32) -> u32 {
    let fullness = (HALF_TONE * cover / (1.0 - cover) / FULL_WEIGHT as f32).min(1.0);
    let cover = if palette.is_exact() { (cover * EXACT_GAIN).min(1.0) } else { cover };
    let color = if palette.is_exact() {
        color
    } else if palette.is_light() {
        // The thickest ink tends toward the accent colour, because black would look like a blot.
        color.mix(palette.accent, fullness * fullness)
    } else {
        Rgb(color.0.map(|channel| channel.saturating_add((HEAT * fullness * 255.0) as u8)))
    };
    let (Rgb([red, green, blue]), alpha) = if transparent {
        (color, (cover * 255.0).round() as u8)
    } else {
        (palette.background.mix(color, cover), 255)
    };
    u32::from_le_bytes([red, green, blue, alpha])
}
