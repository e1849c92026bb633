//! Particles drawn in full: a core, a glow and a trail.

use super::Lighting;
use super::light_buffer::{LightBuffer, MARGIN, Projection};
use super::stamp::Stamp;
use super::texel::ink;
use crate::frame::{brilliance, size_share};
use crate::sim::lanes::{Floats, LANES, WIDEST, blocks, blocks_mut};
use crate::sim::{Rect, SIZE_RANGE, TRAIL_POINTS, Vec2};

const STAR_SIZES: usize = 6;
/// In radii, of the smallest and the largest star. Its area is most of what a classic field costs.
const GLOW_RADIUS: (f32, f32) = (3.2, 4.8);
/// Light falls off toward a star's edge, so it is drawn a little larger to look its size.
const STAR_ZOOM: f32 = 1.15;
/// On a light ground a star is a fine point with no glow, which there would be a blot.
const INK_ZOOM: f32 = 0.6;
/// The light at the middle of the dimmest and the brightest star, in half tones.
const STAR_LIGHT: (f32, f32) = (4.0, 10.0);
/// The light along a trail, at its head.
const TRAIL_LIGHT: f32 = 0.95;

/// More specks than the longest trail has.
const MOST_SPECKS: usize = 32 * WIDEST;

#[derive(Default)]
pub struct Stars {
    /// Canvas pixels for each unit of a particle's size, and whether they are ink.
    made_for: (f32, bool),
    sizes: [Stamp; STAR_SIZES],
    /// A trail is a row of these, `spacing` canvas pixels apart.
    speck: Stamp,
    spacing: f32,
}

/// The places and weights of a star, and then of each speck of its trail.
struct Marks {
    x: [f32; MOST_SPECKS],
    y: [f32; MOST_SPECKS],
    weight: [f32; MOST_SPECKS],
    count: usize,
}

impl Stars {
    fn new(scale: f32, as_ink: bool) -> Self {
        let sizes = std::array::from_fn(|nth| {
            let share = ((nth as f32 + 0.5) / STAR_SIZES as f32).powi(2);
            let radius = (SIZE_RANGE.start() + (SIZE_RANGE.end() - SIZE_RANGE.start()) * share)
                * scale
                * STAR_ZOOM;
            let (core, glow) = if as_ink {
                (radius * INK_ZOOM, radius)
            } else {
                (radius, radius * (GLOW_RADIUS.0 + (GLOW_RADIUS.1 - GLOW_RADIUS.0) * share))
            };
            Stamp::star(core.max(0.8), glow.clamp(2.0, MARGIN as f32))
        });
        let (side, spacing) = if scale > 1.5 { (4, 2.2) } else { (2, 1.15) };
        Self { made_for: (scale, as_ink), sizes, speck: Stamp::speck(side), spacing }
    }

    /// Draws the first `count` particles.
    pub fn draw(
        &mut self,
        buffer: &mut LightBuffer,
        &Lighting { frame, view, unit }: &Lighting,
        count: usize,
    ) {
        let (scale, as_ink) = (view.scale * frame.particle_size, frame.palette.is_light());
        if self.made_for != (scale, as_ink) {
            *self = Self::new(scale, as_ink);
        }
        let (particles, projection) = (frame.world.particles(), buffer.projection(view));
        let trail_light = unit * TRAIL_LIGHT * scale * self.spacing / self.speck.energy;
        let blank = [0.0; MOST_SPECKS];
        let mut marks = Marks { x: blank, y: blank, weight: blank, count: 0 };
        let (mut spots, mut inks) = ([0; MOST_SPECKS], [0; MOST_SPECKS]);
        for index in 0..count {
            let (size, trail) = (particles.size(index), particles.drawn_trail(index, frame.blend));
            let star = &self.sizes
                [((size_share(size).sqrt() * STAR_SIZES as f32) as usize).min(STAR_SIZES - 1)];
            let head = view.on_canvas(trail[0]);
            let glow = Rect { min: head, max: head }.grown((star.side / 2 + 1) as f32);
            let around = Rect::around(&trail);
            let streak = Rect { min: view.on_canvas(around.min), max: view.on_canvas(around.max) };
            if !buffer.light_up(glow.joined(streak.grown((self.speck.side / 2 + 1) as f32))) {
                continue;
            }

            let brilliance = brilliance(size, particles.velocity(index).length());
            marks.count = 0;
            marks
                .push(trail[0], unit * (STAR_LIGHT.0 + (STAR_LIGHT.1 - STAR_LIGHT.0) * brilliance));
            marks.trace(&trail, self.spacing / view.scale, trail_light * (0.5 + brilliance));
            marks.resolve(projection, frame.hue(index), &mut spots, &mut inks);
            buffer.stamp(star, &spots[..1], &inks);
            buffer.stamp(&self.speck, &spots[1..marks.count], &inks[1..]);
        }
    }
}

impl Marks {
    #[inline(always)]
    fn push(&mut self, at: Vec2, weight: f32) {
        if self.count < MOST_SPECKS {
            (self.x[self.count], self.y[self.count], self.weight[self.count]) =
                (at.x, at.y, weight);
            self.count += 1;
        }
    }

    /// Adds specks that are `spacing` apart, and taper from `weight` at the trail's head.
    fn trace(&mut self, trail: &[Vec2; TRAIL_POINTS + 1], spacing: f32, weight: f32) {
        // The distance to the next speck carries over from leg to leg.
        let mut along = spacing;
        for leg in 0..TRAIL_POINTS {
            let (from, to) = (trail[leg], trail[leg + 1]);
            let length = from.distance(to);
            while along < length {
                let share = along / length;
                self.push(
                    from.lerp(to, share),
                    weight * (1.0 - (leg as f32 + share) / TRAIL_POINTS as f32),
                );
                along += spacing;
            }
            along -= length;
        }
    }

    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    fn resolve(
        &self,
        projection: Projection,
        hue: f32,
        spots: &mut [u32; MOST_SPECKS],
        inks: &mut [u32; MOST_SPECKS],
    ) {
        let mut block = 0;
        while block * LANES < self.count {
            let spot = projection
                .spots(Floats::load(blocks(&self.x), block), Floats::load(blocks(&self.y), block));
            blocks_mut(spots)[block] = spot.to_array();
            blocks_mut(inks)[block] =
                ink(Floats::load(blocks(&self.weight), block), Floats::splat(hue)).to_array();
            block += 1;
        }
    }
}
