// Usage: shrink-element.js GLUE WASM OUT
//
// Optimises the element's wasm. It also takes out two things that compress badly: stream classes
// that Leptos exports and we never use, and the hashes in the names that the glue and the wasm share.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const [gluePath, wasmPath, out] = process.argv.slice(2);
const features = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "simd"].map((name) => `--enable-${name}`);
/** @type {(program: string, ...options: string[]) => string} */
const binaryen = (program, ...options) =>
  execFileSync(program, [...features, ...options, "-o", out], { encoding: "utf8" });

const used = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(wasmPath)))
  .filter(({ name }) => !name.includes("intounderlying"))
  .map(({ name }) => ({ name, export: name, root: true }));
writeFileSync(`${wasmPath}.json`, JSON.stringify(used));
binaryen("wasm-metadce", wasmPath, `--graph-file=${wasmPath}.json`, "--debuginfo");

// Functions with like names have like code, which compresses better side by side.
const passes = ["-Oz", "--converge", "--one-caller-inline-max-function-size=20", "--reorder-functions-by-name"];
binaryen("wasm-opt", out, ...passes, "--strip-debug", "--strip-producers");

const listing = binaryen("wasm-opt", out, "--minify-imports-and-exports-and-modules", "--strip-target-features");
const names = new Map([...listing.matchAll(/^(\S+) => (\S+)$/gm)].map(([, long, short]) => [long, short]));
if (names.size === 0) throw new Error("wasm-opt listed no new names, so the glue would not match the wasm.");

// An import is a key of the glue's import object, and an export is a property of `wasm`.
const glue = readFileSync(gluePath, "utf8")
  .replace(/(?<=^ +)__wb\w+(?=: )|(?<=\bwasm\.)\w+/gm, (name) => names.get(name) ?? name)
  .replace('"./wasm_bg.js": ', "a: ");
writeFileSync(gluePath, glue);
