// What the effect costs while it moves, as it starts, and at rest.

import { longestTask } from "./blocking.js";
import { MARKUP } from "./contenders.js";
import { launch, measure } from "./measure.js";
import { percent, row, table } from "./tables.js";

const CONTENT = {
  "A 900×200 heading": `<h1 style="width: 900px; height: 200px; margin: 200px auto; color: white; font: 800 88px/100px sans-serif">Made for designers and their teams</h1>`,
  "A 400×300 card": `<div style="width: 400px; height: 300px; margin: 200px auto; border-radius: 20px; background: linear-gradient(#4263eb, #ae3ec9); color: white; font: 32px sans-serif">Berth 12 is free until noon</div>`,
};

/** @param {number} count */
export const headings = (count) => "<particle-effect><h2>A heading</h2></particle-effect>".repeat(count);

/** Runs in the worker, and lists the time of each frame that it presents. */
function listFrames() {
  const [{ prototype }, times] = [OffscreenCanvasRenderingContext2D, /** @type {number[]} */ ([])];
  prototype.putImageData = new Proxy(prototype.putImageData, {
    apply: (put, context, parameters) => (times.push(performance.now()), Reflect.apply(put, context, parameters)),
  });
  return times;
}

/** @param {import("@playwright/test").Browser} browser */
export async function printEffects(browser) {
  table("Dissolving and assembling", "Frames a second", "At ratio 2", "The first start blocks for, ms");
  for (const [name, content] of Object.entries(CONTENT)) {
    const [rates, blocking] = [/** @type {string[]} */ ([]), /** @type {number[]} */ ([])];
    for (const ratio of [1, 2]) {
      const page = await launch(browser, MARKUP, {
        count: 0,
        ratio,
        markup: `<particle-effect>${content}</particle-effect>`,
      });
      /** @param {"assemble" | "dissolve"} method */
      const play = (method) => page.evaluate((method) => document.querySelector("particle-effect")?.[method](), method);
      const [longest] = await Promise.all([page.evaluate(longestTask), play("dissolve")]);
      const times = await page.workers()[0].evaluateHandle(listFrames);
      const motions = [];
      for (const method of /** @type {const} */ (["assemble", "dissolve", "assemble"])) {
        await play(method);
        // The first is the content at rest, and the second starts the motion.
        motions.push((await times.evaluate((times) => times.splice(0))).slice(1));
      }
      const each = motions.map((times) => (1000 * (times.length - 1)) / (times[times.length - 1] - times[0]));
      rates.push((each.reduce((sum, rate) => sum + rate) / each.length).toFixed(0));
      blocking.push(longest);
      await page.close();
    }
    row(name, ...rates, Math.max(...blocking).toFixed(0));
  }

  table("At rest", "Of a core");
  for (const [name, markup] of Object.entries({ "The page alone": "", "50 effects": headings(50) })) {
    row(name, percent((await measure(browser, MARKUP, { count: 0, markup, warmUpMs: 5000 })).cores));
  }
}
