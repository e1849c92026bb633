//! Draws a field's particles into RGBA pixels, for the `pixels` painter.
//!
//! Particles add light to a buffer. The buffer is tone-mapped into colour, and then faded for the
//! next frame, which gives motion blur. A particle is drawn in one of three ways:
//!
//! - The first particles are *stars*, with a core, a glow and a trail.
//! - In a dense field the rest are *dust*, with one small speck each.
//! - The particles that show a picture's own colours are *paint*: opaque dots, drawn over the
//!   tone-mapped light.
//!
//! On a light background the same light is shown as dark *ink*.
//!
//! The hot loops use `while` and `#[inline]` attributes because a build for size would leave a call
//! for every iterator and helper. [`crate::engine::sim`] explains that in full.

mod dust;
mod exposure;
mod light_buffer;
mod paint;
mod stamp;
mod stars;
mod texel;
mod tone;

#[cfg(test)]
mod tests;

use dust::Dust;
use exposure::{Exposure, dimming};
use light_buffer::LightBuffer;
pub use light_buffer::{MARGIN, RgbaImage};
use paint::Paint;
use stars::Stars;
use texel::HALF_TONE;
use tone::Tones;

use crate::engine::frame::{Frame, FrameKind, View};
use crate::engine::sim::lanes::WIDEST;
use crate::engine::sim::{DETAILED_COUNT, OutOfMemory};

/// Sets the length of the motion blur: the seconds in which old light fades to half, with up to
/// 4,000 particles and with 40,000 or more. With few particles trails show the motion, and a longer
/// blur would draw a fast one as a string of beads. Most particles of a dense field have no trails,
/// so they need the blur.
const BLUR_HALF_LIFE: (f32, f32) = (0.007, 0.05);

/// Draws frames into RGBA pixels. It keeps its buffers, and the fading light, between frames.
#[derive(Default)]
pub struct Rasteriser {
    /// The part of the field to draw, and the resolution.
    view: View,
    /// The light accumulated at each pixel, and the RGBA pixels made from it.
    buffer: LightBuffer,
    /// The lookup table from accumulated light to a pixel's colour.
    tones: Tones,
    /// Draws the first particles in full, with a core, a glow and a trail.
    stars: Stars,
    /// Draws the remaining particles of a dense field, as one small speck each.
    dust: Dust,
    /// Draws the particles that are opaque dots, as those of a picture are. It is `None` while
    /// there are none.
    paint: Option<Paint>,
    /// Dims a dense field as its particles clump, so that the clump keeps its colour.
    exposure: Exposure,
    /// The share of the light, from 0 to 1, that faded after the last frame. It is `None` if there
    /// is no light to carry over, and then the buffer is cleared first.
    last_fade: Option<f32>,
}

/// The values that are the same for every particle that a frame draws as light.
struct Lighting<'a> {
    frame: &'a Frame<'a>,
    view: View,
    /// Converts a brightness into the amount to add to the light buffer in this frame. It is
    /// [`HALF_TONE`] times the exposure and the share that last faded, as each frame adds back only
    /// the light that was lost.
    unit: f32,
}

impl Rasteriser {
    /// Sets the part of the field to draw, and resizes the buffers for it. The first frame after a
    /// change of view must not be a [`FrameKind::Next`].
    pub fn fit(&mut self, view: View) -> Result<(), OutOfMemory> {
        self.view = view;
        self.buffer.fit(view.width, view.height)
    }

    /// Draws the particles of `frame` and returns the pixels. For a [`FrameKind::SameStill`] it
    /// returns the previous pixels unchanged.
    pub fn render(&mut self, frame: &Frame) -> RgbaImage<'_> {
        if frame.frame_kind == FrameKind::SameStill {
            return self.buffer.image();
        }
        if self.tones.update(frame.palette, frame.transparent)
            || frame.frame_kind.elapsed().is_none()
        {
            self.last_fade = None;
        }
        if frame.dots.is_some_and(|dots| dots.first == 0) {
            self.buffer.fill(self.tones.background());
            self.last_fade = None;
        } else {
            self.draw_light(frame);
        }
        match frame.dots {
            Some(dots) => {
                self.paint.get_or_insert_default().draw(&mut self.buffer, frame, self.view, dots)
            }
            None => self.paint = None,
        }
        self.buffer.image()
    }

    /// Adds the light of every particle that is not an opaque dot to the buffer, and converts the
    /// result into RGBA pixels.
    fn draw_light(&mut self, frame: &Frame) {
        let (world, elapsed) = (frame.world, frame.frame_kind.elapsed());
        if self.last_fade.is_none() {
            self.buffer.clear();
        }
        // Tone mapping also fades the buffer for the next frame, whose duration can only be guessed
        // from this one. Adding exactly what the last fade removed keeps the brightness level even
        // when the guess is wrong.
        let half_life =
            BLUR_HALF_LIFE.0 + (BLUR_HALF_LIFE.1 - BLUR_HALF_LIFE.0) * world.denseness();
        let fade = FrameKind::Next(elapsed.unwrap_or(1.0 / 60.0)).fade(half_life);
        let unit = HALF_TONE * self.last_fade.replace(fade).unwrap_or(1.0);
        let lighting =
            Lighting { frame, view: self.view, unit: unit * self.exposure.adapt(world, elapsed) };

        // The denser the field, the fewer particles are stars: about 300 of 250,000.
        let count = world.particles().count();
        let stars =
            DETAILED_COUNT as f32 * dimming((count as f32 / DETAILED_COUNT as f32).max(1.0), 1.0);
        let stars = (stars as usize / WIDEST * WIDEST).min(frame.light_count());
        self.stars.draw(&mut self.buffer, &lighting, stars);
        if stars < frame.light_count() {
            self.dust.draw(&mut self.buffer, &lighting, stars);
        }
        self.buffer.tone_map_and_fade(&self.tones, 1.0 - fade);
    }
}
