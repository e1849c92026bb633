//! The buffer that gathers light, and its development into RGBA.

use super::stamper::{MARGIN, Stamper};
use super::texels;
use super::{HALF_TONE, ONE, Texel};
use crate::sim::lanes::{Floats, LANES, WIDEST};
use crate::sim::{OutOfMemory, try_filled};
use crate::theme::Palette;

/// How much white is mixed into the strongest light that the buffer can hold.
const HEAT: f32 = 0.8;

#[derive(Default)]
pub struct LightBuffer {
    width: usize,
    height: usize,
    light: Vec<Texel>,
    pixels: Vec<u32>,
}

impl LightBuffer {
    /// Sizes the buffers. Returns whether that changed them.
    pub fn fit(&mut self, width: usize, height: usize) -> Result<bool, OutOfMemory> {
        let width = width.next_multiple_of(WIDEST);
        if (width, height) == (self.width, self.height) {
            return Ok(false);
        }
        // Free first: WebAssembly memory never shrinks, so the peak is what counts.
        *self = Self::default();
        let light = try_filled((width + 2 * MARGIN) * (height + 2 * MARGIN), [0; 4])?;
        *self = Self { width, height, light, pixels: try_filled(width * height, 0)? };
        Ok(true)
    }

    pub fn area(&self) -> usize {
        self.width * self.height
    }

    pub fn clear(&mut self) {
        self.light.fill([0; 4]);
    }

    pub fn stamper(&mut self) -> Stamper<'_> {
        Stamper { light: &mut self.light, stride: self.width + 2 * MARGIN }
    }

    /// Turns the light into RGBA, and fades it to `keep` for the next frame. Returns the bytes and
    /// the pixels in a row.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub fn develop(&mut self, tone: &Tone, keep: f32) -> (&[u8], usize) {
        let keep = (keep * ONE) as i16;
        let dark = tone.pixels([Floats::splat(0.0); 4]);
        let rows = self.light.chunks_exact_mut(self.width + 2 * MARGIN).skip(MARGIN);
        for (light, pixels) in rows.zip(self.pixels.chunks_exact_mut(self.width)) {
            let pixels = pixels.as_chunks_mut::<LANES>().0;
            let light = &mut light[MARGIN..].as_chunks_mut().0[..pixels.len()];
            let mut group = 0;
            while group < pixels.len() {
                pixels[group] = match texels::read_and_fade(&mut light[group], keep) {
                    Some(channels) => tone.pixels(channels),
                    None => dark,
                };
                group += 1;
            }
        }
        self.developed()
    }

    pub fn developed(&self) -> (&[u8], usize) {
        (bytemuck::cast_slice(&self.pixels), self.width)
    }
}

/// The curve from light to colour: a weighted mean of the background and the light, which keeps its
/// hue at any strength and never clips. A light theme is developed as a negative.
pub struct Tone {
    ground: [f32; 3],
    ground_weight: f32,
    /// The thickest light tends to white by this much, and the thickest ink to this colour.
    heat: f32,
    thick_ink: [f32; 3],
    /// Added to the weight for alpha: all of the ground's if it is opaque.
    cover: f32,
    /// Each colour is `base + sign · level`, which makes the negative.
    base: f32,
    sign: f32,
}

impl Tone {
    pub fn new(palette: &Palette, transparent: bool) -> Self {
        let (base, sign, ground) = if palette.is_light() {
            (255.0, -1.0, palette.background.inverted())
        } else {
            (0.0, 1.0, palette.background)
        };
        let cover = if transparent { 0.0 } else { HALF_TONE };
        let ground = ground.0.map(|channel| f32::from(channel) / 255.0 * cover);
        let (heat, thick_ink) = if palette.is_light() {
            (0.0, palette.accent.0.map(f32::from))
        } else {
            (HEAT * ONE, [0.0; 3])
        };
        Self { ground, heat, thick_ink, ground_weight: cover.max(1e-3), cover, base, sign }
    }

    #[inline(always)]
    fn pixels(&self, [red, green, blue, weight]: [Floats; 4]) -> [u32; LANES] {
        let thickness = (weight * (1.0 / ONE)).squared();
        let heat = thickness * self.heat;
        let gain = 255.0 / (weight + self.ground_weight);
        let alpha = if self.cover > 0.0 {
            Floats::splat(255.0)
        } else {
            weight * 255.0 / (weight + HALF_TONE)
        };
        texels::pack([
            self.level((red + heat + self.ground[0]) * gain, thickness * self.thick_ink[0]),
            self.level((green + heat + self.ground[1]) * gain, thickness * self.thick_ink[1]),
            self.level((blue + heat + self.ground[2]) * gain, thickness * self.thick_ink[2]),
            alpha,
        ])
    }

    #[inline(always)]
    fn level(&self, light: Floats, spared: Floats) -> Floats {
        light.min(255.0 - spared) * self.sign + self.base
    }
}
