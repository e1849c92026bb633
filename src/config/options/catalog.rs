//! A test that generates `public/element/catalog.ts`, which describes the options, tools, themes
//! and body kinds to the custom elements. Run `UPDATE_EXPECT=1 cargo test` to rewrite that file.

use std::fmt::Write;

use super::Options;
use super::format::{Property, Row};
use crate::engine::sim::BodyKind;
use crate::tables::text::Named;
use crate::tables::theme::Theme;
use crate::tables::tool::Tool;

/// Formats `names` as a TypeScript union of string literals.
fn union(names: &[&str]) -> String {
    names.iter().map(|name| format!("{name:?}")).collect::<Vec<_>>().join(" | ")
}

/// Returns TypeScript that declares the names of `T` as a constant, `list`, and a type, `name`.
fn list_and_type<T: Named>(list: &str, name: &str) -> String {
    let names: Vec<_> = T::VALUES.iter().map(|value| value.as_name()).collect();
    format!(
        "export const {list} = {names:?} as const;\nexport type {name} = (typeof {list})[number];\n"
    )
}

/// Converts an attribute's name, such as `max-fps`, to its property's name, such as `maxFps`.
fn camel_case(name: &str) -> String {
    let mut words = name.split('-');
    let first = words.next().unwrap().to_owned();
    words.fold(first, |camel, word| camel + &word[..1].to_uppercase() + &word[1..])
}

/// Returns an option's attribute kind, its property's TypeScript type, and its default as a
/// TypeScript literal.
fn in_typescript(row: &Row, defaults: &Options) -> (&'static str, String, String) {
    match defaults.get(&row.name) {
        Some(Property::Flag(on)) => ("flag", "boolean".into(), on.to_string()),
        Some(Property::Number(Some(number))) => ("number", "number".into(), number.to_string()),
        Some(Property::Number(None)) => ("number", "number | null".into(), "null".into()),
        Some(Property::Name(name)) => ("name", union(&row.names), format!("{name:?}")),
        None => ("text", "string | null".into(), "null".into()),
    }
}

/// Returns TypeScript that declares the properties of `rows` as `interface`, and their attributes
/// as the constant `table`.
fn interface_and_table(rows: &[Row], defaults: &Options, interface: &str, table: &str) -> String {
    let (mut properties, mut attributes) = (String::new(), String::new());
    for row in rows {
        let ((kind, its_type, default), name) = (in_typescript(row, defaults), &row.name);
        let property = camel_case(name);
        writeln!(properties, "  /** {} */\n  {property}: {its_type};", row.doc).unwrap();
        let facts = format!("property: {property:?}, kind: {kind:?}, default: {default}");
        writeln!(attributes, "  {name:?}: {{ {facts} }},").unwrap();
    }
    format!(
        "export interface {interface} {{\n{properties}}}\n\n\
         export const {table} = {{\n{attributes}}} as const;\n"
    )
}

#[test]
fn the_typescript_is_made_from_the_rows() {
    let (of_sandbox, (of_field, _)) = (Options::default(), Options::default().checked_for_field());
    let parts = [
        "// Made from the rows in src by `UPDATE_EXPECT=1 cargo test`.\n".to_owned(),
        list_and_type::<Tool>("TOOLS", "Tool"),
        list_and_type::<Theme>("THEMES", "Theme"),
        list_and_type::<BodyKind>("BODY_KINDS", "BodyKind"),
        interface_and_table(&Options::rows(), &of_sandbox, "Options", "ATTRIBUTES"),
        interface_and_table(&Options::field_rows(), &of_field, "FieldOptions", "FIELD_ATTRIBUTES"),
    ];
    expect_test::expect_file!["../../../public/element/catalog.ts"].assert_eq(&parts.join("\n"));
}
