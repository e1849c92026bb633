// What the sandbox costs the page that it is on.

import { BARE_CANVAS, PEERS, SANDBOX } from "./contenders.js";
import { launch, measure } from "./measure.js";
import { percent, row, table } from "./tables.js";

const BACKDROP = { hud: "minimal", input: "hover", transparent: true };

/** @type {[string, import("./measure.js").Setup][]} */
const BACKDROPS = [
  ["200 particles, 1280×720", { count: 200 }],
  ["1,500, 1440×900 at ratio 2", { count: 1500, size: [1440, 900], ratio: 2 }],
  ["1,500, 1920×1080", { count: 1500, size: [1920, 1080] }],
  ["1,500, 2560×1440", { count: 1500, size: [2560, 1440] }],
  ["1,500, 1280×720, with `max-fps` 30", { count: 1500, options: { maxFps: 30 } }],
  ["1,500, 10,000 px tall", { count: 1500, options: { style: "height: 10000px" } }],
];

/** @param {import("@playwright/test").Browser} browser */
export async function printBackdrops(browser) {
  table("Share of the main thread", "Ours", "Our canvas", PEERS[0].name, BARE_CANVAS.name, "Ours ÷ the peer");
  for (const [name, setup] of BACKDROPS) {
    const ours = await measure(browser, SANDBOX, {
      ...setup,
      field: "idle",
      options: { ...BACKDROP, ...setup.options },
    });
    const [peer, bare] = [await measure(browser, PEERS[0], setup), await measure(browser, BARE_CANVAS, setup)];
    row(
      name,
      percent(ours.busy),
      ours.canvas,
      percent(peer.busy),
      percent(bare.busy),
      (ours.busy / peer.busy).toFixed(2),
    );
  }
}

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
async function longestTask() {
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
