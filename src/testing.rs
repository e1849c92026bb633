//! Helpers that the unit tests of several modules share.

use std::rc::Rc;

use proptest::test_runner::{Config, RngSeed};

use crate::engine::sim::{CLASSIC_LIMIT, Vec2, World};
use crate::engine::stencil::{Bitmap, Stencil};

pub const FIELD: Vec2 = Vec2::new(1280.0, 720.0);

/// A property test with this tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(0x5EED),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Returns a world that is awake.
pub fn world_of(count: usize, seed: i64) -> World {
    let mut world = World::new(FIELD);
    world.set_limit(count.max(CLASSIC_LIMIT)).unwrap();
    world.populate(count, seed);
    world.wake().unwrap();
    world
}

pub fn square() -> Rc<Stencil> {
    Stencil::of_picture(&Bitmap::new(vec![255; 4 * 64], 8)).unwrap().into()
}
