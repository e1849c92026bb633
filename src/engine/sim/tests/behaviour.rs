//! Tests of how the field must behave, following the table in `docs/physics.md`.

use std::f32::consts::PI;

use super::*;
use crate::tables::tool::ERASE_REACH;

fn on_every_seed(test: impl Fn(World)) {
    for seed in [1, 2, 3, 42, -7] {
        println!("seed {seed}");
        test(world_of(1_500, seed));
    }
}

fn distances(world: &World) -> Vec<f32> {
    positions(world).iter().map(|at| at.distance(MIDDLE)).collect()
}

fn share_within(world: &World, radius: f32) -> f32 {
    let distances = distances(world);
    distances.iter().filter(|&&distance| distance < radius).count() as f32 / distances.len() as f32
}

/// In px per second.
fn speeds(world: &World) -> Vec<f32> {
    let particles = world.particles();
    (0..particles.count()).map(|index| particles.velocity(index).length() * 60.0).collect()
}

fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}

fn share_clockwise(world: &World) -> f32 {
    let particles = world.particles();
    let clockwise = |&index: &usize| {
        let (arm, velocity) = (particles.position(index) - MIDDLE, particles.velocity(index));
        arm.x * velocity.y > arm.y * velocity.x
    };
    (0..particles.count()).filter(clockwise).count() as f32 / particles.count() as f32
}

/// Returns the inward and the sideways speed of each particle within `radius` of the centre.
fn motion_within(world: &World, radius: f32) -> impl Iterator<Item = (f32, f32)> {
    let particles = world.particles();
    (0..particles.count()).filter_map(move |index| {
        let (arm, velocity) = (MIDDLE - particles.position(index), particles.velocity(index));
        let inward = arm * (1.0 / arm.length());
        (arm.length() < radius)
            .then(|| (velocity.dot(inward), velocity.dot(Vec2::new(inward.y, -inward.x))))
    })
}

#[test]
fn an_idle_field_drifts() {
    on_every_seed(|mut world| {
        run(&mut world, idle(), 5);
        assert_in(median(speeds(&world)), 8.0..=40.0);
    });
}

#[test]
fn attract_gathers_a_swarm_that_spreads_again() {
    on_every_seed(|mut world| {
        run(&mut world, using(Tool::Attract, PRESSED), 3);
        assert_in(share_within(&world, 100.0), 0.5..);
        run(&mut world, using(Tool::Attract, PRESSED), 7);
        assert_in(median(distances(&world)), 8.0..=60.0);
        run(&mut world, idle(), 20);
        assert_in(share_within(&world, 200.0), ..=0.3);
    });
}

#[test]
fn repel_clears_a_space() {
    on_every_seed(|mut world| {
        run(&mut world, using(Tool::Repel, PRESSED), 1);
        assert_in(share_within(&world, 200.0), ..=0.01);
    });
}

#[test]
fn vortex_spins_one_way_and_tightens() {
    on_every_seed(|mut world| {
        // The rotation that a field starts with must die down first, or it would count as spin.
        run(&mut world, idle(), 5);
        run(&mut world, using(Tool::Vortex, PRESSED), 3);
        assert_in(share_clockwise(&world), 0.9..);
        run(&mut world, using(Tool::Vortex, PRESSED), 7);
        assert_in(share_within(&world, 100.0), 0.7..);
    });
}

#[test]
fn freeze_stops_what_is_inside_its_ring_and_nothing_else() {
    on_every_seed(|mut world| {
        run(&mut world, using(Tool::Freeze, &[Cursor::resting(MIDDLE, false)]), 1);
        let pairs = distances(&world).into_iter().zip(speeds(&world));
        let near: Vec<_> = pairs.filter(|&(distance, _)| distance < 40.0).collect();
        assert!(!near.is_empty());
        assert!(near.iter().all(|&(_, speed)| speed < 1.0), "{near:?}");
        assert_in(median(speeds(&world)), 8.0..);
    });
}

#[test]
fn a_singularity_keeps_feeding_from_a_disc() {
    on_every_seed(|mut world| {
        world.add_body(BodyKind::Singularity, MIDDLE, 1.0);
        run(&mut world, idle(), 10);
        assert_in(world.consumed() as f32, 200.0..);
        let gained = world.bodies()[0].mass - 1.0;
        assert_in(gained - (world.consumed() as f32 * 0.0016).min(2.2), -1e-3..1e-3);
        run(&mut world, idle(), 10);
        let by_twenty = world.consumed();
        run(&mut world, idle(), 10);
        assert_in((world.consumed() - by_twenty) as f32, 200.0..);
        assert_in(share_within(&world, 150.0), 0.09..);
        assert_in(share_clockwise(&world), 0.6..);
        run(&mut world, idle(), 60);
        assert_eq!((world.bodies()[0].mass, world.bodies()[0].at), (3.2, MIDDLE));
        assert_eq!(world.particles().count(), 1_500);
    });
}

