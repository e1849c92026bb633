//! Tests that hold the TypeScript, the handles and the manual to the tables in Rust. Run
//! `UPDATE_EXPECT=1 cargo test` to rewrite `public/element/catalog.ts` and
//! `public/custom-elements.json`.

use std::fmt::Write;

use serde_json::{Value, json};

use super::Method;
use crate::config::options::{FLAG_WORDS, Options, Property, Row};
use crate::config::scene::Preset;
use crate::engine::sim::BodyKind;
use crate::interface::EventName;
use crate::tables::text::Named;
use crate::tables::theme::Theme;
use crate::tables::tool::Tool;

const SANDBOX_MANUAL: &str = include_str!("../../docs/embedding.md");
const EFFECT_MANUAL: &str = include_str!("../../docs/effect.md");
const FIELD_MANUAL: &str = include_str!("../../docs/field.md");

/// The options that an element starts with, once it has this one attribute.
type Parse = fn(&str, Option<&str>) -> Options;

fn for_sandbox(name: &str, text: Option<&str>) -> Options {
    let mut options = Options::default();
    options.set(name, text);
    options.checked().0
}

fn for_field(name: &str, text: Option<&str>) -> Options {
    let mut options = Options::default();
    options.set_for_field(name, text);
    options.checked_for_field().0
}

fn for_effect(name: &str, text: Option<&str>) -> Options {
    let mut options = Options::default();
    options.set_for_effect(name, text);
    options.checked_for_effect().0
}

fn list_and_type<T: Named>(list: &str, name: &str) -> String {
    let names: Vec<_> = T::VALUES.iter().map(|value| value.as_name()).collect();
    format!(
        "export const {list} = {names:?} as const;\nexport type {name} = (typeof {list})[number];\n"
    )
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('-');
    let first = words.next().unwrap().to_owned();
    words.fold(first, |camel, word| camel + &word[..1].to_uppercase() + &word[1..])
}

fn literal(property: Option<Property>) -> String {
    match property {
        Some(Property::Flag(on)) => on.to_string(),
        Some(Property::Number(Some(number))) => number.to_string(),
        Some(Property::Name(name)) => format!("{name:?}"),
        Some(Property::Number(None)) | None => "null".to_owned(),
    }
}

/// Returns an option's TypeScript type, and its `Attribute`. That lists what the real parser makes
/// of each valid text, so that the script needs no rules of its own.
fn in_typescript(row: &Row, parse: Parse) -> (String, String) {
    let read = |text| literal(parse(&row.name, Some(text)).get(&row.name));
    let words = |words: Vec<_>| {
        let pairs: Vec<_> =
            words.into_iter().map(|word| format!("{word:?}: {}", read(word))).collect();
        format!("words: {{ {} }}", pairs.join(", "))
    };
    let default = parse(&row.name, None).get(&row.name);
    let (its_type, facts) = match default {
        Some(Property::Flag(_)) => {
            let spellings = FLAG_WORDS.iter().map(|&(word, _)| word).chain([&*row.name]);
            ("boolean".to_owned(), format!("kind: \"flag\", {}", words(spellings.collect())))
        }
        Some(Property::Name(_)) => {
            let union: Vec<_> = row.names.iter().map(|name| format!("{name:?}")).collect();
            (union.join(" | "), format!("kind: \"name\", {}", words(row.names.clone())))
        }
        Some(Property::Number(default)) => {
            let kind = if read("1.5") == "1.5" { "number" } else { "integer" };
            let its_type = if default.is_some() { "number" } else { "number | null" };
            let range = format!("range: [{}, {}]", read("-1e16"), read("1e16"));
            (its_type.to_owned(), format!("kind: {kind:?}, {range}"))
        }
        None => ("string | null".to_owned(), "kind: \"text\"".to_owned()),
    };
    (its_type, format!("default: {}, {facts}", literal(default)))
}

fn interface_and_table(rows: &[Row], parse: Parse, interface: &str, table: &str) -> String {
    let (mut properties, mut attributes) = (String::new(), String::new());
    for row in rows {
        let ((its_type, facts), property) = (in_typescript(row, parse), camel_case(&row.name));
        writeln!(properties, "  /** {} */\n  {property}: {its_type};", row.doc).unwrap();
        writeln!(attributes, "  {:?}: {{ property: {property:?}, {facts} }},", row.name).unwrap();
    }
    format!(
        "export interface {interface} {{\n{properties}}}\n\n\
         export const {table} = {{\n{attributes}}} as const;\n"
    )
}

#[test]
fn the_typescript_is_made_from_the_tables() {
    let parts = [
        "// Made from the tables in src by `UPDATE_EXPECT=1 cargo test`.\n".to_owned(),
        list_and_type::<Tool>("TOOLS", "Tool"),
        list_and_type::<Theme>("THEMES", "Theme"),
        list_and_type::<BodyKind>("BODY_KINDS", "BodyKind"),
        list_and_type::<Method>("METHODS", "Method"),
        list_and_type::<EventName>("EVENTS", "EventName"),
        interface_and_table(&Options::rows(), for_sandbox, "Options", "ATTRIBUTES"),
        interface_and_table(&Options::field_rows(), for_field, "FieldOptions", "FIELD_ATTRIBUTES"),
        interface_and_table(
            &Options::effect_rows(),
            for_effect,
            "EffectOptions",
            "EFFECT_ATTRIBUTES",
        ),
    ];
    expect_test::expect_file!["../../public/element/catalog.ts"].assert_eq(&parts.join("\n"));
}

