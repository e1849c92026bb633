//! Target points, and the pull that makes particles settle on them.

use super::chunk::{CHUNK, Chunk, Column};
use super::lanes::{Floats, LANES, Lanes, blocks};
use super::wind::Wind;
use super::{BAND_REACH, Body, BodyKind, Cursors, DETAILED, Rect, Vec2};
use crate::tool::ToolKind;

/// A denser field goes through the points again, each time a little to one side.
const MOST_POINTS: usize = 120_000;
/// Particles that would be farther apart than this over the shape's box are drawn larger, up to so much.
const CLOSE_SPACING: f32 = 8.0;
const BOLDEST: f32 = 1.75;
/// A particle wants to cover this share of the way in a step, at no more than this speed.
const APPROACH: f32 = 0.085;
const FASTEST: f32 = 11.0;
/// The share of its velocity that it trades for the one that it wants.
const STEERING: f32 = 0.13;
/// From afar it aims this far to one side, so that the field arrives in curved streams.
const CURL: f32 = 0.55;
/// The random push of each step, which keeps a particle about 0.75 px from its point, or 0.3 px.
const LIVELY_SHIMMER: f32 = 0.075;
const CALM_SHIMMER: f32 = 0.03;
/// A straying speck leans downwind by up to this many steps' worth of the wind.
const LEAN_STEPS: f32 = 70.0;
/// A few specks of a dense field stray up to this many times as far, which gives the shape a halo.
const STRAYING: f32 = 24.0;
/// A shape has no hold within the first distance of a cursor, and all of it beyond the second.
const PRESSED_REACH: (f32, f32) = (130.0, 330.0);
const HOVER_REACH: (f32, f32) = (35.0, 130.0);
/// The same for a hole, in horizons.
const HOLE_REACH: (f32, f32) = (4.5, 9.0);

/// How still particles keep on their points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shimmer {
    /// For a word that glows.
    Lively,
    /// For a picture, whose edges must stay crisp.
    Calm,
}

/// Where a shape stands in the field.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ShapePlace {
    /// The box around the shape.
    pub bounds: Rect,
    /// It stands in for an element of the page, and so may be at the field's edge or beyond it.
    pub is_anchored: bool,
}

/// A point for each particle, by index. Any first part of them covers the shape evenly, so it stays
/// whole however many particles come or go.
pub struct Shape {
    /// From the middle of the shape's box, in the units of `size`.
    x: Vec<f32>,
    y: Vec<f32>,
    size: Vec2,
    shimmer: Shimmer,
    pub(super) place: ShapePlace,
}

/// Turns a run of points into places in the field.
#[derive(Clone, Copy)]
struct Fit {
    scale: f32,
    centre: Vec2,
}

impl Shape {
    /// `x` and `y` are [`Shape::length_for`] long, and measured from the middle of a box of `size`.
    pub fn new([x, y]: [Vec<f32>; 2], size: Vec2, shimmer: Shimmer) -> Self {
        Self { x, y, size, shimmer, place: ShapePlace::default() }
    }

    /// How many points a field of up to `limit` particles needs.
    pub fn length_for(limit: usize) -> usize {
        limit.clamp(1, MOST_POINTS).next_multiple_of(CHUNK)
    }

    pub fn place(&self) -> ShapePlace {
        self.place
    }

    /// A factor on the size of glowing particles that are too few to fill it, in steps of a quarter.
    pub fn boldness(&self, count: usize) -> f32 {
        let spacing = (self.place.bounds.size().area() / count.max(1) as f32).sqrt();
        ((spacing / CLOSE_SPACING * 4.0).round() / 4.0).clamp(1.0, BOLDEST)
    }

    pub(super) fn point(&self, index: usize) -> Vec2 {
        let (Fit { scale, centre }, nth) = (self.fit(index), index % self.x.len());
        centre + Vec2::new(self.x[nth], self.y[nth]) * scale
    }

