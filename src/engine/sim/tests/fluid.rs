//! Tests of the fluid, and of the marble in it.

use super::*;

/// Enough to be dense.
const COUNT: usize = 8_000;
const STROKE_END: Vec2 = Vec2::new(1_100.0, 360.0);

fn marble() -> World {
    let mut world = world_of(COUNT, 1);
    world.set_fluid(true);
    world.populate(COUNT, 1);
    world
}

/// Half a second, from left to right.
fn stroke(world: &mut World, pressed: bool) {
    for step in 0..=30 {
        let at = Vec2::new(180.0, 360.0).lerp(STROKE_END, step as f32 / 30.0);
        world.step(using(Tool::Attract, &[Cursor::resting(at, pressed)]));
    }
}

/// In px/s, from the slowest up.
fn speeds(world: &World) -> Vec<f32> {
    let mut speeds: Vec<_> =
        (0..COUNT).map(|index| 60.0 * world.particles().velocity(index).length()).collect();
    speeds.sort_by(f32::total_cmp);
    speeds
}

/// How far the mean hue of each 32 px square is from that of all ink. Fog scores near 0.
fn marbling(world: &World) -> f32 {
    let mut squares = [(0.0_f32, 0.0_f32); 41 * 23];
    for (index, at) in positions(world).into_iter().enumerate() {
        let square = &mut squares[(at.y / 32.0) as usize * 41 + (at.x / 32.0) as usize];
        *square = (square.0 + world.particles().hue(index) - 0.5, square.1 + 1.0);
    }
    squares.iter().map(|square| square.0.abs()).sum::<f32>() / COUNT as f32
}

#[test]
fn one_stroke_leaves_eddies_on_both_sides_which_then_slow_to_a_drift() {
    for pressed in [true, false] {
        let mut world = marble();
        stroke(&mut world, pressed);
        run(&mut world, idle(), 2);
        let (places, after_stroke) = (positions(&world), speeds(&world));
        assert_in(after_stroke[COUNT * 7 / 10], 20.0..);
        assert!(places.iter().filter(|at| at.distance(STROKE_END) < 80.0).count() <= COUNT / 20);
        // Above the stroke the fluid turns anticlockwise, and below it clockwise.
        let turning = |side: f32| {
            let near = places
                .iter()
                .enumerate()
                .filter(|(_, at)| (0.0..300.0).contains(&((at.y - 360.0) * side)));
            let middle = 360.0 + 150.0 * side;
            near.map(|(index, at)| (middle - at.y) * world.particles().velocity(index).x)
                .sum::<f32>()
        };
        assert!(turning(-1.0) < 0.0 && turning(1.0) > 0.0);

        run(&mut world, idle(), 60);
        assert_in(speeds(&world)[COUNT / 2], 0.5..after_stroke[COUNT / 2] / 4.0);
    }
}

#[test]
fn five_minutes_of_stirring_leave_it_marbled_and_little_ink_is_poured_at_once() {
    let (mut world, mut most_poured) = (marble(), 0);
    let fresh = marbling(&world);
    for step in 0..5 * 60 * 60 {
        let time = step as f32;
        let at = MIDDLE + Vec2::new(500.0 * (time * 0.021).sin(), 270.0 * (time * 0.034).sin());
        let before = (step % 100 == 0).then(|| positions(&world));
        world.step(using(Tool::Attract, &[Cursor::resting(at, true)]));
        let jumps = before.iter().flatten().zip(0..).filter(|&(at, index)| {
            let jump = at.distance(world.particles().position(index));
            (20.0..600.0).contains(&jump)
        });
        most_poured = jumps.count().max(most_poured);
    }
    let mut fog = marble();
    let mut rng = fastrand::Rng::with_seed(1);
    for index in 0..COUNT {
        fog.particles.teleport(index, Vec2::new(rng.f32(), rng.f32()).times(FIELD));
    }
    assert_in(marbling(&world), marbling(&fog) + 0.2 * (fresh - marbling(&fog))..);
    assert!((1..=COUNT / 100).contains(&most_poured), "{most_poured}");
}

#[test]
fn a_tool_acts_only_while_it_is_pressed_and_held_still() {
    let near_after = |pressed| {
        let mut world = marble();
        run(&mut world, using(Tool::Attract, &[Cursor::resting(MIDDLE, pressed)]), 3);
        positions(&world).iter().filter(|at| at.distance(MIDDLE) < 80.0).count()
    };
    assert!(near_after(true) > 3 * near_after(false).max(COUNT / 100));
}

#[test]
fn only_a_fluid_allocates_a_grid_and_only_in_its_first_step() {
    let allocations =
        |world: &mut World| allocation_counter::measure(|| stroke(world, true)).count_total;
    let (mut plain, mut fluid) = (world_of(COUNT, 1), marble());
    assert_eq!(allocations(&mut plain), 0);
    assert!(allocations(&mut fluid) > 0);
    assert_eq!(allocations(&mut fluid), 0);
}

#[test]
fn a_field_of_any_size_stays_finite_under_any_cursor() {
    for size in
        [Vec2::new(1.0, 1.0), Vec2::new(30_000.0, 12.0), Vec2::new(9.0, 20_000.0), FIELD * 8.0]
    {
        let mut world = marble();
        world.resize(size);
        for step in 0..60 {
            let at = size * [0.5, -3.0, 0.9, 0.5, 1e3][step % 5];
            world.step(using(Tool::Vortex, &[Cursor { at, from: size * 0.3, pressed: true }]));
        }
        assert!(positions(&world).iter().all(|at| at.inside(size, 0.0) == *at), "{size:?}");
    }
}

#[test]
fn spawn_is_gentler_in_a_dense_fluid_than_in_a_dense_field() {
    let spawned = |count, is_fluid| {
        let mut world = world_of(count, 1);
        world.set_limit(count + 1_000).unwrap();
        world.set_fluid(is_fluid);
        world.step(using(Tool::Spawn, PRESSED)).spawned
    };
    assert_eq!([spawned(1_500, false), spawned(1_500, true)], [5, 5]);
    assert_eq!([spawned(60_000, false), spawned(60_000, true)], [100, 20]);
}
