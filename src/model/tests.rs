use proptest::prelude::*;

use super::*;
use crate::error::Error;
use crate::input::{Command, Event, Key, Pointer, PointerButton, PointerKind};
use crate::labels::Label;
use crate::scene::Preset;
use crate::sim::BodyKind;
use crate::testing::{FIELD, seeded};

const SPOT: Vec2 = Vec2::new(320.0, 180.0);

fn sized(options: Options, surroundings: Surroundings) -> Model {
    let mut model = Model::new(options, surroundings);
    model.resize(FIELD);
    model
}

fn with(options: Options) -> Model {
    sized(options, Surroundings::default())
}

fn mouse(at: Vec2) -> Pointer {
    Pointer { id: 1, kind: PointerKind::Mouse, at }
}

fn drag(model: &mut Model, from: Vec2, to: Vec2) {
    for event in [
        Event::Down(mouse(from), PointerButton::Primary),
        Event::Move(mouse(to)),
        Event::Up(mouse(to)),
    ] {
        model.handle(event, 0.0);
    }
}

fn times_said(model: &Model, label: Label) -> usize {
    model.outbox.messages.iter().filter(|message| message.label == label).count()
}

#[test]
fn a_link_beats_options_which_beat_a_remembered_scene() {
    let options =
        Options { theme: Some(Theme::Silver), tool: Some(Tool::Erase), ..Options::default() };
    let remembered =
        || Surroundings { remembered: Some(Preset::Garden.into()), ..Surroundings::default() };
    let stats = sized(options.clone(), remembered()).stats();
    assert_eq!((stats.theme, stats.bodies.len()), (Theme::Silver, 7));

    let stats = sized(
        options.clone(),
        Surroundings { link: Some(Ok(Preset::Binary.into())), ..remembered() },
    )
    .stats();
    assert_eq!((stats.theme, stats.tool, stats.bodies.len()), (Theme::Aurora, Tool::Erase, 2));

    let model =
        sized(options, Surroundings { link: Some(Err(SceneError::BrokenLink)), ..remembered() });
    assert_eq!((model.stats().bodies.len(), times_said(&model, Label::SceneRefused)), (7, 1));
}

#[test]
fn a_linked_scene_is_not_remembered_until_its_bodies_are_edited() {
    let link = Some(Ok(Preset::Binary.into()));
    let mut model = sized(Options::default(), Surroundings { link, ..Surroundings::default() });
    model.act(Action::Command(Command::NextTheme));
    assert_eq!(model.outbox.memory, None);
    model.clear_bodies();
    assert_eq!(model.outbox.memory.take(), Some(Memory::Save));
    model.act(Action::SetForce(2.0));
    assert_eq!(model.outbox.memory, Some(Memory::Save));
}

#[test]
fn a_later_scene_option_yields_to_the_hosts_theme_but_not_to_the_visitors() {
    let theme_after = |hosts: Option<Theme>| {
        let mut model = with(Options { theme: hosts, ..Options::default() });
        model.act(Action::Command(Command::NextTheme));
        model.configure(Options { scene: Some(Preset::Garden.into()), ..model.options().clone() });
        model.stats().theme
    };
    assert_eq!(theme_after(None), Theme::Firefly);
    assert_eq!(theme_after(Some(Theme::Silver)), Theme::Paper);
}

#[test]
fn undoing_a_reset_keeps_the_settings_chosen_since_and_pins_no_count() {
    let mut model = with(Options::default());
    model.reset().unwrap();
    assert!(!model.outbox.bodies_changed);
    model.act(Action::Command(Command::NextTheme));
    model.undo().unwrap();
    assert_eq!((model.stats().theme, model.scene_to_remember().particles), (Theme::Ember, None));
}

#[test]
fn every_edit_can_be_undone_and_redone() {
    let mut model = with(Options { tool: Some(Tool::Repulsor), ..Options::default() });
    let edits: [fn(&mut Model); 8] = [
        |model| drag(model, SPOT, SPOT),
        |model| drag(model, SPOT, SPOT * 2.0),
        |model| model.add_body(BodyKind::Singularity, SPOT).unwrap(),
        |model| model.obey(Command::RemoveBody(model.world.bodies()[0].id)),
        |model| model.act(Action::ClearBodies),
        |model| model.act(Action::LoadPreset(Preset::Eclipse)),
        |model| model.act(Action::SetCount(Some(100))),
        |model| model.act(Action::Reset),
    ];
    let mut scenes = vec![model.scene().to_string()];
    for edit in edits {
        edit(&mut model);
        assert_ne!(Some(&model.scene().to_string()), scenes.last());
        scenes.push(model.scene().to_string());
    }
    for expected in scenes.iter().rev().skip(1) {
        model.undo().unwrap();
        assert_eq!(&model.scene().to_string(), expected);
    }
    assert!(!model.status().can_undo);
    for expected in &scenes[1..] {
        model.redo().unwrap();
        assert_eq!(&model.scene().to_string(), expected);
    }
}

