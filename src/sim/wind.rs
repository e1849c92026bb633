//! Wind: a steady flow, which parts around obstacles and closes behind them.
//!
//! The flow is the curl of a stream function that is constant along each obstacle's edge. Such a flow
//! has no divergence, so particles that follow it neither pile up nor leave a shadow.

use super::chunk::Chunk;
use super::lanes::{Floats, Lanes};
use super::{MAX_OBSTACLES, Obstacle, Rect, SIZE_RANGE, Vec2};

/// The fastest wind along either axis, in pixels a second.
pub const FASTEST_WIND: f32 = 300.0;
/// The share of the wind's speed that the smallest particle takes. The mean particle takes all of it.
const SLOWEST_PACE: f32 = 0.6;
/// Particles sway across the wind at this share of its speed, up to so many pixels a step.
const SWAY: f32 = 0.22;
const FASTEST_SWAY: f32 = 0.3;
/// The push for each step that makes a sway of one pixel a step, against the usual friction.
const SWAY_PUSH: f32 = 0.031;
const SWAY_STEPS: u64 = 260;
/// The length of one sway along the wind, in pixels, so that neighbours sway somewhat together.
const SWAY_LENGTH: f32 = 900.0;
/// The flow keeps this many pixels clear of an obstacle.
const CLEARANCE: f32 = 8.0;
/// Obstacles that are nearer to each other than this part the wind as one. It would shoot through the gap.
const NARROWEST_GAP: f32 = 48.0;

/// The wind of one step.
pub struct Wind<'a> {
    /// In pixels a step.
    velocity: Vec2,
    phase: f32,
    obstacles: &'a [Obstacle],
    partings: [Parting; MAX_OBSTACLES],
}

/// How the wind parts around one obstacle, or the group that it is in.
#[derive(Clone, Copy, Default)]
struct Parting {
    /// The stream function along its edge: that of the streamline through its middle.
    stream: f32,
    /// Half its width across the wind, which is about how far off the wind begins to turn.
    reach: f32,
}

impl<'a> Wind<'a> {
    /// `velocity` is in pixels a step. Returns `None` if that is no wind at all.
    pub fn new(velocity: Vec2, steps: u64, obstacles: &'a [Obstacle]) -> Option<Self> {
        if velocity.length() < 1e-4 {
            return None;
        }
        let obstacles = &obstacles[..obstacles.len().min(MAX_OBSTACLES)];
        let heading = velocity * (1.0 / velocity.length());
        let mut partings = [Parting::default(); MAX_OBSTACLES];
        for (parting, obstacle) in partings.iter_mut().zip(obstacles) {
            let group = group_around(obstacle.bounds(), obstacles);
            let (centre, size) = (group.centre(), group.size());
            *parting = Parting {
                stream: velocity.x * centre.y - velocity.y * centre.x,
                reach: (size.y * heading.x.abs() + size.x * heading.y.abs()) / 2.0 + CLEARANCE,
            };
        }
        let phase = (steps % SWAY_STEPS) as f32 / SWAY_STEPS as f32;
        Some(Self { velocity, phase, obstacles, partings })
    }

    /// In pixels a step, far from any obstacle.
    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// How far it is through one sway, from 0 to 1.
    pub fn phase(&self) -> f32 {
        self.phase
    }

