//! Where a fresh field's particles are.
//!
//! A dense one has structure in its first frame, which under reduced motion is its only one. Taking
//! real steps to get there would hold the page for seconds.

use fastrand::Rng;

use super::chunk::{CHUNK, Chunk, ParticleBlock};
use super::currents::Currents;
use super::lanes::Floats;
use super::{Particles, Vec2};

/// The field opens with a slow turn.
const TURN: f32 = 1.6;

/// A particle's place depends on its index alone, so a field can be filled in parts.
#[derive(Clone, Copy, Default)]
pub struct Opening {
    pub seed: i64,
    pub denseness: f32,
    /// The heaviest black hole, as a fraction of the field.
    pub hole: Option<Vec2>,
}

impl Opening {
    /// Adds particles, up to `count`.
    pub fn fill(self, particles: &mut Particles, count: usize, field: Vec2, rng: &mut Rng) {
        // In a chunk that is partly filled, those that are there start over.
        let filled = particles.count() / CHUNK;
        let Particles { x, y, vx, vy, .. } = particles;
        for mut chunk in Chunk::each([x, y, vx, vy], count).skip(filled) {
            self.place(&mut chunk, field);
        }
        // The colours lie in loose bands.
        particles.admit(count, rng, |at, rng| {
            let fraction = at.over(field);
            (0.5 * fraction.x + 0.15 * fraction.y + 0.35 * rng.f32() - 0.5) * 1.3 + 0.5
        });
    }

    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    fn place(self, chunk: &mut Chunk, field: Vec2) {
        let salt = Rng::with_seed(self.seed as u64).u32(..);
        chunk.pass(
            #[inline(always)]
            |motion| {
                let (across, down) = Floats::noise(motion.first, salt);
                (motion.x, motion.y) =
                    ((across + 1.0) * (field.x / 2.0), (down + 1.0) * (field.y / 2.0));
                (motion.vx, motion.vy) = (down * (-TURN / 2.0), across * (TURN / 2.0));
            },
        );
        if self.denseness > 0.0 {
            let currents = Currents::new(field, self.denseness, 0, self.seed);
            for _ in 0..LEAPS {
                chunk.pass(
                    #[inline(always)]
                    |motion| leap(motion, &currents, field),
                );
            }
            if let Some(hole) = self.hole {
                chunk.pass(
                    #[inline(always)]
                    |motion| wind(motion, hole.times(field), field),
                );
            }
        }
    }
}

/// So many long leaps along the currents fold a field into filaments.
const LEAPS: usize = 5;

#[inline(always)]
fn leap(motion: &mut ParticleBlock, currents: &Currents, field: Vec2) {
    const REACH: f32 = 2_200.0;
    let (across, down) = currents.at(motion.x, motion.y);
    (motion.x, motion.y) =
        (wrapped(motion.x + across * REACH, field.x), wrapped(motion.y + down * REACH, field.y));
    (motion.vx, motion.vy) = (across * 40.0, down * 40.0);
}

/// Draws the field in toward a hole, and turns it most where it is nearest.
#[inline(always)]
fn wind(motion: &mut ParticleBlock, hole: Vec2, field: Vec2) {
    const MOST_TURNS: f32 = 1.43;
    const MOST_SPEED: f32 = 4.0;
    /// In the sides of a square with the field's area.
    const REACH: f32 = 0.42;
    let to = motion.bearing(hole);
    let nearness =
        1.0 / (1.0 + to.distance.squared() * (1.0 / (REACH * REACH * field.x * field.y)));
    let turns = nearness.squared() * MOST_TURNS;
    // Outward from the hole, once turned.
    let (cos, sin) = ((turns + 0.25).wave(), turns.wave());
    let (x, y) = (to.x * cos - to.y * sin, to.x * sin + to.y * cos);
    let length = (cos.squared() + sin.squared()).sqrt();
    let (distance, speed) = (to.distance * (1.0 - nearness * 0.55) / length, nearness * MOST_SPEED);
    (motion.x, motion.y) =
        (wrapped(hole.x + x * distance, field.x), wrapped(hole.y + y * distance, field.y));
    (motion.vx, motion.vy) = ((0.0 - y) * speed, x * speed);
}

#[inline(always)]
fn wrapped(at: Floats, extent: f32) -> Floats {
    (at - (at * (1.0 / extent)).floor() * extent).at_least(0.0).at_most(extent)
}
