// Prints what the custom element costs to download. With --enforce, fails if that is over budget.

import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

const BUDGET_KB = 320;

/** @param {string} extension */
const kilobytes = (extension) => brotliCompressSync(readFileSync(`dist/particle-sandbox.${extension}`)).length / 1000;

const [script, wasm] = [kilobytes("js"), kilobytes("wasm")];
const total = script + wasm;
console.error(
  `The element is ${total.toFixed(1)} kB with Brotli (script ${script.toFixed(1)}, wasm ${wasm.toFixed(1)}). ` +
    `Its budget is ${BUDGET_KB} kB.`,
);
// Another compiler may give a few kB more, which should not stop someone from playing.
if (total >= BUDGET_KB && process.argv.includes("--enforce")) process.exit(1);