    /// Draws a chunk toward its points, but leaves to tools and bodies what is near them.
    pub(super) fn pull(
        &self,
        chunk: &mut Chunk,
        cursors: Cursors,
        bodies: &[Body],
        wind: Option<&Wind>,
        salt: u32,
    ) {
        let mut hold: Column = [[1.0; LANES]; CHUNK / LANES];
        for cursor in cursors.list {
            let reach = match (cursors.tool.row().kind, cursor.pressed) {
                (ToolKind::Force, true) => PRESSED_REACH,
                (ToolKind::Force, false) | (ToolKind::Sink, true) => HOVER_REACH,
                (ToolKind::Sink, false)
                | (ToolKind::Brake | ToolKind::Emitter | ToolKind::Drops(_), _) => continue,
            };
            loosen(chunk, &mut hold, cursor.at, reach);
        }
        for body in bodies {
            let (free, held) = match body.kind {
                BodyKind::Singularity => HOLE_REACH,
                BodyKind::Repulsor => (1.15, BAND_REACH),
            };
            loosen(chunk, &mut hold, body.at, (free * body.radius(), held * body.radius()));
        }
        let start = chunk.first % self.x.len();
        let points = [blocks(&self.x[start..]), blocks(&self.y[start..])];
        let wobble = Wobble {
            shimmer: match self.shimmer {
                Shimmer::Lively => LIVELY_SHIMMER,
                Shimmer::Calm => CALM_SHIMMER,
            },
            lean: wind.map_or(Vec2::ZERO, |wind| wind.velocity() * LEAN_STEPS),
            gust: wind.map_or(0.0, Wind::phase),
            salt,
        };
        steer(chunk, points, self.fit(chunk.first), &hold, wobble);
    }

    fn fit(&self, index: usize) -> Fit {
        const GOLDEN_ANGLE: f32 = 2.399_963;
        let (bounds, lap) = (self.place.bounds, (index / self.x.len()) as f32);
        Fit {
            scale: bounds.size().x / self.size.x,
            centre: bounds.centre() + Vec2::from_angle(lap * GOLDEN_ANGLE) * (0.3 * lap.sqrt()),
        }
    }
}

/// What keeps particles from sitting exactly on their points.
#[derive(Clone, Copy)]
struct Wobble {
    /// The most random push, in pixels a step.
    shimmer: f32,
    /// The farthest that the wind carries a straying speck.
    lean: Vec2,
    /// How far the wind is through its cycle, from 0 to 1.
    gust: f32,
    salt: u32,
}

#[inline(never)]
#[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
fn loosen(chunk: &mut Chunk, hold: &mut Column, at: Vec2, (free, held): (f32, f32)) {
    chunk.pass_near(
        at,
        held,
        #[inline(always)]
        |motion| {
            let share =
                ((motion.bearing(at).distance - free) / (held - free)).at_least(0.0).at_most(1.0);
            (Floats::load(hold, motion.block) * share.squared()).store(hold, motion.block);
        },
    );
}

#[inline(never)]
#[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
fn steer(
    chunk: &mut Chunk,
    [x, y]: [&[Lanes]; 2],
    Fit { scale, centre }: Fit,
    hold: &Column,
    Wobble { shimmer, lean, gust, salt }: Wobble,
) {
    let may_stray = if chunk.first < DETAILED { 0.0 } else { 1.0 };
    chunk.pass(
        #[inline(always)]
        |motion| {
            let (rank, phase) = Floats::noise(motion.first, 0);
            let straying = (rank * 12.0 - 11.0).at_least(0.0).squared() * may_stray;
            let leaning = straying * ((phase + gust).wave() + 1.0) * 0.5;
            let dx = Floats::load(x, motion.block) * scale + centre.x + leaning * lean.x - motion.x;
            let dy = Floats::load(y, motion.block) * scale + centre.y + leaning * lean.y - motion.y;
            let distance = (dx.squared() + dy.squared()).sqrt();
            let rate = FASTEST / distance.at_least(FASTEST / APPROACH);
            let curl = (distance * (CURL / 300.0)).at_most(CURL);
            let (across, down) = ((dx + dy * curl) * rate, (dy - dx * curl) * rate);
            let (grip, noise) =
                (Floats::load(hold, motion.block) * STEERING, Floats::noise(motion.first, salt));
            let shimmer = (straying * STRAYING + 1.0) * shimmer;
            motion.push(
                (across - motion.vx) * grip + noise.0 * shimmer,
                (down - motion.vy) * grip + noise.1 * shimmer,
            );
        },
    );
}
