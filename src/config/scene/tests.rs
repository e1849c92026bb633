//! Tests of reading and writing scenes as files, links and presets.

use proptest::prelude::*;

use super::*;
use crate::engine::sim::{BodyKind, Vec2};
use crate::tables::shape_text::fits_a_shape;
use crate::testing::seeded;

/// A version 1 scene file, as a release wrote it. Every later release must open it unchanged.
const FILE_V1: &str = include_str!("../../../tests/fixtures/scene-v1.json");
/// The same scene as `FILE_V1`, in a link's fragment. Every later release must open it too.
const LINK_V1: &str = include_str!("../../../tests/fixtures/link-v1.txt");

fn fixture() -> Scene {
    Scene {
        seed: Some(20_261_225),
        particles: Some(2_000),
        theme: Some(Theme::Ember),
        tool: Some(Tool::Vortex),
        force: Some(1.5),
        bodies: vec![
            Placement {
                kind: BodyKind::Singularity,
                fraction: Vec2::new(0.25, 0.5),
                mass: 2.4,
                grows: true,
            },
            Placement {
                kind: BodyKind::Repulsor,
                fraction: Vec2::new(0.75, 0.375),
                mass: 1.0,
                grows: true,
            },
        ],
        ..Scene::default()
    }
}

#[test]
fn the_version_1_file_and_link_open_whole() {
    assert_eq!(FILE_V1.parse(), Ok(fixture()));
    assert_eq!(Scene::from_fragment(LINK_V1.trim()), Some(Ok(fixture())));
}

#[test]
fn what_we_write_is_still_version_1() {
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(
        json(&fixture().to_string()),
        json(&FILE_V1.replace("\"mass\": 1 ", "\"mass\": 1.0 "))
    );
}

