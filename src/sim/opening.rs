//! Gives a dense field structure in its first frame, which under reduced motion is its only one.
//! Taking real steps to get there would hold the page for seconds.

use super::currents::Currents;
use super::lanes::Floats;
use super::step::wrap;
use super::{Body, Particles, Vec2};

/// Carries each particle along the currents, in a few long leaps.
pub fn fold(particles: &mut Particles, currents: &Currents, field: Vec2) {
    const LEAPS: usize = 5;
    const REACH: f32 = 2_200.0;
    for index in 0..particles.count() {
        let (mut at, mut push) = (particles.position(index), Vec2::ZERO);
        for _ in 0..LEAPS {
            let (across, down) = currents.at(Floats::splat(at.x), Floats::splat(at.y));
            push = Vec2::new(across.to_array()[0], down.to_array()[0]);
            at = at + push * REACH;
        }
        particles.teleport(index, wrap(at, field));
        particles.set_velocity(index, push * 40.0);
    }
}

/// Draws the field in toward a hole, and turns it most where it is nearest.
pub fn wind(particles: &mut Particles, hole: &Body, field: Vec2) {
    const MOST_TURN: f32 = 9.0;
    const MOST_SPEED: f32 = 4.0;
    let reach = 0.42 * field.area().sqrt();
    for index in 0..particles.count() {
        let arm = particles.position(index) - hole.at;
        let nearness = 1.0 / (1.0 + arm.dot(arm) / (reach * reach));
        let turn = Vec2::from_angle(MOST_TURN * nearness * nearness) * (1.0 - 0.55 * nearness);
        let arm = Vec2::new(arm.x * turn.x - arm.y * turn.y, arm.x * turn.y + arm.y * turn.x);
        particles.teleport(index, wrap(hole.at + arm, field));
        particles.set_velocity(
            index,
            Vec2::new(-arm.y, arm.x) * (MOST_SPEED * nearness / arm.length().max(1.0)),
        );
    }
}
