//! Tests of words and pictures, from the visitor and from the host.

use super::*;

fn word(text: &str) -> Options {
    Options { shape_text: Some(text.to_owned()), ..page() }
}

#[test]
fn a_typed_word_travels_in_scenes_links_and_storage_and_a_picture_in_none() {
    let (browser, text) = (Browser::default(), "<b>\"héllo\" 👋");
    let mut rig = browser.visit();
    rig.act(Action::TypeWord(format!(" {text} ")));
    let link = Scene::from_fragment(&rig.scene().to_fragment()).unwrap().ok();
    for opened in [Browser::default().open(word("other"), link), browser.visit()] {
        assert_eq!(opened.word(), Some(text));
    }
    rig.act(Action::OpenPicture(Ok(square())));
    assert_eq!((rig.scene().shape_text, browser.visit().word()), (None, Some(text)));
}

#[test]
fn a_new_count_keeps_the_shape_a_preset_replaces_it_and_undo_brings_it_back() {
    let mut rig = Browser::default().visit();
    rig.act(Action::OpenPicture(Ok(square())));
    let has_shape = |rig: &mut Rig| rig.field.world().shape().is_some();
    rig.act(Action::SetCount(Some(30_000)));
    assert!(has_shape(&mut rig));
    rig.act(Action::Load(Preset::Triad.into()));
    assert!(!has_shape(&mut rig));
    rig.edit(Edit::Undo).unwrap();
    assert!(has_shape(&mut rig));
}

#[test]
fn the_hosts_word_outlasts_a_scene_changes_with_no_restart_and_is_not_remembered() {
    let browser = Browser::default();
    let mut rig = browser.open(word("one"), None);
    rig.load(&Preset::Binary.into()).unwrap();
    assert_eq!((rig.word(), browser.visit().word()), (Some("one"), None));
    rig.step_by(3).unwrap();
    rig.configure(word("two"));
    assert_eq!((rig.word(), rig.stats().steps), (Some("two"), 3));
}

#[test]
fn undo_brings_back_neither_a_word_nor_a_tool_that_the_host_has_withdrawn() {
    let mut rig = with(word("old"));
    rig.load(&lone_bubble(9).with_tool(Tool::Repel)).unwrap();
    rig.configure(Options { tools: Some(vec![Tool::Repel]), ..word("new") });
    rig.edit(Edit::Undo).unwrap();
    assert_eq!((rig.word(), rig.settings().tool), (Some("new"), Tool::Repel));
}

#[test]
fn the_hosts_image_wins_over_a_remembered_word() {
    let browser = Browser::default();
    browser.visit().act(Action::TypeWord("mine".to_owned()));
    let rig = browser.open(Options { shape_image: Some("logo.svg".to_owned()), ..page() }, None);
    assert_eq!(rig.shape, ShapeSource::Image { url: "logo.svg".to_owned(), word: None });
}

#[test]
fn a_still_shows_the_shape_finished_after_any_change_and_nothing_of_it_once_removed() {
    let mut rig = with(Options::default());
    rig.prefer_reduced_motion();
    let is_finished = |rig: &mut Rig| {
        let (size, particles) = (rig.field.world().size(), rig.field.world().particles());
        (0..particles.count())
            .all(|index| particles.position(index).distance(size * 0.5) < 0.47 * size.y)
    };
    rig.act(Action::OpenPicture(Ok(square())));
    assert!(is_finished(&mut rig));
    rig.resize(FIELD * 0.9);
    assert!(is_finished(&mut rig));
    rig.act(Action::SetCount(None));
    assert!(is_finished(&mut rig));
    rig.act(Action::TypeWord(String::new()));
    assert!(!is_finished(&mut rig));
}

#[test]
fn the_visitor_is_told_what_keeps_a_new_shape_from_forming() {
    let told = |rig: &Rig| {
        [Label::HolesEatShape, Label::ShapeWaitsForPlay].map(|label| rig.times_said(label))
    };
    let mut rig = with(page());
    rig.add_body(BodyKind::Repulsor, SPOT).unwrap();
    rig.type_word("a");
    assert_eq!(told(&rig), [0, 0]);
    rig.add_body(BodyKind::Singularity, SPOT * 2.0).unwrap();
    rig.set_playing(false);
    rig.type_word("b");
    assert_eq!(told(&rig), [1, 0]);
    rig.act(Action::ClearHoles);
    assert_eq!((told(&rig), rig.places(), rig.word()), ([1, 0], vec![SPOT], Some("b")));
    rig.type_word("");
    rig.set_playing(true);
    rig.act(Action::OpenPicture(Ok(square())));
    rig.press(Key::Pause);
    assert_eq!(told(&rig), [1, 1]);
}

#[test]
fn a_picture_takes_the_count_that_it_needs_within_the_limit_unless_one_was_chosen() {
    let counts = |options, chosen_count| {
        let mut rig = with(options);
        rig.act(Action::SetCount(chosen_count));
        rig.act(Action::OpenPicture(Ok(square())));
        let formed = rig.stats().particles;
        rig.edit(Edit::Undo).unwrap();
        (formed, rig.stats().particles)
    };
    assert_eq!(counts(page(), None), (60_000, 1_500));
    assert_eq!(counts(Options::default(), None), (3_000, 1_500));
    assert_eq!(counts(Options { particles: Some(900), ..page() }, None), (900, 900));
    assert_eq!(counts(page(), Some(30_000)), (30_000, 30_000));
}
