//! Particles drawn in full: a core, a glow and a trail.

use super::rasteriser::{HUES, Lighting};
use super::stamp::Stamp;
use super::stamper::{Spot, Stamper};
use super::texels::Ink;
use crate::render::painter::{brilliance, size_share};
use crate::sim::{SIZE_RANGE, TRAIL_POINTS, Vec2};

const STAR_SIZES: usize = 6;
const GLOW_RADIUS: f32 = 5.2;
/// Light falls off toward a star's edge, so it is drawn a little larger to look its size.
const STAR_ZOOM: f32 = 1.15;
/// On a light ground a star is a fine point with no glow, which there would be a blot.
const INK_ZOOM: f32 = 0.6;
/// The light at the middle of the dimmest and the brightest star, in half tones.
const STAR_LIGHT: (f32, f32) = (4.0, 10.0);
/// The light along a trail, at its head.
const TRAIL_LIGHT: f32 = 0.95;

#[derive(Default)]
pub struct Stars {
    sizes: [Stamp; STAR_SIZES],
    /// A trail is a row of these, `spacing` pixels apart.
    speck: Stamp,
    spacing: f32,
}

impl Stars {
    pub fn new(scale: f32, as_ink: bool) -> Self {
        let sizes = std::array::from_fn(|nth| {
            let share = ((nth as f32 + 0.5) / STAR_SIZES as f32).powi(2);
            let radius = (SIZE_RANGE.start() + (SIZE_RANGE.end() - SIZE_RANGE.start()) * share)
                * scale
                * STAR_ZOOM;
            let (core, glow) =
                if as_ink { (radius * INK_ZOOM, radius) } else { (radius, radius * GLOW_RADIUS) };
            Stamp::star(core.max(0.8), glow.max(2.0))
        });
        let (side, spacing) = if scale > 1.5 { (4, 2.2) } else { (2, 1.15) };
        Self { sizes, speck: Stamp::speck(side), spacing }
    }

    /// Draws the first `count` particles.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub fn draw(&self, mut stamper: Stamper, lighting: &Lighting, count: usize) {
        let (particles, blend) = (lighting.frame.world.particles(), lighting.frame.blend);
        let to_spot = lighting.scale * Spot::SCALE;
        let (speck, speck_side, spacing) = (&self.speck.weights[..], self.speck.side, self.spacing);
        let trail_light =
            lighting.unit * TRAIL_LIGHT * lighting.scale * spacing / self.speck.energy;
        for index in 0..count {
            let color = lighting.colors[(particles.hue[index] * HUES as f32) as usize];
            let size = particles.size[index];
            let brilliance = brilliance(size, particles.velocity(index).length());
            let trail = particles.drawn_trail(index, blend);
            let mut from = spot_of(trail[0], to_spot);

            let light = lighting.unit * (STAR_LIGHT.0 + (STAR_LIGHT.1 - STAR_LIGHT.0) * brilliance);
            let star = &self.sizes
                [((size_share(size).sqrt() * STAR_SIZES as f32) as usize).min(STAR_SIZES - 1)];
            stamper.stamp(
                &star.weights,
                star.side,
                Spot { x: from.x as usize, y: from.y as usize },
                Ink::new(color, light as i16),
            );

            // The distance to the next speck carries over from leg to leg.
            let mut along = spacing * Spot::SCALE;
            for leg in 0..TRAIL_POINTS {
                let to = spot_of(trail[leg + 1], to_spot);
                let length = from.distance(to);
                let light = trail_light * (0.5 + brilliance) / TRAIL_POINTS as f32;
                while along < length {
                    let share = along / length;
                    let spot = Spot {
                        x: (from.x + (to.x - from.x) * share) as usize,
                        y: (from.y + (to.y - from.y) * share) as usize,
                    };
                    let taper = (TRAIL_POINTS - leg) as f32 - share;
                    stamper.stamp(speck, speck_side, spot, Ink::new(color, (light * taper) as i16));
                    along += spacing * Spot::SCALE;
                }
                (from, along) = (to, along - length);
            }
        }
    }
}

#[inline(always)]
fn spot_of(at: Vec2, to_spot: f32) -> Vec2 {
    Vec2::new(at.x * to_spot + Spot::OFFSET, at.y * to_spot + Spot::OFFSET)
}
