//! [`Obstacle`]s, and how particles are kept out of them.

use fastrand::Rng;

use super::chunk::{Chunk, FlaggedBlocks};
use super::lanes::Floats;
use super::{Rect, Vec2};

/// Each one adds work for every particle in every step.
pub const MAX_OBSTACLES: usize = 16;
/// The range of distances that particles keep, in px. With one for all, they would line up.
pub(super) const STANDOFF: (f32, f32) = (5.0, 55.0);
/// The wind already parts around obstacles, and a wide gap would leave an empty wake.
pub(super) const STANDOFF_IN_WIND: (f32, f32) = (2.0, 8.0);
/// The share of the gap to its standoff that a particle may close in one step.
const CLOSING: f32 = 0.15;
/// The speed at which a particle that is too near backs away, in px/step.
const RETREAT: f32 = 0.25;
/// The most lost approach speed that is turned along the edge, in px/step. Like water round a
/// stone, particles speed up there and so do not pile up.
const MOST_TURNED: f32 = 0.12;
/// The factor on the speed that is turned along the edge.
const TURN_GAIN: f32 = 2.0;
const TRIES_FOR_A_FREE_PLACE: usize = 12;

/// A rounded box that particles flow around: every point within `radius` of an inner rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Obstacle {
    centre: Vec2,
    /// Half the size of the inner rectangle.
    core: Vec2,
    radius: f32,
}

pub(super) struct EdgeDistance {
    /// In px, and negative inside.
    pub distance: Floats,
    /// With `y`, the unit vector that points away from the obstacle.
    pub x: Floats,
    pub y: Floats,
}

impl Obstacle {
    pub fn new(rect: Rect, radius: f32) -> Self {
        // One extra pixel all round also gives a square corner an outward direction.
        let half = rect.size() * 0.5;
        let radius = radius.min(half.x).min(half.y).max(0.0);
        Self {
            centre: rect.min + half,
            core: half - Vec2::new(radius, radius),
            radius: radius + 1.0,
        }
    }

    pub fn bounds(&self) -> Rect {
        Rect { min: self.centre - self.core, max: self.centre + self.core }.grown(self.radius)
    }

    pub fn contains(&self, at: Vec2) -> bool {
        let arm = at - self.centre;
        let beyond = |arm: f32, core: f32| (arm.abs() - core).max(0.0);
        Vec2::new(beyond(arm.x, self.core.x), beyond(arm.y, self.core.y)).length() < self.radius
    }

    /// Turns aside the particles that are heading into the obstacle. Call it after every other
    /// force.
    #[inline(never)]
    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    pub(super) fn deflect(self, chunk: &mut Chunk, (nearest, farthest): (f32, f32)) {
        let middle = (nearest + farthest) / 2.0;
        chunk.pass(
            #[inline(always)]
            |particles| {
                let EdgeDistance { distance, x: out_x, y: out_y } =
                    self.away_from_edge(particles.x, particles.y);
                let standoff = Floats::noise(particles.first, 0).1 * (farthest - middle) + middle;
                let least_outward = ((standoff - distance) * CLOSING).at_most(RETREAT);
                let lacking =
                    (least_outward - particles.vx * out_x - particles.vy * out_y).at_least(0.0);
                let turned = lacking.at_most(MOST_TURNED) * TURN_GAIN;
                let along = (particles.vy * out_x - particles.vx * out_y)
                    .below(0.0)
                    .select(0.0 - turned, turned);
                particles.push(out_x * lacking - out_y * along, out_y * lacking + out_x * along);
            },
        );
    }

    #[inline(never)]
    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    fn flag_inside(self, chunk: &mut Chunk, inside: &mut FlaggedBlocks) {
        chunk.pass(
            #[inline(always)]
            |particles| {
                let (x, y) = self.offset(particles.x, particles.y);
                inside.flag_if(
                    (x.squared() + y.squared()).below(self.radius * self.radius),
                    particles.block,
                );
            },
        );
    }

    #[inline(always)]
    pub(super) fn away_from_edge(&self, x: Floats, y: Floats) -> EdgeDistance {
        let (x, y) = self.offset(x, y);
        let length = (x.squared() + y.squared()).sqrt();
        let inverse_distance = 1.0 / (length + 1e-6);
        EdgeDistance {
            distance: length - self.radius,
            x: x * inverse_distance,
            y: y * inverse_distance,
        }
    }

    /// Returns the vector to each position from the nearest point of the inner rectangle.
    #[inline(always)]
    fn offset(&self, x: Floats, y: Floats) -> (Floats, Floats) {
        (beyond(x - self.centre.x, self.core.x), beyond(y - self.centre.y, self.core.y))
    }
}

/// Returns how far `arm` lies outside `-core..=core`, with its sign.
#[inline(always)]
fn beyond(arm: Floats, core: f32) -> Floats {
    (arm - core).at_least(0.0) - (0.0 - arm - core).at_least(0.0)
}

/// Moves each particle inside an obstacle to a random free place, if one is found, and calls
/// `moved(index, from, to)`. Pushing them to the edge would pile them up ahead of a moving one.
pub(super) fn evict(
    obstacles: &[Obstacle],
    chunk: &mut Chunk,
    field: Vec2,
    rng: &mut Rng,
    mut moved: impl FnMut(usize, Vec2, Vec2),
) {
    for obstacle in obstacles {
        let mut inside = FlaggedBlocks::NONE;
        obstacle.flag_inside(chunk, &mut inside);
        chunk.revisit(&mut inside, |index, at, _| {
            if obstacle.contains(*at) {
                let mut places = (0..TRIES_FOR_A_FREE_PLACE)
                    .map(|_| Vec2::new(rng.f32(), rng.f32()).times(field));
                let from = *at;
                *at = places
                    .find(|&place| !obstacles.iter().any(|other| other.contains(place)))
                    .unwrap_or(*at);
                moved(index, from, *at);
            }
        });
    }
}
