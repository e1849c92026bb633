//! Tests of what the host offers and controls: tools, themes, the lock, speed and body updates.

use super::*;
use crate::interface::BodyUpdate;

/// Returns whether the sandbox consumed it.
fn key(rig: &mut Rig, key: Key) -> bool {
    rig.handle(Event::KeyDown { key, repeat: false, on_field: true }, 0.0)
}

#[test]
fn keys_and_the_wheel_reach_only_the_tools_on_offer() {
    let mut rig =
        with(Options { tools: Some(vec![Tool::Erase, Tool::Vortex]), ..Options::default() });
    assert_eq!(rig.settings().tool, Tool::Erase);
    assert!(!key(&mut rig, Key::Tool(Tool::Attract)));
    assert!(key(&mut rig, Key::Tool(Tool::Vortex)));
    let mut picked_at = |offset: Vec2| {
        rig.act(Action::OpenWheel);
        rig.drag(FIELD * 0.5 + offset, FIELD * 0.5 + offset);
        rig.settings().tool
    };
    assert_eq!(
        [-40.0, 40.0].map(|down| picked_at(Vec2::new(90.0, down))),
        [Tool::Erase, Tool::Vortex]
    );
}

#[test]
fn what_a_scene_or_the_last_visit_names_that_is_not_on_offer_falls_back_quietly() {
    let browser = Browser::default();
    let mut first = browser.visit();
    first.run_intent(Intent::SelectTool(Tool::Erase));
    first.run_intent(Intent::NextTheme);
    let limited = Options {
        tools: Some(vec![Tool::Repel]),
        themes: Some(vec![Theme::Paper, Theme::Silver]),
        ..page()
    };
    let mut rig = browser.open(limited, None);
    rig.load(&Scene::new().with_tool(Tool::Spawn).with_theme(Theme::Ember)).unwrap();
    assert_eq!((rig.settings().tool, rig.settings().theme), (Tool::Repel, Theme::Paper));
    assert!(!rig.effects.iter().any(|effect| matches!(
        effect,
        SideEffect::Warn(_) | SideEffect::Host(HostEvent::Error(_))
    )));
}

#[test]
fn a_narrower_offer_takes_effect_at_once_and_restarts_nothing() {
    let mut rig = with(Options::default());
    rig.step_by(5).unwrap();
    rig.configure(Options {
        tools: Some(vec![Tool::Freeze]),
        themes: Some(vec![Theme::Abyss]),
        ..Options::default()
    });
    assert_eq!(
        (rig.settings().tool, rig.settings().theme, rig.stats().steps),
        (Tool::Freeze, Theme::Abyss, 5)
    );
    assert!(!key(&mut rig, Key::Theme));
}

#[test]
fn the_hosts_own_theme_is_in_every_cycle_and_follows_the_page_without_being_forced_back() {
    let mut rig =
        with(Options { themes: Some(vec![Theme::Paper, Theme::Ember]), ..Options::default() });
    rig.set_host_colors(brand(0xff6600));
    let mut next = || key(&mut rig, Key::Theme).then(|| rig.settings().theme.name()).unwrap();
    assert_eq!([next(), next(), next(), next()], ["paper", "ember", "custom", "paper"]);
    rig.set_host_colors(brand(0x0066cc));
    assert_eq!(rig.settings().theme, Theme::Paper);
    for _ in 0..2 {
        key(&mut rig, Key::Theme);
    }
    assert_eq!(rig.field.palette().color(0.5), Rgb::hex(0x0066cc));
    rig.set_host_colors(HostColors::default());
    assert_eq!(rig.settings().theme, Theme::Paper);
    let mut next = || key(&mut rig, Key::Theme).then(|| rig.settings().theme.name()).unwrap();
    assert_eq!([next(), next()], ["ember", "paper"]);
}

#[test]
fn a_background_alone_keeps_the_theme_and_turns_light_to_ink() {
    let mut rig = with(Options::default());
    rig.set_host_colors(HostColors { colors: Vec::new(), background: Some(Rgb::WHITE) });
    assert_eq!((rig.settings().theme, rig.field.palette().is_light()), (Theme::Aurora, true));
}

