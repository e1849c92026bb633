// Usage: shrink-element.js GLUE WASM OUT
//
// Optimises the element's wasm. It also takes out two things that compress badly: stream classes
// that Leptos links in for server functions, and the hashes in the names that the glue shares.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const [gluePath, wasmPath, out] = process.argv.slice(2);
const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "simd", "reference-types", "multivalue"];
/** Only the stream classes use these. The linker keeps them because those classes are exported. */
const UNUSED = /wasm_streams|intounderlying|future_to_promise/;

/** @type {(program: string, ...options: string[]) => unknown} */
const binaryen = (program, ...options) =>
  execFileSync(program, [...FEATURES.map((name) => `--enable-${name}`), ...options]);

/** @type {Map<string, string>} */
const names = new Map();
/** @param {string} name */
function shorten(name) {
  const short = names.get(name) ?? `_${names.size.toString(36)}`;
  names.set(name, short);
  return short;
}

const textPath = `${wasmPath}.wat`;
binaryen("wasm-dis", wasmPath, "-o", textPath);
const text = readFileSync(textPath, "utf8")
  .replace(/^( \(func .*)\n(?: {2}.*\n)*/gm, (whole, head) =>
    UNUSED.test(head) ? `${head}\n  (unreachable)\n` : whole,
  )
  .replace(/(?<=^ \((?:import "\.\/wasm_bg\.js"|export) ")\w+/gm, shorten);
writeFileSync(textPath, text);

// Functions with like names have like code, which compresses better side by side.
const passes = ["-Oz", "--converge", "--one-caller-inline-max-function-size=20", "--reorder-functions-by-name"];
binaryen("wasm-opt", textPath, ...passes, "--strip-debug", "--strip-producers", "-o", out);

// An import is a key of the glue's import object, and an export is a property of `wasm`.
const glue = readFileSync(gluePath, "utf8");
writeFileSync(
  gluePath,
  glue.replace(/(?<=^ +)__wb\w+(?=: )|(?<=\bwasm\.)\w+/gm, (name) => names.get(name) ?? name),
);
