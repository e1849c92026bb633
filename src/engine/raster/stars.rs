//! Draws [`Stars`].

use super::Lighting;
use super::light_buffer::{LightBuffer, MARGIN, Projection};
use super::stamp::Stamp;
use super::texel::pack;
use crate::engine::frame::{brightness, size_share};
use crate::engine::sim::lanes::{Floats, LANES, WIDEST, blocks, blocks_mut};
use crate::engine::sim::{Rect, SIZE_RANGE, TRAIL_POINTS, Vec2};
use crate::tables::bounded::Bounded;

const STAR_SIZES: usize = 6;
/// For the smallest and the largest star, in core radii. The glows' area is most of the cost of
/// drawing a few thousand particles.
const GLOW_RADIUS: (f32, f32) = (3.2, 4.8);
/// Light falls off toward a star's edge, so it must be drawn a little larger to look its size.
const STAR_ZOOM: f32 = 1.15;
/// On a light background a star is a fine point, because a glow would look like a blot.
const INK_ZOOM: f32 = 0.6;
/// At the centre of the dimmest and brightest star, in [`HALF_TONE`](super::texel::HALF_TONE)s.
const STAR_LIGHT: (f32, f32) = (4.0, 10.0);
/// At the head of a trail of middling brightness, in the same unit.
const TRAIL_LIGHT: f32 = 0.95;

/// For one star and its trail. Any more are left out.
const MOST_SPECKS: usize = 32 * WIDEST;

/// Draws the first particles in full, each with a core, a glow and a trail.
#[derive(Default)]
pub struct Stars {
    /// The canvas pixels per unit of particle size, and whether the stamps are for ink.
    built_for: (f32, bool),
    sizes: [Stamp; STAR_SIZES],
    /// Repeated to draw a trail, `spacing` canvas pixels apart.
    speck: Stamp,
    spacing: f32,
}

/// The points of light that draw one star, in px: its head, and then each speck of its trail.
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
            Stamp::star(core.max(0.8), glow.bounded(2.0, MARGIN as f32))
        });
        let (side, spacing) = if scale > 1.5 { (4, 2.2) } else { (2, 1.15) };
        Self { built_for: (scale, as_ink), sizes, speck: Stamp::speck(side), spacing }
    }

    pub fn draw(
        &mut self,
        buffer: &mut LightBuffer,
        &Lighting { frame, view, unit }: &Lighting,
        count: usize,
    ) {
        let (scale, as_ink) = (view.scale * frame.particle_size, frame.palette.is_light());
        if self.built_for != (scale, as_ink) {
            *self = Self::new(scale, as_ink);
        }
        let (particles, projection) = (frame.world.particles(), buffer.projection(view));
        let trail_light = unit * TRAIL_LIGHT * scale * self.spacing / self.speck.energy;
        let blank = [0.0; MOST_SPECKS];
        let mut marks = Marks { x: blank, y: blank, weight: blank, count: 0 };
        let (mut spots, mut samples) = ([0; MOST_SPECKS], [0; MOST_SPECKS]);
        for index in 0..count {
            let (size, trail) = (particles.size(index), particles.drawn_trail(index, frame.blend));
            let star = &self.sizes
                [((size_share(size).sqrt() * STAR_SIZES as f32) as usize).min(STAR_SIZES - 1)];
            let head = view.on_canvas(trail[0]);
            let glow = Rect { min: head, max: head }.grown((star.side / 2 + 1) as f32);
            let around = Rect::around(&trail);
            let streak = Rect { min: view.on_canvas(around.min), max: view.on_canvas(around.max) };
            if !buffer.mark_lit(glow.joined(streak.grown((self.speck.side / 2 + 1) as f32))) {
                continue;
            }

            let brightness = brightness(size, particles.velocity(index).length());
            marks.count = 0;
            marks
                .push(trail[0], unit * (STAR_LIGHT.0 + (STAR_LIGHT.1 - STAR_LIGHT.0) * brightness));
            marks.trace(&trail, self.spacing / view.scale, trail_light * (0.5 + brightness));
            marks.resolve(projection, frame.hue(index), &mut spots, &mut samples);
            buffer.stamp(star, &spots[..1], &samples);
            buffer.stamp(&self.speck, &spots[1..marks.count], &samples[1..]);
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

    /// Adds specks `spacing` px apart, tapering from `weight` at the head to nothing at the tail.
    fn trace(&mut self, trail: &[Vec2; TRAIL_POINTS + 1], spacing: f32, weight: f32) {
        // The distance to the next speck carries over from one segment of the trail to the next.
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

    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    fn resolve(
        &self,
        projection: Projection,
        hue: f32,
        spots: &mut [u32; MOST_SPECKS],
        samples: &mut [u32; MOST_SPECKS],
    ) {
        let mut block = 0;
        while block * LANES < self.count {
            let spot = projection
                .spots(Floats::load(blocks(&self.x), block), Floats::load(blocks(&self.y), block));
            blocks_mut(spots)[block] = spot.to_array();
            blocks_mut(samples)[block] =
                pack(Floats::load(blocks(&self.weight), block), Floats::splat(hue)).to_array();
            block += 1;
        }
    }
}
