//! The step, the link search and the pixel painter, natively and without SIMD.

use divan::Bencher;
use divan::counter::ItemsCount;
use particle_sandbox::bench::{Brush, Brushes, Links, Rasteriser, Vec2, World, frame_of};
use particle_sandbox::{BodyKind, Tool};

const COUNTS: [usize; 3] = [3_000, 30_000, 300_000];
const CENTRE: Vec2 = Vec2::new(640.0, 360.0);
const VORTEX: Brushes = Brushes { tool: Tool::Vortex, force: 1.0, list: &[Brush::resting(CENTRE, true)] };

fn main() {
    divan::main();
}

/// A field with two bodies, after `steps` of Vortex.
fn world(count: usize, steps: usize) -> World {
    let mut world = World::new(CENTRE * 2.0);
    assert!(world.set_limit(count).is_ok());
    world.populate(count, 1);
    world.add_body(BodyKind::Singularity, Vec2::new(300.0, 360.0), 1.0);
    world.add_body(BodyKind::Repulsor, Vec2::new(980.0, 360.0), 1.0);
    (0..steps).for_each(|_| _ = world.step(VORTEX));
    world
}

#[divan::bench(args = COUNTS)]
fn step(bencher: Bencher, count: usize) {
    let mut world = world(count, 0);
    bencher.counter(ItemsCount::new(count)).bench_local(|| world.step(VORTEX));
}

/// After no steps the field is spread, and after 1,200 it is a clump.
#[divan::bench(args = [0, 1_200])]
fn links_after_steps(bencher: Bencher, steps: usize) {
    let (world, mut links) = (world(3_000, steps), Links::default());
    bencher.bench_local(|| links.search(world.particles(), 1.0, Some(CENTRE), 1.0 / 60.0));
}

#[divan::bench(args = COUNTS)]
fn paint(bencher: Bencher, count: usize) {
    bench_painter(bencher, &world(count, 30));
}

/// What ordering particles by tile would save the painter, and what it would cost.
mod tile_order {
    use super::*;

    #[divan::bench]
    fn paint_sorted(bencher: Bencher) {
        let mut world = world(300_000, 30);
        world.sort_by_tile();
        bench_painter(bencher, &world);
    }

    #[divan::bench]
    fn paint_half_a_second_after_sorting(bencher: Bencher) {
        let mut world = world(300_000, 0);
        world.sort_by_tile();
        (0..30).for_each(|_| _ = world.step(VORTEX));
        bench_painter(bencher, &world);
    }

    #[divan::bench(sample_count = 10)]
    fn sort(bencher: Bencher) {
        bencher.with_inputs(|| world(300_000, 1)).bench_local_refs(World::sort_by_tile);
    }
}

fn bench_painter(bencher: Bencher, world: &World) {
    let mut rasteriser = Rasteriser::default();
    assert!(rasteriser.fit(1280, 720, 1.0).is_ok());
    bencher.bench_local(|| rasteriser.render(&frame_of(world)).0[0]);
}