#[test]
fn undoing_one_body_leaves_another_its_growth_and_a_new_edit_ends_redo() {
    let mut model = with(Options::default());
    model.add_body(BodyKind::Singularity, SPOT).unwrap();
    model.add_body(BodyKind::Repulsor, SPOT * 3.0).unwrap();
    model.step_by(300).unwrap();
    let grown = model.stats().bodies[0];
    model.undo().unwrap();
    assert!(grown.mass > 1.0 && model.stats().bodies == [grown]);
    model.clear_bodies();
    assert!(!model.status().can_redo);
}

#[test]
fn a_dense_scene_loads_at_the_hosts_limit_and_says_so() {
    let mut embed = with(Options::default());
    embed.load(Preset::Galaxy.into()).unwrap();
    assert_eq!((embed.stats().particles, times_said(&embed, Label::SceneLimited)), (3_000, 1));

    let mut page = with(Options { standalone: true, ..Options::default() });
    page.load(Preset::Galaxy.into()).unwrap();
    assert_eq!((page.stats().particles, times_said(&page, Label::SceneLimited)), (120_000, 0));
    page.reset().unwrap();
    assert_eq!(
        (page.stats().particles, page.world.limit(), page.outbox.memory),
        (1_500, 3_000, Some(Memory::Forget))
    );
}

#[test]
fn the_count_and_its_limit_can_be_raised_in_either_order() {
    let mut model = with(Options::default());
    model.configure(Options { particles: Some(9_000), ..model.options.clone() });
    assert_eq!((model.stats().particles, model.outbox.warnings.len()), (3_000, 1));
    model.configure(Options { max_particles: Some(10_000), ..model.options.clone() });
    assert_eq!(model.stats().particles, 9_000);
    model.configure(Options { max_particles: Some(500), ..model.options.clone() });
    assert_eq!((model.stats().particles, model.outbox.warnings.len()), (500, 1));
}

#[test]
fn a_stroke_paints_a_paused_field_and_the_limit_is_mentioned_once() {
    let mut model = with(Options {
        paused: true,
        tool: Some(Tool::Spawn),
        particles: Some(2_990),
        ..Options::default()
    });
    drag(&mut model, SPOT, SPOT * 2.0);
    assert_eq!(
        (model.stats().particles, model.stats().steps, times_said(&model, Label::ParticleLimit)),
        (3_000, 0, 1)
    );
}

#[test]
fn reduced_motion_holds_the_field_until_play() {
    let mut model = with(Options::default());
    model.set_prefers_still(true);
    assert_eq!(model.run_state(), RunState::Still);
    model.obey(Command::TogglePause);
    assert_eq!(model.run_state(), RunState::Running);
    model.set_seen(false);
    assert_eq!(model.run_state(), RunState::Asleep);
}

#[test]
fn a_bad_argument_changes_nothing() {
    let mut model = with(Options::default());
    let (before, nowhere) = (model.stats(), Vec2::new(f32::NAN, 0.0));
    let results = [
        model.add_body(BodyKind::Repulsor, nowhere),
        model.set_scripted_cursor(Some((Vec2::new(0.0, 1e30), true))),
        model.step_by(usize::MAX),
    ];
    assert!(results.iter().all(|result| matches!(result, Err(Error::InvalidArgument(_)))));
    assert!(model.stats() == before && !model.status().can_undo);
}

#[test]
fn a_body_added_before_the_first_size_keeps_its_pixels() {
    let mut model = Model::new(Options::default(), Surroundings::default());
    model.add_body(BodyKind::Repulsor, SPOT).unwrap();
    model.resize(Vec2::new(400.0, 300.0));
    assert_eq!((model.world.bodies()[0].at, model.stats().particles), (SPOT, 300));
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let mut model = with(Options { scene: Some(Preset::Triad.into()), ..Options::default() });
    model.handle(Event::Down(mouse(SPOT), PointerButton::Primary), 0.0);
    let mut frame = || {
        model.advance(1.0 / 60.0);
        model.sync_clock();
        model.status();
        model.picture(Some(0.016));
    };
    frame();
    assert_eq!(allocation_counter::measure(|| (0..60).for_each(|_| frame())).count_total, 0);
}

fn any_event() -> impl Strategy<Value = Event> {
    use prop::sample::select;
    // Few places and ids, so that events meet bodies and each other.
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
        2 => select(vec![Event::LongPress, Event::ContextMenu, Event::Leave, Event::Focus, Event::ClaimTab]),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_input_leaves_a_sound_field_that_recovers(events in prop::collection::vec(any_event(), 1..200)) {
        let mut model = with(Options { particles: Some(40), touch: Touch::Draw, ..Options::default() });
        for (nth, event) in events.into_iter().enumerate() {
            model.handle(event, nth as f64 * 0.1);
            model.sync_clock();
            model.advance(0.02);
            prop_assert!(model.scene().to_string().parse::<Scene>().is_ok());
        }
        let particles = model.world.particles();
        prop_assert!((0..particles.count()).all(|index| particles.position(index).is_finite()));

        model.handle(Event::Blur, 0.0);
        model.sync_clock();
        (0..15).for_each(|_| model.advance(0.1));
        prop_assert_eq!((model.status().wheel, model.status().long_press, model.stats().time_scale), (None, None, 1.0));
        prop_assert!(model.picture(None).1.cursors.iter().all(|cursor| !cursor.pressed));
    }
}
