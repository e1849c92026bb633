//! Keeps the modules in layers, the browser out of the lower ones, and each name to one meaning.

#![expect(clippy::unwrap_used, reason = "a source file that cannot be read should fail the test")]

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. A module may use those before it. A folder stands for whatever in it is not
/// listed.
const BROWSER_FREE: &[&str] = &[
    "tables",
    "interface",
    "engine::sim",
    "engine::stencil",
    "engine::frame",
    "engine::raster",
    "engine::pace",
    "engine",
    "config::scene",
    "config",
    "toy::input",
    "toy::scene_store",
    "toy",
];
const IN_THE_BROWSER: &[&str] = &[
    "browser",
    "browser::render",
    "browser::stage",
    "browser::watch",
    "host",
    "ui",
    "bindings",
    "bench",
];
/// The crate's roots, and the tests' helpers.
const OUTSIDE_THE_LAYERS: &[&str] = &["lib", "main", "bin", "testing"];
/// The folders that hold changing state.
const PARTS: &[&str] = &["engine/field", "browser/stage", "browser/watch", "host"];
const BROWSER_CRATES: &[&str] = &["web_sys", "js_sys", "wasm_bindgen", "leptos", "gloo_"];
/// It has a native form too, so it is still tested without a browser.
const USES_THE_BROWSER_IN_WASM: &str = "tables::platform";
const REQUIRED_PACKAGES: [&str; 6] =
    ["leptos", "wasm_bindgen", "web_sys", "gloo_timers", "gloo_storage", "leptos_meta"];

#[test]
fn modules_import_from_lower_modules_and_the_core_has_no_browser() {
    let mut faults = Vec::new();
    for (file, source) in sources_in("src") {
        faults.extend(faults_in(&file, &source).iter().map(|fault| format!("{file:?} {fault}")));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn each_required_package_is_used() {
    let sources = sources_in("src");
    for package in REQUIRED_PACKAGES {
        let import = format!("use {package}::");
        let mut lines = sources.iter().flat_map(|(_, source)| source.lines());
        assert!(lines.any(|line| line.starts_with(&import)), "nothing uses {package}");
    }
}

#[test]
fn no_two_files_or_types_have_one_name() {
    let mut places: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    for (file, source) in sources_in("src") {
        // The scalar lanes stand in for the SIMD ones, under the same names.
        if is_test(&file) || file.ends_with("lanes/scalar.rs") || file.starts_with("src/bin") {
            continue;
        }
        let code = source.split("\n#[cfg(test)]\nmod tests {").next().unwrap();
        let types = code.lines().filter_map(|line| {
            let line = line.trim_start_matches("pub ").trim_start_matches("pub(super) ");
            let rest = ["struct ", "enum ", "trait ", "fn "]
                .iter()
                .find_map(|kind| line.strip_prefix(kind))?;
            // A function with a capital is a component.
            path_at(rest).split(':').next().filter(|name| name.starts_with(char::is_uppercase))
        });
        for name in types.chain(file.file_name().unwrap().to_str().filter(|&name| name != "mod.rs"))
        {
            places.entry(name.to_owned()).or_default().push(file.clone());
        }
    }
    assert!(places.contains_key("Field") && places.contains_key("world.rs"));
    places.retain(|_, files| files.len() > 1);
    assert_eq!(places, BTreeMap::new());
}

#[test]
fn each_part_keeps_its_methods_in_the_file_that_declares_it() {
    let mut faults = Vec::new();
    for (file, source) in
        PARTS.iter().chain(&["toy"]).flat_map(|part| sources_in(Path::new("src").join(part)))
    {
        if !file.starts_with("src/toy/input") {
            faults.extend(
                foreign_impls(&source).iter().map(|name| format!("{file:?} extends {name}")),
            );
        }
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
    assert_eq!(faults("src/toy/editor.rs", "use crate::engine::sim::World; // not leptos"), 0);
    assert_eq!(faults("src/engine/sim/world.rs", "use crate::toy::Toy;"), 1);
    assert_eq!(faults("src/engine/sim/world.rs", "use crate::engine::field::Field;"), 1);
    assert_eq!(faults("src/engine/sim/mod.rs", "use super::field::Field;"), 1);
    assert_eq!(faults("src/ui/parts.rs", "use crate::{Error, Tool};"), 1);
    assert_eq!(faults("src/toy/mod.rs", "web_sys::window();"), 1);
    assert_eq!(faults("src/new.rs", ""), 1);
}

fn faults_in(file: &Path, source: &str) -> Vec<String> {
    let module = file.with_extension("").to_str().unwrap()["src/".len()..].replace('/', "::");
    let module = module.trim_end_matches("::mod");
    if OUTSIDE_THE_LAYERS.iter().any(|outside| is_within(module, outside)) {
        return Vec::new();
    }
    let layers = [BROWSER_FREE, IN_THE_BROWSER].concat();
    let layer_of = |path: &str| {
        (0..layers.len())
            .filter(|&nth| is_within(path, layers[nth]))
            .max_by_key(|&nth| layers[nth].len())
    };
    let Some(layer) = layer_of(module) else {
        return vec!["is in no layer: add its module to this test".to_owned()];
    };
    // A test may set a field up from options.
    let may_use = |path: &str| {
        is_within(path, "testing")
            || (is_test(file) && path == "config::options::Options")
            || layer_of(path).is_some_and(|used| used <= layer)
    };

    let mut faults = Vec::new();
    for code in source.lines().map(|line| line.split("//").next().unwrap()) {
        let leaves_its_layer = module == layers[layer] && code.starts_with("use super::");
        if !code.split("crate::").skip(1).map(path_at).all(may_use) || leaves_its_layer {
            faults.push(format!("imports upward, or through the crate's root: {code}"));
        }
        let is_browser_free = layer < BROWSER_FREE.len() && module != USES_THE_BROWSER_IN_WASM;
        if is_browser_free && BROWSER_CRATES.iter().any(|name| code.contains(name)) {
            faults.push(format!("uses the browser: {code}"));
        }
    }
    faults
}

fn path_at(code: &str) -> &str {
    code.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter)).next().unwrap()
}

fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn is_test(file: &Path) -> bool {
    file.with_extension("").iter().any(|part| part == "tests")
}

fn sources_in(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let sources = paths.map(|path| match path.extension() {
        _ if path.is_dir() => sources_in(path),
        Some(extension) if extension == "rs" => {
            vec![(path.clone(), fs::read_to_string(path).unwrap())]
        }
        _ => Vec::new(),
    });
    sources.flatten().collect()
}
