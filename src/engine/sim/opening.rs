//! The starting positions and velocities of a new field's particles.

use fastrand::Rng;

use super::chunk::{CHUNK, Chunk, ParticleBlock};
use super::currents::Currents;
use super::lanes::Floats;
use super::marble::{ink_hue, opening_place};
use super::{Particles, Vec2};

/// The slow clockwise rotation of a classic field: twice the speed at mid-edge, in px/step.
const TURN: f32 = 1.6;

/// A field's starting layout. A particle's position depends only on this, the field's size and its
/// index, so a field can be filled in parts.
///
/// A dense field needs structure in its first frame, which under reduced motion is its only one.
/// Real steps would block the page for seconds, so they are approximated.
#[derive(Clone, Copy, Default)]
pub struct Opening {
    pub seed: i64,
    pub denseness: f32,
    /// The heaviest black hole, as a fraction of the field. A dense field starts as a spiral there.
    pub hole: Option<Vec2>,
    /// Whether the particles start as the ink of a [marble](super::marble).
    pub is_marbled: bool,
}

impl Opening {
    pub fn fill(self, particles: &mut Particles, count: usize, field: Vec2, rng: &mut Rng) {
        if self.is_marbled {
            for index in particles.count()..count {
                particles.push(
                    opening_place(index, field, self.seed),
                    Vec2::ZERO,
                    ink_hue(index),
                    rng,
                );
            }
            return;
        }
        // Whole chunks are placed, so the particles of a partly filled chunk are placed again.
        let filled = particles.count() / CHUNK;
        let Particles { x, y, vx, vy, .. } = particles;
        for mut chunk in Chunk::each([x, y, vx, vy], count).skip(filled) {
            self.place(&mut chunk, field);
        }
        // The hue depends partly on the position, so that the colours lie in loose bands.
        particles.init_up_to(count, rng, |at, rng| {
            let fraction = at.over(field);
            (0.5 * fraction.x + 0.15 * fraction.y + 0.35 * rng.f32() - 0.5) * 1.3 + 0.5
        });
    }

    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    fn place(self, chunk: &mut Chunk, field: Vec2) {
        let salt = Rng::with_seed(self.seed as u64).u32(..);
        chunk.pass(
            #[inline(always)]
            |particles| {
                let (across, down) = Floats::noise(particles.first, salt);
                (particles.x, particles.y) =
                    ((across + 1.0) * (field.x / 2.0), (down + 1.0) * (field.y / 2.0));
                (particles.vx, particles.vy) = (down * (-TURN / 2.0), across * (TURN / 2.0));
            },
        );
        if self.denseness > 0.0 {
            let currents = Currents::new(field, self.denseness, 0, self.seed);
            for _ in 0..LEAPS {
                chunk.pass(
                    #[inline(always)]
                    |particles| leap(particles, &currents, field),
                );
            }
            if let Some(hole) = self.hole {
                chunk.pass(
                    #[inline(always)]
                    |particles| spiral_around(particles, hole.times(field), field),
                );
            }
        }
    }
}

/// How many leaps it takes to fold a new field into filaments.
const LEAPS: usize = 5;

/// One long jump along the currents, which stands in for many real steps.
#[inline(always)]
fn leap(particles: &mut ParticleBlock, currents: &Currents, field: Vec2) {
    /// The jump in px for each px/step² of force.
    const REACH: f32 = 2_200.0;
    let (across, down) = currents.at(particles.x, particles.y);
    (particles.x, particles.y) = (
        wrapped(particles.x + across * REACH, field.x),
        wrapped(particles.y + down * REACH, field.y),
    );
    (particles.vx, particles.vy) = (across * 40.0, down * 40.0);
}

/// Twists particles around `hole` and moves them inward. The nearest turn the most.
#[inline(always)]
fn spiral_around(particles: &mut ParticleBlock, hole: Vec2, field: Vec2) {
    const MOST_TURNS: f32 = 1.43;
    /// The orbital speed at the hole, in px/step.
    const MOST_SPEED: f32 = 4.0;
    /// Where the orbital speed has halved, as a share of the square root of the field's area.
    const REACH: f32 = 0.42;
    let to = particles.bearing(hole);
    let nearness =
        1.0 / (1.0 + to.distance.squared() * (1.0 / (REACH * REACH * field.x * field.y)));
    let turns = nearness.squared() * MOST_TURNS;
    // `wave` approximates a negated sine, so `(x, y)` is the rotated direction away from the hole.
    let (cos, sin) = ((turns + 0.25).wave(), turns.wave());
    let (x, y) = (to.x * cos - to.y * sin, to.x * sin + to.y * cos);
    let length = (cos.squared() + sin.squared()).sqrt();
    let (distance, speed) = (to.distance * (1.0 - nearness * 0.55) / length, nearness * MOST_SPEED);
    (particles.x, particles.y) =
        (wrapped(hole.x + x * distance, field.x), wrapped(hole.y + y * distance, field.y));
    (particles.vx, particles.vy) = ((0.0 - y) * speed, x * speed);
}

#[inline(always)]
fn wrapped(at: Floats, extent: f32) -> Floats {
    (at - (at * (1.0 / extent)).floor() * extent).at_least(0.0).at_most(extent)
}
