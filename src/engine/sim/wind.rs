//! Wind: a steady flow, which parts around obstacles and repulsors, and closes behind them.

use super::body::BAND_REACH;
use super::chunk::{CHUNK, Chunk, Column};
use super::lanes::{Floats, LANES, Lanes};
use super::{Body, BodyKind, MAX_BODIES, MAX_OBSTACLES, Obstacle, Rect, SIZE_RANGE, Vec2};

/// Along either axis, in px per second.
pub const FASTEST_WIND: f32 = 300.0;
/// The smallest particle's share of the wind's speed. An average one moves at the full speed.
const SLOWEST_SHARE: f32 = 0.6;
/// The size of a particle that moves at exactly the wind's speed.
pub static EVEN_SIZES: Column = [[0.992; LANES]; CHUNK / LANES];
/// The speed of swaying across the wind, as a share of the wind's speed.
const SWAY: f32 = 0.22;
/// In px/step.
const FASTEST_SWAY: f32 = 0.3;
/// The force that keeps up a sway of 1 px/step against the usual friction.
const SWAY_PUSH: f32 = 0.031;
const SWAY_STEPS: u64 = 260;
/// The wavelength along the wind, in px. It makes neighbours sway together.
const SWAY_LENGTH: f32 = 900.0;
/// The share of their drift that particles keep. All of it would blur the wind's direction.
const DRIFT_SHARE: f32 = 0.35;
/// How far the flow stays from an obstacle, in px.
const CLEARANCE: f32 = 8.0;
/// Obstacles closer than this, in px, count as one, or the wind would shoot through the gap.
const NARROWEST_GAP: f32 = 48.0;

/// The wind during one step. It is the curl of a stream function that is constant along each
/// obstacle's edge. Such a flow has no divergence, so particles neither pile up nor leave a shadow.
pub struct Wind {
    /// Far from any obstacle, in px/step.
    velocity: Vec2,
    heading: Vec2,
    /// The sway's phase, in `0..1`.
    phase: f32,
    field: Vec2,
    /// One for each obstacle and repulsor. Only the first `count` are in use.
    deflections: [Deflection; MAX_OBSTACLES + MAX_BODIES],
    count: usize,
}

/// How one obstacle, or the group of close obstacles that it is in, bends the wind.
#[derive(Clone, Copy, Default)]
struct Deflection {
    obstacle: Obstacle,
    /// The stream function along the edge: the open wind's value at the group's centre.
    stream: f32,
    /// Half the width across the wind, in px. The wind begins to turn at about this distance.
    reach: f32,
}

impl Wind {
    /// Returns `None` in calm air.
    pub fn new(
        velocity: Vec2,
        steps: u64,
        field: Vec2,
        obstacles: &[Obstacle],
        bodies: &[Body],
    ) -> Option<Self> {
        if velocity.length() < 1e-4 {
            return None;
        }
        let heading = velocity * (1.0 / velocity.length());
        let boxes = obstacles
            .iter()
            .map(|&obstacle| (obstacle, group_around(obstacle.bounds(), obstacles)));
        let bubbles = bodies.iter().filter(|body| body.kind == BodyKind::Repulsor).map(|body| {
            let radius = BAND_REACH * body.radius();
            let bounds = Rect { min: body.at, max: body.at }.grown(radius);
            (Obstacle::new(bounds, radius), bounds)
        });
        let mut deflections = [Deflection::default(); MAX_OBSTACLES + MAX_BODIES];
        let mut count = 0;
        for (deflection, (obstacle, group)) in deflections.iter_mut().zip(boxes.chain(bubbles)) {
            let (centre, size) = (group.centre(), group.size());
            *deflection = Deflection {
                obstacle,
                stream: velocity.x * centre.y - velocity.y * centre.x,
                reach: (size.y * heading.x.abs() + size.x * heading.y.abs()) / 2.0 + CLEARANCE,
            };
            count += 1;
        }
        let phase = (steps % SWAY_STEPS) as f32 / SWAY_STEPS as f32;
        Some(Self { velocity, heading, phase, field, deflections, count })
    }

    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    pub fn phase(&self) -> f32 {
        self.phase
    }

