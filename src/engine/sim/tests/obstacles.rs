//! Tests that particles stay out of obstacles and do not pile up around them.

use super::*;

/// About the size of a headline.
const BOX: Rect = Rect { min: Vec2::new(340.0, 270.0), max: Vec2::new(940.0, 450.0) };

fn around_a_headline(count: usize) -> World {
    let mut world = world_of(count, 1);
    world.set_obstacles(vec![Obstacle::new(BOX, 0.0)]);
    world
}

/// Returns the density of particles between two distances from [`BOX`], as a multiple of the mean.
fn crowding(world: &World, from: f32, to: f32) -> f32 {
    let (inner, outer) = (BOX.grown(from), BOX.grown(to));
    let within =
        positions(world).iter().filter(|&&at| outer.contains(at) && !inner.contains(at)).count();
    let usual = world.count() as f32 / (FIELD.area() - BOX.size().area());
    within as f32 / (outer.size().area() - inner.size().area()) / usual
}

#[test]
fn nothing_is_ever_inside_whatever_pulls_at_it() {
    for (tool, at) in [
        (Tool::Attract, MIDDLE),
        (Tool::Attract, Vec2::new(640.0, 250.0)),
        (Tool::Vortex, Vec2::new(320.0, 360.0)),
        (Tool::Repel, Vec2::new(640.0, 180.0)),
    ] {
        let mut world = around_a_headline(1_500);
        world.add_body(BodyKind::Singularity, Vec2::new(1000.0, 360.0), 2.0);
        for _ in 0..300 {
            assert!(!positions(&world).iter().any(|&at| BOX.contains(at)));
            world.step(Cursors { tool, force: 3.0, list: &[Cursor::resting(at, true)] });
        }
    }
}

#[test]
fn nothing_piles_up_at_the_edges_in_a_minute_even_with_the_pointer_on_it() {
    for cursors in [idle(), using(Tool::Attract, PRESSED)] {
        let mut world = around_a_headline(3_000);
        run(&mut world, cursors, 3_600);
        for from in [0.0, 20.0, 40.0, 60.0] {
            assert_in(crowding(&world, from, from + 20.0), ..1.6);
        }
        assert_in(crowding(&world, 0.0, 80.0), 0.6..);
    }
}

#[test]
fn a_box_that_moves_ploughs_no_bank() {
    let mut world = around_a_headline(3_000);
    for step in (0..60).rev() {
        let offset = Vec2::new(0.0, 4.0 * step as f32);
        world.set_obstacles(vec![Obstacle::new(
            Rect { min: BOX.min + offset, max: BOX.max + offset },
            0.0,
        )]);
        world.step(idle());
    }
    assert_in(crowding(&world, 0.0, 20.0), ..1.5);
}

#[test]
fn a_round_corner_is_free() {
    let pill = Obstacle::new(BOX, 999.0);
    assert_eq!([10.0, 40.0].map(|inset| pill.contains(BOX.grown(-inset).min)), [false, true]);
}