/// One element of a Custom Elements Manifest, from which editors complete attributes.
fn declaration(class: &str, tag: &str, rows: &[Row], parse: Parse) -> Value {
    let attribute = |name: &str, its_type: &str, doc: &str| json!({ "name": name, "fieldName": camel_case(name), "type": { "text": its_type }, "description": doc });
    let loading =
        "With `lazy`, the wasm is fetched only once the element nears the screen, or is needed.";
    let mut attributes: Vec<_> = rows
        .iter()
        .map(|row| attribute(&row.name, &in_typescript(row, parse).0, row.doc))
        .collect();
    attributes.push(attribute("loading", r#""eager" | "lazy""#, loading));
    json!({ "kind": "class", "name": class, "customElement": true, "tagName": tag, "attributes": attributes })
}

#[test]
fn the_editors_manifest_is_made_from_the_tables() {
    let sandbox =
        [declaration("ParticleSandboxElement", "particle-sandbox", &Options::rows(), for_sandbox)];
    let field = [
        declaration("ParticleFieldElement", "particle-field", &Options::field_rows(), for_field),
        declaration(
            "ParticleEffectElement",
            "particle-effect",
            &Options::effect_rows(),
            for_effect,
        ),
    ];
    let module = |path: &str, declarations: &[Value]| {
        let export = |each: &Value| json!({ "kind": "custom-element-definition", "name": each["tagName"], "declaration": { "name": each["name"] } });
        let exports: Vec<_> = declarations.iter().map(export).collect();
        json!({ "kind": "javascript-module", "path": path, "declarations": declarations, "exports": exports })
    };
    let modules =
        [module("dist/particle-sandbox.js", &sandbox), module("dist/particle-field.js", &field)];
    let manifest = json!({ "schemaVersion": "1.0.0", "modules": modules });
    expect_test::expect_file!["../../public/custom-elements.json"]
        .assert_eq(&format!("{manifest:#}\n"));
}

/// Whether the first cell of a table's row has `name` as code, with or without arguments.
fn has_row(manual: &str, name: &str) -> bool {
    let mut cells = manual.lines().filter_map(|line| line.strip_prefix("| ")?.split('|').next());
    cells.any(|cell| cell.contains(&format!("`{name}`")) || cell.contains(&format!("`{name}(")))
}

#[test]
fn the_manual_has_every_option_method_and_event() {
    let methods = || Method::ALL.iter().map(|method| method.name().to_owned());
    let events = EventName::ALL
        .iter()
        .filter(|&&event| event != EventName::Settled)
        .map(|event| event.name().to_owned());
    for name in Options::rows().into_iter().map(|row| row.name).chain(methods()).chain(events) {
        assert!(has_row(SANDBOX_MANUAL, &name), "add a row for `{name}` to docs/embedding.md");
    }
    for name in Options::field_rows().into_iter().map(|row| row.name).chain(methods()) {
        assert!(FIELD_MANUAL.contains(&format!("`{name}`")), "add `{name}` to docs/field.md");
    }
    for Row { name, .. } in Options::effect_rows() {
        assert!(has_row(EFFECT_MANUAL, &name), "add a row for `{name}` to docs/effect.md");
    }
}

#[test]
fn the_manual_has_every_tool_theme_and_preset() {
    fn expect_all(manual: &str, page: &str, names: impl Iterator<Item = String>) {
        for name in names {
            assert!(manual.contains(&name), "add {name} to {page}");
        }
    }
    let code = |name: &str| format!("`{name}`");
    let tools = || Tool::ALL.iter();
    let titles = || tools().map(|tool| tool.row().label.english().to_owned());
    expect_all(SANDBOX_MANUAL, "docs/embedding.md", tools().map(|tool| code(tool.name())));
    let hovering = tools().filter(|tool| tool.acts_on_hover());
    expect_all(FIELD_MANUAL, "docs/field.md", hovering.map(|tool| code(tool.name())));
    expect_all(include_str!("../../README.md"), "README.md", titles());
    expect_all(include_str!("../../docs/controls.md"), "docs/controls.md", titles());
    let themes = Theme::VALUES.iter().map(|theme| code(theme.as_name()));
    expect_all(SANDBOX_MANUAL, "docs/embedding.md", themes);
    let presets = Preset::ALL.iter().map(|preset| code(preset.name()));
    expect_all(include_str!("../../docs/scenes.md"), "docs/scenes.md", presets);
}

#[test]
fn the_leptos_handles_have_every_method() {
    for method in Method::ALL {
        let snake_case: String = method
            .name()
            .chars()
            .flat_map(|letter| {
                [letter.is_uppercase().then_some('_'), Some(letter.to_ascii_lowercase())]
            })
            .flatten()
            .collect();
        let is_there = include_str!("../ui/handle.rs").contains(&format!("pub fn {snake_case}("));
        assert!(is_there, "add {snake_case} to shared_methods! in src/ui/handle.rs");
    }
}
