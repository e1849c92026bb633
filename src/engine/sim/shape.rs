//! A [`Shape`]'s points, and the pull that makes particles settle on them.

use super::chunk::{CHUNK, Chunk, Column};
use super::lanes::{Floats, LANES, Lanes, blocks};
use super::step::Step;
use super::wind::Wind;
use super::{BAND_REACH, BodyKind, DETAILED_COUNT, Rect, Vec2};
use crate::tables::bounded::Bounded;
use crate::tables::tool::ToolKind;

/// More particles than this reuse the points.
const MOST_POINTS: usize = 120_000;
/// The mean spacing over a shape's box, in px, above which particles are drawn larger to fill it.
const CLOSE_SPACING: f32 = 8.0;
/// The largest factor by which they are enlarged.
const BOLDEST: f32 = 1.75;
/// The share of the distance to its point that a particle aims to cover in one step.
const APPROACH: f32 = 0.085;
/// The top speed of approach, in px/step.
const FASTEST: f32 = 11.0;
/// The share of a particle's velocity that each step replaces with the velocity toward its point.
const STEERING: f32 = 0.13;
/// The most that a distant particle aims aside, as a share of its speed, so that streams curve.
const CURL: f32 = 0.4;
/// How often that changes sides, per px across and down.
const CURL_WAVES: Vec2 = Vec2::new(1.0 / 330.0, 1.0 / 210.0);
/// In px/step². It keeps a glowing particle about 0.75 px from its point.
const SHIMMER: f32 = 0.075;
/// The farthest that strays are blown, in steps of the wind's travel.
const LEAN_STEPS: f32 = 70.0;
/// In a wind, a few particles of a dense field stray, with up to this much jitter, in px/step².
const STRAYING: f32 = 0.7;
/// A pressed force tool frees particles within the first distance, and not beyond the second (px).
const PRESSED_REACH: (f32, f32) = (130.0, 330.0);
/// The same for a hovering force tool, or a pressed Erase.
const HOVER_REACH: (f32, f32) = (35.0, 130.0);
/// The same for a black hole, in its radii.
const HOLE_REACH: (f32, f32) = (4.5, 9.0);

/// A pointer's dent in a shape. Unlike a tool's force, it moves each particle only so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ripple {
    pub at: Vec2,
    /// In px. Nothing beyond it moves.
    pub radius: f32,
    /// How far the nearest particles are moved outward and clockwise, in px.
    pub outward: f32,
    pub around: f32,
    /// In turns. It keeps the loose particles moving.
    pub phase: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ShapePlace {
    pub bounds: Rect,
    /// Whether the shape stands in for a page element, and so may be at or beyond the field's edge.
    pub is_anchored: bool,
}

/// A word, picture or page element for the particles to form, as a point for each by index. Any
/// prefix of the points covers the shape evenly, so it stays whole as the count changes.
pub struct Shape {
    /// With `y`, each point's offset from the middle of the box, in the units of `size`.
    x: Vec<f32>,
    y: Vec<f32>,
    /// The size of the box before it is scaled to its place.
    size: Vec2,
    /// Only a shape that glows does. Any other must keep its edges crisp.
    shimmers: bool,
    /// A factor on how fast particles reach their points.
    pub(super) pace: f32,
    pub(super) ripple: Option<Ripple>,
    pub(super) place: ShapePlace,
}

/// The transform from a shape's own coordinates to the field's.
#[derive(Clone, Copy)]
struct Fit {
    scale: f32,
    centre: Vec2,
}

/// A run of a shape's points, in blocks.
#[derive(Clone, Copy)]
pub struct Points<'a> {
    x: &'a [Lanes],
    y: &'a [Lanes],
    fit: Fit,
}

impl Points<'_> {
    /// In the field.
    #[inline(always)]
    pub fn block(self, block: usize) -> (Floats, Floats) {
        let Fit { scale, centre } = self.fit;
        (
            Floats::load(self.x, block) * scale + centre.x,
            Floats::load(self.y, block) * scale + centre.y,
        )
    }
}

