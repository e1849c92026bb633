//! Puts each particle's light on the film.

use super::exposure::{Exposure, dimming};
use super::film::{Film, Spot, Tone};
use super::stamp::Stamp;
use super::texels::Ink;
use super::{HALF_TONE, ONE, Texel};
use crate::render::painter::{Frame, brilliance, size_share};
use crate::sim::lanes::{Floats, LANES, WIDEST, blocks};
use crate::sim::{OutOfMemory, SIZE_RANGE, TRAIL_POINTS, Vec2};

const HUES: usize = 64;
const STAR_SIZES: usize = 6;
const GLOW_RADIUS: f32 = 5.2;
/// Light falls off toward a star's edge, so it is drawn a little larger to look its size.
const STAR_ZOOM: f32 = 1.15;
/// The light at the middle of the dimmest and the brightest star, in half tones.
const STAR_LIGHT: (f32, f32) = (4.0, 10.0);
/// The light along a trail, at its head.
const TRAIL_LIGHT: f32 = 0.95;
/// The light of evenly spread dust, whatever its count.
const DUST_LIGHT: f32 = 0.4;
/// The sides of the dust stamps. The largest that fits [`DUST_BUDGET`] is used.
const DUST_SIDES: [usize; 5] = [12, 8, 6, 4, 2];
/// How many texels all the dust may touch in a frame.
const DUST_BUDGET: usize = 2_600_000;
/// Seconds in which the picture halves: in a classic field, and in a dense one.
const BLUR_HALF_LIFE: (f32, f32) = (0.007, 0.05);

#[derive(Default)]
pub struct Rasteriser {
    film: Film,
    /// Canvas pixels per CSS pixel.
    scale: f32,
    stars: [Stamp; STAR_SIZES],
    dust: [Stamp; DUST_SIDES.len()],
    exposure: Exposure,
    /// The share of the light that the last development took.
    last_fade: f32,
}

/// What is the same for every particle of a frame.
struct Lighting<'a> {
    frame: &'a Frame<'a>,
    colors: [Texel; HUES],
    /// Light is added every frame, so each adds only what faded: one half tone, scaled to that.
    unit: f32,
}

impl Rasteriser {
    pub fn fit(&mut self, width: usize, height: usize, scale: f32) -> Result<(), OutOfMemory> {
        if self.film.fit(width, height)? {
            self.last_fade = 1.0;
        }
        if scale != self.scale {
            self.scale = scale;
            self.dust = DUST_SIDES.map(Stamp::speck);
            self.stars = std::array::from_fn(|nth| {
                let share = ((nth as f32 + 0.5) / STAR_SIZES as f32).powi(2);
                let radius = (SIZE_RANGE.start() + (SIZE_RANGE.end() - SIZE_RANGE.start()) * share)
                    * scale
                    * STAR_ZOOM;
                Stamp::star(radius.max(0.8), (radius * GLOW_RADIUS).max(2.0))
            });
        }
        Ok(())
    }

