//! Tests of how the host's options start and change a sandbox.

use super::*;

#[test]
fn a_mount_fills_the_field_once_and_announces_nothing() {
    let rig = with(Options { scene: Some(Preset::Inkwell.into()), ..page() });
    assert_eq!(rig.effects, []);
    assert_eq!(rig.field.world().restart_count(), 1);
    let mut picked = with(page());
    picked.load(&Preset::Inkwell.into()).unwrap();
    assert!(rig.positions() == picked.positions() && !rig.status().can_undo);
}

#[test]
fn a_broken_link_says_so_and_gives_way() {
    let options = Options { scene: Some(Preset::Garden.into()), ..page() };
    let rig = Rig::unseen(options, &Browser::default(), Some(Err(SceneError::BrokenLink)), None);
    assert_eq!((rig.places().len(), rig.times_said(Label::SceneRefused)), (7, 1));
}

#[test]
fn a_later_scene_option_yields_to_the_hosts_theme_but_not_to_the_visitors() {
    let theme_after = |hosts: Option<Theme>, visitor_presses: bool| {
        let mut rig = with(Options::default());
        rig.reconfigure(|options| options.theme = hosts);
        if visitor_presses {
            rig.press(Key::Theme);
        }
        rig.reconfigure(|options| options.scene = Some(Preset::Garden.into()));
        rig.settings().theme
    };
    assert_eq!(theme_after(None, true), Theme::Firefly);
    assert_eq!(theme_after(Some(Theme::Aurora), false), Theme::Aurora);
    assert_eq!(theme_after(Some(Theme::Silver), true), Theme::Paper);
}

#[test]
fn the_visitor_never_changes_the_options_and_the_host_can_restate_one() {
    let asked = Options { tool: Some(Tool::Repel), ..Options::default() };
    let mut rig = with(asked.clone());
    rig.press(Key::Tool(Tool::Erase));
    rig.press(Key::Pause);
    rig.reconfigure(|_| {});
    assert_eq!(
        (rig.toy.setup.options(), rig.toy.options_in_force().tool),
        (&asked, Some(Tool::Erase))
    );
    rig.run(|toy, _| toy.setup.reapply_option("tool", &mut toy.effects));
    assert_eq!((rig.settings().tool, rig.settings().paused), (Tool::Repel, true));
}

#[test]
fn a_scene_with_no_count_does_not_take_that_of_the_scene_option() {
    let mut rig = with(Options { scene: Some(Preset::Galaxy.into()), ..page() });
    rig.act(Action::Load(Preset::Triad.into()));
    assert_eq!(rig.stats().particles, 1_500);
    rig.edit(Edit::Reset).unwrap();
    assert_eq!(rig.stats().particles, 120_000);
}

#[test]
fn a_dense_scene_loads_at_the_hosts_limit_and_says_so() {
    let mut embed = with(Options::default());
    embed.load(&Preset::Galaxy.into()).unwrap();
    assert_eq!((embed.stats().particles, embed.times_said(Label::SceneLimited)), (3_000, 1));

    let mut page = with(page());
    page.load(&Preset::Galaxy.into()).unwrap();
    assert_eq!((page.stats().particles, page.times_said(Label::SceneLimited)), (120_000, 0));
    page.edit(Edit::Reset).unwrap();
    assert_eq!((page.stats().particles, page.field.world().limit()), (1_500, 3_000));
}

#[test]
fn the_count_and_its_limit_can_be_raised_in_either_order() {
    let mut rig = with(Options::default());
    rig.reconfigure(|options| options.particles = Some(9_000));
    rig.reconfigure(|options| options.paused = Some(true));
    assert_eq!((rig.stats().particles, rig.times_warned()), (3_000, 1));
    rig.reconfigure(|options| options.max_particles = Some(10_000));
    assert_eq!((rig.stats().particles, rig.times_warned()), (9_000, 1));
    rig.reconfigure(|options| options.max_particles = Some(500));
    assert_eq!((rig.stats().particles, rig.times_warned()), (500, 1));
}

#[test]
fn unknown_keys_are_a_message_for_the_visitor_and_a_warning_for_the_host() {
    let scene: Scene = r#"{"version": 1, "seed": 2, "bodys": []}"#.parse().unwrap();
    let told = |rig: &Rig| (rig.times_said(Label::UnknownKeys), rig.times_warned());
    let mut rig = with(page());
    rig.act(Action::OpenFile(Ok(scene.clone())));
    assert_eq!(told(&rig), (1, 0));
    rig.load(&scene).unwrap();
    assert_eq!(told(&rig), (1, 1));
    assert_eq!(told(&Browser::default().open(page(), Some(scene))), (1, 0));
}

#[test]
fn a_body_added_before_the_first_size_keeps_its_pixels() {
    let mut rig = Rig::unseen(Options::default(), &Browser::default(), None, None);
    rig.add_body(BodyKind::Repulsor, SPOT).unwrap();
    rig.resize(Vec2::new(400.0, 300.0));
    assert_eq!((rig.places(), rig.stats().particles), (vec![SPOT], 300));
}
