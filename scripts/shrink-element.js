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

/** @type {(program: string, ...options: string[]) => string} */
const binaryen = (program, ...options) =>
  execFileSync(program, [...FEATURES.map((name) => `--enable-${name}`), ...options], {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });

const emptied = binaryen("wasm-dis", wasmPath).replace(/^( \(func .*)\n(?: {2}.*\n)*/gm, (whole, signature) =>
  UNUSED.test(signature) ? `${signature}\n  (unreachable)\n` : whole,
);
writeFileSync(`${wasmPath}.wat`, emptied);

// Functions with like names have like code, which compresses better side by side.
const passes = ["-Oz", "--converge", "--one-caller-inline-max-function-size=20", "--reorder-functions-by-name"];
binaryen("wasm-opt", `${wasmPath}.wat`, ...passes, "--strip-debug", "--strip-producers", "-o", out);

const listing = binaryen("wasm-opt", out, "--minify-imports-and-exports-and-modules", "-o", out);
const names = new Map([...listing.matchAll(/^(\S+) => (\S+)$/gm)].map(([, long, short]) => [long, short]));
if (names.size === 0) throw new Error("wasm-opt listed no new names, so the glue would not match the wasm.");

// An import is a key of the glue's import object, and an export is a property of `wasm`.
const glue = readFileSync(gluePath, "utf8")
  .replace(/(?<=^ +)__wb\w+(?=: )|(?<=\bwasm\.)\w+/gm, (name) => names.get(name) ?? name)
  .replace('"./wasm_bg.js": ', "a: ");
writeFileSync(gluePath, glue);
