//! Joins the component's CSS into one sheet, without the comments and indentation that every
//! visitor would otherwise download.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

const SOURCES: &str = "style/sandbox";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SOURCES}");
    let mut paths = fs::read_dir(SOURCES)?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    // The files are numbered, since order decides between rules of equal specificity.
    paths.sort();
    let mut css = String::new();
    for path in
        paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == "css"))
    {
        css += &fs::read_to_string(path)?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("particle-sandbox.css"), compact(&css))?)
}

fn compact(css: &str) -> String {
    let code: String = css
        .split("/*")
        .map(|part| part.split_once("*/").map_or(part, |(_, after)| after))
        .collect();
    let spaced = code.split_whitespace().collect::<Vec<_>>().join(" ");
    [(" {", "{"), ("{ ", "{"), ("; ", ";"), (";}", "}"), ("} ", "}"), (": ", ":"), (", ", ",")]
        .iter()
        .fold(spaced, |css, (loose, tight)| css.replace(loose, tight))
}
