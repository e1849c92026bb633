//! Turns a field into RGBA pixels, for the `pixels` painter.
//!
//! Particles add light to a buffer, which is developed into colour, and fades. The first particles
//! are stars, with a core, a glow and a trail. In a dense field the rest are dust. The particles of a
//! picture are paint, which goes over the developed light.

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

use crate::frame::{Frame, FrameKind, View};
use crate::sim::lanes::WIDEST;
use crate::sim::{DETAILED, OutOfMemory};

/// Seconds in which the picture halves. In a classic field trails show the motion, and a longer
/// blur would string a fast star into beads. Dust has no trails.
const BLUR_HALF_LIFE: (f32, f32) = (0.007, 0.05);

#[derive(Default)]
pub struct Rasteriser {
    view: View,
    buffer: LightBuffer,
    tones: Tones,
    stars: Stars,
    dust: Dust,
    /// `None` while no particle is paint.
    paint: Option<Paint>,
    exposure: Exposure,
    /// The share of the light that the last frame's development took, unless that frame had no light.
    last_fade: Option<f32>,
}

/// What is the same for every particle of a frame.
struct Lighting<'a> {
    frame: &'a Frame<'a>,
    view: View,
    /// Light is added every frame, so each adds only what faded: one half tone, scaled to that.
    unit: f32,
}

impl Rasteriser {
    /// The picture after a change of view must not be a [`FrameKind::Next`].
    pub fn fit(&mut self, view: View) -> Result<(), OutOfMemory> {
        self.view = view;
        self.buffer.fit(view.width, view.height)
    }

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
            self.buffer.fill(self.tones.ground());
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

    fn draw_light(&mut self, frame: &Frame) {
        let (world, elapsed) = (frame.world, frame.frame_kind.elapsed());
        if self.last_fade.is_none() {
            self.buffer.clear();
        }
        // Developing fades the buffer for the next frame, whose length we can only guess from this
        // one. Adding just what the last fade took keeps the brightness level all the same.
        let half_life =
            BLUR_HALF_LIFE.0 + (BLUR_HALF_LIFE.1 - BLUR_HALF_LIFE.0) * world.denseness();
        let fade = FrameKind::Next(elapsed.unwrap_or(1.0 / 60.0)).fade(half_life);
        let unit = HALF_TONE * self.last_fade.replace(fade).unwrap_or(1.0);
        let lighting =
            Lighting { frame, view: self.view, unit: unit * self.exposure.adapt(world, elapsed) };

        // Fewer stars as the field thickens: about 300 of 250,000.
        let count = world.particles().count();
        let stars = DETAILED as f32 * dimming((count as f32 / DETAILED as f32).max(1.0), 1.0);
        let stars = (stars as usize / WIDEST * WIDEST).min(frame.light_count());
        self.stars.draw(&mut self.buffer, &lighting, stars);
        if stars < frame.light_count() {
            self.dust.draw(&mut self.buffer, &lighting, stars);
        }
        self.buffer.develop(&self.tones, 1.0 - fade);
    }
}