    /// Pushes a chunk so that `friction` slows each particle to the flow, and not to a standstill.
    /// `sizes` are those of the chunk's particles.
    #[inline(never)]
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub(super) fn blow(&self, chunk: &mut Chunk, sizes: &[Lanes], friction: f32) {
        let speed = self.velocity.length();
        let heading = self.velocity * (1.0 / speed);
        let (sway, wavenumber) =
            ((SWAY * speed).min(FASTEST_SWAY) * SWAY_PUSH, heading * (1.0 / SWAY_LENGTH));
        chunk.pass(
            #[inline(always)]
            |motion| {
                // Trading the last step's flow for the next one's takes a particle round a bend with
                // no lag. A lag would throw it wide, and leave a shadow.
                let (half_x, half_y) = (motion.vx * 0.5, motion.vy * 0.5);
                let last = self.flow(motion.x - half_x, motion.y - half_y);
                let next = self.flow(motion.x + half_x, motion.y + half_y);
                let pace = pace(Floats::load(sizes, motion.block));
                motion
                    .push((next.0 / friction - last.0) * pace, (next.1 / friction - last.1) * pace);

                let own_phase = Floats::noise(motion.first, 1).0 * 0.3;
                let along = motion.x * wavenumber.x + motion.y * wavenumber.y;
                let swing = (along + own_phase + self.phase).wave() * sway;
                motion.push(swing * -heading.y, swing * heading.x);
            },
        );
    }

    /// Sets a chunk of new particles going at their pace.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub(super) fn launch(&self, chunk: &mut Chunk, sizes: &[Lanes]) {
        chunk.pass(
            #[inline(always)]
            |motion| {
                let (flow, pace) =
                    (self.flow(motion.x, motion.y), pace(Floats::load(sizes, motion.block)));
                (motion.vx, motion.vy) = (flow.0 * pace, flow.1 * pace);
            },
        );
    }

    /// The velocity of the air at a place.
    ///
    /// The stream function is a weighted mean of the open wind's and each obstacle's own. An obstacle's
    /// weight is the one that gives ideal flow around a cylinder, and has no bound at its edge.
    #[inline(always)]
    fn flow(&self, x: Floats, y: Floats) -> (Floats, Floats) {
        let (wind, zero) = (self.velocity, Floats::splat(0.0));
        // The mean's numerator and denominator, each with its gradient.
        let (mut sum, mut sum_x, mut sum_y) =
            (y * wind.x - x * wind.y, Floats::splat(-wind.y), Floats::splat(wind.x));
        let (mut total, mut total_x, mut total_y) = (Floats::splat(1.0), zero, zero);
        let mut nth = 0;
        while nth < self.obstacles.len() {
            let Parting { stream, reach } = self.partings[nth];
            let away = self.obstacles[nth].away_from_edge(x, y);
            let gap = (away.distance - CLEARANCE).at_least(0.5);
            let spread = 1.0 / (gap * (gap + 2.0 * reach));
            let weight = spread * (reach * reach);
            let slope = weight * spread * (gap + reach) * -2.0;
            let (slope_x, slope_y) = (slope * away.x, slope * away.y);
            (sum, sum_x, sum_y) =
                (sum + weight * stream, sum_x + slope_x * stream, sum_y + slope_y * stream);
            (total, total_x, total_y) = (total + weight, total_x + slope_x, total_y + slope_y);
            nth += 1;
        }
        let share = 1.0 / total;
        let stream = sum * share;
        ((sum_y - stream * total_y) * share, (stream * total_x - sum_x) * share)
    }
}

/// The share of the wind's speed that particles of `size` take.
#[inline(always)]
pub fn pace(size: Floats) -> Floats {
    const SMALLEST: f32 = *SIZE_RANGE.start();
    const LARGEST: f32 = *SIZE_RANGE.end();
    ((size - SMALLEST).at_least(0.0) * (1.0 / (LARGEST - SMALLEST))).sqrt() + SLOWEST_PACE
}

/// `bounds`, joined with each obstacle that is near it, and with each that is near those.
fn group_around(mut bounds: Rect, obstacles: &[Obstacle]) -> Rect {
    loop {
        let near = obstacles.iter().map(Obstacle::bounds);
        let near = near.filter(|other| other.overlaps(bounds.grown(NARROWEST_GAP)));
        let group = near.fold(bounds, Rect::joined);
        if group == bounds || !group.size().is_finite() {
            return group;
        }
        bounds = group;
    }
}
