//! Draws particles into RGBA pixels, for the `pixels` painter. The hot loops are kernels, written
//! as [`crate::engine::sim`] explains.

mod dust;
mod exposure;
mod light_buffer;
mod paint;
mod settled_image;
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

/// The seconds in which old light fades to half, in a classic and a fully dense field. A longer
/// blur would draw a fast star as a string of beads, but dust has no trails and needs it.
const BLUR_HALF_LIFE: (f32, f32) = (0.007, 0.05);

/// [`Stars`] and [`Dust`] add light to a buffer, which is tone-mapped into colour and then faded
/// for the next frame, as motion blur. [`Paint`] goes over the result. On a light background the
/// same light is shown as dark *ink*.
#[derive(Default)]
pub struct Rasteriser {
    view: View,
    buffer: LightBuffer,
    tones: Tones,
    stars: Stars,
    dust: Dust,
    /// `None` while there are no dots.
    paint: Option<Paint>,
    exposure: Exposure,
    /// The share of the light that faded after the last frame, or `None` if none carries over.
    last_fade: Option<f32>,
}

/// What is the same for every particle that a frame draws as light.
struct Lighting<'a> {
    frame: &'a Frame<'a>,
    view: View,
    /// What a brightness of 1 adds to the buffer: [`HALF_TONE`] times the exposure and the last
    /// fade, as each frame adds back only the light that was lost.
    unit: f32,
}

impl Rasteriser {
    /// The first frame after a change of view must not be a [`FrameKind::Next`].
    pub fn fit(&mut self, view: View) -> Result<(), OutOfMemory> {
        self.view = view;
        self.buffer.fit(view.width, view.height)
    }

    /// Returns only the rows that have changed if `has_last_frame`, which is whether the canvas
    /// still shows exactly that. A [`FrameKind::SameStill`] changes no pixel.
    pub fn render(&mut self, frame: &Frame, has_last_frame: bool) -> RgbaImage<'_> {
        if frame.frame_kind != FrameKind::SameStill {
            self.draw(frame);
        }
        self.buffer.take_changes(!has_last_frame)
    }

    fn draw(&mut self, frame: &Frame) {
        if self.tones.update(frame.palette, frame.transparent)
            || frame.frame_kind.elapsed().is_none()
        {
            self.last_fade = None;
        }
        if frame.is_empty || frame.dots.is_some_and(|dots| dots.first == 0) {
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
    }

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
        // Ink is poured again from time to time, and a star would be seen to jump.
        let stars = if world.is_marbled() { 0 } else { stars as usize / WIDEST * WIDEST };
        let stars = stars.min(frame.light_count());
        self.stars.draw(&mut self.buffer, &lighting, stars);
        if stars < frame.light_count() {
            self.dust.draw(&mut self.buffer, &lighting, stars);
        }
        self.buffer.tone_map_and_fade(&self.tones, 1.0 - fade);
    }
}
