// Gives wasm-bindgen's glue the short names that wasm-opt has given the wasm's imports and exports.
// The glue is the first argument, and wasm-opt's list of "old => new" is the standard input.

import { readFileSync, writeFileSync } from "node:fs";

const pairs = readFileSync(0, "utf8").trim().split("\n");
const names = new Map(pairs.map((pair) => /** @type {[string, string]} */ (pair.split(" => "))));
const glue = readFileSync(process.argv[2], "utf8")
  .replaceAll(/(?<=\bwasm\.)\w+|(?<=^ +)__wb\w+(?=: )/gm, (name) => names.get(name) ?? name)
  // wasm-opt always calls the module of the imports "a".
  .replace(/"\.\/\w+_bg\.js": /, "a: ");
writeFileSync(process.argv[2], glue);
