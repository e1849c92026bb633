//! Tests that words, pictures, masses and particle counts are the visitor's work, as bodies are.

use super::*;
use crate::interface::BodyUpdate;

#[test]
fn any_edit_makes_a_preset_work_which_outlasts_whatever_replaces_it() {
    let edits: [fn(&mut Rig); 4] = [
        |tab| tab.type_word("mine"),
        |tab| tab.use_mass_slider(tab.field.world().bodies()[0].at, 0.3),
        |tab| tab.act(Action::SetCount(Some(30_000))),
        |tab| tab.update_body(tab.stats().bodies[0].id, BodyUpdate::new().mass(0.3)).unwrap(),
    ];
    let replacements: [fn(&mut Rig, &Browser); 5] = [
        |tab, _| tab.act(Action::Reset),
        |tab, _| tab.act(Action::Load(Preset::Binary.into())),
        |tab, _| {
            tab.act(Action::OpenFile(Ok(Scene::from(Preset::Binary).with_shape_text("other"))))
        },
        |_, browser| browser.open(page(), Some(Preset::Binary.into())).type_word("other"),
        |_, browser| {
            _ = browser.open(page(), Some(lone_bubble(1))).add_body(BodyKind::Repulsor, SPOT)
        },
    ];
    for edit in edits {
        for replace in replacements {
            let browser = Browser::default();
            let mut tab = browser.visit();
            tab.act(Action::Load(Preset::Binary.into()));
            edit(&mut tab);
            let work = tab.scene();
            assert!(browser.visit().scene().has_arrangement_of(&work));
            replace(&mut tab, &browser);
            assert!(browser.lists_as_recent(&work));
        }
    }
}

#[test]
fn an_untouched_scene_of_the_hosts_takes_no_place_in_recent() {
    let browser = Browser::default();
    let options = |nth| Options { default_scene: Some(lone_bubble(nth)), ..page() };
    browser.open(options(1), None).type_word("mine");
    for nth in 1..=10 {
        let mut tab = browser.open(options(nth), None);
        tab.act(Action::Reset);
        tab.act(Action::SetCount(None));
        browser.reload(tab).load(&lone_bubble(100 + nth)).unwrap();
    }
    assert!(matches!(&browser.store().recent()[..], [only] if only.shape_text() == Some("mine")));
}

#[test]
fn a_word_and_a_picture_are_one_undo_step_each() {
    let mut rig = with(page());
    rig.add_body(BodyKind::Repulsor, SPOT).unwrap();
    rig.type_word("one");
    rig.type_word("two");
    rig.act(Action::OpenPicture(Ok(square())));
    rig.act(Action::RemovePicture);
    let word = |word: &str| ShapeSource::Word(word.to_owned());
    assert_eq!(rig.shape, word("two"));
    for shape in [ShapeSource::Picture(square()), word("two"), word("one"), ShapeSource::Nothing] {
        rig.edit(Edit::Undo).unwrap();
        assert_eq!((&rig.shape, rig.places()), (&shape, vec![SPOT]));
    }
    rig.type_word("new");
    assert!(!rig.status().can_redo);
}

#[test]
fn undoing_a_word_leaves_a_hole_what_it_has_eaten_meanwhile() {
    let mut rig = with(page());
    rig.add_body(BodyKind::Singularity, SPOT).unwrap();
    rig.act(Action::TypeWord("a".to_owned()));
    rig.step_by(300).unwrap();
    rig.act(Action::TypeWord("ab".to_owned()));
    let grown = rig.stats().bodies;
    rig.edit(Edit::Undo).unwrap();
    assert_eq!((rig.word(), rig.stats().bodies), (None, grown));
}

#[test]
fn an_element_comes_back_with_its_ids_and_its_picture() {
    let browser = Browser::default();
    let mut rig = browser.open(Options::default(), None);
    let ids = [1.0, 2.0, 3.0, 3.5].map(|far| rig.add_body(BodyKind::Repulsor, SPOT * far).unwrap());
    rig.edit(Edit::RemoveBody(ids[0])).unwrap();
    rig.edit(Edit::RemoveBody(ids[3])).unwrap();
    rig.act(Action::OpenPicture(Ok(square())));

    let mut rig = rig.reattached(&browser);
    rig.update_body(ids[1], BodyUpdate::new().x(10.0)).unwrap();
    assert_eq!(rig.places(), [Vec2::new(10.0, 360.0), SPOT * 3.0]);
    assert!(!ids.contains(&rig.add_body(BodyKind::Repulsor, SPOT).unwrap()));
    assert_eq!(rig.shape, ShapeSource::Picture(square()));
}
