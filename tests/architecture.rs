//! Keeps the modules in layers, and the browser out of the lower ones.

#![expect(clippy::unwrap_used, reason = "a source file that cannot be read should fail the test")]

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. A module may use those before it.
const BROWSER_FREE: &[&str] = &[
    "text",
    "icons",
    "labels",
    "body_kind",
    "tool",
    "theme",
    "sound",
    "sim",
    "stencil",
    "scene",
    "input",
    "options",
    "frame",
    "raster",
    "pace",
    "error",
    "stats",
    "field",
    "scene_store",
    "toy",
];
const IN_THE_BROWSER: &[&str] =
    &["browser", "render", "stage", "watch", "backdrop", "runtime", "ui", "web", "bench"];
/// The crate's roots, and the tests' helpers.
const OUTSIDE_THE_LAYERS: &[&str] = &["lib", "main", "bin", "testing"];
/// The modules that hold changing state.
const PARTS: &[&str] = &["field", "toy", "stage", "watch", "backdrop", "runtime"];
const BROWSER_CRATES: &[&str] = &["web_sys", "js_sys", "wasm_bindgen", "leptos", "gloo_"];

#[test]
fn modules_import_from_lower_modules_and_the_core_has_no_browser() {
    let mut faults = Vec::new();
    for file in files_in(Path::new("src")) {
        let source = fs::read_to_string(&file).unwrap();
        faults.extend(faults_in(&file, &source).iter().map(|fault| format!("{file:?} {fault}")));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn each_part_keeps_its_methods_in_the_file_that_declares_it() {
    let mut faults = Vec::new();
    for file in PARTS.iter().flat_map(|part| files_in(&Path::new("src").join(part))) {
        let source = fs::read_to_string(&file).unwrap();
        faults.extend(foreign_impls(&source).iter().map(|name| format!("{file:?} extends {name}")));
    }
    assert_eq!(faults, [""; 0]);
    assert_eq!(foreign_impls("struct Own;\nimpl Own {}\nimpl Other<'_> {}"), ["Other"]);
}

/// The types that `source` gives methods of their own, but does not declare.
fn foreign_impls(source: &str) -> Vec<&str> {
    let impls = source.lines().filter(|line| !line.contains(" for "));
    let names = impls.filter_map(|line| line.strip_prefix("impl ")?.split([' ', '<']).next());
    let is_declared = |name: &str| {
        ["struct", "enum"].iter().any(|kind| source.contains(&format!("{kind} {name}")))
    };
    names.filter(|name| !is_declared(name)).collect()
}

#[test]
fn each_kind_of_fault_is_found() {
    let faults = |file, source| faults_in(Path::new(file), source).len();
    assert_eq!(faults("src/toy/state.rs", "use crate::sim::World; // not leptos"), 0);
    assert_eq!(faults("src/sim/world.rs", "use crate::toy::Toy;"), 1);
    assert_eq!(faults("src/sim/mod.rs", "use super::toy::Toy;"), 1);
    assert_eq!(faults("src/ui/field.rs", "use crate::{Error, Tool};"), 1);
    assert_eq!(faults("src/toy/mod.rs", "web_sys::window();"), 1);
    assert_eq!(faults("src/new.rs", ""), 1);
}

fn faults_in(file: &Path, source: &str) -> Vec<String> {
    let inside: PathBuf = file.with_extension("").iter().skip(1).collect();
    let module = inside.iter().next().unwrap().to_str().unwrap();
    if OUTSIDE_THE_LAYERS.contains(&module) {
        return Vec::new();
    }
    let layers = [BROWSER_FREE, IN_THE_BROWSER].concat();
    let Some(layer) = layers.iter().position(|&known| known == module) else {
        return vec!["is in no layer: add its module to this test".to_owned()];
    };
    let may_use = |name: &str| name == "testing" || layers[..=layer].contains(&name);
    let is_top_file = inside.iter().count() == 1 || inside == Path::new(module).join("mod");

    let mut faults = Vec::new();
    for code in source.lines().map(|line| line.split("//").next().unwrap()) {
        let names = code.split("crate::").skip(1).map(|path| {
            path.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap()
        });
        if !names.into_iter().all(may_use) || (is_top_file && code.starts_with("use super::")) {
            faults.push(format!("imports upward, or through the crate's root: {code}"));
        }
        if layer < BROWSER_FREE.len() && BROWSER_CRATES.iter().any(|name| code.contains(name)) {
            faults.push(format!("uses the browser: {code}"));
        }
    }
    faults
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}
