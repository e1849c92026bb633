//! Draws [`Dots`]. Nothing carries over between frames, so a still looks like the moving field.

use super::light_buffer::{LightBuffer, MARGIN, Projection};
use super::settled_image::{PRESENT, Recipe, SettledImage};
use super::stamp::Stamp;
use crate::engine::frame::{Frame, View};
use crate::engine::sim::lanes::{Floats, LANES, Lanes, blocks, blocks_mut};
use crate::engine::sim::{CHUNK, Flight, Points, Puff, Rect, Shape, try_filled};
use crate::engine::stencil::{DOT_SIZES, Dot, Dots};
use crate::tables::theme::Rgb;

/// In canvas pixels. A smaller dot would be a faint blur, and a larger would not fit the margin.
const RADII: (f32, f32) = (0.55, MARGIN as f32 / 2.0);
/// The speed above which a dot is drawn small and with a tail, in px/step.
const FLYING_SPEED: f32 = 1.2;
/// How far behind it that tail is, in steps of its motion.
const TAIL_STEPS: f32 = 0.4;
/// A particle turns from its part of the [`SettledImage`] into a dot between these distances, in px.
const LOOSENING: (f32, f32) = (0.25, 1.6);
/// In px.
const EDGE_FADE: f32 = 36.0;
/// One particle in this many sheds dust in a [`Puff`].
const PUFF_THINNING: usize = 3;

#[derive(Default)]
pub struct Paint {
    /// The full-size radius that `stamps` were built for, in canvas pixels.
    radius: f32,
    /// One for each of [`DOT_SIZES`].
    stamps: [Stamp; DOT_SIZES.len()],
    image: Option<SettledImage>,
    /// What the last frame called for.
    recipe: Option<Recipe>,
    /// For each particle, out of [`PRESENT`].
    presence: Vec<u32>,
}

/// Where a block of dots is drawn, in px and px/step.
struct DotBlock {
    x: Floats,
    y: Floats,
    vx: Floats,
    vy: Floats,
    opacity: Floats,
    /// 0 on its point, and 1 once it is far enough to be only a dot.
    looseness: Floats,
}

impl Paint {
    pub fn draw(&mut self, buffer: &mut LightBuffer, frame: &Frame, view: View, dots: Dots) {
        // Rounded to a tenth of a pixel, so that a changing count seldom rebuilds the stamps.
        let radius = (dots.radius * frame.particle_size * view.scale * 10.0).round() / 10.0;
        if radius != self.radius || self.stamps[0].side == 0 {
            let stamp = |size: f32| Stamp::disc((radius * size).max(RADII.0).min(RADII.1));
            (self.radius, self.stamps) = (radius, DOT_SIZES.map(stamp));
        }
        let shape = self.prepare_image(frame, view);
        if let (Some(shape), Some(image), Some(settled)) = (shape, &mut self.image, frame.settled) {
            measure_presence(&mut self.presence, frame, shape);
            self.presence[..dots.first].fill(0);
            image.draw(buffer, settled, shape, view, &self.presence);
        }
        self.paint_each(buffer, frame, view, dots, shape);
        if let Some(shape) = shape {
            for &puff in frame.puffs {
                self.paint_puff(buffer, frame, view, dots, shape, puff);
            }
        }
        // Marking the whole canvas makes the next tone mapping overwrite the painted pixels.
        buffer.mark_lit(Rect::from_origin(view.canvas_size()));
    }

    /// Returns the shape if its image is ready. Without the memory for one, every dot is round.
    fn prepare_image<'a>(&mut self, frame: &Frame<'a>, view: View) -> Option<&'a Shape> {
        let (Some(settled), Some(shape)) = (frame.settled, frame.world.shape()) else {
            (self.image, self.recipe) = (None, None);
            return None;
        };
        let (recipe, count) = (Recipe::new(frame, settled, shape, view), frame.world.count());
        let is_being_resized =
            self.recipe.replace(recipe).is_some_and(|last| last.is_resized(recipe));
        if !self.image.as_ref().is_some_and(|image| image.recipe == recipe && image.suits(count)) {
            if is_being_resized
                && !shape.place().is_anchored
                && frame.frame_kind.elapsed().is_some()
            {
                return None;
            }
            self.image = SettledImage::new(frame, settled, shape, view, self.image.as_ref()).ok();
        }
        let length = count.max(self.image.as_ref()?.count()).max(1).next_multiple_of(CHUNK);
        if self.presence.len() != length {
            self.presence = try_filled(length, 0).ok()?;
        }
        Some(shape)
    }

    /// With a `shape`, it leaves out the dots that the image stands for.
    #[inline(never)]
    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    fn paint_each(
        &self,
        buffer: &mut LightBuffer,
        frame: &Frame,
        view: View,
        dots: Dots,
        shape: Option<&Shape>,
    ) {
        let (count, projection) = (frame.world.particles().count(), buffer.projection(view));
        each_block(
            frame,
            shape,
            #[inline(always)]
            |first, block| {
                if block.looseness.above(0.0).any() {
                    let opacity = block.opacity * (block.looseness * 2.0).at_most(1.0);
                    let lanes = dots.first.saturating_sub(first)..LANES.min(count - first);
                    let pen = DotPen {
                        paint: self,
                        dots: dots.dots,
                        projection,
                        room: frame.room,
                        is_fine: shape.is_some(),
                    };
                    pen.draw(buffer, first, lanes, DotBlock { opacity, ..block });
                }
            },
        );
    }

    #[inline(never)]
    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    fn paint_puff(
        &self,
        buffer: &mut LightBuffer,
        frame: &Frame,
        view: View,
        dots: Dots,
        shape: &Shape,
        puff: Puff,
    ) {
        let (flight, points, still) = (
            puff.over(shape.place().bounds, frame.world.seed()),
            shape.points_from(0),
            Floats::splat(0.0),
        );
        let pen = DotPen {
            paint: self,
            dots: dots.dots,
            projection: buffer.projection(view),
            room: frame.room,
            is_fine: true,
        };
        let (count, mut first) = (frame.world.count().min(shape.length()) / PUFF_THINNING, 0);
        while first < count {
            let (x, y) = points.block(first / LANES);
            let Flight { dx, dy, opacity } = flight(first, x, y);
            let block =
                DotBlock { x: x + dx, y: y + dy, vx: still, vy: still, opacity, looseness: still };
            pen.draw(buffer, first, 0..LANES.min(count - first), block);
            first += LANES;
        }
    }
}

