//! Tests of the stored scene and the Recent list, across visits and tabs.

use super::*;

/// Returns a browser whose visitor has built a scene and left, and that scene.
fn with_own_work() -> (Browser, Scene) {
    let browser = Browser::default();
    let mut tab = browser.visit();
    tab.add_body(BodyKind::Singularity, SPOT).unwrap();
    (browser, tab.scene())
}

#[test]
fn whatever_follows_a_link_the_visitors_own_work_is_in_recent() {
    let actions: [fn(&mut Rig); 5] = [
        |_| {},
        |tab| _ = tab.add_body(BodyKind::Repulsor, SPOT).unwrap(),
        |tab| tab.act(Action::SetCount(Some(100))),
        |tab| tab.act(Action::Load(Preset::Triad.into())),
        |tab| tab.act(Action::Reset),
    ];
    for action in actions {
        let (browser, own) = with_own_work();
        action(&mut browser.open(page(), Some(lone_bubble(1))));
        assert!(browser.lists_as_recent(&own));
    }
}

#[test]
fn a_link_is_not_stored_until_it_is_edited_and_its_settings_leave_the_visitors_work_alone() {
    let (browser, own) = with_own_work();
    let mut tab = browser.open(page(), Some(lone_bubble(1)));
    tab.press(Key::Theme);
    let next = browser.visit();
    assert!(next.scene().has_arrangement_of(&own) && next.settings().theme == Theme::Aurora);
    assert_eq!(tab.times(|effect| *effect == SideEffect::Edited), 0);
    tab.add_body(BodyKind::Repulsor, SPOT).unwrap();
    assert_eq!(browser.visit().places(), tab.places());
    assert_eq!(tab.times(|effect| *effect == SideEffect::Edited), 1);
}

#[test]
fn an_older_tab_changes_only_the_setting_that_is_picked_in_it() {
    let (browser, _) = with_own_work();
    let (mut older, mut newer) = (browser.visit(), browser.visit());
    newer.add_body(BodyKind::Repulsor, SPOT * 2.0).unwrap();
    newer.press(Key::Theme);
    older.press(Key::Tool(Tool::Erase));
    older.save_growth();
    let next = browser.visit();
    assert_eq!(next.places(), newer.places());
    assert_eq!((next.settings().tool, next.settings().theme), (Tool::Erase, Theme::Ember));
}

#[test]
fn two_tabs_that_take_turns_keep_one_arrangement_each() {
    let browser = Browser::default();
    let mut tabs = [browser.visit(), browser.visit()];
    for nth in 0..20 {
        tabs[nth % 2].add_body(BodyKind::Repulsor, Vec2::new(50.0 * nth as f32, 100.0)).unwrap();
    }
    let recent = browser.store().recent();
    assert!(recent.len() == 2 && tabs.iter().all(|tab| browser.lists_as_recent(&tab.scene())));
}

#[test]
fn grown_masses_outlast_a_visit_and_go_into_recent() {
    let (browser, _) = with_own_work();
    let mut tab = browser.visit();
    let grown = |tab: &mut Rig| {
        tab.step_by(300).unwrap();
        tab.stats().bodies[0].mass
    };
    let mass = grown(&mut tab);
    tab.save_growth();
    assert!(mass > 1.01 && (browser.visit().stats().bodies[0].mass - mass).abs() < 1e-4);
    let mass = grown(&mut tab);
    tab.edit(Edit::Reset).unwrap();
    assert!((browser.store().recent()[0].bodies[0].mass - mass).abs() < 1e-4);
}

#[test]
fn reset_keeps_the_settings_for_the_next_visit() {
    let (browser, _) = with_own_work();
    let mut tab = browser.visit();
    tab.press(Key::Theme);
    tab.act(Action::SetForce(2.0));
    tab.act(Action::Reset);
    let next = browser.visit();
    assert_eq!((next.settings(), next.places()), (tab.settings(), vec![]));
}

