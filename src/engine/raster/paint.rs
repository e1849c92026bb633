//! Draws [`Dots`]. Nothing carries over between frames, so a still looks like the moving field.

use super::light_buffer::{LightBuffer, MARGIN};
use super::stamp::Stamp;
use crate::engine::frame::{Frame, View};
use crate::engine::sim::Rect;
use crate::engine::sim::lanes::{Floats, LANES, blocks};
use crate::engine::stencil::{DOT_SIZES, Dot, Dots};
use crate::tables::theme::Rgb;

/// In canvas pixels. A smaller dot would be a faint blur, and a larger would not fit the margin.
const RADII: (f32, f32) = (0.55, MARGIN as f32 / 2.0);
/// The speed above which a dot is drawn small and with a tail, in px/step.
const FLYING_SPEED: f32 = 1.2;
/// How far behind it that tail is, in steps of its motion.
const TAIL_STEPS: f32 = 0.4;

#[derive(Default)]
pub struct Paint {
    /// The full-size radius that `stamps` were built for, in canvas pixels.
    radius: f32,
    /// One for each of [`DOT_SIZES`].
    stamps: [Stamp; DOT_SIZES.len()],
}

impl Paint {
    pub fn draw(&mut self, buffer: &mut LightBuffer, frame: &Frame, view: View, dots: Dots) {
        // Rounded to a tenth of a pixel, so that a changing count seldom rebuilds the stamps.
        let radius = (dots.radius * frame.particle_size * view.scale * 10.0).round() / 10.0;
        if radius != self.radius || self.stamps[0].side == 0 {
            let stamp = |size: f32| Stamp::disc((radius * size).max(RADII.0).min(RADII.1));
            *self = Self { radius, stamps: DOT_SIZES.map(stamp) };
        }
        self.paint_each(buffer, frame, view, dots);
        // Marking the whole canvas makes the next tone mapping overwrite the painted pixels.
        buffer.mark_lit(Rect::from_origin(view.canvas_size()));
    }

    #[inline(never)]
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    fn paint_each(
        &self,
        buffer: &mut LightBuffer,
        frame: &Frame,
        view: View,
        Dots { first, dots, .. }: Dots,
    ) {
        let (particles, projection, steps_back) =
            (frame.world.particles(), buffer.projection(view), 1.0 - frame.blend);
        let (x, y) = (blocks(&particles.x), blocks(&particles.y));
        let (vx, vy) = (blocks(&particles.vx), blocks(&particles.vy));
        let (count, mut index) = (particles.count(), first);
        while index < count {
            let block = index / LANES;
            let (vx, vy) = (Floats::load(vx, block), Floats::load(vy, block));
            let (x, y) = (
                Floats::load(x, block) - vx * steps_back,
                Floats::load(y, block) - vy * steps_back,
            );
            let heads = projection.spots(x, y).to_array();
            let tails = projection.spots(x - vx * TAIL_STEPS, y - vy * TAIL_STEPS).to_array();
            let speeds_squared = (vx.squared() + vy.squared()).to_array();
            while index < count && index / LANES == block {
                let (lane, Dot { color: Rgb([red, green, blue]), size }) =
                    (index - block * LANES, dots[index % dots.len()]);
                let rgb = u32::from_le_bytes([red, green, blue, 0]);
                let is_flying = speeds_squared[lane] > FLYING_SPEED * FLYING_SPEED;
                let stamp = &self.stamps[if is_flying { 0 } else { usize::from(size) }];
                if is_flying {
                    buffer.paint(stamp, tails[lane], rgb);
                }
                buffer.paint(stamp, heads[lane], rgb);
                index += 1;
            }
        }
    }
}