struct DotPen<'a> {
    paint: &'a Paint,
    dots: &'a [Dot],
    projection: Projection,
    room: Rect,
    /// Whether every dot has the smallest size, as they need not cover the shape.
    is_fine: bool,
}

impl DotPen<'_> {
    /// Draws `lanes` of the block that starts with the particle `first`.
    #[inline(never)]
    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    fn draw(
        &self,
        buffer: &mut LightBuffer,
        first: usize,
        lanes: std::ops::Range<usize>,
        block: DotBlock,
    ) {
        let (DotBlock { x, y, vx, vy, opacity, .. }, centre, half) =
            (block, self.room.centre(), self.room.size() * 0.5);
        let fade = |inside: Floats| (inside * EDGE_FADE.recip()).at_least(0.0).at_most(1.0);
        let opacity =
            opacity * fade(half.x - (x - centre.x).abs()) * fade(half.y - (y - centre.y).abs());
        let opacities: Lanes<u32> = (opacity * 257.0).rounded().to_array();
        let heads = self.projection.spots(x, y).to_array();
        let tails = self.projection.spots(x - vx * TAIL_STEPS, y - vy * TAIL_STEPS).to_array();
        let (speeds_squared, mut lane) = ((vx.squared() + vy.squared()).to_array(), lanes.start);
        while lane < lanes.end {
            let Dot { color: Rgb([red, green, blue]), alpha, size } =
                self.dots[(first + lane) % self.dots.len()];
            let (rgb, opacity) = (
                u32::from_le_bytes([red, green, blue, 0]),
                (opacities[lane] * u32::from(alpha) + 1) >> 8,
            );
            let is_flying = speeds_squared[lane] > FLYING_SPEED * FLYING_SPEED;
            let stamp =
                &self.paint.stamps[if is_flying || self.is_fine { 0 } else { usize::from(size) }];
            if opacity > 0 {
                if is_flying {
                    buffer.paint(stamp, tails[lane], rgb, opacity / 2);
                }
                buffer.paint(stamp, heads[lane], rgb, opacity);
            }
            lane += 1;
        }
    }
}

/// A particle that has been removed is not present.
#[inline(never)]
#[cfg_attr(simd, target_feature(enable = "simd128"))]
fn measure_presence(presence: &mut [u32], frame: &Frame, shape: &Shape) {
    let shares = blocks_mut(presence);
    each_block(
        frame,
        Some(shape),
        #[inline(always)]
        |first, DotBlock { opacity, looseness, .. }| {
            shares[first / LANES] =
                (((1.0 - looseness) * 2.0).at_most(1.0) * opacity * PRESENT).rounded().to_array();
        },
    );
    presence[frame.world.particles().count()..].fill(0);
}

/// Calls `visit` with the index of each block's first particle. Without a `shape`, all are loose.
#[inline(always)]
fn each_block(frame: &Frame, shape: Option<&Shape>, mut visit: impl FnMut(usize, DotBlock)) {
    let (particles, steps_back, whole) =
        (frame.world.particles(), 1.0 - frame.blend, Floats::splat(1.0));
    let [all_x, all_y, all_vx, all_vy] =
        [&particles.x, &particles.y, &particles.vx, &particles.vy].map(|column| blocks(column));
    let flight = frame
        .sweep
        .zip(shape)
        .map(|(sweep, shape)| sweep.over(shape.place().bounds, frame.world.seed()));
    let (count, mut first, mut points) = (particles.count(), 0, None::<Points>);
    while first < count {
        if first % CHUNK == 0 {
            points = shape.map(|shape| shape.points_from(first));
        }
        let (vx, vy) = (Floats::load(all_vx, first / LANES), Floats::load(all_vy, first / LANES));
        let (x, y) = (
            Floats::load(all_x, first / LANES) - vx * steps_back,
            Floats::load(all_y, first / LANES) - vy * steps_back,
        );
        let mut block = DotBlock { x, y, vx, vy, opacity: whole, looseness: whole };
        if let Some(points) = points {
            let (home_x, home_y) = points.block(first % CHUNK / LANES);
            if let Some(flight) = &flight {
                let Flight { dx, dy, opacity } = flight(first, home_x, home_y);
                (block.x, block.y, block.opacity) = (x + dx, y + dy, opacity);
            }
            let distance = ((block.x - home_x).squared() + (block.y - home_y).squared()).sqrt();
            block.looseness = ((distance - LOOSENING.0) * (LOOSENING.1 - LOOSENING.0).recip())
                .at_least(0.0)
                .at_most(1.0);
        }
        visit(first, block);
        first += LANES;
    }
}
