//! Shapes: a target point for each particle, and the pull that makes particles settle on them.

use super::chunk::{CHUNK, Chunk, Column};
use super::lanes::{Floats, LANES, Lanes, blocks};
use super::wind::Wind;
use super::{BAND_REACH, Body, BodyKind, Cursors, DETAILED_COUNT, Rect, Vec2};
use crate::tables::tool::ToolKind;

/// The most target points that a shape (a word or picture for particles to form) has. A field with
/// more particles reuses the points, with a small offset for each repeat.
const MOST_POINTS: usize = 120_000;
/// The mean spacing of particles over a shape's box, in CSS pixels, above which they are drawn
/// larger to fill the shape.
const CLOSE_SPACING: f32 = 8.0;
/// The largest factor by which particles are enlarged to fill a word or picture that has few of
/// them.
const BOLDEST: f32 = 1.75;
/// Sets how quickly particles form a word or picture. It is the share of the distance to its target
/// point that a particle aims to cover in one step.
const APPROACH: f32 = 0.085;
/// The top speed at which a particle aims to approach its target point, in CSS pixels per step.
const FASTEST: f32 = 11.0;
/// Sets how firmly a word or picture holds its particles. It is the share of a particle's velocity
/// that is replaced in each step by the velocity toward its target point.
const STEERING: f32 = 0.13;
/// Makes particles arrive at a word or picture in curved streams. It is how far to one side a
/// distant particle aims, as a share of its approach speed.
const CURL: f32 = 0.55;
/// The largest random force that makes the particles of a glowing word jitter
/// ([`Shimmer::Lively`]), in CSS pixels per step². It keeps a particle about 0.75 pixels from its
/// point.
const LIVELY_SHIMMER: f32 = 0.075;
/// The largest random force that makes the particles of a picture jitter ([`Shimmer::Calm`]), in
/// CSS pixels per step². It keeps a particle about 0.3 pixels from its point.
const CALM_SHIMMER: f32 = 0.03;
/// Sets how far the wind blows a shape's halo, the few particles that stray from their points. It
/// is their farthest distance downwind, in steps of the wind's travel.
const LEAN_STEPS: f32 = 70.0;
/// Gives a shape a halo, by making a few particles of a dense field stray from their points. It is
/// the most extra jitter that they get, as a multiple of the usual amount.
const STRAYING: f32 = 24.0;
/// How far a pressed Attract, Repel or Vortex frees particles from a word or picture, in CSS
/// pixels. That shape does not pull within the first distance, and pulls in full beyond the second.
const PRESSED_REACH: (f32, f32) = (130.0, 330.0);
/// How far a hovering Attract, Repel or Vortex, or a pressed Erase, frees particles from a shape,
/// in CSS pixels. The shape does not pull within the first distance, and pulls in full beyond the
/// second.
const HOVER_REACH: (f32, f32) = (35.0, 130.0);
/// How far a black hole frees particles from a shape, in multiples of its radius. The shape does
/// not pull within the first distance, and pulls in full beyond the second.
const HOLE_REACH: (f32, f32) = (4.5, 9.0);

/// How much particles jitter around their points of a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shimmer {
    /// A visible jitter, for a shape that glows, such as a word.
    Lively,
    /// A slight jitter, for a picture, whose edges must stay crisp.
    Calm,
}

/// The position and size of a shape in the field.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ShapePlace {
    /// The box around the shape, in CSS pixels.
    pub bounds: Rect,
    /// Whether the shape stands in for an element of the page. Such a shape may be at the field's
    /// edge or beyond it.
    pub is_anchored: bool,
}

/// A word or picture for the particles to form, as a target point for each particle by index. Any
/// prefix of the points covers the shape evenly, so it stays whole as the count changes.
pub struct Shape {
    /// Each point's offset to the right of the middle of the shape's box, in the units of `size`.
    x: Vec<f32>,
    /// Each point's offset below the middle of the shape's box, in the units of `size`.
    y: Vec<f32>,
    /// The size of the shape's box before it is scaled to its place in the field.
    size: Vec2,
    /// How much the particles jitter around their points.
    shimmer: Shimmer,
    /// Where the shape is in the field, and how large.
    pub(super) place: ShapePlace,
}

/// The transform from a shape's own coordinates to positions in the field.
#[derive(Clone, Copy)]
struct Fit {
    /// CSS pixels per unit of the shape's coordinates.
    scale: f32,
    /// Where the middle of the shape is in the field, in CSS pixels.
    centre: Vec2,
}

impl Shape {
    /// Creates a shape from the coordinates of its points, measured from the middle of a box of
    /// `size`. The length of `x` and `y` must come from [`Shape::length_for`].
    pub fn new([x, y]: [Vec<f32>; 2], size: Vec2, shimmer: Shimmer) -> Self {
        Self { x, y, size, shimmer, place: ShapePlace::default() }
    }

    /// Returns how many points a shape needs in a field of up to `limit` particles. It is a
    /// multiple of 1,000, the size of the batches in which particles are stepped.
    pub fn length_for(limit: usize) -> usize {
        limit.clamp(1, MOST_POINTS).next_multiple_of(CHUNK)
    }

    /// Returns where the shape is in the field, and how large.
    pub fn place(&self) -> ShapePlace {
        self.place
    }

    /// Returns the factor on the size of glowing particles that lets `count` of them fill the
    /// shape. It is from 1 to 1.75, in quarters.
    pub fn size_factor(&self, count: usize) -> f32 {
        let spacing = (self.place.bounds.size().area() / count.max(1) as f32).sqrt();
        ((spacing / CLOSE_SPACING * 4.0).round() / 4.0).clamp(1.0, BOLDEST)
    }

    /// Returns the target point of particle `index`, in CSS pixels in the field.
    pub(super) fn point(&self, index: usize) -> Vec2 {
        let (Fit { scale, centre }, nth) = (self.fit(index), index % self.x.len());
        centre + Vec2::new(self.x[nth], self.y[nth]) * scale
    }

    /// Steers the particles of `chunk` toward their points. The pull weakens near cursors and
    /// bodies (black holes and repulsors), so that those can still move particles. `salt` seeds the
    /// jitter.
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

    /// Returns the transform for the point of particle `index`. Each repeat of the points is offset
    /// a little, so that particles that share a point do not coincide.
    fn fit(&self, index: usize) -> Fit {
        const GOLDEN_ANGLE: f32 = 2.399_963;
        let (bounds, lap) = (self.place.bounds, (index / self.x.len()) as f32);
        Fit {
            scale: bounds.size().x / self.size.x,
            centre: bounds.centre() + Vec2::from_angle(lap * GOLDEN_ANGLE) * (0.3 * lap.sqrt()),
        }
    }
}

/// The disturbances that keep particles from sitting exactly on their points of a shape.
#[derive(Clone, Copy)]
struct Wobble {
    /// The largest random force on each axis, in CSS pixels per step².
    shimmer: f32,
    /// The farthest that the wind carries one of the few loosely held particles from its point, in
    /// CSS pixels.
    lean: Vec2,
    /// How far the wind is through its cycle, from 0 to 1.
    gust: f32,
    /// The seed of this step's random forces.
    salt: u32,
}

/// Weakens a shape's `hold` (0 to 1) on the particles near `at`, so that a tool or a body there can
/// move them. The hold becomes zero within the distance `free`, and is unchanged beyond the
/// distance `held`.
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

/// Steers each particle of `chunk` toward its point in `x` and `y`, as strongly as its `hold` (0 to
/// 1) allows, and adds a random jitter.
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