impl Shape {
    /// The length of `x` and `y` must come from [`Shape::length_for`].
    pub fn new([x, y]: [Vec<f32>; 2], size: Vec2, shimmers: bool) -> Self {
        Self { x, y, size, shimmers, pace: 1.0, ripple: None, place: ShapePlace::default() }
    }

    pub fn placed(self, place: ShapePlace) -> Self {
        Self { place, ..self }
    }

    /// Returns how many points `limit` particles need, in whole chunks.
    pub fn length_for(limit: usize) -> usize {
        limit.clamp(1, MOST_POINTS).next_multiple_of(CHUNK)
    }

    pub fn place(&self) -> ShapePlace {
        self.place
    }

    /// The factor on glowing particles' size that lets `count` of them fill the shape, in quarters.
    pub fn size_factor(&self, count: usize) -> f32 {
        let spacing = (self.place.bounds.size().area() / count.max(1) as f32).sqrt();
        ((spacing / CLOSE_SPACING * 4.0).round() / 4.0).bounded(1.0, BOLDEST)
    }

    /// The number of distinct points.
    pub fn length(&self) -> usize {
        self.x.len()
    }

    /// In the field.
    pub fn point(&self, index: usize) -> Vec2 {
        let (Fit { scale, centre }, nth) = (self.fit(index), index % self.x.len());
        centre + Vec2::new(self.x[nth], self.y[nth]) * scale
    }

    /// From the top left corner of the shape's box, in its own units. `index` must be below
    /// [`Shape::length`].
    pub fn own_point(&self, index: usize) -> Vec2 {
        Vec2::new(self.x[index], self.y[index]) + self.size * 0.5
    }

    /// The points of the chunk that starts with the particle `first`.
    pub fn points_from(&self, first: usize) -> Points<'_> {
        let start = first % self.x.len();
        Points { x: blocks(&self.x[start..]), y: blocks(&self.y[start..]), fit: self.fit(first) }
    }

    /// The pull weakens near cursors and bodies, so that those can still move particles. Returns
    /// how firmly each particle is held, in `0..=1`.
    pub(super) fn pull(&self, chunk: &mut Chunk, step: &Step, salt: u32) -> Column {
        let (Step { cursors, bodies, firmness, .. }, wind) = (step, step.wind.as_ref());
        let mut hold: Column = [[*firmness; LANES]; CHUNK / LANES];
        for cursor in cursors.list {
            let reach = match (cursors.tool.row().kind, cursor.pressed) {
                (ToolKind::Force, true) => PRESSED_REACH,
                (ToolKind::Force, false) | (ToolKind::Sink, true) => HOVER_REACH,
                (ToolKind::Sink, false)
                | (ToolKind::Brake | ToolKind::Emitter | ToolKind::Drops(_), _) => continue,
            };
            loosen(chunk, &mut hold, cursor.at, reach);
        }
        for body in *bodies {
            let (free, held) = match body.kind {
                BodyKind::Singularity => HOLE_REACH,
                BodyKind::Repulsor => (1.15, BAND_REACH),
            };
            loosen(chunk, &mut hold, body.at, (free * body.radius(), held * body.radius()));
        }
        let wobble = Wobble {
            shimmer: if self.shimmers { SHIMMER } else { 0.0 },
            may_stray: if wind.is_some() && chunk.first >= DETAILED_COUNT { 1.0 } else { 0.0 },
            lean: wind.map_or(Vec2::ZERO, |wind| wind.velocity() * LEAN_STEPS),
            gust: wind.map_or(0.0, Wind::phase),
            salt,
        };
        let points = self.points_from(chunk.first);
        steer(chunk, points, &hold, self.pace, wobble);
        if let Some(ripple) = self.ripple {
            dent(chunk, points, ripple, APPROACH * STEERING * self.pace * self.pace);
        }
        hold
    }

    /// Each repeat of the points is offset a little, so that particles do not coincide.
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
    /// The largest random force on each axis, in px/step².
    shimmer: f32,
    /// 1 or 0.
    may_stray: f32,
    /// The farthest that the wind carries a stray, in px.
    lean: Vec2,
    /// The wind's phase, in `0..1`.
    gust: f32,
    salt: u32,
}

