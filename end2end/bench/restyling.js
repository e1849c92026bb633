// What a component adds to the cost of restyling the page that it is on.

import { EMPTY_PAGE, FIELD, SANDBOX } from "./contenders.js";
import { measure } from "./measure.js";
import { percent, row, table } from "./tables.js";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("./measure.js").Setup} Setup */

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
