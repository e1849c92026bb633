use super::*;

fn finger(id: i32, at: Vec2) -> Pointer {
    Pointer { id, kind: PointerKind::Touch, at }
}

fn with_bubbles(places: &[Vec2]) -> Model {
    let mut model = with(Options { touch: Some(Touch::Draw), ..page() });
    places.iter().for_each(|&at| _ = model.add_body(BodyKind::Repulsor, at).unwrap());
    model
}

#[test]
fn every_edit_can_be_undone_and_redone_down_to_the_particles() {
    let mut model = with(Options { tool: Some(Tool::Repulsor), ..page() });
    let edits: [fn(&mut Model); 10] = [
        |model| model.drag(SPOT, SPOT),
        |model| model.drag(SPOT, SPOT * 2.0),
        |model| _ = model.add_body(BodyKind::Singularity, SPOT).unwrap(),
        |model| model.obey(Command::RemoveBody(model.world.bodies()[0].id)),
        |model| model.act(Action::ClearBodies),
        |model| model.act(Action::Load(Preset::Inkwell.into())),
        |model| model.act(Action::Load(Scene { particles: Some(90_000), ..Preset::Galaxy.into() })),
        |model| model.act(Action::SetDensity(Some(30_000))),
        |model| model.act(Action::SetDensity(None)),
        |model| model.act(Action::Reset),
    ];
    let look = |model: &Model| (model.scene(), model.status().density, model.positions());
    let mut looks = vec![look(&model)];
    for edit in edits {
        edit(&mut model);
        assert!(Some(&look(&model)) != looks.last());
        looks.push(look(&model));
    }
    for (nth, expected) in looks.iter().enumerate().rev().skip(1) {
        model.undo().unwrap();
        assert!(&look(&model) == expected, "undoing edit {nth}");
    }
    assert!(!model.status().can_undo);
    for (nth, expected) in looks[1..].iter().enumerate() {
        model.redo().unwrap();
        assert!(&look(&model) == expected, "redoing edit {nth}");
    }
    assert!(!model.status().can_redo);
}

#[test]
fn undo_leaves_the_settings_chosen_since() {
    for action in [Action::SetDensity(Some(100)), Action::Load(Preset::Garden.into())] {
        let mut model = with(page());
        model.act(action);
        model.choose(Setting::Theme(Theme::Paper));
        model.choose(Setting::Tool(Tool::Erase));
        model.choose(Setting::Force(2.0));
        let chosen = model.settings;
        model.undo().unwrap();
        assert_eq!(
            (model.settings, model.stats().particles, model.places()),
            (chosen, 1_500, vec![])
        );
    }
}

#[test]
fn undoing_one_body_or_a_density_leaves_another_its_growth_and_a_new_edit_ends_redo() {
    let mut model = with(page());
    model.add_body(BodyKind::Singularity, SPOT).unwrap();
    model.add_body(BodyKind::Repulsor, SPOT * 3.0).unwrap();
    model.act(Action::SetDensity(Some(2_000)));
    model.step_by(300).unwrap();
    let grown = model.stats().bodies[0];
    model.undo().unwrap();
    model.undo().unwrap();
    assert!(grown.mass > 1.0 && model.stats().bodies == [grown]);
    model.clear_bodies();
    assert!(!model.status().can_redo);
}

#[test]
fn what_changes_nothing_is_no_step() {
    let mut model = with(page());
    model.reset().unwrap();
    model.act(Action::SetDensity(None));
    model.clear_bodies();
    assert!(!model.status().can_undo);
    assert_eq!(model.times(|effect| *effect == SideEffect::BodiesChanged), 0);

    model.act(Action::Load(Preset::Garden.into()));
    model.act(Action::Load(Preset::Garden.into()));
    let at = model.world.bodies()[0].at;
    model.send([Event::Down(mouse(at), PointerButton::Primary), Event::Move(mouse(SPOT))]);
    model.send([Event::Up(mouse(at))]);
    model.undo().unwrap();
    assert_eq!((model.places(), model.status().can_undo), (vec![], false));
}

#[test]
fn a_step_whose_one_change_has_been_overruled_is_passed_over() {
    let mut model = with_bubbles(&[SPOT]);
    model.load(&Scene { theme: Some(Theme::Ember), ..model.scene() }).unwrap();
    model.choose(Setting::Theme(Theme::Paper));
    model.undo().unwrap();
    assert_eq!((model.places(), model.settings.theme), (vec![], Theme::Paper));
}

#[test]
fn one_use_of_the_mass_slider_is_one_step() {
    let mut model = with_bubbles(&[SPOT]);
    model.drag(SPOT, SPOT);
    [1.5, 2.0, 2.5].into_iter().for_each(|mass| model.act(Action::SetMass(mass)));
    model.act(Action::FinishMass);
    assert_eq!(model.status().body_bar.map(|bar| bar.mass), Some(2.5));
    model.undo().unwrap();
    assert_eq!(model.stats().bodies[0].mass, 1.0);
}

#[test]
fn two_drags_at_once_are_undone_one_by_one() {
    let (first, second, way) = (SPOT, SPOT * 3.0, Vec2::new(0.0, 100.0));
    let mut model = with_bubbles(&[first, second]);
    model.send(
        [first, second]
            .into_iter()
            .zip(2..)
            .map(|(at, id)| Event::Down(finger(id, at), PointerButton::Primary)),
    );
    let ends = [finger(2, first + way), finger(3, second + way)];
    model.send(ends.map(Event::Move).into_iter().chain(ends.map(Event::Up)));
    model.undo().unwrap();
    assert_eq!(model.places(), [first + way, second]);
    model.undo().unwrap();
    assert_eq!(model.places(), [first, second]);
}

#[test]
fn a_drag_through_a_rotation_is_undone_to_the_rescaled_place() {
    let mut model = with_bubbles(&[SPOT]);
    model.send([Event::Down(mouse(SPOT), PointerButton::Primary), Event::Move(mouse(SPOT * 2.0))]);
    model.resize(Vec2::new(720.0, 1280.0));
    model.send([Event::Up(mouse(Vec2::new(100.0, 900.0)))]);
    assert_eq!(model.places(), [Vec2::new(100.0, 900.0)]);
    model.undo().unwrap();
    assert_eq!(model.places(), [Vec2::new(180.0, 320.0)]);
}

#[test]
fn undo_while_carrying_a_body_takes_back_the_carry() {
    let mut model = with_bubbles(&[SPOT]);
    let right = Key::identify("ArrowRight", "", Default::default()).unwrap();
    [Key::NextBody, Key::Press, right, Key::Undo].into_iter().for_each(|key| model.press(key));
    assert_eq!((model.places(), model.status().holds_body), (vec![SPOT], false));
    model.press(right);
    model.press(Key::Redo);
    assert_eq!(model.places(), [SPOT + Vec2::new(12.0, 0.0)]);
}

#[test]
fn undo_leaves_the_count_and_seed_that_the_host_has_set_since() {
    let mut model = with(Options::default());
    model.act(Action::Load(Preset::Binary.into()));
    model.reconfigure(|options| (options.particles, options.seed) = (Some(70), Some(5)));
    model.undo().unwrap();
    assert_eq!(
        (model.places(), model.scene().particles, model.scene().seed),
        (vec![], Some(70), Some(5))
    );
}