/// Makes `hold` (`0..=1`) zero within `free` px of `at`, and leaves it unchanged beyond `held`.
#[inline(never)]
#[cfg_attr(simd, target_feature(enable = "simd128"))]
fn loosen(chunk: &mut Chunk, hold: &mut Column, at: Vec2, (free, held): (f32, f32)) {
    chunk.pass_near(
        at,
        held,
        #[inline(always)]
        |particles| {
            let share = ((particles.bearing(at).distance - free) / (held - free))
                .at_least(0.0)
                .at_most(1.0);
            (Floats::load(hold, particles.block) * share.squared()).store(hold, particles.block);
        },
    );
}

#[inline(never)]
#[cfg_attr(simd, target_feature(enable = "simd128"))]
fn steer(
    chunk: &mut Chunk,
    points: Points,
    hold: &Column,
    pace: f32,
    Wobble { shimmer, may_stray, lean, gust, salt }: Wobble,
) {
    chunk.pass(
        #[inline(always)]
        |particles| {
            let (rank, phase) = Floats::noise(particles.first, 0);
            let straying = (rank * 12.0 - 11.0).at_least(0.0).squared() * may_stray;
            let leaning = straying * ((phase + gust).wave() + 1.0) * 0.5;
            let (x, y) = points.block(particles.block);
            let (dx, dy) = (x + leaning * lean.x - particles.x, y + leaning * lean.y - particles.y);
            let distance = (dx.squared() + dy.squared()).sqrt();
            // Neighbours arrive at slightly different times, so that an edge does not fly as a wall.
            let rate =
                (phase * (0.06 * pace) + pace) * FASTEST / distance.at_least(FASTEST / APPROACH);
            let side = (x * CURL_WAVES.x + y * CURL_WAVES.y).wave() + rank * 0.5;
            let curl = ((distance - 30.0) * (CURL / 60.0)).at_least(0.0).at_most(CURL) * side;
            let (across, down) = ((dx + dy * curl) * rate, (dy - dx * curl) * rate);
            let grip = Floats::load(hold, particles.block) * (STEERING * pace);
            let (noise, jitter) =
                (Floats::noise(particles.first, salt), straying * STRAYING + shimmer);
            particles.push(
                (across - particles.vx) * grip + noise.0 * jitter,
                (down - particles.vy) * grip + noise.1 * jitter,
            );
        },
    );
}

/// `stiffness` is the force that [`steer`] opposes to each px of displacement.
#[inline(never)]
#[cfg_attr(simd, target_feature(enable = "simd128"))]
fn dent(chunk: &mut Chunk, points: Points, ripple: Ripple, stiffness: f32) {
    let Ripple { at, radius, outward, around, phase } = ripple;
    let stir = 0.3 * (outward.abs() + around.abs());
    chunk.pass(
        #[inline(always)]
        |particles| {
            let (x, y) = points.block(particles.block);
            let (dx, dy) = (x - at.x, y - at.y);
            let squared = dx.squared() + dy.squared();
            if squared.below(radius * radius).any() {
                let (share, turn) = Floats::noise(particles.first, 1);
                let depth =
                    (1.0 - squared * (radius * radius).recip()).at_least(0.0).squared() * stiffness;
                let reach = (share * 0.45 + 0.55) / (squared.sqrt() + 0.1 * radius);
                let (sine, cosine) =
                    ((turn + phase).wave() * stir, (turn + (phase + 0.25)).wave() * stir);
                particles.push(
                    ((dx * outward - dy * around) * reach + sine) * depth,
                    ((dy * outward + dx * around) * reach + cosine) * depth,
                );
            }
        },
    );
}

/// Undoes the change from the velocities `before`, as far as each particle is held.
#[inline(never)]
#[cfg_attr(simd, target_feature(enable = "simd128"))]
pub(super) fn restrain(chunk: &mut Chunk, before: &[Column; 2], hold: &Column) {
    chunk.pass(
        #[inline(always)]
        |particles| {
            let (block, hold) = (particles.block, Floats::load(hold, particles.block));
            particles.push(
                (Floats::load(&before[0], block) - particles.vx) * hold,
                (Floats::load(&before[1], block) - particles.vy) * hold,
            );
        },
    );
}
