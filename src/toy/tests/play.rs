//! Tests of playing with the field: strokes, frame rates, the autopilot and random input.

use proptest::prelude::*;

use super::*;
use crate::engine::sim::Rect;
use crate::tables::modes::Input;
use crate::tables::tool::ERASE_REACH;
use crate::testing::seeded;

#[test]
fn a_stroke_paints_a_paused_field_and_the_limit_is_mentioned_once() {
    let mut rig = with(Options {
        paused: Some(true),
        tool: Some(Tool::Spawn),
        particles: Some(2_990),
        ..Options::default()
    });
    rig.drag(SPOT, SPOT * 2.0);
    assert_eq!(
        (rig.stats().particles, rig.stats().steps, rig.times_said(Label::ParticleLimit)),
        (3_000, 0, 1)
    );
}

#[test]
fn reduced_motion_holds_the_field_until_play() {
    let mut rig = with(Options::default());
    rig.prefer_reduced_motion();
    assert_eq!(rig.field.run_state(), RunState::Still);
    rig.run_intent(Intent::TogglePause);
    assert_eq!(rig.field.run_state(), RunState::Running);
    rig.set_seen(false);
    assert_eq!(rig.field.run_state(), RunState::Asleep);
}

#[test]
fn a_bad_argument_changes_nothing() {
    let mut rig = with(Options::default());
    let (before, nowhere) = (rig.stats(), Vec2::new(f32::NAN, 0.0));
    let results = [
        rig.add_body(BodyKind::Repulsor, nowhere).map(drop),
        rig.run(|_, field| field.set_brush(Some(Brush::pressed(0.0, 1e30)))),
        rig.step_by(usize::MAX),
    ];
    assert!(results.iter().all(|result| matches!(result, Err(Error::InvalidArgument(_)))));
    assert!(rig.stats() == before && !rig.status().can_undo);
}

#[test]
fn a_second_is_the_same_field_at_any_refresh_rate() {
    let field_at = |hertz: u32| {
        let mut rig = with(Options { scene: Some(Preset::Binary.into()), ..Options::default() });
        rig.send([Event::Down(mouse(SPOT), PointerButton::Primary)]);
        for _ in 0..4 * hertz {
            rig.frame(1.0 / f64::from(hertz));
        }
        (rig.stats().steps, rig.positions())
    };
    let usual = field_at(60);
    assert_eq!(usual.0, 240);
    for hertz in [30, 75, 120, 144] {
        assert!(field_at(hertz) == usual, "at {hertz} Hz");
    }
}

fn median_speed(rig: &Rig) -> f32 {
    let particles = rig.field.world().particles();
    let mut speeds: Vec<_> =
        (0..particles.count()).map(|index| particles.velocity(index).length()).collect();
    speeds.sort_by(f32::total_cmp);
    speeds[speeds.len() / 2]
}

#[test]
fn the_autopilot_doubles_the_speed_in_two_seconds_and_changes_nothing_else() {
    for seed in 1..5 {
        let browser = Browser::default();
        let [mut idle, mut flown] = [false, true].map(|on| {
            browser.open(
                Options {
                    autopilot: Some(on),
                    seed: Some(seed),
                    tool: Some(Tool::Erase),
                    ..page()
                },
                None,
            )
        });
        idle.step_by(120).unwrap();
        flown.step_by(120).unwrap();
        assert!(median_speed(&flown) >= 2.0 * median_speed(&idle));
        flown.effects.clear();
        for _ in 0..1_500 {
            flown.frame(1.0 / 60.0);
        }
        assert_eq!((flown.scene(), flown.status().can_undo), (idle.scene(), false));
        assert!(flown.effects.is_empty() && browser.items.borrow().is_empty());
    }
}

#[test]
fn the_autopilot_gives_way_at_once_and_returns_unless_it_was_the_pages_opening() {
    for (autopilot, returns) in [(Some(true), true), (None, false)] {
        let mut rig = with(Options { autopilot, ..page() });
        assert!(rig.draw().has_autopilot_cursor);
        rig.send([Event::Move(mouse(SPOT))]);
        assert!(!rig.draw().has_autopilot_cursor);
        rig.step_by(300).unwrap();
        rig.send([Event::Leave]);
        rig.step_by(200).unwrap();
        assert!(!rig.draw().has_autopilot_cursor);
        rig.step_by(60).unwrap();
        assert_eq!(rig.draw().has_autopilot_cursor, returns);
    }
    assert!(!with(Options::default()).draw().has_autopilot_cursor);
    assert!(
        !with(Options { scene: Some(Preset::Binary.into()), ..page() }).draw().has_autopilot_cursor
    );
}

