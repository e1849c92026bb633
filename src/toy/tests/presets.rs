//! Tests that each preset keeps its look however long it runs, and of a scene's wind.

use std::f32::consts::PI;

use super::*;
use crate::engine::sim::Rect;

/// Returns each particle's position and velocity.
fn after(preset: Preset, count: Option<usize>, seconds: usize) -> Vec<(Vec2, Vec2)> {
    let mut rig = with(page());
    rig.load(&Scene { particles: count, ..preset.into() }).unwrap();
    rig.step_by(seconds * 60).unwrap();
    let particles = rig.field.world().particles();
    (0..particles.count())
        .map(|index| (particles.position(index), particles.velocity(index)))
        .collect()
}

fn share(particles: &[(Vec2, Vec2)], counts: impl Fn(Vec2, Vec2) -> bool) -> f32 {
    particles.iter().filter(|&&(at, velocity)| counts(at, velocity)).count() as f32
        / particles.len() as f32
}

#[test]
fn no_classic_preset_drains_into_a_blob_or_to_the_edges() {
    for &preset in Preset::ALL.iter().filter(|&&preset| Scene::from(preset).particles.is_none()) {
        let field = after(preset, None, 180);
        let corners =
            (0..61).flat_map(|x| (0..33).map(move |y| Vec2::new(x as f32, y as f32) * 20.0));
        let in_square = |min: Vec2| {
            share(&field, |at, _| Rect { min, max: min + Vec2::new(80.0, 80.0) }.contains(at))
        };
        let fullest = corners.map(in_square).fold(0.0, f32::max);
        let at_edges = share(&field, |at, _| at.inside(FIELD, 80.0) != at);
        let moving = share(&field, |_, velocity| velocity.length() * 60.0 >= 8.0);
        assert!(
            fullest <= 0.15 && at_edges <= 0.5 && moving >= 0.5,
            "{preset:?}: {fullest} {at_edges} {moving}"
        );
    }
}

#[test]
fn a_dense_hole_keeps_two_arms() {
    let preset = Preset::Galaxy;
    let hole = Scene::from(preset).bodies[0].fraction.times(FIELD);
    let field = after(preset, Some(40_000), 60);
    let in_core = share(&field, |at, _| at.distance(hole) < 70.0);
    assert!(in_core < 0.15, "{preset:?} has drained into its core: {in_core}");
    let ring: Vec<_> = field
        .iter()
        .map(|&(at, _)| at - hole)
        .filter(|arm| (140.0..160.0).contains(&arm.length()))
        .collect();
    // Doubling the angles makes two opposite arms point the same way.
    let doubled = ring.iter().map(|arm| Vec2::from_angle(2.0 * arm.y.atan2(arm.x)));
    let agreement = doubled.fold(Vec2::ZERO, |sum, way| sum + way).length() / ring.len() as f32;
    let crowding = ring.len() as f32 / 40_000.0 / (2.0 * PI * 150.0 * 20.0 / FIELD.area());
    assert!(agreement > 0.4 && crowding > 1.0, "{preset:?}: {agreement} {crowding}");
}

#[test]
fn slaloms_stream_weaves_between_its_bubbles() {
    let field = after(Preset::Slalom, None, 60);
    // Between two bubbles, the stream heads up, and then down.
    for (x, downward) in [(0.35, -1.0), (0.65, 1.0)] {
        let gate = Vec2::new(x, 0.5).times(FIELD);
        let passing = field.iter().filter(|(at, _)| at.distance(gate) < 50.0);
        let flow = passing.fold(Vec2::ZERO, |sum, &(_, velocity)| sum + velocity);
        assert!(flow.x > 0.0 && flow.y * downward > 0.3 * flow.x, "{x}: {flow:?}");
    }
    let bubbles = Scene::from(Preset::Slalom).bodies;
    let held = share(&field, |at, _| {
        bubbles.iter().any(|bubble| {
            at.distance(bubble.fraction.times(FIELD)) < 1.5 * bubble.kind.radius(bubble.mass)
        })
    });
    assert!(held < 0.05, "{held} of the stream is stuck to the bubbles");
}

#[test]
fn a_scenes_wind_comes_and_goes_with_it_and_gives_way_to_the_hosts() {
    let (windy, wind) = (Scene::new().with_wind(60.0, 0.0), |rig: &Rig| rig.field.config().wind);
    let mut rig = with(page());
    rig.load(&windy.to_string().parse().unwrap()).unwrap();
    assert_eq!(wind(&rig), Vec2::new(60.0, 0.0));
    let all_go_downwind = |rig: &Rig| {
        let particles = rig.field.world().particles();
        (0..particles.count()).all(|index| particles.velocity(index).x > 0.0)
    };
    assert!(all_go_downwind(&rig));
    rig.load(&Preset::Binary.into()).unwrap();
    assert!(!all_go_downwind(&rig));
    assert_eq!(wind(&rig), Vec2::ZERO);
    rig.act(Action::Intent(Intent::Undo));
    assert_eq!(wind(&rig), Vec2::new(60.0, 0.0));
    let hosts = with(Options { scene: Some(windy), wind: Some((0.0, 20.0)), ..page() });
    assert_eq!(wind(&hosts), Vec2::new(0.0, 20.0));
}
