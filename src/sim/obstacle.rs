//! Rounded boxes that the field flows around.

use fastrand::Rng;

use super::chunk::{Chunk, FlaggedBlocks};
use super::lanes::Floats;
use super::{Rect, Vec2};

/// Each costs every particle a little of every step.
pub const MAX_OBSTACLES: usize = 16;
/// Each particle keeps its own distance, between these. At one for all they would line the edge.
pub(super) const STANDOFF: (f32, f32) = (5.0, 55.0);
/// The same in a wind, which parts by itself. A wide berth would leave a shadow behind the box.
pub(super) const STANDOFF_IN_WIND: (f32, f32) = (2.0, 8.0);
/// In a step a particle may close this share of what is left to that, and so never crosses it.
const CLOSING: f32 = 0.15;
/// The speed at which one that is too near backs away.
const RETREAT: f32 = 0.25;
/// What it loses toward a box, up to this much, it gains along it with this gain: as water runs
/// faster round a stone, and so does not bank up.
const MOST_TURNED: f32 = 0.12;
const TURN_GAIN: f32 = 2.0;
const TRIES_FOR_A_FREE_PLACE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Obstacle {
    centre: Vec2,
    /// Half the size of the box that the corners' centres make.
    core: Vec2,
    radius: f32,
}

/// How far particles are from an obstacle's edge, and the unit vector that leads away from it.
pub(super) struct EdgeDistance {
    pub distance: Floats,
    pub x: Floats,
    pub y: Floats,
}

impl Obstacle {
    pub fn new(rect: Rect, radius: f32) -> Self {
        // A pixel larger all round, which also gives the sharpest corner a direction.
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

    /// Turns aside what is heading into it. It must come after every other force.
    #[inline(never)]
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub(super) fn deflect(self, chunk: &mut Chunk, (nearest, farthest): (f32, f32)) {
        let middle = (nearest + farthest) / 2.0;
        chunk.pass(
            #[inline(always)]
            |motion| {
                let EdgeDistance { distance, x: out_x, y: out_y } =
                    self.away_from_edge(motion.x, motion.y);
                let standoff = Floats::noise(motion.first, 0).1 * (farthest - middle) + middle;
                let least_outward = ((standoff - distance) * CLOSING).at_most(RETREAT);
                let lacking = (least_outward - motion.vx * out_x - motion.vy * out_y).at_least(0.0);
                let turned = lacking.at_most(MOST_TURNED) * TURN_GAIN;
                let along =
                    (motion.vy * out_x - motion.vx * out_y).below(0.0).select(0.0 - turned, turned);
                motion.push(out_x * lacking - out_y * along, out_y * lacking + out_x * along);
            },
        );
    }

    #[inline(never)]
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    fn note_inside(self, chunk: &mut Chunk, inside: &mut FlaggedBlocks) {
        chunk.pass(
            #[inline(always)]
            |motion| {
                let (x, y) = self.offset(motion.x, motion.y);
                inside.note_if(
                    (x.squared() + y.squared()).below(self.radius * self.radius),
                    motion.block,
                );
            },
        );
    }

    #[inline(always)]
    pub(super) fn away_from_edge(&self, x: Floats, y: Floats) -> EdgeDistance {
        let (x, y) = self.offset(x, y);
        let length = (x.squared() + y.squared()).sqrt();
        let nearness = 1.0 / (length + 1e-6);
        EdgeDistance { distance: length - self.radius, x: x * nearness, y: y * nearness }
    }

    /// The way to a place from the nearest point of the core.
    #[inline(always)]
    fn offset(&self, x: Floats, y: Floats) -> (Floats, Floats) {
        (beyond(x - self.centre.x, self.core.x), beyond(y - self.centre.y, self.core.y))
    }
}

#[inline(always)]
fn beyond(arm: Floats, core: f32) -> Floats {
    (arm - core).at_least(0.0) - (0.0 - arm - core).at_least(0.0)
}

/// Moves what is inside a box to some free place. A box that has moved would otherwise plough a
/// bank ahead of it. `moved` gets the index of each, and its old and new place.
pub(super) fn evict(
    obstacles: &[Obstacle],
    chunk: &mut Chunk,
    field: Vec2,
    rng: &mut Rng,
    mut moved: impl FnMut(usize, Vec2, Vec2),
) {
    for obstacle in obstacles {
        let mut inside = FlaggedBlocks::NONE;
        obstacle.note_inside(chunk, &mut inside);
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
