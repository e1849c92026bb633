//! Shared by the unit tests.

use std::rc::Rc;

use proptest::test_runner::{Config, RngSeed};

use crate::sim::{CLASSIC_LIMIT, Vec2, World};
use crate::stencil::{Bitmap, Stencil};

pub const FIELD: Vec2 = Vec2::new(1280.0, 720.0);

/// Property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(0x5EED),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn world_of(count: usize, seed: i64) -> World {
    let mut world = World::new(FIELD);
    world.set_limit(count.max(CLASSIC_LIMIT)).unwrap();
    world.populate(count, seed);
    world.wake().unwrap();
    world
}

/// The stencil of a white square.
pub fn square() -> Rc<Stencil> {
    Stencil::of_picture(&Bitmap::new(vec![255; 4 * 64], 8)).unwrap().into()
}
