//! A [`Shape`]'s points, and the pull that makes particles settle on them.

use super::chunk::{CHUNK, Chunk, Column};
use super::lanes::{Floats, LANES, Lanes, blocks};
use super::wind::Wind;
use super::{BAND_REACH, Body, BodyKind, Cursors, DETAILED_COUNT, Rect, Vec2};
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
/// How far aside a distant particle aims, as a share of its speed, so that streams curve.
const CURL: f32 = 0.55;
/// In px/step². It keeps a particle about 0.75 px from its point.
const LIVELY_SHIMMER: f32 = 0.075;
/// In px/step². It keeps a particle about 0.3 px from its point.
const CALM_SHIMMER: f32 = 0.03;
/// The farthest that strays are blown, in steps of the wind's travel.
const LEAN_STEPS: f32 = 70.0;
/// A few particles of a dense field stray, as a halo, with up to this many times the jitter more.
const STRAYING: f32 = 24.0;
/// A pressed force tool frees particles within the first distance, and not beyond the second (px).
const PRESSED_REACH: (f32, f32) = (130.0, 330.0);
/// The same for a hovering force tool, or a pressed Erase.
const HOVER_REACH: (f32, f32) = (35.0, 130.0);
/// The same for a black hole, in its radii.
const HOLE_REACH: (f32, f32) = (4.5, 9.0);

/// How much particles jitter around their points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shimmer {
    /// For a shape that glows, such as a word.
    Lively,
    /// For a picture, whose edges must stay crisp.
    Calm,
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
    shimmer: Shimmer,
    pub(super) place: ShapePlace,
}

/// The transform from a shape's own coordinates to the field's.
#[derive(Clone, Copy)]
struct Fit {
    scale: f32,
    centre: Vec2,
}

impl Shape {
    /// The length of `x` and `y` must come from [`Shape::length_for`].
    pub fn new([x, y]: [Vec<f32>; 2], size: Vec2, shimmer: Shimmer) -> Self {
        Self { x, y, size, shimmer, place: ShapePlace::default() }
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

    pub(super) fn point(&self, index: usize) -> Vec2 {
        let (Fit { scale, centre }, nth) = (self.fit(index), index % self.x.len());
        centre + Vec2::new(self.x[nth], self.y[nth]) * scale
    }

    /// The pull weakens near cursors and bodies, so that those can still move particles.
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
    /// The farthest that the wind carries a stray, in px.
    lean: Vec2,
    /// The wind's phase, in `0..1`.
    gust: f32,
    salt: u32,
}

/// Makes `hold` (`0..=1`) zero within `free` px of `at`, and leaves it unchanged beyond `held`.
#[inline(never)]
#[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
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
#[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
fn steer(
    chunk: &mut Chunk,
    [x, y]: [&[Lanes]; 2],
    Fit { scale, centre }: Fit,
    hold: &Column,
    Wobble { shimmer, lean, gust, salt }: Wobble,
) {
    let may_stray = if chunk.first < DETAILED_COUNT { 0.0 } else { 1.0 };
    chunk.pass(
        #[inline(always)]
        |particles| {
            let (rank, phase) = Floats::noise(particles.first, 0);
            let straying = (rank * 12.0 - 11.0).at_least(0.0).squared() * may_stray;
            let leaning = straying * ((phase + gust).wave() + 1.0) * 0.5;
            let dx = Floats::load(x, particles.block) * scale + centre.x + leaning * lean.x
                - particles.x;
            let dy = Floats::load(y, particles.block) * scale + centre.y + leaning * lean.y
                - particles.y;
            let distance = (dx.squared() + dy.squared()).sqrt();
            let rate = FASTEST / distance.at_least(FASTEST / APPROACH);
            let curl = (distance * (CURL / 300.0)).at_most(CURL);
            let (across, down) = ((dx + dy * curl) * rate, (dy - dx * curl) * rate);
            let (grip, noise) = (
                Floats::load(hold, particles.block) * STEERING,
                Floats::noise(particles.first, salt),
            );
            let shimmer = (straying * STRAYING + 1.0) * shimmer;
            particles.push(
                (across - particles.vx) * grip + noise.0 * shimmer,
                (down - particles.vy) * grip + noise.1 * shimmer,
            );
        },
    );
}
