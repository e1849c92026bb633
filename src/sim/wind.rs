//! Wind: a steady flow, which parts around obstacles and closes behind them.
//!
//! The flow is the curl of a stream function that is constant along each obstacle's edge. Such a flow
//! has no divergence, so particles that follow it neither pile up nor leave a shadow.

use super::chunk::Chunk;
use super::lanes::{Floats, Lanes};
use super::{MAX_OBSTACLES, Obstacle, Rect, SIZE_RANGE, Vec2};

/// The fastest wind along either axis, in pixels per second.
pub const FASTEST_WIND: f32 = 300.0;
/// The share of the wind's speed at which the smallest particle moves. An average one moves at
/// the wind's full speed.
const SLOWEST_SHARE: f32 = 0.6;
/// How fast particles sway across the wind, as a share of the wind's speed.
const SWAY: f32 = 0.22;
/// The limit on the speed of the sway, in pixels per step.
const FASTEST_SWAY: f32 = 0.3;
/// The push per step that keeps up a sway of one pixel per step against the usual friction.
const SWAY_PUSH: f32 = 0.031;
/// How long one sway to and fro takes, in steps.
const SWAY_STEPS: u64 = 260;
/// The wavelength of the sway along the wind, in pixels. It makes neighbours sway together.
const SWAY_LENGTH: f32 = 900.0;
/// How far the flow stays from an obstacle, in pixels.
const CLEARANCE: f32 = 8.0;
/// The wind treats obstacles that are closer together than this many pixels as one obstacle,
/// because it would shoot through the gap between them.
const NARROWEST_GAP: f32 = 48.0;

/// The wind during one simulation step, with what it needs to flow around the obstacles.
pub struct Wind<'a> {
    /// The velocity far from any obstacle, in pixels per step.
    velocity: Vec2,
    /// How far the sway is through its cycle, from 0 to 1.
    phase: f32,
    obstacles: &'a [Obstacle],
    /// One entry for each obstacle, in the same order.
    deflections: [Deflection; MAX_OBSTACLES],
}

/// How one obstacle, or the group of close obstacles that it is in, bends the wind.
#[derive(Clone, Copy, Default)]
struct Deflection {
    /// The value of the stream function along the obstacle's edge. It is the value that the
    /// undisturbed wind has at the obstacle's centre.
    stream: f32,
    /// Half the obstacle's width across the wind, in pixels. The wind begins to turn at about
    /// this distance.
    reach: f32,
}

impl<'a> Wind<'a> {
    /// Prepares a wind of `velocity` pixels per step, at the time `steps`. Returns `None` in calm air.
    pub fn new(velocity: Vec2, steps: u64, obstacles: &'a [Obstacle]) -> Option<Self> {
        if velocity.length() < 1e-4 {
            return None;
        }
        let obstacles = &obstacles[..obstacles.len().min(MAX_OBSTACLES)];
        let heading = velocity * (1.0 / velocity.length());
        let mut deflections = [Deflection::default(); MAX_OBSTACLES];
        for (deflection, obstacle) in deflections.iter_mut().zip(obstacles) {
            let group = group_around(obstacle.bounds(), obstacles);
            let (centre, size) = (group.centre(), group.size());
            *deflection = Deflection {
                stream: velocity.x * centre.y - velocity.y * centre.x,
                reach: (size.y * heading.x.abs() + size.x * heading.y.abs()) / 2.0 + CLEARANCE,
            };
        }
        let phase = (steps % SWAY_STEPS) as f32 / SWAY_STEPS as f32;
        Some(Self { velocity, phase, obstacles, deflections })
    }

    /// The velocity far from any obstacle, in pixels per step.
    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// How far the sway is through its cycle, from 0 to 1.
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
            |particles| {
                // Replacing the last step's flow with the next step's takes a particle round a bend
                // with no lag. A lag would throw it wide, and leave a gap behind the obstacle.
                let (half_x, half_y) = (particles.vx * 0.5, particles.vy * 0.5);
                let last = self.flow(particles.x - half_x, particles.y - half_y);
                let next = self.flow(particles.x + half_x, particles.y + half_y);
                let speed_share = wind_speed_share(Floats::load(sizes, particles.block));
                particles.push(
                    (next.0 / friction - last.0) * speed_share,
                    (next.1 / friction - last.1) * speed_share,
                );

                let own_phase = Floats::noise(particles.first, 1).0 * 0.3;
                let along = particles.x * wavenumber.x + particles.y * wavenumber.y;
                let swing = (along + own_phase + self.phase).wave() * sway;
                particles.push(swing * -heading.y, swing * heading.x);
            },
        );
    }

    /// Gives a chunk of new particles the velocity of the wind, so that they do not start from rest.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub(super) fn launch(&self, chunk: &mut Chunk, sizes: &[Lanes]) {
        chunk.pass(
            #[inline(always)]
            |particles| {
                let (flow, speed_share) = (
                    self.flow(particles.x, particles.y),
                    wind_speed_share(Floats::load(sizes, particles.block)),
                );
                (particles.vx, particles.vy) = (flow.0 * speed_share, flow.1 * speed_share);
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
        let mut index = 0;
        while index < self.obstacles.len() {
            let Deflection { stream, reach } = self.deflections[index];
            let away = self.obstacles[index].away_from_edge(x, y);
            let gap = (away.distance - CLEARANCE).at_least(0.5);
            let spread = 1.0 / (gap * (gap + 2.0 * reach));
            let weight = spread * (reach * reach);
            let slope = weight * spread * (gap + reach) * -2.0;
            let (slope_x, slope_y) = (slope * away.x, slope * away.y);
            (sum, sum_x, sum_y) =
                (sum + weight * stream, sum_x + slope_x * stream, sum_y + slope_y * stream);
            (total, total_x, total_y) = (total + weight, total_x + slope_x, total_y + slope_y);
            index += 1;
        }
        let share = 1.0 / total;
        let stream = sum * share;
        ((sum_y - stream * total_y) * share, (stream * total_x - sum_x) * share)
    }
}

/// The share of the wind's speed that particles of `size` take.
#[inline(always)]
pub fn wind_speed_share(size: Floats) -> Floats {
    const SMALLEST: f32 = *SIZE_RANGE.start();
    const LARGEST: f32 = *SIZE_RANGE.end();
    ((size - SMALLEST).at_least(0.0) * (1.0 / (LARGEST - SMALLEST))).sqrt() + SLOWEST_SHARE
}

/// Grows `bounds` to cover every obstacle that is near it, directly or through other obstacles.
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
