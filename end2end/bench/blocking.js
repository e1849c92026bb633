// How long the sandbox holds up the page that it is on.

import { SANDBOX } from "./contenders.js";
import { launch } from "./measure.js";
import { row, table } from "./tables.js";

/** @typedef {HTMLElementTagNameMap["particle-sandbox"]} Sandbox */

/** @type {[string, number, (sandbox: Sandbox) => unknown][]} */
const ACTIONS = [
  ["Load Nebula", 1500, (sandbox) => sandbox.loadScene("nebula")],
  ["Load Collision, all million at once", 1500, (sandbox) => sandbox.loadScene("collision")],
  ["Reset a million", 1e6, (sandbox) => sandbox.reset()],
  ["Pause a million", 1e6, (sandbox) => sandbox.pause()],
  [
    "Mount thirty Inkwells in a column",
    1500,
    (sandbox) => {
      const inkwell =
        '<particle-sandbox scene="inkwell" max-particles="40000" style="height: 420px"></particle-sandbox>';
      sandbox.outerHTML = inkwell.repeat(30);
    },
  ],
];

/** The longest that a timer is kept waiting in the next second and a half. */
export async function longestTask() {
  const began = performance.now();
  let [longest, last] = [0, began];
  while (last - began < 1500) {
    await new Promise((resolve) => setTimeout(resolve));
    [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
  }
  return longest;
}

/** @param {import("@playwright/test").Browser} browser */
export async function printLongestTasks(browser) {
  table("Holds the main thread", "ms", "Wasm memory after, MB");
  for (const [name, count, action] of ACTIONS) {
    const page = await launch(browser, SANDBOX, { count, field: "idle", options: { maxParticles: 1e6 } });
    await page.evaluate(longestTask);
    const [longest] = await Promise.all([
      page.evaluate(longestTask),
      page.locator("particle-sandbox").evaluate(action),
    ]);
    const bytes = await page.evaluate(() => Reflect.get(window, "memory").buffer.byteLength);
    row(name, longest.toFixed(0), (bytes / 1e6).toFixed(0));
    await page.close();
  }
}
