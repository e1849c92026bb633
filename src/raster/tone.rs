//! The curve from light to colour.

use super::texel::{FULL_WEIGHT, HALF_TONE};
use crate::sim::lanes::Words;
use crate::theme::{Palette, Rgb};

const LEVELS: usize = 256;
const HUES: usize = 64;
/// How much white is mixed into the strongest light.
const HEAT: f32 = 0.8;
/// An exact colour covers the ground this much sooner, so that the core of a star is that very colour.
const EXACT_GAIN: f32 = 1.35;

/// The RGBA pixel for each level of light, and each hue.
pub struct Tones {
    table: Box<[u32; LEVELS * HUES]>,
    /// The palette, and whether its ground is left transparent.
    made_for: Option<(Palette, bool)>,
}

impl Default for Tones {
    fn default() -> Self {
        Self { table: Box::new([0; LEVELS * HUES]), made_for: None }
    }
}

impl Tones {
    /// Returns whether that is a change.
    pub fn update(&mut self, palette: Palette, transparent: bool) -> bool {
        let changed = self.made_for.replace((palette, transparent)) != Some((palette, transparent));
        for hue in (0..HUES).filter(|_| changed) {
            let color = palette.color(hue as f32 / (HUES - 1) as f32);
            for level in 0..LEVELS {
                let cover = level as f32 / LEVELS as f32;
                self.table[level * HUES + hue] = pixel(&palette, transparent, color, cover);
            }
        }
        changed
    }

    /// The pixel where there is no light.
    pub fn ground(&self) -> u32 {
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

/// A mean of the ground and the light, which keeps its hue at any strength and never clips.
fn pixel(palette: &Palette, transparent: bool, color: Rgb, cover: f32) -> u32 {
    let fullness = (HALF_TONE * cover / (1.0 - cover) / FULL_WEIGHT as f32).min(1.0);
    let cover = if palette.is_exact() { (cover * EXACT_GAIN).min(1.0) } else { cover };
    let color = if palette.is_exact() {
        color
    } else if palette.is_light() {
        // The thickest ink tends to the accent: black would be a blot.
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
