//! Makes the TypeScript that tells the element of the options, tools and themes.

use std::fmt::Write;

use super::Options;
use super::format::{Property, Row};
use crate::sim::BodyKind;
use crate::text::Named;
use crate::theme::Theme;
use crate::tool::Tool;

fn union(names: &[&str]) -> String {
    names.iter().map(|name| format!("{name:?}")).collect::<Vec<_>>().join(" | ")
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

/// How the element reads the attribute, the property's type, and its default.
fn in_typescript(row: &Row, defaults: &Options) -> (&'static str, String, String) {
    match defaults.get(&row.name) {
        Some(Property::Flag(on)) => ("flag", "boolean".into(), on.to_string()),
        Some(Property::Number(Some(number))) => ("number", "number".into(), number.to_string()),
        Some(Property::Number(None)) => ("number", "number | null".into(), "null".into()),
        Some(Property::Name(name)) => ("name", union(&row.names), format!("{name:?}")),
        None => ("text", "string | null".into(), "null".into()),
    }
}

/// An interface of the properties, and a table of the attributes.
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
    expect_test::expect_file!["../../public/element/catalog.ts"].assert_eq(&parts.join("\n"));
}