#[test]
fn a_pointer_that_rests_on_a_backdrop_lets_the_field_go() {
    let mut rig = with(Options { input: Some(Input::Hover), ..Options::default() });
    rig.forward(field::Command::Hover(Some(SPOT)));
    rig.step_by(1_800).unwrap();
    let near = rig
        .positions()
        .chunks(2)
        .filter(|at| Vec2::new(at[0], at[1]).distance(SPOT) < 100.0)
        .count();
    assert!(near < 150, "{near}");
}

#[test]
fn a_body_stands_aside_while_the_hud_covers_its_home() {
    let mut rig = with(page());
    rig.load(&lone_bubble(128)).unwrap();
    let dock = Rect { min: Vec2::new(400.0, 640.0), max: Vec2::new(880.0, 704.0) };
    rig.run(|_, field| field.edit_world(|world| world.set_covered(vec![dock])));
    assert_eq!(rig.places(), [Vec2::new(640.0, 620.0)]);
    assert_eq!(rig.scene().bodies, lone_bubble(128).bodies);
    rig.run(|_, field| field.edit_world(|world| world.set_covered(Vec::new())));
    assert_eq!(rig.places(), [Vec2::new(640.0, 648.0)]);
}

#[test]
fn erase_clears_its_whole_ring_in_a_stopped_field() {
    let mut rig =
        with(Options { paused: Some(true), tool: Some(Tool::Erase), ..Options::default() });
    rig.drag(SPOT, SPOT);
    assert!(
        rig.positions().chunks(2).all(|at| Vec2::new(at[0], at[1]).distance(SPOT) >= ERASE_REACH)
    );
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let mut rig = with(Options { scene: Some(Preset::Triad.into()), ..Options::default() });
    rig.handle(Event::Down(mouse(SPOT), PointerButton::Primary), 0.0);
    let mut frame = || {
        rig.frame(1.0 / 60.0);
        rig.effects.clear();
        rig.status();
        rig.draw();
    };
    frame();
    let allocations = allocation_counter::measure(|| {
        for _ in 0..60 {
            frame();
        }
    });
    assert_eq!(allocations.count_total, 0);
}

fn any_event() -> impl Strategy<Value = Event> {
    use prop::sample::select;
    // There are few positions and ids, so that events often hit bodies and each other.
    let pointer = || {
        let kinds = [PointerKind::Mouse, PointerKind::Pen, PointerKind::Touch, PointerKind::Touch];
        (0..4_usize, -1..5, 0..3).prop_map(move |(id, x, y)| Pointer {
            id: id as i32,
            kind: kinds[id],
            at: Vec2::new(x as f32 * 330.0, y as f32 * 300.0),
        })
    };
    let key = || {
        let names = vec![
            "5",
            "6",
            "7",
            "8",
            "t",
            "w",
            "b",
            "e",
            "p",
            "h",
            " ",
            "Tab",
            "Escape",
            "Delete",
            "ArrowUp",
            "ArrowLeft",
        ];
        let plain =
            select(names).prop_map(|name| Key::identify(name, "", Default::default()).unwrap());
        prop_oneof![8 => plain, 1 => Just(Key::Undo), 1 => Just(Key::Redo)]
    };
    prop_oneof![
        4 => (pointer(), select(vec![PointerButton::Primary, PointerButton::Primary, PointerButton::Secondary])).prop_map(|(p, b)| Event::Down(p, b)),
        3 => pointer().prop_map(Event::Move),
        4 => pointer().prop_map(Event::Up),
        1 => (0..4).prop_map(Event::Cancel),
        4 => key().prop_map(|key| Event::KeyDown { key, repeat: false, on_field: true }),
        2 => key().prop_map(Event::KeyUp),
        2 => select(vec![Event::LongPress, Event::ContextMenu, Event::Leave, Event::Focus, Event::ClaimTab, Event::MoveSelected]),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_input_leaves_a_sound_field_that_recovers(events in prop::collection::vec(any_event(), 1..200)) {
        let mut rig = with(Options { particles: Some(40), touch: Some(Touch::Draw), ..Options::default() });
        for (nth, event) in events.into_iter().enumerate() {
            rig.handle(event, nth as f64 * 0.1);
            rig.frame(0.02);
            prop_assert!(rig.scene().to_string().parse::<Scene>().is_ok());
        }
        let particles = rig.field.world().particles();
        prop_assert!((0..particles.count()).all(|index| particles.position(index).is_finite()));

        rig.handle(Event::Blur, 0.0);
        for _ in 0..15 {
            rig.frame(0.1);
        }
        prop_assert_eq!((rig.status().wheel, rig.status().long_press, rig.stats().time_scale), (None, None, 1.0));
        prop_assert!(!rig.draw().has_pressed);
    }
}
