//! Tests of parsing and validating options, and of the warnings that result.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

fn parse(pairs: &[(&str, &str)]) -> (Options, Vec<String>) {
    let mut options = Options::default();
    let warnings: Vec<_> =
        pairs.iter().filter_map(|&(name, text)| options.set(name, Some(text))).collect();
    let (options, more) = options.checked();
    let count_warning = options.count_warning();
    (options, warnings.into_iter().chain(more).chain(count_warning).collect())
}

/// Asserts that there is exactly one warning, which contains `name` and `cause`.
fn warned(name: &str, text: &str, cause: &str) -> Options {
    let (options, warnings) = parse(&[(name, text)]);
    let explains = |warning: &String| warning.contains(name) && warning.contains(cause);
    assert!(matches!(&warnings[..], [only] if explains(only)), "{warnings:?}");
    options
}

fn query_names() -> Vec<String> {
    Options::rows().into_iter().filter(|row| row.in_query).map(|row| row.name).collect()
}

#[test]
fn letter_case_and_spaces_are_ignored() {
    let pairs =
        [("tool", " VORTEX "), ("hud", "None"), ("paused", ""), ("muted", "False"), ("seed", "-4")];
    let expected = Options {
        tool: Some(Tool::Vortex),
        hud: Some(Hud::None),
        paused: Some(true),
        muted: Some(false),
        seed: Some(-4),
        ..Options::default()
    };
    assert_eq!(parse(&pairs), (expected, vec![]));
}

#[test]
fn a_bad_value_gives_the_default_and_one_warning() {
    // Only the browser can validate a colour, and any short text is a valid shape.
    let is_text = |name: &String| ["colors", "background", "shape-text"].contains(&name.as_str());
    for name in query_names().into_iter().filter(|name| !is_text(name)) {
        assert_eq!(warned(&name, "banana", "accepts"), Options::default());
    }
    assert_eq!(warned("particles", "10.000", "no separators"), Options::default());
}

#[test]
fn a_number_out_of_range_is_clamped_with_one_warning() {
    assert_eq!(warned("force", "9", "clamped").force, Some(3.0));
    assert_eq!(warned("force", "-1", "clamped").force, Some(0.1));
    assert_eq!(warned("particles", "-5", "clamped").count(), Some(0));
    assert_eq!(warned("particles", "9000", "clamped").count(), Some(3_000));
    assert_eq!(warned("particles", "1e9", "clamped").count(), Some(3_000));
    assert_eq!(warned("max-particles", "1e9", "clamped").max_particles(), 1_000_000);
    assert_eq!(warned("max-particles", "-3", "clamped").max_particles(), 1);
}

#[test]
fn a_list_keeps_its_order_and_a_warning_names_the_word_that_is_wrong() {
    let (options, _) = parse(&[("tools", " Vortex,attract  vortex, "), ("themes", "custom")]);
    assert_eq!(
        (options.tools, options.themes),
        (Some(vec![Tool::Vortex, Tool::Attract]), Some(vec![]))
    );
    assert_eq!(warned("tools", "attract, lasso", "\"lasso\"").tools, None);
    assert_eq!(warned("themes", " , ", "accepts").themes, None);
}

#[test]
fn props_are_checked_as_text_is() {
    let props = Options { force: Some(f32::NAN), seed: Some(i64::MIN), ..Options::default() };
    let (options, warnings) = props.checked();
    assert_eq!((options.force(), options.seed, warnings.len()), (1.0, Some(-MAX_SEED), 2));
}

#[test]
fn the_field_has_its_own_defaults_and_refuses_what_only_the_sandbox_takes() {
    for (name, text, accepted) in [
        ("tool", "spawn", "attract, repel, vortex, freeze."),
        ("tool", "hammer", "attract, repel, vortex, freeze."),
        ("hud", "full", "minimal, none."),
        ("input", "full", "hover, none."),
    ] {
        let mut options = Options::default();
        let unreadable = options.set_for_field(name, Some(text));
        let (options, warnings) = options.checked_for_field();
        let warnings: Vec<_> = unreadable.into_iter().chain(warnings).collect();
        assert!(matches!(&warnings[..], [only] if only.ends_with(accepted)), "{warnings:?}");
        assert_eq!(
            (options.tool(), options.hud(), options.input(), options.transparent()),
            (Tool::Attract, Hud::Minimal, Input::Hover, true)
        );
    }
}

#[test]
fn a_locked_sandbox_offers_no_tool_that_its_host_left_out() {
    let (options, _) = parse(&[("locked", ""), ("tools", "singularity")]);
    assert_eq!(options.toolbox()[..], []);
    let (options, _) = parse(&[("locked", ""), ("tools", "repulsor, freeze")]);
    assert_eq!(options.toolbox()[..], [Tool::Freeze]);
}

#[test]
fn a_scene_with_unknown_keys_is_taken_with_a_warning() {
    let options = warned("scene", r#"{"version": 1, "seed": 3, "bodys": []}"#, "mean \"bodies\"");
    assert_eq!(options.scene.unwrap().seed, Some(3));
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn any_text_gives_usable_options_and_at_most_one_warning(
        name in prop::sample::select(query_names()),
        text in prop_oneof![".{0,60}", "[-+]?[0-9]{0,22}(\\.[0-9]{0,3})?(e-?[0-9]{1,3})?"],
    ) {
        let (options, warnings) = parse(&[(&name, &text)]);
        prop_assert!(warnings.len() <= 1);
        prop_assert!(FORCE_RANGE.contains(&options.force()));
        prop_assert!((1..=MAX_PARTICLES).contains(&options.max_particles()));
        prop_assert!(options.count() <= Some(options.max_particles()));
        prop_assert!((-MAX_SEED..=MAX_SEED).contains(&options.seed.unwrap_or(0)));
    }
}
