//! Tests of the buffers: their sizes, the trails, resizing, and that stepping never allocates.

use super::*;

#[test]
fn stepping_spawning_erasing_and_linking_never_allocate() {
    let (mut world, mut links) = (world_of(1_500, 1), Links::default());
    world.add_body(BodyKind::Singularity, Vec2::new(200.0, 200.0), 1.0);
    world.add_body(BodyKind::Repulsor, Vec2::new(900.0, 500.0), 1.0);
    let (mut spawned, mut erased) = (0, 0);
    let allocations = allocation_counter::measure(|| {
        for step in 0..60 * Tool::ALL.len() {
            let report = world.step(using(Tool::ALL[step / 60], PRESSED));
            (spawned, erased) = (spawned + report.spawned, erased + report.erased);
            links.search(world.particles(), 0.5, Some(MIDDLE), 0.016);
        }
    });
    assert_eq!(allocations.count_total, 0);
    assert!(spawned > 0 && erased > 0 && world.consumed() > 0);
}

#[test]
fn spawn_stops_at_the_limit_and_says_so() {
    let mut world = world_of(2_990, 1);
    assert!(!world.step(using(Tool::Spawn, PRESSED)).full);
    run(&mut world, using(Tool::Spawn, PRESSED), 1);
    assert!(world.step(using(Tool::Spawn, PRESSED)).full);
    assert_eq!((world.particles().count(), world.particles().capacity()), (3_000, 4_000));
}

#[test]
fn memory_is_taken_on_waking_at_16_bytes_a_particle() {
    let bytes = |limit| {
        let mut world = World::new(FIELD);
        assert_eq!(allocation_counter::measure(|| world.set_limit(limit).unwrap()).bytes_total, 0);
        allocation_counter::measure(|| _ = world.wake()).bytes_current
    };
    assert_eq!(bytes(400_000) - bytes(3_000), 396_000 * 16);
    assert!(bytes(3_000) < 400_000);
}

#[test]
fn a_new_limit_keeps_the_particles_and_a_refused_one_keeps_everything() {
    let mut world = world_of(1_500, 1);
    let before = positions(&world);
    assert_eq!(world.set_limit(usize::MAX / 64), Err(OutOfMemory));
    assert_eq!((positions(&world), world.limit()), (before.clone(), 3_000));
    world.set_limit(100_000).unwrap();
    assert_eq!(positions(&world), before);
    world.set_limit(100).unwrap();
    assert_eq!(positions(&world), before[..100]);
}

#[test]
fn a_trail_holds_the_last_six_positions() {
    let mut world = world_of(1, 3);
    let mut history = Vec::new();
    for _ in 0..20 {
        history.insert(0, positions(&world)[0]);
        world.step(using(Tool::Attract, PRESSED));
    }
    let trail: Vec<_> =
        (0..TRAIL_POINTS).map(|age| world.particles().trails.point(0, age)).collect();
    assert_eq!(trail, history[..6]);
    assert_eq!(world.particles().drawn_at(0, 0.5), history[0].lerp(positions(&world)[0], 0.5));
}

#[test]
fn no_wrap_respawn_or_erase_leaves_a_streak() {
    let mut world = world_of(1_500, 1);
    world.add_body(BodyKind::Singularity, Vec2::new(100.0, 100.0), 3.0);
    for step in 0..400 {
        world.step(using(if step % 2 == 0 { Tool::Repel } else { Tool::Erase }, PRESSED));
        for index in 0..world.particles().count() {
            let trail = world.particles().drawn_trail(index, 1.0);
            assert!(trail.windows(2).all(|leg| leg[0].distance(leg[1]) < 14.01), "{trail:?}");
        }
    }
    assert!(world.consumed() > 0);
}

#[test]
fn bodies_keep_their_relative_places_and_are_limited() {
    let mut world = world_of(10, 1);
    let added = (0..30).filter_map(|_| world.add_body(BodyKind::Repulsor, MIDDLE, 1.0)).count();
    assert_eq!(added, 24);
    world.resize(Vec2::new(320.0, 240.0));
    assert_eq!(world.bodies()[0].at, Vec2::new(160.0, 120.0));
}

#[test]
fn a_small_resize_leaves_particles_in_place_but_many_add_up_to_a_stretch() {
    let mut world = world_of(1_500, 1);
    world.add_body(BodyKind::Singularity, MIDDLE, 1.0);
    let before = positions(&world);
    world.resize(FIELD + Vec2::new(0.0, 56.0));
    assert_eq!((positions(&world), world.bodies()[0].at.y), (before, 388.0));
    for nth in 1..=14 {
        world.resize(FIELD + Vec2::new(0.0, 56.0 * nth as f32));
    }
    assert!(positions(&world).iter().any(|at| at.y > 0.8 * world.size().y));
}
