//! The starting positions and velocities of a new field's particles.
//!
//! A dense field needs visible structure in its first frame, which under reduced motion is its only
//! frame. Taking real steps to get there would block the page for seconds, so it is approximated.

use fastrand::Rng;

use super::chunk::{CHUNK, Chunk, ParticleBlock};
use super::currents::Currents;
use super::lanes::Floats;
use super::{Particles, Vec2};

/// The strength of the slow clockwise rotation that a classic (not dense) field starts with. A
/// particle at the middle of an edge moves at half this many CSS pixels per step.
const TURN: f32 = 1.6;

/// The starting layout of a field. A particle's position depends only on these values, the field's
/// size and the particle's index, so a field can be filled in several parts.
#[derive(Clone, Copy, Default)]
pub struct Opening {
    /// The random seed that chooses the layout. The same seed always gives the same one.
    pub seed: i64,
    /// How strongly the starting particles are gathered into filaments, from 0 (spread evenly) to 1
    /// (as in a field of 40,000 or more).
    pub denseness: f32,
    /// The position of the heaviest black hole, if there is one, as a fraction of the field's size.
    /// A dense field starts as a spiral around it.
    pub hole: Option<Vec2>,
}

impl Opening {
    /// Adds particles at their starting positions until there are `count`.
    pub fn fill(self, particles: &mut Particles, count: usize, field: Vec2, rng: &mut Rng) {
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

    /// Writes the starting position and velocity of every particle of `chunk`, a batch of
    /// consecutive particles.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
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

/// How many long jumps along the currents (the slow eddies of a dense field) it takes to fold a new
/// field into filaments.
const LEAPS: usize = 5;

/// Moves a few particles one long jump along the currents (the slow eddies of a dense field). It
/// stands in for many real steps, so that a new field starts with filaments.
#[inline(always)]
fn leap(particles: &mut ParticleBlock, currents: &Currents, field: Vec2) {
    /// Sets how far a starting particle jumps: the force of the eddies at its position, times this,
    /// is the jump in CSS pixels.
    const REACH: f32 = 2_200.0;
    let (across, down) = currents.at(particles.x, particles.y);
    (particles.x, particles.y) = (
        wrapped(particles.x + across * REACH, field.x),
        wrapped(particles.y + down * REACH, field.y),
    );
    (particles.vx, particles.vy) = (across * 40.0, down * 40.0);
}

/// Twists a few starting particles around the black hole at `hole` and moves them inward. The
/// nearest particles turn the most, which makes a spiral.
#[inline(always)]
fn spiral_around(particles: &mut ParticleBlock, hole: Vec2, field: Vec2) {
    /// How many full turns a particle at the black hole is rotated by.
    const MOST_TURNS: f32 = 1.43;
    /// The orbital speed of a particle at the black hole, in CSS pixels per step.
    const MOST_SPEED: f32 = 4.0;
    /// Sets how wide the starting spiral around a black hole is. It is the distance at which the
    /// orbital speed has halved, as a share of the side of a square with the field's area.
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

/// Wraps coordinates into the range from 0 to `extent`.
#[inline(always)]
fn wrapped(at: Floats, extent: f32) -> Floats {
    (at - (at * (1.0 / extent)).floor() * extent).at_least(0.0).at_most(extent)
}