#[test]
fn a_singularity_has_a_spiral() {
    on_every_seed(|mut world| {
        world.add_body(BodyKind::Singularity, MIDDLE, 1.0);
        run(&mut world, idle(), 20);
        let (inward, sideways): (Vec<_>, Vec<_>) = motion_within(&world, 150.0).unzip();
        let total = |speeds: &[f32]| speeds.iter().map(|speed| speed.abs()).sum::<f32>();
        assert_in(total(&sideways) / total(&inward), 2.5..);
        assert_in(
            inward.iter().filter(|&&speed| speed > 0.0).count() as f32 / inward.len() as f32,
            0.9..,
        );
    });
}

#[test]
fn a_repulsor_pools_a_turning_band_and_leaves_no_void() {
    on_every_seed(|mut world| {
        let relative_density = |world: &World, from: f32, to: f32| {
            let even_share = PI * (to * to - from * from) / FIELD.area();
            (share_within(world, to) - share_within(world, from)) / even_share
        };
        world.add_body(BodyKind::Repulsor, MIDDLE, 1.0);
        run(&mut world, idle(), 20);
        assert_eq!(share_within(&world, 70.0), 0.0);
        assert_in(relative_density(&world, 70.0, 126.0), 2.5..);
        assert_in(relative_density(&world, 126.0, 300.0), 0.4..);

        run(&mut world, idle(), 160);
        assert_in(share_within(&world, 126.0), ..=0.3);
        let mut sectors = [0; 12];
        for arm in
            positions(&world).into_iter().map(|at| at - MIDDLE).filter(|arm| arm.length() < 126.0)
        {
            sectors[((arm.y.atan2(arm.x) / PI + 1.0) * 6.0) as usize % 12] += 1;
        }
        assert!(sectors.iter().all(|&count| count >= 5), "{sectors:?}");
        assert_in(
            median(
                motion_within(&world, 126.0).map(|(_, sideways)| sideways.abs() * 60.0).collect(),
            ),
            8.0..,
        );
    });
}

#[test]
fn bubbles_shrink_in_a_small_field_and_still_keep_particles_out() {
    let mut world = world_of(1_500, 1);
    world.add_body(BodyKind::Repulsor, MIDDLE, 1.0);
    world.resize(Vec2::new(390.0, 844.0));
    run(&mut world, idle(), 60);
    let bubble = world.bodies()[0];
    assert_in(bubble.radius(), 40.0..48.0);
    assert!(positions(&world).iter().all(|at| at.distance(bubble.at) > bubble.radius()));
}

#[test]
fn hover_and_the_slider_scale_a_force_after_its_cap() {
    // At 35 pixels from the cursor, the force of Repel is at its cap.
    let kick = |force: f32, pressed: bool| {
        let mut world = world_of(1, 1);
        let at = positions(&world)[0] - Vec2::new(35.0, 0.0);
        world.step(Cursors { tool: Tool::Repel, force, list: &[Cursor::resting(at, pressed)] });
        world.particles().velocity(0).x / 0.97
    };
    let unforced = kick(0.0, true);
    for (force, pressed, expected) in [(1.0, true, 1.5), (1.0, false, 0.45), (3.0, true, 4.5)] {
        assert_in(kick(force, pressed) - unforced - expected, -1e-4..1e-4);
    }
}

#[test]
fn erase_draws_particles_in_before_it_removes_them() {
    let mut world = world_of(3_000, 1);
    let within_reach = (share_within(&world, ERASE_REACH) * 3_000.0) as usize;
    let at_once = world.step(using(Tool::Erase, PRESSED)).erased;
    assert!(at_once < within_reach / 4);
    run(&mut world, using(Tool::Erase, PRESSED), 1);
    assert!(world.particles().count() <= 3_000 - within_reach);
}

#[test]
fn a_fast_stroke_of_spawn_has_no_gaps() {
    let mut world = world_of(0, 1);
    let stroke =
        Cursor { from: Vec2::new(100.0, 300.0), at: Vec2::new(1100.0, 300.0), pressed: true };
    world.step(using(Tool::Spawn, &[stroke]));
    let painted = positions(&world);
    for x in (100..1100).step_by(10) {
        assert!(
            painted.iter().any(|at| at.distance(Vec2::new(x as f32, 300.0)) < 18.0),
            "gap at {x}"
        );
    }
}

#[test]
fn a_hole_grows_as_slowly_in_a_dense_field() {
    let mass_after_ten_seconds = |count| {
        let mut world = world_of(count, 1);
        world.add_body(BodyKind::Singularity, MIDDLE, 1.0);
        run(&mut world, idle(), 10);
        world.bodies()[0].mass
    };
    let ratio = (mass_after_ten_seconds(40_000) - 1.0) / (mass_after_ten_seconds(3_000) - 1.0);
    assert_in(ratio, 0.3..3.0);
}
