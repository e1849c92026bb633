//! Tests of the simulation as a whole.

mod behaviour;
mod invariants;
mod storage;

use super::*;
use crate::testing::{FIELD, world_of};

const MIDDLE: Vec2 = Vec2::new(640.0, 360.0);
const PRESSED: &[Brush] = &[Brush::resting(MIDDLE, true)];

fn using(tool: Tool, list: &[Brush]) -> Brushes<'_> {
    Brushes { tool, force: 1.0, list }
}

fn idle() -> Brushes<'static> {
    using(Tool::Attract, &[])
}

fn run(world: &mut World, brushes: Brushes, seconds: u32) {
    for _ in 0..seconds * 60 {
        world.step(brushes);
    }
}

fn positions(world: &World) -> Vec<Vec2> {
    let particles = world.particles();
    (0..particles.count()).map(|index| particles.position(index)).collect()
}
