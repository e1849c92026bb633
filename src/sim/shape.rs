//! Target points, and the pull that makes particles settle on them.

use super::chunk::{CHUNK, Chunk, Column};
use super::lanes::{Floats, LANES, Lanes, blocks};
use super::{BAND_REACH, Body, BodyKind, Cursors, DETAILED, OutOfMemory, Vec2, try_filled};
use crate::tool::ToolKind;

/// A denser field goes through the points again, each time a little to one side.
const MOST_POINTS: usize = 120_000;
/// How much of the field's width and height a shape may take.
const ROOM: Vec2 = Vec2::new(0.86, 0.66);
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
const SHIMMER: f32 = 0.075;
/// A few specks of a dense field stray up to this many times as far, which gives the shape a halo.
const STRAYING: f32 = 24.0;
/// A shape has no hold within the first distance of a cursor, and all of it beyond the second.
const PRESSED_REACH: (f32, f32) = (130.0, 330.0);
const HOVER_REACH: (f32, f32) = (35.0, 130.0);
/// The same for a hole, in horizons.
const HOLE_REACH: (f32, f32) = (4.5, 9.0);

/// A point for each particle, by index. Any first part of them covers the shape evenly, so it stays
/// whole however many particles come or go.
pub struct Shape {
    x: Vec<f32>,
    y: Vec<f32>,
    hue: Vec<f32>,
    /// Of the box around the points, which is centred on the origin.
    size: Vec2,
}

/// Where a run of particles belongs in the field.
#[derive(Clone, Copy)]
struct Fit {
    scale: f32,
    centre: Vec2,
}

impl Shape {
    /// Takes enough of `points`, each with its hue, for `limit` particles. If they run out, they repeat.
    pub fn new(
        size: Vec2,
        limit: usize,
        points: impl Iterator<Item = (Vec2, f32)>,
    ) -> Result<Self, OutOfMemory> {
        let length = Self::length_for(limit);
        let column = || try_filled(length, 0.0);
        let (mut x, mut y, mut hue, mut found) = (column()?, column()?, column()?, 0);
        for (at, shade) in points.take(length) {
            (x[found], y[found], hue[found]) = (at.x - size.x / 2.0, at.y - size.y / 2.0, shade);
            found += 1;
        }
        for column in [&mut x, &mut y, &mut hue] {
            (found..length).for_each(|index| column[index] = column[index - found]);
        }
        Ok(Self { x, y, hue, size })
    }

    pub fn length_for(limit: usize) -> usize {
        limit.clamp(1, MOST_POINTS).next_multiple_of(CHUNK)
    }

    /// A particle takes the hue of its point.
    #[inline(always)]
    pub fn hues(&self) -> &[f32] {
        &self.hue
    }

    /// A factor on the size of particles that are too few to fill it, in steps of a quarter.
    pub fn boldness(&self, count: usize, field: Vec2) -> f32 {
        let spacing = (self.size.area() / count.max(1) as f32).sqrt() * self.fit(0, field).scale;
        ((spacing / CLOSE_SPACING * 4.0).round() / 4.0).clamp(1.0, BOLDEST)
    }

    pub(super) fn point(&self, index: usize, field: Vec2) -> Vec2 {
        let (Fit { scale, centre }, nth) = (self.fit(index, field), index % self.x.len());
        centre + Vec2::new(self.x[nth], self.y[nth]) * scale
    }

    /// Draws a chunk toward its points, but leaves to tools and bodies what is near them.
    pub(super) fn pull(
        &self,
        chunk: &mut Chunk,
        field: Vec2,
        cursors: Cursors,
        bodies: &[Body],
        salt: u32,
    ) {
        let mut hold: Column = [[1.0; LANES]; CHUNK / LANES];
        for cursor in cursors.list {
            let reach = match (cursors.tool.row().kind, cursor.pressed) {
                (ToolKind::Force, true) => PRESSED_REACH,
                (ToolKind::Force, false) | (ToolKind::Sink, true) => HOVER_REACH,
                (ToolKind::Sink, false)
                | (ToolKind::Brake | ToolKind::Source | ToolKind::Drops(_), _) => continue,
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
        steer(
            chunk,
            [blocks(&self.x[start..]), blocks(&self.y[start..])],
            self.fit(chunk.first, field),
            &hold,
            salt,
        );
    }

    fn fit(&self, index: usize, field: Vec2) -> Fit {
        const GOLDEN_ANGLE: f32 = 2.399_963;
        let (room, lap) = (field.times(ROOM).over(self.size), (index / self.x.len()) as f32);
        Fit {
            scale: room.x.min(room.y),
            centre: field * 0.5 + Vec2::from_angle(lap * GOLDEN_ANGLE) * (0.3 * lap.sqrt()),
        }
    }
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
    salt: u32,
) {
    let straying = if chunk.first < DETAILED { 0.0 } else { STRAYING };
    chunk.pass(
        #[inline(always)]
        |motion| {
            let dx = Floats::load(x, motion.block) * scale + centre.x - motion.x;
            let dy = Floats::load(y, motion.block) * scale + centre.y - motion.y;
            let distance = (dx.squared() + dy.squared()).sqrt();
            let rate = FASTEST / distance.at_least(FASTEST / APPROACH);
            let curl = (distance * (CURL / 300.0)).at_most(CURL);
            let (across, down) = ((dx + dy * curl) * rate, (dy - dx * curl) * rate);
            let (grip, noise) =
                (Floats::load(hold, motion.block) * STEERING, Floats::noise(motion.first, salt));
            let rarity = (Floats::noise(motion.first, 0).0 * 12.0 - 11.0).at_least(0.0);
            let shimmer = (rarity.squared() * straying + 1.0) * SHIMMER;
            motion.push(
                (across - motion.vx) * grip + noise.0 * shimmer,
                (down - motion.vy) * grip + noise.1 * shimmer,
            );
        },
    );
}