#[test]
fn the_open_menu_lists_the_last_hundred_but_no_preset_and_not_what_is_on_screen() {
    let mut tab = with(page());
    tab.act(Action::Toggle(Panel::Menu));
    for nth in 1..=110 {
        tab.act(Action::LoadRecent(lone_bubble(nth)));
        tab.act(Action::Load(Preset::Binary.into()));
    }
    tab.act(Action::LoadRecent(lone_bubble(109)));
    let Some(SideEffect::ListRecent(listed)) =
        tab.effects.iter().rfind(|effect| matches!(effect, SideEffect::ListRecent(_)))
    else {
        panic!("nothing was listed");
    };
    let expected: Vec<_> = (11..=110).rev().filter(|&nth| nth != 109).map(lone_bubble).collect();
    assert!(
        listed.len() == 99 && listed.iter().zip(&expected).all(|(a, b)| a.has_arrangement_of(b))
    );
}

#[test]
fn with_no_room_for_recent_the_stored_arrangement_stays_and_new_work_is_said_once_not_to_be_kept() {
    let (browser, own) = with_own_work();
    browser.full.set(true);
    let mut tab = browser.visit();
    tab.act(Action::Load(lone_bubble(1)));
    assert!(
        tab.scene().has_arrangement_of(&lone_bubble(1))
            && browser.visit().scene().has_arrangement_of(&own)
    );
    assert_eq!(tab.times_said(Label::StorageFull), 0);
    tab.type_word("lost");
    assert_eq!(tab.times_said(Label::StorageFull), 1);
}

#[test]
fn without_a_name_nothing_is_stored() {
    let browser = Browser::default();
    let mut embed = browser.open(Options::default(), None);
    embed.add_body(BodyKind::Repulsor, SPOT).unwrap();
    embed.press(Key::Theme);
    embed.edit(Edit::Reset).unwrap();
    assert!(browser.items.borrow().is_empty());
}

#[test]
fn a_late_name_opens_what_is_stored_but_leaves_an_explicit_theme() {
    let (browser, own) = with_own_work();
    browser.visit().press(Key::Tool(Tool::Erase));
    let mut embed = browser.open(Options { theme: Some(Theme::Paper), ..Options::default() }, None);
    embed.reconfigure(|options| options.remember = page().remember);
    assert!(embed.scene().has_arrangement_of(&own));
    assert_eq!((embed.settings().theme, embed.settings().tool), (Theme::Paper, Tool::Erase));
}

#[test]
fn what_was_made_before_a_late_name_is_stored_or_added_to_recent() {
    for (browser, expected) in [(Browser::default(), SPOT * 2.0), (with_own_work().0, SPOT)] {
        browser.visit().press(Key::Theme);
        let mut embed = browser.open(Options::default(), None);
        embed.add_body(BodyKind::Repulsor, SPOT * 2.0).unwrap();
        let made = embed.scene();
        embed.reconfigure(|options| options.remember = page().remember);
        assert_eq!([embed.places(), browser.visit().places()], [[expected]; 2]);
        assert!(browser.lists_as_recent(&made));
    }
}

#[test]
fn an_older_tabs_growth_does_not_undo_a_mass_set_in_a_newer_one() {
    let (browser, _) = with_own_work();
    let (mut older, mut newer) = (browser.visit(), browser.visit());
    newer.drag(SPOT, SPOT);
    newer.act(Action::SetMass(0.2));
    newer.act(Action::FinishMass);
    older.step_by(300).unwrap();
    older.save_growth();
    assert_eq!(browser.visit().stats().bodies[0].mass, 0.2);
}

#[test]
fn a_cancelled_drag_is_not_left_in_storage_by_an_edit_during_it() {
    let (browser, _) = with_own_work();
    let mut tab = browser.visit();
    tab.send([Event::Down(mouse(SPOT), PointerButton::Primary), Event::Move(mouse(SPOT * 3.0))]);
    tab.add_body(BodyKind::Repulsor, SPOT * 2.0).unwrap();
    tab.press(Key::Escape);
    assert_eq!(browser.visit().places(), [SPOT, SPOT * 2.0]);
}

