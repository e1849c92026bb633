//! Tests of the simulation as a whole.

mod behaviour;
mod fluid;
mod invariants;
mod obstacles;
mod storage;
mod wind;

use super::*;
use crate::tables::tool::Tool;
use crate::testing::{FIELD, world_of};

const MIDDLE: Vec2 = Vec2::new(640.0, 360.0);
const PRESSED: &[Cursor] = &[Cursor::resting(MIDDLE, true)];

fn using(tool: Tool, list: &[Cursor]) -> Cursors<'_> {
    Cursors { tool, force: 1.0, list }
}

fn idle() -> Cursors<'static> {
    using(Tool::Attract, &[])
}

fn run(world: &mut World, cursors: Cursors, seconds: u32) {
    for _ in 0..seconds * 60 {
        world.step(cursors);
    }
}

fn positions(world: &World) -> Vec<Vec2> {
    let particles = world.particles();
    (0..particles.count()).map(|index| particles.position(index)).collect()
}

#[track_caller]
fn assert_in(value: f32, range: impl std::ops::RangeBounds<f32> + std::fmt::Debug) {
    assert!(range.contains(&value), "{value} is not in {range:?}");
}
