//! The two tools that change the number of particles: Spawn and Erase.

use std::f32::consts::TAU;

use fastrand::Rng;

use super::lanes::{Floats, LANES, blocks};
use super::step::wrap;
use super::{CLASSIC_LIMIT, Cursor, Particles, Vec2};
use crate::tables::tool::SPAWN_RADIUS;

/// Particles per step from a resting cursor, in a field of up to [`CLASSIC_LIMIT`].
const SPAWN_RATE: f32 = 5.0;
/// The most px of path for each new particle, so that a fast stroke is unbroken.
const SPAWN_SPACING: f32 = 4.0;
/// How near to the cursor's path Erase removes particles in a running field, in px.
pub const ERASE_REMOVAL_RADIUS: f32 = 20.0;

/// The factor on Spawn's rate. It rises with the count, or a stroke would not show in a dense field.
/// A fluid carries new particles along with the cursor, where that many would pile up.
pub fn spawn_scale(count: usize, is_fluid: bool) -> f32 {
    (count as f32 / CLASSIC_LIMIT as f32 * if is_fluid { 0.2 } else { 1.0 }).max(1.0)
}

/// Adds particles along the cursor's path, up to a count of `limit`. Returns how many.
pub fn spawn(
    particles: &mut Particles,
    cursor: &Cursor,
    rate_scale: f32,
    limit: usize,
    field: Vec2,
    rng: &mut Rng,
) -> usize {
    let (from, to) = (cursor.from.inside(field, 0.0), cursor.at.inside(field, 0.0));
    let wanted = (SPAWN_RATE.max(from.distance(to) / SPAWN_SPACING) * rate_scale) as usize;
    let added = wanted.min(limit.saturating_sub(particles.count()));
    // The hue runs up and down the ramp as the count rises, which makes a stroke a gradient.
    let hue = ((particles.count() as f32 / (500.0 * rate_scale)).fract() * 2.0 - 1.0).abs();
    for nth in 0..added {
        let outward = Vec2::from_angle(rng.f32() * TAU);
        let on_path = from.lerp(to, (nth as f32 + rng.f32()) / added as f32);
        let at = wrap(on_path + outward * (SPAWN_RADIUS * rng.f32()), field);
        let velocity = outward * (0.1 + 0.7 * rng.f32());
        particles.push(at, velocity, hue + (rng.f32() - 0.5) * 0.2, rng);
    }
    added
}

/// Removes the particles within `radius` of the cursor's path. Returns how many.
#[cfg_attr(simd, target_feature(enable = "simd128"))]
pub fn erase(particles: &mut Particles, cursor: &Cursor, radius: f32) -> usize {
    let before = particles.count();
    let middle = cursor.from.lerp(cursor.at, 0.5);
    let reach = radius + middle.distance(cursor.at);
    let mut block = before.div_ceil(LANES);
    while block > 0 {
        block -= 1;
        let (x, y) =
            (Floats::load(blocks(&particles.x), block), Floats::load(blocks(&particles.y), block));
        if ((x - middle.x).squared() + (y - middle.y).squared()).below(reach * reach).any() {
            for index in (block * LANES..particles.count().min((block + 1) * LANES)).rev() {
                if particles.position(index).distance_to_segment(cursor.from, cursor.at) < radius {
                    particles.swap_remove(index);
                }
            }
        }
    }
    before - particles.count()
}
