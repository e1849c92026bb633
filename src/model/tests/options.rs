use super::*;

#[test]
fn a_mount_fills_the_field_once_and_announces_nothing() {
    let model = with(Options { scene: Some(Preset::Inkwell.into()), ..page() });
    assert_eq!(model.effects, [SideEffect::DrawAfresh, SideEffect::DrawAfresh]);
    let mut picked = with(page());
    picked.load(&Preset::Inkwell.into()).unwrap();
    assert!(model.positions() == picked.positions() && !model.status().can_undo);
}

#[test]
fn a_broken_link_says_so_and_gives_way() {
    let surroundings = Surroundings {
        link: Some(Err(SceneError::BrokenLink)),
        ..Browser::default().surroundings()
    };
    let model = Model::new(Options { scene: Some(Preset::Garden.into()), ..page() }, surroundings);
    assert_eq!((model.places().len(), model.times_said(Label::SceneRefused)), (7, 1));
}

#[test]
fn a_later_scene_option_yields_to_the_hosts_theme_but_not_to_the_visitors() {
    let theme_after = |hosts: Option<Theme>, visitor_presses: bool| {
        let mut model = with(Options::default());
        model.reconfigure(|options| options.theme = hosts);
        visitor_presses.then(|| model.press(Key::Theme));
        model.reconfigure(|options| options.scene = Some(Preset::Garden.into()));
        model.settings.theme
    };
    assert_eq!(theme_after(None, true), Theme::Firefly);
    assert_eq!(theme_after(Some(Theme::Aurora), false), Theme::Aurora);
    assert_eq!(theme_after(Some(Theme::Silver), true), Theme::Paper);
}

#[test]
fn the_visitor_never_changes_the_options_and_the_host_can_restate_one() {
    let asked = Options { tool: Some(Tool::Repel), ..Options::default() };
    let mut model = with(asked.clone());
    model.press(Key::Tool(Tool::Erase));
    model.press(Key::Pause);
    model.reconfigure(|_| {});
    assert_eq!((model.options(), model.options_in_force().tool), (&asked, Some(Tool::Erase)));
    model.restate("tool");
    assert_eq!((model.settings.tool, model.settings.paused), (Tool::Repel, true));
}

#[test]
fn a_scene_with_no_count_does_not_take_that_of_the_scene_option() {
    let mut model = with(Options { scene: Some(Preset::Galaxy.into()), ..page() });
    model.act(Action::Load(Preset::Triad.into()));
    assert_eq!(model.stats().particles, 1_500);
    model.reset().unwrap();
    assert_eq!(model.stats().particles, 120_000);
}

#[test]
fn a_dense_scene_loads_at_the_hosts_limit_and_says_so() {
    let mut embed = with(Options::default());
    embed.load(&Preset::Galaxy.into()).unwrap();
    assert_eq!((embed.stats().particles, embed.times_said(Label::SceneLimited)), (3_000, 1));

    let mut page = with(page());
    page.load(&Preset::Galaxy.into()).unwrap();
    assert_eq!((page.stats().particles, page.times_said(Label::SceneLimited)), (120_000, 0));
    page.reset().unwrap();
    assert_eq!((page.stats().particles, page.world.limit()), (1_500, 3_000));
}

#[test]
fn the_count_and_its_limit_can_be_raised_in_either_order() {
    let mut model = with(Options::default());
    model.reconfigure(|options| options.particles = Some(9_000));
    model.reconfigure(|options| options.paused = Some(true));
    assert_eq!((model.stats().particles, model.times_warned()), (3_000, 1));
    model.reconfigure(|options| options.max_particles = Some(10_000));
    assert_eq!((model.stats().particles, model.times_warned()), (9_000, 1));
    model.reconfigure(|options| options.max_particles = Some(500));
    assert_eq!((model.stats().particles, model.times_warned()), (500, 1));
}

#[test]
fn unknown_keys_are_a_notice_for_the_visitor_and_a_warning_for_the_host() {
    let scene: Scene = r#"{"version": 1, "seed": 2, "bodys": []}"#.parse().unwrap();
    let told = |model: &Model| (model.times_said(Label::UnknownKeys), model.times_warned());
    let mut model = with(page());
    model.open_file(Ok(scene.clone()));
    assert_eq!(told(&model), (1, 0));
    model.load(&scene).unwrap();
    assert_eq!(told(&model), (1, 1));
    assert_eq!(told(&Browser::default().open(page(), Some(scene))), (1, 0));
}

#[test]
fn a_body_added_before_the_first_size_keeps_its_pixels() {
    let hidden = Surroundings { size: None, ..Browser::default().surroundings() };
    let mut model = Model::new(Options::default(), hidden);
    model.add_body(BodyKind::Repulsor, SPOT).unwrap();
    model.resize(Vec2::new(400.0, 300.0));
    assert_eq!((model.places(), model.stats().particles), (vec![SPOT], 300));
}
