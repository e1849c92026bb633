//! Tests of which source wins for each value that `resolve` chooses.

use super::*;
use crate::toy::resolve::{Resolved, Sources, Trigger, resolve};

// Each source has a number, and derives all its values from it, so a value reveals its source.
const DEFAULT: usize = 0;
const GIVEN: usize = 1;
const EXPLICIT: usize = 2;
const SCENE: usize = 3;
const STORED: usize = 4;
const DEFAULT_SCENE: usize = 5;
const PRESENT: usize = 6;

/// Builds the scene of source `number`. `letter` says what it sets: `A` for everything, `b` for
/// only the bodies, and `-` for no scene.
fn source(number: usize, letter: char) -> Option<Scene> {
    let bodies = vec![Placement::new(BodyKind::Repulsor, Vec2::ZERO, 1.0); number];
    let bare = Scene { bodies, ..Scene::default() };
    match letter {
        'A' => Some(Scene {
            seed: Some(number as i64),
            particles: Some(number),
            tool: Some(Tool::ALL[number]),
            theme: Some(Theme::ALL[number]),
            force: Some(1.0 + number as f32 / 4.0),
            shape_text: Some(number.to_string()),
            ..bare
        }),
        'b' => Some(bare),
        _ => None,
    }
}

fn present() -> Settings {
    let (tool, theme) = (Tool::ALL[PRESENT], Theme::ALL[PRESENT]);
    Settings { tool, theme, force: 1.0 + PRESENT as f32 / 4.0, ..Settings::default() }
}

/// Returns the numbers of the sources that won the bodies, seed, count, shape and settings.
fn sources_of(trigger: &str, letters: &str) -> [usize; 5] {
    let mut scenes = letters.chars().zip(GIVEN..).map(|(letter, number)| source(number, letter));
    let [given, explicit, scene, stored, default_scene] = [(); 5].map(|()| scenes.next().unwrap());
    let Scene { seed, particles, tool, theme, force, shape_text, .. } =
        explicit.unwrap_or_default();
    let options = Options {
        seed,
        particles,
        tool,
        theme,
        force,
        shape_text,
        scene,
        default_scene,
        ..Options::default()
    };
    let (trigger, present) = match trigger {
        "start" => (Trigger::Start(given.as_ref()), None),
        "open" => (Trigger::Open(given.as_ref().unwrap()), Some(present())),
        "new scene" => (Trigger::NewScene, Some(present())),
        "new setting" => (Trigger::NewSetting, Some(present())),
        _ => (Trigger::Reset, Some(present())),
    };
    let sources =
        Sources { options: &options, custom_theme: None, stored: stored.as_ref(), present };
    let Resolved { bodies, seed, particles, word, settings, .. } = resolve(trigger, sources);
    let of_force = ((settings.force - 1.0) * 4.0) as usize;
    assert_eq!((settings.tool, settings.theme), (Tool::ALL[of_force], Theme::ALL[of_force]));
    let shape = word.or(options.word()).map_or(DEFAULT, |word| word.parse().unwrap());
    [bodies.len(), seed.unwrap_or(0) as usize, particles.unwrap_or(0), shape, of_force]
}

#[test]
fn each_value_comes_from_the_right_source() {
    // The letters are for a link or file, explicit options, `scene`, storage and `default-scene`.
    for (trigger, letters, expected) in [
        ("start", "-----", [DEFAULT; 5]),
        ("start", "----A", [DEFAULT_SCENE; 5]),
        ("start", "---AA", [STORED; 5]),
        ("start", "---bA", [STORED, DEFAULT, DEFAULT, DEFAULT, DEFAULT_SCENE]),
        ("start", "--AAA", [SCENE; 5]),
        ("start", "--bAA", [SCENE, DEFAULT, DEFAULT, DEFAULT, STORED]),
        ("start", "-A--A", [DEFAULT_SCENE, EXPLICIT, EXPLICIT, EXPLICIT, EXPLICIT]),
        ("start", "-A-A-", [STORED, EXPLICIT, EXPLICIT, EXPLICIT, EXPLICIT]),
        ("start", "-AAAA", [SCENE, EXPLICIT, EXPLICIT, EXPLICIT, EXPLICIT]),
        ("start", "AAAAA", [GIVEN; 5]),
        ("start", "bAAAA", [GIVEN, EXPLICIT, EXPLICIT, EXPLICIT, EXPLICIT]),
        ("start", "b-AAA", [GIVEN, DEFAULT, DEFAULT, DEFAULT, SCENE]),
        ("start", "b--AA", [GIVEN, DEFAULT, DEFAULT, DEFAULT, STORED]),
        ("open", "AAAAA", [GIVEN; 5]),
        ("open", "bAAAA", [GIVEN, DEFAULT, EXPLICIT, EXPLICIT, PRESENT]),
        ("open", "b-AAA", [GIVEN, DEFAULT, DEFAULT, DEFAULT, PRESENT]),
        ("new scene", "--AAA", [SCENE; 5]),
        ("new scene", "-AAAA", [SCENE, EXPLICIT, EXPLICIT, EXPLICIT, PRESENT]),
        ("new scene", "--b--", [SCENE, DEFAULT, DEFAULT, DEFAULT, PRESENT]),
        ("new scene", "---AA", [STORED; 5]),
        ("new setting", "-AAAA", [SCENE, EXPLICIT, EXPLICIT, EXPLICIT, EXPLICIT]),
        ("new setting", "---AA", [DEFAULT_SCENE; 5]),
        ("new setting", "---A-", [DEFAULT; 5]),
        ("reset", "--AAA", [SCENE, SCENE, SCENE, SCENE, PRESENT]),
        ("reset", "---AA", [DEFAULT_SCENE, DEFAULT_SCENE, DEFAULT_SCENE, DEFAULT_SCENE, PRESENT]),
        ("reset", "-A-A-", [DEFAULT, EXPLICIT, EXPLICIT, EXPLICIT, PRESENT]),
    ] {
        assert_eq!(sources_of(trigger, letters), expected, "{trigger}: {letters}");
    }
}

#[test]
fn colors_win_over_the_theme_at_the_start_and_give_way_to_a_later_one() {
    let options = Options { theme: Some(Theme::Paper), ..Options::default() };
    let custom_theme = brand(0xff6600).custom_theme(Theme::Paper);
    let sources = Sources { options: &options, custom_theme, stored: None, present: None };
    let theme_on = |trigger| resolve(trigger, sources).settings.theme.name();
    assert_eq!([Trigger::Start(None), Trigger::NewSetting].map(theme_on), ["custom", "paper"]);
}

#[test]
fn the_hosts_image_gives_way_only_to_another_word_in_a_link_or_file() {
    let options = Options {
        shape_image: Some("logo.svg".to_owned()),
        shape_text: Some("Acme".to_owned()),
        ..Options::default()
    };
    let [acme, other] = ["Acme", "Other"].map(|word| Scene::new().with_shape_text(word));
    let sources =
        Sources { options: &options, custom_theme: None, stored: Some(&other), present: None };
    let words =
        [None, Some(&acme), Some(&other)].map(|link| resolve(Trigger::Start(link), sources).word);
    assert_eq!(words, [None, None, Some("Other".to_owned())]);
}
