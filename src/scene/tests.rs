use proptest::prelude::*;

use super::*;
use crate::sim::{BodyKind, Vec2};
use crate::testing::seeded;

/// Written by a release. These must open unchanged for ever.
const FILE_V1: &str = include_str!("../../tests/fixtures/scene-v1.json");
const LINK_V1: &str = include_str!("../../tests/fixtures/link-v1.txt");

fn fixture() -> Scene {
    Scene {
        seed: Some(20_261_225),
        particles: Some(2_000),
        theme: Some(Theme::Ember),
        tool: Some(Tool::Vortex),
        force: Some(1.5),
        bodies: vec![
            Placement { kind: BodyKind::Singularity, fraction: Vec2::new(0.25, 0.5), mass: 2.4 },
            Placement { kind: BodyKind::Repulsor, fraction: Vec2::new(0.75, 0.375), mass: 1.0 },
        ],
    }
}

#[test]
fn the_version_1_file_and_link_open_whole() {
    assert_eq!(FILE_V1.parse(), Ok(fixture()));
    assert_eq!(Scene::from_fragment(LINK_V1.trim()), Some(Ok(fixture())));
    assert_eq!(
        (fixture().to_string().as_str(), fixture().to_fragment().as_str()),
        (FILE_V1, LINK_V1.trim())
    );
}

#[test]
fn only_the_version_is_required() {
    assert_eq!(r#"{"version": 1, "theme": null}"#.parse(), Ok(Scene::default()));
}

#[test]
fn every_encoding_gives_the_same_scene() {
    let windows = FILE_V1.replace('\n', "\r\n");
    for text in [windows.clone(), format!("\u{FEFF}{windows}")] {
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big] {
            assert_eq!(Scene::from_bytes(bytes), Ok(fixture()));
        }
    }
    let latin1 = [b"{\"note\": \"caf\xE9\",", &FILE_V1.as_bytes()[1..]].concat();
    assert_eq!(Scene::from_bytes(&latin1), Ok(fixture()));
}

#[test]
fn a_typed_file_gives_the_same_scene() {
    let typed = r#"{"Version": "1.0", "SEED": " 20261225", "particles": 2e3, "author": {"x": [1]},
        "theme": " EMBER ", "Tool": "Vortex", "force": "1.50", "Bodies": [
        {"Kind": "Singularity", "X": ".25", "Y": "0.5", "Mass": "2.4", "name": "big"},
        {"kind": "repulsor", "x": 0.75, "y": 0.375}]}"#;
    assert_eq!(typed.parse(), Ok(fixture()));
}

#[test]
fn a_bad_scene_is_refused_by_its_cause() {
    let body = r#"{"kind": "repulsor", "x": 0, "y": 1}"#;
    let crowded = format!(r#"{{"version": 1, "bodies": [{}]}}"#, [body; 25].join(","));
    let cases = [
        (FILE_V1.replace("1.5,", "1.5"), "line 8"),
        (FILE_V1[..60].to_owned(), "cut off"),
        (String::new(), "empty"),
        ("[]".to_owned(), "must be a JSON object"),
        ("{}".to_owned(), "\"version\" must be a whole number from 1, but it is missing"),
        (r#"{"version": 2, "theme": 7}"#.to_owned(), "version 2, which is newer"),
        (
            FILE_V1.replace("repulsor", "quasar"),
            "Body 2's \"kind\" must be one of singularity, repulsor, but it is \"quasar\"",
        ),
        (FILE_V1.replace("0.25", "640"), "Body 1's \"x\" must be a fraction"),
        (FILE_V1.replace("2.4", "0"), "\"mass\" must be a number from 0.1 to 3.2"),
        (FILE_V1.replace("2000", "\"2,000\""), "\"particles\" must be a whole number"),
        (FILE_V1.replace("2000", "-1"), "\"particles\" must be a whole number"),
        (FILE_V1.replace("\"tool\"", "\"Theme\""), "given twice"),
        (crowded, "25 bodies"),
        (format!("{FILE_V1}{}", " ".repeat(MAX_SCENE_BYTES)), "64 kB"),
        ("[".repeat(60_000), "recursion"),
        ("galaxie".to_owned(), "one of binary"),
    ];
    for (text, cause) in cases {
        let message = text.parse::<Scene>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_link_cut_anywhere_says_so() {
    let link = LINK_V1.trim();
    for end in "#scene=".len()..link.len() {
        assert_eq!(Scene::from_fragment(&link[..end]), Some(Err(SceneError::BrokenLink)));
    }
    assert_eq!(Scene::from_fragment(&format!("{link}).")), Some(Ok(fixture())));
    assert_eq!(Scene::from_fragment("#chapter-2"), None);
}

#[test]
fn every_preset_is_a_scene_in_the_form_that_we_write() {
    for &preset in Preset::ALL {
        let scene: Scene = preset.name().to_uppercase().parse().unwrap();
        assert_eq!(scene.to_string(), preset.json());
    }
}

fn any_scene() -> impl Strategy<Value = Scene> {
    use prop::{option, sample::select};
    let decimal = |range: std::ops::RangeInclusive<u32>| {
        range.prop_map(|thousandths| (f64::from(thousandths) / 1e3) as f32)
    };
    let body =
        (select(BodyKind::ALL), decimal(0..=1_000), decimal(0..=1_000), decimal(100..=3_200))
            .prop_map(|(kind, x, y, mass)| Placement { kind, fraction: Vec2::new(x, y), mass });
    let numbers = (
        option::of(-MAX_SEED..=MAX_SEED),
        option::of(0..2_000_000_usize),
        option::of(decimal(100..=3_000)),
    );
    (
        numbers,
        option::of(select(Theme::ALL)),
        option::of(select(Tool::ALL)),
        prop::collection::vec(body, 0..=24),
    )
        .prop_map(|((seed, particles, force), theme, tool, bodies)| Scene {
            seed,
            particles,
            theme,
            tool,
            force,
            bodies,
        })
}

/// Whatever is accepted must be something that we can write and read back.
fn check_sound(result: Result<Scene, SceneError>) {
    match result {
        Ok(scene) => assert!(scene.to_string().parse::<Scene>().is_ok(), "{scene:?}"),
        Err(error) => assert!((10..300).contains(&error.to_string().len()), "{error}"),
    }
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn a_scene_survives_a_file_and_a_link(scene in any_scene()) {
        prop_assert_eq!(scene.to_string().parse(), Ok(scene.clone()));
        prop_assert_eq!(Scene::from_fragment(&scene.to_fragment()), Some(Ok(scene)));
    }

    #[test]
    fn a_damaged_file_is_read_soundly_or_refused(
        edits in prop::collection::vec((0..FILE_V1.len(), prop_oneof![any::<u8>(), prop::sample::select(&b"0123456789-.e\" "[..])]), 1..4),
    ) {
        let mut bytes = FILE_V1.as_bytes().to_vec();
        edits.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        check_sound(Scene::from_bytes(&bytes));
    }

    #[test]
    fn a_damaged_link_is_read_soundly_or_refused(at in 7..LINK_V1.len(), junk in "[A-Za-z0-9_%é-]{0,4}") {
        let link = format!("{}{junk}{}", &LINK_V1[..at], LINK_V1[at..].trim());
        check_sound(Scene::from_fragment(&link).unwrap());
    }

    #[test]
    fn any_bytes_are_read_soundly_or_refused(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        check_sound(Scene::from_bytes(&bytes));
    }
}