#[test]
fn stored_text_that_cannot_be_read_stays_as_it_is_and_work_is_kept_beside_it() {
    const SCENE: &str = "particle-sandbox:scene:page";
    const RECENT: &str = "particle-sandbox:recent:page";
    for unreadable in
        [r#"{"version": 2, "stars": []}"#, r#"{"version": 1, "theme": "neon"}"#, "junk"]
    {
        let browser = Browser::default();
        browser.set(SCENE, unreadable).unwrap();
        browser.set(RECENT, &format!("[{unreadable}]")).unwrap();
        let mut tab = browser.visit();
        tab.press(Key::Theme);
        for word in ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j"] {
            tab.act(Action::Reset);
            tab.type_word(word);
        }
        assert_eq!(browser.text(SCENE).as_deref(), Some(unreadable));
        assert!(browser.text(RECENT).unwrap().contains(unreadable));
        assert_eq!((browser.visit().word(), browser.store().recent().len()), (Some("j"), 10));
    }
}

#[test]
fn a_later_releases_keys_go_into_recent_with_their_scene() {
    let (browser, json) =
        (Browser::default(), r#"{"version":1,"seed":1,"shapeText":"Hi","glow":3}"#);
    browser.set("particle-sandbox:scene:page", json).unwrap();
    browser.visit().act(Action::Reset);
    assert_eq!(browser.text("particle-sandbox:recent:page"), Some(format!("[{json}]")));
}

#[test]
fn with_storage_blocked_the_visitor_is_told_once_that_their_work_is_not_kept() {
    let browser = Browser::default();
    browser.blocked.set(true);
    let mut tab = browser.visit();
    tab.act(Action::Load(Preset::Binary.into()));
    assert_eq!(tab.times_said(Label::StorageBlocked), 0);
    tab.type_word("lost");
    assert_eq!(tab.times_said(Label::StorageBlocked), 1);
}

#[test]
fn only_a_chosen_count_is_saved_and_classic_is_stored_too() {
    let browser = Browser::default();
    let mut tab = browser.visit();
    tab.add_body(BodyKind::Repulsor, SPOT).unwrap();
    tab.press(Key::Tool(Tool::Spawn));
    tab.drag(SPOT * 2.0, SPOT * 3.0);
    tab.step_by(1).unwrap();
    assert!(tab.stats().particles > 1_500);
    assert_eq!(tab.scene().particles, None);
    tab.act(Action::SetCount(Some(30_000)));
    assert_eq!([tab.scene().particles, browser.visit().scene().particles], [Some(30_000); 2]);

    let mut tab = browser.open(page(), Some(lone_bubble(1).with_particles(1_500)));
    tab.act(Action::SetCount(None));
    assert_eq!(browser.visit().scene().particles, None);
}

#[test]
fn the_default_count_in_an_older_link_does_not_limit_a_picture() {
    let mut tab = Browser::default().open(page(), Some(lone_bubble(1).with_particles(1_500)));
    tab.act(Action::OpenPicture(Ok(square())));
    assert_eq!(tab.stats().particles, 60_000);
}

#[test]
fn fluid_is_an_edit_that_is_stored_linked_and_undone_until_the_host_sets_it_again() {
    let (browser, is_fluid) = (Browser::default(), |tab: &Rig| tab.field.config().fluid);
    let mut tab = browser.visit();
    tab.press(Key::Fluid);
    let link = Scene::from_fragment(&tab.scene().to_fragment()).unwrap().ok();
    assert!(
        [&tab, &browser.visit(), &Browser::default().open(page(), link)].into_iter().all(is_fluid)
    );
    tab.edit(Edit::Undo).unwrap();
    assert!(!is_fluid(&tab));
    tab.press(Key::Fluid);
    tab.run(|toy, field| toy.host(field).restate_option("fluid"));
    assert!(!is_fluid(&tab));
}
