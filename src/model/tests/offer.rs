use super::*;
use crate::theme::Rgb;

fn key(model: &mut Model, key: Key) -> bool {
    model.handle(Event::KeyDown { key, repeat: false, on_field: true }, 0.0)
}

fn brand(color: u32) -> HostColors {
    HostColors { colors: vec![Rgb::hex(color)], background: None }
}

#[test]
fn keys_and_the_wheel_reach_only_the_tools_on_offer() {
    let mut model =
        with(Options { tools: Some(vec![Tool::Erase, Tool::Vortex]), ..Options::default() });
    assert_eq!(model.settings.tool, Tool::Erase);
    assert!(!key(&mut model, Key::Tool(Tool::Attract)));
    assert!(key(&mut model, Key::Tool(Tool::Vortex)));
    let mut picked_at = |offset: Vec2| {
        model.act(Action::OpenWheel);
        model.drag(FIELD * 0.5 + offset, FIELD * 0.5 + offset);
        model.settings.tool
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
    first.obey(Command::SelectTool(Tool::Erase));
    first.obey(Command::NextTheme);
    let limited = Options {
        tools: Some(vec![Tool::Repel]),
        themes: Some(vec![Theme::Paper, Theme::Silver]),
        ..page()
    };
    let mut model = browser.open(limited, None);
    model.load(&Scene::new().with_tool(Tool::Spawn).with_theme(Theme::Ember)).unwrap();
    assert_eq!((model.settings.tool, model.settings.theme), (Tool::Repel, Theme::Paper));
    assert!(
        !model
            .effects
            .iter()
            .any(|effect| matches!(effect, SideEffect::Warn(_) | SideEffect::Fail(_)))
    );
}

#[test]
fn a_narrower_offer_takes_effect_at_once_and_restarts_nothing() {
    let mut model = with(Options::default());
    model.step_by(5).unwrap();
    model.configure(Options {
        tools: Some(vec![Tool::Freeze]),
        themes: Some(vec![Theme::Abyss]),
        ..Options::default()
    });
    assert_eq!(
        (model.settings.tool, model.settings.theme, model.stats().steps),
        (Tool::Freeze, Theme::Abyss, 5)
    );
    assert!(!key(&mut model, Key::Theme));
}

#[test]
fn the_hosts_own_theme_is_in_every_cycle_and_follows_the_page_without_being_forced_back() {
    let mut model =
        with(Options { themes: Some(vec![Theme::Paper, Theme::Ember]), ..Options::default() });
    model.set_host_colors(brand(0xff6600), true);
    let mut next = || key(&mut model, Key::Theme).then(|| model.settings.theme.name()).unwrap();
    assert_eq!([next(), next(), next(), next()], ["paper", "ember", "custom", "paper"]);
    model.set_host_colors(brand(0x0066cc), false);
    assert_eq!(model.settings.theme, Theme::Paper);
    (0..2).for_each(|_| _ = key(&mut model, Key::Theme));
    assert_eq!(model.palette.color(0.5), Rgb::hex(0x0066cc));
    model.set_host_colors(HostColors::default(), true);
    assert_eq!((model.settings.theme, model.themes().count()), (Theme::Paper, 2));
}

#[test]
fn a_background_alone_keeps_the_theme_and_turns_light_to_ink() {
    let mut model = with(Options::default());
    model.set_host_colors(HostColors { colors: Vec::new(), background: Some(Rgb::WHITE) }, false);
    assert_eq!((model.settings.theme, model.palette.is_light()), (Theme::Aurora, true));
}

#[test]
fn a_locked_field_is_changed_by_the_host_and_by_nothing_that_the_visitor_does() {
    let mut model = with(Options { locked: Some(true), tool: Some(Tool::Repulsor), ..page() });
    model.add_body(BodyKind::Repulsor, SPOT).unwrap();
    let before = model.scene();
    for to in [SPOT, SPOT, SPOT * 2.0] {
        model.drag(SPOT, to);
    }
    for pressed in [Key::NextBody, Key::Press, Key::EditBody, Key::Delete, Key::Undo] {
        key(&mut model, pressed);
        model.handle(Event::KeyUp(pressed), 0.0);
    }
    for action in [
        Action::ClearBodies,
        Action::Reset,
        Action::Load(Preset::Triad.into()),
        Action::Command(Command::Undo),
    ] {
        model.act(action);
    }
    model.open_file(Ok(Preset::Triad.into()));
    assert_eq!((model.scene(), model.status().body_bar), (before, None));
    model.undo().unwrap();
    assert!(model.stats().bodies.is_empty());
}

#[test]
fn a_default_scene_gives_way_to_an_arrangement_but_not_to_a_setting_and_reset_returns_to_it() {
    let (browser, options) =
        (Browser::default(), Options { default_scene: Some(Preset::Triad.into()), ..page() });
    let bodies = |model: &Model| model.stats().bodies.len();
    browser.open(options.clone(), None).obey(Command::NextTheme);
    let mut model = browser.open(options.clone(), None);
    assert_eq!(bodies(&model), 3);
    model.clear_bodies();
    let mut model = browser.open(options, None);
    assert_eq!(bodies(&model), 0);
    model.reset().unwrap();
    assert_eq!(bodies(&model), 3);
}

#[test]
fn speed_is_a_factor_on_time_even_at_twenty_frames_a_second() {
    for (speed, steps) in [(0.05, 30), (0.5, 300), (2.0, 1_200)] {
        let mut model =
            with(Options { speed: Some(speed), particles: Some(1), ..Options::default() });
        (0..200).for_each(|_| model.frame(0.05));
        assert_eq!(model.stats().steps, steps);
    }
}

#[test]
fn an_update_is_no_edit_and_a_bad_one_changes_nothing() {
    let mut model = with(Options { scene: Some(Preset::Binary.into()), ..page() });
    let [first, second] = model.stats().bodies[..] else { panic!("Binary has two bodies") };
    model.effects.clear();
    model.update_body(first.id, BodyUpdate::new().x(100.0).mass(2.0).grows(false)).unwrap();
    assert!(model.effects.is_empty() && !model.status().can_undo);
    assert!(model.update_body(first.id, BodyUpdate::new().x(500.0).mass(9.0)).is_err());
    model.resize(FIELD);
    model.step_by(300).unwrap();
    let after = model.stats().bodies;
    assert_eq!((after[0].x, after[0].y, after[0].mass), (100.0, first.y, 2.0));
    assert!(after[1].mass > second.mass);

    model.remove_body(first.id).unwrap();
    assert_eq!(model.remove_body(first.id), Err(Error::UnknownBody(first.id)));
    model.undo().unwrap();
    assert_eq!(model.stats().bodies, after);
}

#[test]
fn a_burst_clears_a_space_whatever_the_tool() {
    let mut model = with(Options { tool: Some(Tool::Freeze), ..Options::default() });
    model.burst(FIELD * 0.5, 1.0).unwrap();
    model.step_by(30).unwrap();
    let particles = model.world.particles();
    assert!((0..1_500).all(|index| particles.position(index).distance(FIELD * 0.5) > 100.0));
    assert!(model.burst(SPOT, f32::NAN).is_err());
}