#[test]
fn only_the_version_is_required() {
    assert_eq!(r#"{"version": 1, "theme": null}"#.parse(), Ok(Scene::default()));
}

#[test]
fn utf_8_and_marked_utf_16_give_the_same_scene_and_other_encodings_are_refused() {
    let windows = FILE_V1.replace('\n', "\r\n");
    let marked = format!("\u{FEFF}{windows}");
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [windows.as_bytes(), marked.as_bytes(), &little, &big] {
        assert_eq!(Scene::from_bytes(bytes), Ok(fixture()));
    }
    assert_eq!(marked.parse(), Ok(fixture()));
    assert_eq!(Scene::from_bytes(&little[2..]), Err(SceneError::NotText));
    let latin1 = [b"{\"note\": \"caf\xE9\",", &FILE_V1.as_bytes()[1..]].concat();
    assert_eq!(Scene::from_bytes(&latin1), Err(SceneError::WrongEncoding));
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
        ("[".repeat(60_000), "cut off"),
        ("galaxie".to_owned(), "one of binary, garden"),
        ("Binary stars".to_owned(), "one of binary, garden"),
        (FILE_V1.replace("0.25", "1.00001"), "from 0 to 1, but it is 1.00001"),
        (FILE_V1.replace("2000", "10.000"), "with no separators, but it is 10.000"),
        (FILE_V1.replace("\"seed\": 20261225", "\"bodies\": []"), "\"bodies\" must be given once"),
        (r#"{"version": 1, "layers": []}"#.to_owned(), "not a scene: it has \"layers\""),
        (r#"{"version": "1.0.0", "name": "x"}"#.to_owned(), "not a scene: it has \"name\""),
        (r#"{"version": 1, "bodys": []}"#.to_owned(), "did you mean \"bodies\"?"),
        (FILE_V1.replace("2000,", "2000, // many"), "line 4 has a comment"),
        (format!("/* mine */{FILE_V1}"), "line 1 has a comment"),
        (FILE_V1.replace("\"theme\"", "“theme”"), "line 5 has curly quotes"),
        (FILE_V1.replace("ember\"", "ember”"), "line 5 has curly quotes"),
        (FILE_V1.replace("\"vortex\"", "'vortex'"), "line 6 has single quotes"),
        (FILE_V1.replace("  \"force", "\u{A0} \"force"), "line 7 has a non-breaking space"),
        (FILE_V1.replace("\"seed\"", "seed"), "line 3 has a word with no quotes"),
        (FILE_V1.replace("]", "],"), "line 12 has a closing bracket straight after a comma"),
        (format!("```json\n{FILE_V1}```"), "line 1 has a Markdown code fence"),
        (FILE_V1.replace("1.5", "1,5"), "line 7 has a comma inside a number"),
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
fn a_binary_file_is_not_text_whatever_its_size() {
    for padding in [0, 2 * MAX_SCENE_BYTES] {
        let png = [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], &vec![b'x'; padding]].concat();
        assert_eq!(Scene::from_bytes(&png), Err(SceneError::NotText));
    }
}

#[test]
fn unknown_keys_are_named_once_each_with_what_was_perhaps_meant() {
    let typed = FILE_V1.replace("mass", "mas").replace("\"seed\"", "\"author\"");
    let unknown = typed.parse::<Scene>().unwrap().unknown_keys;
    assert_eq!(unknown.list().unwrap(), r#""author", "mas" (did you mean "mass"?)"#);
    assert_eq!(FILE_V1.parse::<Scene>().unwrap().unknown_keys.list(), None);
}

#[test]
fn every_preset_is_a_scene_found_by_name_or_title() {
    for &preset in Preset::ALL {
        let scene = Scene::from_json(preset.row().json).unwrap();
        assert_eq!(scene.unknown_keys.list(), None);
        assert_eq!(preset.name().to_uppercase().parse(), Ok(scene));
    }
    assert_eq!(" binary PAIR ".parse(), Ok(Scene::from(Preset::Binary)));
}

fn any_scene() -> impl Strategy<Value = Scene> {
    use prop::{option, sample::select};
    let decimal = |range: std::ops::RangeInclusive<u32>| {
        range.prop_map(|thousandths| (f64::from(thousandths) / 1e3) as f32)
    };
    let body =
        (select(BodyKind::ALL), decimal(0..=1_000), decimal(0..=1_000), decimal(100..=3_200))
            .prop_map(|(kind, x, y, mass)| Placement {
                kind,
                fraction: Vec2::new(x, y),
                mass,
                grows: true,
            });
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
            ..Scene::default()
        })
}

fn check_readable_or_explained(result: Result<Scene, SceneError>) {
    match result {
        Ok(scene) => assert!(scene.to_string().parse::<Scene>().is_ok(), "{scene:?}"),
        Err(error) => assert!((10..400).contains(&error.to_string().len()), "{error}"),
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
        for (at, byte) in edits {
            bytes[at] = byte;
        }
        check_readable_or_explained(Scene::from_bytes(&bytes));
    }

    #[test]
    fn a_damaged_link_is_read_soundly_or_refused(at in 7..LINK_V1.len(), junk in "[A-Za-z0-9_%é-]{0,4}") {
        let link = format!("{}{junk}{}", &LINK_V1[..at], LINK_V1[at..].trim());
        check_readable_or_explained(Scene::from_fragment(&link).unwrap());
    }

    #[test]
    fn any_bytes_are_read_soundly_or_refused(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        check_readable_or_explained(Scene::from_bytes(&bytes));
    }
}

#[test]
fn a_character_is_what_a_person_would_count() {
    for character in ["a", "e\u{301}", "😀", "🇧🇷", "👨‍👩‍👧‍👦", "한", "कि"]
    {
        let (longest, too_long) = (character.repeat(80), character.repeat(81));
        assert_eq!((fits_a_shape(&longest), fits_a_shape(&too_long)), (true, false));
        let scene = Scene::new().with_shape_text(&too_long);
        assert_eq!(scene.shape_text(), Some(&*longest));
        assert_eq!(scene.to_string().parse(), Ok(scene));
    }
}

#[test]
fn a_pile_of_accents_cannot_outgrow_a_scene() {
    let text = format!("a{}", "\u{301}".repeat(1_000)).repeat(80);
    let scene = Scene::new().with_shape_text(&text);
    assert!(scene.shape_text().is_some());
    assert_eq!(scene.to_string().parse(), Ok(scene));
}
