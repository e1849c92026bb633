//! Sets the crate's two `cfg`s, and joins its stylesheets.

use std::env::var;
use std::error::Error;
use std::fs;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=style");
    println!("cargo::rustc-check-cfg=cfg(simd, unoptimized)");
    // `debug_assertions` would not do: a host may optimise only this crate.
    if var("OPT_LEVEL")? == "0" {
        println!("cargo::rustc-cfg=unoptimized");
    } else if var("CARGO_FEATURE_SIMD").is_ok() && var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        // Without optimisation each intrinsic is a call, and SIMD is the slower.
        println!("cargo::rustc-cfg=simd");
    }

    let mut parts = Vec::new();
    for entry in fs::read_dir("style/sandbox")? {
        parts.push(entry?.path());
    }
    parts.retain(|path| path.extension().is_some_and(|extension| extension == "css"));
    parts.sort();
    parts.push("style/field.css".into());
    write_stylesheet("sandbox.css", &parts)?;
    write_stylesheet("field.css", &["style/field.css"])?;
    write_stylesheet("effect.css", &["style/effect.css"])
}

/// Leaves out the comments and the indentation, which every visitor would otherwise download.
fn write_stylesheet(name: &str, parts: &[impl AsRef<Path>]) -> Result<(), Box<dyn Error>> {
    let mut css = String::new();
    for part in parts {
        for piece in fs::read_to_string(part)?.split("/*") {
            css += piece.split_once("*/").map_or(piece, |(_, rules)| rules);
        }
    }
    let words: Vec<_> = css.split_whitespace().collect();
    Ok(fs::write(Path::new(&var("OUT_DIR")?).join(name), words.join(" "))?)
}