    /// Returns RGBA bytes, and the pixels in a row.
    pub fn render(&mut self, frame: &Frame) -> (&[u8], usize) {
        let (world, palette) = (frame.world, &frame.palette);
        let half_life = BLUR_HALF_LIFE.0 + (BLUR_HALF_LIFE.1 - BLUR_HALF_LIFE.0) * world.density();
        if frame.elapsed.is_none() {
            self.film.clear();
            self.last_fade = 1.0;
        }
        // Developing fades the film for the next frame, whose length we can only guess from this
        // one. Adding just what the last fade took keeps the brightness level all the same.
        let next = Frame { elapsed: frame.elapsed.or(Some(1.0 / 60.0)), ..*frame };
        let fade = next.fade(half_life);
        let unit = HALF_TONE * std::mem::replace(&mut self.last_fade, fade);
        let colors = std::array::from_fn(|hue| {
            let color = palette.color(hue as f32 / (HUES - 1) as f32);
            let [red, green, blue] = if palette.is_light() { color.inverted() } else { color }.0;
            [red, green, blue, 255].map(|channel| (f32::from(channel) / 255.0 * ONE) as i16)
        });
        let lighting =
            Lighting { frame, colors, unit: unit * self.exposure.adapt(world, frame.elapsed) };

        // Fewer stars as the field thickens: 4,000 of 4,000, and about 300 of 250,000.
        let count = world.particles().count();
        let stars = ((4_000.0 * dimming((count as f32 / 4_000.0).max(1.0), 1.0)) as usize / WIDEST
            * WIDEST)
            .min(count);
        self.draw_stars(&lighting, stars);
        self.draw_dust(&lighting, stars);
        self.film.develop(&Tone::new(palette, frame.transparent), 1.0 - fade)
    }

    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    fn draw_stars(&mut self, lighting: &Lighting, count: usize) {
        let (particles, blend) = (lighting.frame.world.particles(), lighting.frame.blend);
        let to_spot = self.scale * Spot::SCALE;
        // A trail is a row of specks, a pixel or so apart.
        let (speck, spacing) =
            if self.scale > 1.5 { (&self.dust[3], 1.8) } else { (&self.dust[4], 1.0) };
        let trail_light = lighting.unit * TRAIL_LIGHT * self.scale * spacing / speck.energy;
        for index in 0..count {
            let color = lighting.colors[(particles.hue[index] * HUES as f32) as usize];
            let size = particles.size[index];
            let brilliance = brilliance(size, particles.velocity(index).length());
            let trail = particles.drawn_trail(index, blend);
            let mut from = spot_of(trail[0], to_spot);

            let light = lighting.unit * (STAR_LIGHT.0 + (STAR_LIGHT.1 - STAR_LIGHT.0) * brilliance);
            let star = &self.stars
                [((size_share(size).sqrt() * STAR_SIZES as f32) as usize).min(STAR_SIZES - 1)];
            self.film.stamp(
                star,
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
                    self.film.stamp(speck, spot, Ink::new(color, (light * taper) as i16));
                    along += spacing * Spot::SCALE;
                }
                (from, along) = (to, along - length);
            }
        }
    }

    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    fn draw_dust(&mut self, lighting: &Lighting, first: usize) {
        let (particles, blend) = (lighting.frame.world.particles(), lighting.frame.blend);
        let count = particles.count();
        if first == count {
            return;
        }
        let [larger @ .., smallest] = &self.dust;
        let speck = larger
            .iter()
            .find(|stamp| stamp.side.pow(2) * count <= DUST_BUDGET)
            .unwrap_or(smallest);
        let light =
            lighting.unit * DUST_LIGHT * self.film.area() as f32 / (count as f32 * speck.energy);
        let to_spot = self.scale * Spot::SCALE;

        let (last_x, last_y) = particles.trails.planes(0);
        let [x, y, last_x, last_y, vx, vy, hue] = [
            &particles.x[..],
            &particles.y,
            last_x,
            last_y,
            &particles.vx,
            &particles.vy,
            &particles.hue,
        ]
        .map(blocks);
        for block in first / LANES..count.div_ceil(LANES) {
            let (from_x, from_y) = (Floats::load(last_x, block), Floats::load(last_y, block));
            let spot_x =
                (from_x + (Floats::load(x, block) - from_x) * blend) * to_spot + Spot::OFFSET;
            let spot_y =
                (from_y + (Floats::load(y, block) - from_y) * blend) * to_spot + Spot::OFFSET;

            // Mixed colour seeds would average to grey, so dust takes most of its hue from where
            // it is heading: each stream has its own colour.
            let (vx, vy) = (Floats::load(vx, block), Floats::load(vy, block));
            let speed = (vx.squared() + vy.squared()).sqrt();
            let heading = (vx * 0.8 + vy * 0.6) / (speed + 0.08);
            let shade = (heading * 0.42 + Floats::load(hue, block) * 0.3 + 0.35)
                .at_least(0.0)
                .at_most(0.999);
            let amount = ((0.8 + speed.at_most(4.0) * 0.25) * light).at_most(ONE);

            let [spot_x, spot_y] = [spot_x.to_indices(), spot_y.to_indices()];
            let [shade, amount] = [(shade * HUES as f32).to_indices(), amount.to_indices()];
            let mut lane = 0;
            while lane < LANES && block * LANES + lane < count {
                let ink =
                    Ink::new(lighting.colors[shade[lane] as usize % HUES], amount[lane] as i16);
                self.film.stamp(
                    speck,
                    Spot { x: spot_x[lane] as usize, y: spot_y[lane] as usize },
                    ink,
                );
                lane += 1;
            }
        }
    }
}

#[inline(always)]
fn spot_of(at: Vec2, to_spot: f32) -> Vec2 {
    Vec2::new(at.x * to_spot + Spot::OFFSET, at.y * to_spot + Spot::OFFSET)
}
