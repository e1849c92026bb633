//! Tests of undo and redo.

use super::*;

fn finger(id: i32, at: Vec2) -> Pointer {
    Pointer { id, kind: PointerKind::Touch, at }
}

fn with_bubbles(places: &[Vec2]) -> Rig {
    let mut rig = with(Options { touch: Some(Touch::Draw), ..page() });
    for &at in places {
        rig.add_body(BodyKind::Repulsor, at).unwrap();
    }
    rig
}

#[test]
fn every_edit_can_be_undone_and_redone_down_to_the_particles() {
    let mut rig = with(Options { tool: Some(Tool::Repulsor), ..page() });
    let edits: [fn(&mut Rig); 10] = [
        |rig| rig.drag(SPOT, SPOT),
        |rig| rig.drag(SPOT, SPOT * 2.0),
        |rig| _ = rig.add_body(BodyKind::Singularity, SPOT).unwrap(),
        |rig| rig.run_intent(Intent::RemoveBody(rig.field.world().bodies()[0].id)),
        |rig| rig.act(Action::ClearBodies),
        |rig| rig.act(Action::Load(Preset::Inkwell.into())),
        |rig| rig.act(Action::Load(Scene { particles: Some(90_000), ..Preset::Galaxy.into() })),
        |rig| rig.act(Action::SetCount(Some(30_000))),
        |rig| rig.act(Action::SetCount(None)),
        |rig| rig.act(Action::Reset),
    ];
    let look = |rig: &Rig| (rig.scene(), rig.status().chosen_count, rig.positions());
    let mut looks = vec![look(&rig)];
    for edit in edits {
        edit(&mut rig);
        assert!(Some(&look(&rig)) != looks.last());
        looks.push(look(&rig));
    }
    for (nth, expected) in looks.iter().enumerate().rev().skip(1) {
        rig.edit(Edit::Undo).unwrap();
        assert!(&look(&rig) == expected, "undoing edit {nth}");
    }
    assert!(!rig.status().can_undo);
    for (nth, expected) in looks[1..].iter().enumerate() {
        rig.edit(Edit::Redo).unwrap();
        assert!(&look(&rig) == expected, "redoing edit {nth}");
    }
    assert!(!rig.status().can_redo);
}

#[test]
fn undo_leaves_the_settings_chosen_since() {
    for action in [Action::SetCount(Some(100)), Action::Load(Preset::Garden.into())] {
        let mut rig = with(page());
        rig.act(action);
        rig.run(|toy, _| toy.setup.set(Setting::Theme(Theme::Paper), &mut toy.effects));
        rig.run_intent(Intent::SelectTool(Tool::Erase));
        rig.act(Action::SetForce(2.0));
        let chosen = rig.settings();
        rig.edit(Edit::Undo).unwrap();
        assert_eq!((rig.settings(), rig.stats().particles, rig.places()), (chosen, 1_500, vec![]));
    }
}

#[test]
fn undoing_one_body_or_a_count_leaves_another_its_growth_and_a_new_edit_ends_redo() {
    let mut rig = with(page());
    rig.add_body(BodyKind::Singularity, SPOT).unwrap();
    rig.add_body(BodyKind::Repulsor, SPOT * 3.0).unwrap();
    rig.act(Action::SetCount(Some(2_000)));
    rig.step_by(300).unwrap();
    let grown = rig.stats().bodies[0];
    rig.edit(Edit::Undo).unwrap();
    rig.edit(Edit::Undo).unwrap();
    assert!(grown.mass > 1.0 && rig.stats().bodies == [grown]);
    rig.edit(Edit::ClearBodies).unwrap();
    assert!(!rig.status().can_redo);
}

