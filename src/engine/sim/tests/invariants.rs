//! Checks that no sequence of changes gives a NaN, a particle outside the field or a wrong count.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

#[derive(Clone, Debug)]
enum Change {
    Step(Tool, f32, Vec<Cursor>),
    WhileStopped(Tool, Vec<Cursor>),
    AddBody(BodyKind, Vec2, f32),
    /// Puts a body and a cursor exactly on a particle, to test a distance of zero.
    Pin(Tool),
    ClearBodies,
    Resize(Vec2),
    Limit(usize),
    Populate(usize, i64),
}

fn change() -> impl Strategy<Value = Change> {
    let point = || (-3e3_f32..3e3, -3e3_f32..3e3).prop_map(|(x, y)| Vec2::new(x, y));
    let cursor = move || {
        (point(), point(), any::<bool>()).prop_map(|(at, from, pressed)| Cursor {
            at,
            from,
            pressed,
        })
    };
    let cursors = move || prop::collection::vec(cursor(), 0..4);
    let tool = || prop::sample::select(Tool::ALL);
    let kind = prop::sample::select(BodyKind::ALL);
    let extent = || prop_oneof![1_f32..20.0, 20_f32..4e3];
    prop_oneof![
        6 => (tool(), FORCE_RANGE, cursors()).prop_map(|(tool, force, list)| Change::Step(tool, force, list)),
        1 => (tool(), cursors()).prop_map(|(tool, list)| Change::WhileStopped(tool, list)),
        3 => (kind, point(), MASS_RANGE).prop_map(|(kind, at, mass)| Change::AddBody(kind, at, mass)),
        1 => tool().prop_map(Change::Pin),
        1 => Just(Change::ClearBodies),
        1 => (extent(), extent()).prop_map(|(x, y)| Change::Resize(Vec2::new(x, y))),
        1 => (0..9_000_usize).prop_map(Change::Limit),
        1 => (0..9_000_usize, any::<i64>()).prop_map(|(count, seed)| Change::Populate(count, seed)),
    ]
}

/// Returns the count that the world should now have.
fn apply(world: &mut World, change: Change) -> usize {
    let count = world.particles().count();
    let counted = |count: usize, report: StrokeReport| count + report.spawned - report.erased;
    match change {
        Change::Step(tool, force, list) => {
            return (0..5).fold(count, |count, _| {
                counted(count, world.step(Cursors { tool, force, list: &list }))
            });
        }
        Change::WhileStopped(tool, list) => {
            return counted(count, world.apply_tool_while_stopped(using(tool, &list)));
        }
        Change::Pin(tool) => {
            let at = positions(world).first().copied().unwrap_or_default();
            world.add_body(BodyKind::Repulsor, at, 1.0);
            return counted(count, world.step(using(tool, &[Cursor::resting(at, true)])));
        }
        Change::Limit(limit) => {
            world.set_limit(limit).unwrap();
            return count.min(limit);
        }
        Change::Populate(count, seed) => {
            world.populate(count, seed);
            return count.min(world.limit());
        }
        Change::AddBody(kind, at, mass) => _ = world.add_body(kind, at, mass),
        Change::ClearBodies => world.arrange(&[]),
        Change::Resize(size) => world.resize(size),
    }
    count
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_field_stays_sound(changes in prop::collection::vec(change(), 1..40)) {
        let mut world = world_of(300, 1);
        for change in changes {
            let expected = apply(&mut world, change);
            prop_assert_eq!(world.particles().count(), expected);
            prop_assert!(expected <= world.limit());
            let bodies = world.bodies().iter().map(|body| body.at);
            for at in positions(&world).into_iter().chain(bodies) {
                prop_assert!(at.is_finite() && at.inside(world.size(), 0.0) == at, "{at:?}");
            }
        }
    }
}
