//! Makes one picture: stars and dust onto the buffer, and the buffer into RGBA.

use super::dust::Dust;
use super::exposure::{Exposure, dimming};
use super::light_buffer::{LightBuffer, Tone};
use super::stars::Stars;
use super::{HALF_TONE, ONE, Texel};
use crate::frame::{Frame, Shutter};
use crate::sim::OutOfMemory;
use crate::sim::lanes::WIDEST;

pub const HUES: usize = 64;
/// Up to this count every particle is a star.
const MOST_STARS: f32 = 4_000.0;
/// Seconds in which the picture halves. In a classic field trails show the motion, and a longer
/// blur would string a fast star into beads. Dust has no trails.
const BLUR_HALF_LIFE: (f32, f32) = (0.007, 0.05);

#[derive(Default)]
pub struct Rasteriser {
    buffer: LightBuffer,
    /// Canvas pixels per CSS pixel.
    scale: f32,
    stars: Stars,
    /// The scale that those were made for, and whether as ink.
    stars_for: (f32, bool),
    dust: Dust,
    exposure: Exposure,
    /// The share of the light that the last development took.
    last_fade: f32,
}

/// What is the same for every particle of a frame.
pub struct Lighting<'a> {
    pub frame: &'a Frame<'a>,
    pub scale: f32,
    pub colors: [Texel; HUES],
    /// Light is added every frame, so each adds only what faded: one half tone, scaled to that.
    pub unit: f32,
}

impl Rasteriser {
    pub fn fit(&mut self, width: usize, height: usize, scale: f32) -> Result<(), OutOfMemory> {
        if self.buffer.fit(width, height)? {
            self.last_fade = 1.0;
        }
        self.scale = scale;
        Ok(())
    }

    /// Returns RGBA bytes, and the pixels in a row.
    pub fn render(&mut self, frame: &Frame) -> (&[u8], usize) {
        let (world, palette) = (frame.world, &frame.palette);
        if frame.shutter == Shutter::SameStill {
            return self.buffer.developed();
        }
        if self.stars_for != (self.scale, palette.is_light()) {
            self.stars_for = (self.scale, palette.is_light());
            self.stars = Stars::new(self.scale, palette.is_light());
        }
        let elapsed = frame.shutter.elapsed();
        let half_life = BLUR_HALF_LIFE.0 + (BLUR_HALF_LIFE.1 - BLUR_HALF_LIFE.0) * world.density();
        if elapsed.is_none() {
            self.buffer.clear();
            self.last_fade = 1.0;
        }
        // Developing fades the buffer for the next frame, whose length we can only guess from this
        // one. Adding just what the last fade took keeps the brightness level all the same.
        let next = Frame { shutter: Shutter::Next(elapsed.unwrap_or(1.0 / 60.0)), ..*frame };
        let fade = next.fade(half_life);
        let unit = HALF_TONE * std::mem::replace(&mut self.last_fade, fade);
        let colors = std::array::from_fn(|hue| {
            let color = palette.color(hue as f32 / (HUES - 1) as f32);
            let [red, green, blue] = if palette.is_light() { color.inverted() } else { color }.0;
            [red, green, blue, 255].map(|channel| (f32::from(channel) / 255.0 * ONE) as i16)
        });
        let unit = unit * self.exposure.adapt(world, elapsed);
        let lighting = Lighting { frame, scale: self.scale, colors, unit };

        // Fewer stars as the field thickens: about 300 of 250,000.
        let count = world.particles().count();
        let stars = MOST_STARS * dimming((count as f32 / MOST_STARS).max(1.0), 1.0);
        let stars = (stars as usize / WIDEST * WIDEST).min(count);
        self.stars.draw(self.buffer.stamper(), &lighting, stars);
        self.dust.prepare(world.particles().capacity().saturating_sub(MOST_STARS as usize));
        if stars < count {
            self.dust.draw(&mut self.buffer, &lighting, stars);
        }
        self.buffer.develop(&Tone::new(palette, frame.transparent), 1.0 - fade)
    }
}
