use super::*;
use crate::sim::{Obstacle, Rect};
use crate::stencil::Stencil;

fn word(text: &str) -> Options {
    Options { shape_text: Some(text.to_owned()), ..page() }
}

fn square() -> Stencil {
    Stencil::of_picture(&[255; 4 * 64], 8).unwrap()
}

#[test]
fn a_typed_word_travels_in_scenes_links_and_memory_and_a_picture_in_none() {
    let (browser, text) = (Browser::default(), "<b>\"héllo\" 👋");
    let mut model = browser.visit();
    model.act(Action::TypeWord(format!(" {text} ")));
    let link = Scene::from_fragment(&model.scene().to_fragment()).unwrap().ok();
    for opened in [Browser::default().open(word("other"), link), browser.visit()] {
        assert_eq!(opened.word().as_deref(), Some(text));
    }
    model.open_picture(Ok(square()));
    assert_eq!((model.scene().shape_text, browser.visit().word()), (None, None));
}

#[test]
fn a_density_keeps_the_shape_a_preset_replaces_it_and_undo_brings_it_back() {
    let mut model = Browser::default().visit();
    model.open_picture(Ok(square()));
    let has_shape = |model: &mut Model| {
        model.sync_shape();
        model.world.shape().is_some()
    };
    model.act(Action::SetDensity(Some(30_000)));
    assert!(has_shape(&mut model));
    model.act(Action::Load(Preset::Triad.into()));
    assert!(!has_shape(&mut model));
    model.undo().unwrap();
    assert!(has_shape(&mut model));
}

#[test]
fn the_hosts_word_outlasts_a_scene_changes_with_no_restart_and_is_not_remembered() {
    let browser = Browser::default();
    let mut model = browser.open(word("one"), None);
    model.load(&Preset::Binary.into()).unwrap();
    assert_eq!((model.word().as_deref(), browser.visit().word()), (Some("one"), None));
    model.step_by(3).unwrap();
    model.configure(word("two"));
    assert_eq!((model.word().as_deref(), model.stats().steps), (Some("two"), 3));
}

#[test]
fn undo_brings_back_neither_a_word_nor_a_tool_that_the_host_has_withdrawn() {
    let mut model = with(word("old"));
    model.load(&lone_bubble(9).with_tool(Tool::Repel)).unwrap();
    model.configure(Options { tools: Some(vec![Tool::Repel]), ..word("new") });
    model.undo().unwrap();
    assert_eq!((model.word().as_deref(), model.settings.tool), (Some("new"), Tool::Repel));
}

#[test]
fn the_hosts_image_wins_over_a_remembered_word() {
    let browser = Browser::default();
    browser.visit().act(Action::TypeWord("mine".to_owned()));
    let model = browser.open(Options { shape_image: Some("logo.svg".to_owned()), ..page() }, None);
    assert_eq!(model.shape_source(), &ShapeSource::Image("logo.svg".to_owned()));
}

#[test]
fn a_box_that_has_passed_over_a_still_leaves_no_trace() {
    for has_shape in [false, true] {
        let mut model = with(Options::default());
        model.set_prefers_still(true);
        model.set_stencil(has_shape.then(|| square().into()));
        model.sync_shape();
        let before = model.positions();
        model.set_obstacles(vec![Obstacle::new(Rect::from_origin(FIELD * 0.5), 0.0)]);
        assert_ne!(model.positions(), before);
        model.set_obstacles(Vec::new());
        assert_eq!(model.positions(), before);
    }
}

#[test]
fn an_image_that_fails_gives_way_to_the_word() {
    let mut model = with(Options { shape_image: Some("logo.svg".to_owned()), ..word("Logo") });
    assert_eq!(model.shape_source(), &ShapeSource::Image("logo.svg".to_owned()));
    model.refuse_image(Error::Image(String::new()));
    assert_eq!(model.shape_source(), &ShapeSource::Word("Logo".to_owned()));
}

#[test]
fn a_still_shows_the_shape_finished_after_any_change_and_nothing_of_it_once_removed() {
    let mut model = with(Options::default());
    model.set_prefers_still(true);
    let is_finished = |model: &mut Model| {
        model.sync_shape();
        let (size, particles) = (model.world.size(), model.world.particles());
        (0..particles.count())
            .all(|index| particles.position(index).distance(size * 0.5) < 0.47 * size.y)
    };
    model.open_picture(Ok(square()));
    assert!(is_finished(&mut model));
    model.resize(FIELD * 0.9);
    assert!(is_finished(&mut model));
    model.act(Action::SetDensity(None));
    assert!(is_finished(&mut model));
    model.act(Action::TypeWord(String::new()));
    assert!(!is_finished(&mut model));
}