#[test]
fn a_locked_field_is_changed_by_the_host_and_by_nothing_that_the_visitor_does() {
    let mut rig = with(Options { locked: Some(true), tool: Some(Tool::Repulsor), ..page() });
    rig.add_body(BodyKind::Repulsor, SPOT).unwrap();
    let before = rig.scene();
    for to in [SPOT, SPOT, SPOT * 2.0] {
        rig.drag(SPOT, to);
    }
    for pressed in [Key::NextBody, Key::Press, Key::EditBody, Key::Delete, Key::Undo] {
        key(&mut rig, pressed);
        rig.handle(Event::KeyUp(pressed), 0.0);
    }
    for action in [
        Action::ClearBodies,
        Action::Reset,
        Action::Load(Preset::Triad.into()),
        Action::Intent(Intent::Undo),
        Action::TypeWord("mine".to_owned()),
        Action::OpenFile(Ok(Preset::Triad.into())),
    ] {
        rig.act(action);
    }
    assert_eq!((rig.scene(), rig.status().body_bar), (before, None));
    rig.edit(Edit::Undo).unwrap();
    assert!(rig.stats().bodies.is_empty());
}

#[test]
fn a_locked_sandbox_that_lists_only_body_tools_offers_none() {
    let tools = Some(vec![Tool::Singularity]);
    let mut rig = with(Options { locked: Some(true), tools, ..Options::default() });
    assert!(rig.status().tools.is_empty());
    assert!(Tool::ALL.iter().all(|&tool| !key(&mut rig, Key::Tool(tool))));
    rig.act(Action::OpenWheel);
    rig.drag(SPOT, SPOT);
    assert_eq!((rig.status().wheel, rig.places()), (None, vec![]));
}

#[test]
fn a_default_scene_gives_way_to_an_arrangement_but_not_to_a_setting_and_reset_returns_to_it() {
    let (browser, options) =
        (Browser::default(), Options { default_scene: Some(Preset::Triad.into()), ..page() });
    let bodies = |rig: &Rig| rig.stats().bodies.len();
    browser.open(options.clone(), None).run_intent(Intent::NextTheme);
    let mut rig = browser.open(options.clone(), None);
    assert_eq!(bodies(&rig), 3);
    rig.edit(Edit::ClearBodies).unwrap();
    let mut rig = browser.open(options, None);
    assert_eq!(bodies(&rig), 0);
    rig.edit(Edit::Reset).unwrap();
    assert_eq!(bodies(&rig), 3);
}

#[test]
fn speed_is_a_factor_on_time_even_at_twenty_frames_a_second() {
    for (speed, steps) in [(0.05, 30), (0.5, 300), (2.0, 1_200)] {
        let mut rig =
            with(Options { speed: Some(speed), particles: Some(1), ..Options::default() });
        for _ in 0..200 {
            rig.frame(0.05);
        }
        assert_eq!(rig.stats().steps, steps);
    }
}

#[test]
fn an_update_is_no_undo_step_and_a_bad_one_changes_nothing() {
    let mut rig = with(Options { scene: Some(Preset::Binary.into()), ..page() });
    let [first, second] = rig.stats().bodies[..] else { panic!("Binary has two bodies") };
    rig.effects.clear();
    rig.update_body(first.id, BodyUpdate::new().x(100.0).mass(2.0).grows(false)).unwrap();
    assert!(!rig.effects.contains(&SideEffect::BodiesChanged) && !rig.status().can_undo);
    assert!(rig.update_body(first.id, BodyUpdate::new().x(500.0).mass(9.0)).is_err());
    rig.resize(FIELD);
    rig.step_by(300).unwrap();
    let after = rig.stats().bodies;
    assert_eq!((after[0].x, after[0].y, after[0].mass), (100.0, first.y, 2.0));
    assert!(after[1].mass > second.mass);

    rig.edit(Edit::RemoveBody(first.id)).unwrap();
    assert_eq!(rig.edit(Edit::RemoveBody(first.id)), Err(Error::UnknownBody(first.id)));
    rig.edit(Edit::Undo).unwrap();
    assert_eq!(rig.stats().bodies, after);
}

#[test]
fn a_burst_clears_a_space_whatever_the_tool() {
    let mut rig = with(Options { tool: Some(Tool::Freeze), ..Options::default() });
    rig.run(|_, field| field.burst(FIELD * 0.5, 1.0)).unwrap();
    rig.step_by(30).unwrap();
    let particles = rig.field.world().particles();
    assert!((0..1_500).all(|index| particles.position(index).distance(FIELD * 0.5) > 100.0));
    assert!(rig.run(|_, field| field.burst(SPOT, f32::NAN)).is_err());
}