#[test]
fn what_changes_nothing_is_no_step() {
    let mut rig = with(page());
    rig.edit(Edit::Reset).unwrap();
    rig.act(Action::SetCount(None));
    rig.edit(Edit::ClearBodies).unwrap();
    assert!(!rig.status().can_undo);
    assert_eq!(rig.times(|effect| *effect == SideEffect::BodiesChanged), 0);

    rig.act(Action::Load(Preset::Garden.into()));
    rig.act(Action::Load(Preset::Garden.into()));
    let at = rig.field.world().bodies()[0].at;
    rig.send([Event::Down(mouse(at), PointerButton::Primary), Event::Move(mouse(SPOT))]);
    rig.send([Event::Up(mouse(at))]);
    rig.edit(Edit::Undo).unwrap();
    assert_eq!((rig.places(), rig.status().can_undo), (vec![], false));
}

#[test]
fn a_step_whose_one_change_has_been_overruled_is_passed_over() {
    let mut rig = with_bubbles(&[SPOT]);
    rig.load(&Scene { theme: Some(Theme::Ember), ..rig.scene() }).unwrap();
    rig.run(|toy, _| toy.setup.set(Setting::Theme(Theme::Paper), &mut toy.effects));
    rig.edit(Edit::Undo).unwrap();
    assert_eq!((rig.places(), rig.settings().theme), (vec![], Theme::Paper));
}

#[test]
fn one_use_of_the_mass_slider_is_one_step() {
    let mut rig = with_bubbles(&[SPOT]);
    rig.drag(SPOT, SPOT);
    for mass in [1.5, 2.0, 2.5] {
        rig.act(Action::SetMass(mass));
    }
    rig.act(Action::FinishMass);
    assert_eq!(rig.status().body_bar.map(|bar| bar.mass), Some(2.5));
    rig.edit(Edit::Undo).unwrap();
    assert_eq!(rig.stats().bodies[0].mass, 1.0);
}

#[test]
fn two_drags_at_once_are_undone_one_by_one() {
    let (first, second, way) = (SPOT, SPOT * 3.0, Vec2::new(0.0, 100.0));
    let mut rig = with_bubbles(&[first, second]);
    rig.send(
        [first, second]
            .into_iter()
            .zip(2..)
            .map(|(at, id)| Event::Down(finger(id, at), PointerButton::Primary)),
    );
    let ends = [finger(2, first + way), finger(3, second + way)];
    rig.send(ends.map(Event::Move).into_iter().chain(ends.map(Event::Up)));
    rig.edit(Edit::Undo).unwrap();
    assert_eq!(rig.places(), [first + way, second]);
    rig.edit(Edit::Undo).unwrap();
    assert_eq!(rig.places(), [first, second]);
}

#[test]
fn a_drag_through_a_rotation_is_undone_to_the_rescaled_place() {
    let mut rig = with_bubbles(&[SPOT]);
    rig.send([Event::Down(mouse(SPOT), PointerButton::Primary), Event::Move(mouse(SPOT * 2.0))]);
    rig.resize(Vec2::new(720.0, 1280.0));
    rig.send([Event::Up(mouse(Vec2::new(100.0, 900.0)))]);
    assert_eq!(rig.places(), [Vec2::new(100.0, 900.0)]);
    rig.edit(Edit::Undo).unwrap();
    assert_eq!(rig.places(), [Vec2::new(180.0, 320.0)]);
}

#[test]
fn undo_while_carrying_a_body_takes_back_the_carry() {
    let mut rig = with_bubbles(&[SPOT]);
    let right = Key::identify("ArrowRight", "", Default::default()).unwrap();
    for key in [Key::NextBody, Key::Press, right, Key::Undo] {
        rig.press(key);
    }
    assert_eq!((rig.places(), rig.status().holds_body), (vec![SPOT], false));
    rig.press(right);
    rig.press(Key::Redo);
    assert_eq!(rig.places(), [SPOT + Vec2::new(12.0, 0.0)]);
}

#[test]
fn undo_leaves_the_count_and_seed_that_the_host_has_set_since() {
    let mut rig = with(Options::default());
    rig.act(Action::Load(Preset::Binary.into()));
    rig.reconfigure(|options| (options.particles, options.seed) = (Some(70), Some(5)));
    rig.edit(Edit::Undo).unwrap();
    assert_eq!(
        (rig.places(), rig.scene().particles, rig.scene().seed),
        (vec![], Some(70), Some(5))
    );
}
