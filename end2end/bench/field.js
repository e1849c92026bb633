// What a field costs the page that it is on, beside particles.js.

import { EMPTY_PAGE, FIELD, PEERS, SANDBOX } from "./contenders.js";
import { measure } from "./measure.js";
import { percent, row, table } from "./tables.js";

const WORD = { shapeText: "Sandbox", particles: 60_000 };

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("./measure.js").Setup} Setup */

/** @param {Browser} browser */
export async function printFieldThreads(browser) {
  /** @type {[string, Omit<Setup, "count">][]} */
  const cases = [
    ["A word of 60,000, stirred", { options: WORD }],
    ["The same, left alone", { options: WORD, field: "idle" }],
    ["A backdrop at ratio 2", { ratio: 2, field: "idle" }],
  ];
  table("`<particle-field>`", "Main thread", `${PEERS[0].name} with 200`, "Ours ÷ the peer", "All threads, of a core");
  for (const [name, setup] of cases) {
    const ours = await measure(browser, FIELD, { count: 0, ...setup });
    const peer = await measure(browser, PEERS[0], { count: 200, ratio: setup.ratio });
    row(name, percent(ours.busy), percent(peer.busy), (ours.busy / peer.busy).toFixed(2), percent(ours.cores));
  }
}

/** Sets a custom property on `<html>` in every frame, as a page that follows the mouse does. */
function changeVariable() {
  const change = () => {
    document.documentElement.style.setProperty("--mouse-x", String(performance.now()));
    requestAnimationFrame(change);
  };
  change();
}

/** @param {Browser} browser */
export async function printRestyles(browser) {
  /** @type {[string, import("./contenders.js").Contender, object][]} */
  const cases = [
    ["The page alone", EMPTY_PAGE, {}],
    ["A paused sandbox", SANDBOX, {}],
    ["The same, with no HUD", SANDBOX, { hud: "none" }],
    ["A paused field", FIELD, {}],
  ];
  table("While the page changes a variable in every frame", "Main thread");
  for (const [name, contender, options] of cases) {
    /** @type {Setup} */
    const setup = { count: 1500, field: "idle", options: { ...options, paused: true } };
    const { busy } = await measure(browser, contender, setup, (page) => page.evaluate(changeVariable));
    row(name, percent(busy));
  }
}