    /// Pushes so that `friction` slows each particle to the flow, and not to a standstill.
    #[inline(never)]
    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    pub(super) fn blow(&self, chunk: &mut Chunk, sizes: &[Lanes], friction: f32) {
        let (speed, heading) = (self.velocity.length(), self.heading);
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

    /// Weakens drift and removes its upwind part, which would gather particles behind an obstacle.
    #[inline(always)]
    pub(super) fn tame_drift(&self, (x, y): (Floats, Floats)) -> (Floats, Floats) {
        let upwind = (x * self.heading.x + y * self.heading.y).at_most(0.0);
        ((x - upwind * self.heading.x) * DRIFT_SHARE, (y - upwind * self.heading.y) * DRIFT_SHARE)
    }

    /// Gives new particles the wind's velocity, so that they do not start from rest.
    #[cfg_attr(simd, target_feature(enable = "simd128"))]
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

    /// Returns the air's velocity. The stream function is a weighted mean of the open wind's and
    /// each obstacle's, whose weight gives ideal flow around a cylinder and has no bound at its
    /// edge.
    #[inline(always)]
    fn flow(&self, x: Floats, y: Floats) -> (Floats, Floats) {
        let wind = self.velocity;
        if self.count == 0 {
            return (Floats::splat(wind.x), Floats::splat(wind.y));
        }
        let (mut weights, mut streams) = (Sloped::zero(), Sloped::zero());
        let mut index = 0;
        while index < self.count {
            let Deflection { obstacle, stream, reach } = self.deflections[index];
            let away = obstacle.away_from_edge(x, y);
            let gap = (away.distance - CLEARANCE).at_least(0.5);
            let spread = 1.0 / (gap * (gap + 2.0 * reach));
            let value = spread * (reach * reach);
            let slope = value * spread * (gap + reach) * -2.0;
            let weight = Sloped { value, x: slope * away.x, y: slope * away.y };
            (weights, streams) = (weights.plus(weight, 1.0), streams.plus(weight, stream));
            index += 1;
        }
        let fade = self.fade_at_edges(x, y);
        let (weights, streams) = (weights.times(fade), streams.times(fade));
        // The open wind has a weight of 1.
        let share = 1.0 / (weights.value + 1.0);
        let stream = (streams.value + y * wind.x - x * wind.y) * share;
        (
            (streams.y + wind.x - stream * weights.y) * share,
            (stream * weights.x - streams.x + wind.y) * share,
        )
    }

    /// A factor on the bending, from 1 in the middle to 0 at the edges, so that opposite edges
    /// match. Otherwise particles would stray inward at each wrap, and the sides would empty.
    #[inline(always)]
    fn fade_at_edges(&self, x: Floats, y: Floats) -> Sloped {
        // These run from -1 to 1 across the field.
        let (u, v) = (x * (2.0 / self.field.x) - 1.0, y * (2.0 / self.field.y) - 1.0);
        let across = (1.0 - u.squared().squared()).at_least(0.0);
        let down = (1.0 - v.squared().squared()).at_least(0.0);
        let bump = Sloped {
            value: across * down,
            x: u.squared() * u * (-8.0 / self.field.x) * down,
            y: v.squared() * v * (-8.0 / self.field.y) * across,
        };
        // Squared, its slope is zero at the edges too.
        bump.times(bump)
    }
}

/// The value of a function at a place, with its derivatives along x and y.
#[derive(Clone, Copy)]
struct Sloped {
    value: Floats,
    x: Floats,
    y: Floats,
}

impl Sloped {
    #[inline(always)]
    fn zero() -> Self {
        let zero = Floats::splat(0.0);
        Self { value: zero, x: zero, y: zero }
    }

    #[inline(always)]
    fn plus(self, other: Self, factor: f32) -> Self {
        Self {
            value: self.value + other.value * factor,
            x: self.x + other.x * factor,
            y: self.y + other.y * factor,
        }
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        Self {
            value: self.value * other.value,
            x: self.x * other.value + self.value * other.x,
            y: self.y * other.value + self.value * other.y,
        }
    }
}

/// Larger particles move faster.
#[inline(always)]
pub fn wind_speed_share(size: Floats) -> Floats {
    const SMALLEST: f32 = *SIZE_RANGE.start();
    const LARGEST: f32 = *SIZE_RANGE.end();
    ((size - SMALLEST).at_least(0.0) * (1.0 / (LARGEST - SMALLEST))).sqrt() + SLOWEST_SHARE
}

/// Grows `bounds` to cover every obstacle that is near it, directly or through others.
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
