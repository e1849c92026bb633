// Prints what each custom element costs to download. With --enforce, fails if one is over budget.

import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

const BUDGETS_KB = { "particle-sandbox": 375, "particle-field": 195 };

/** @param {string} file */
const kilobytes = (file) => brotliCompressSync(readFileSync(`dist/${file}`)).length / 1000;

for (const [name, budget] of Object.entries(BUDGETS_KB)) {
  const [script, wasm] = [kilobytes(`${name}.js`), kilobytes(`${name}.wasm`)];
  const total = script + wasm;
  console.error(
    `<${name}> is ${total.toFixed(1)} kB with Brotli (script ${script.toFixed(1)}, wasm ${wasm.toFixed(1)}). ` +
      `Its budget is ${budget} kB.`,
  );
  // Another compiler may give a few kB more, which should not stop someone from playing.
  if (total >= budget && process.argv.includes("--enforce")) process.exitCode = 1;
}
