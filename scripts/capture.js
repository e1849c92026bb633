// The page's clock is ours here, so the film is smooth however long each screenshot takes.

import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";

import { chromium } from "@playwright/test";
import { PNG } from "pngjs";

import { launchOptions, serveFolder } from "../end2end/support/browser.js";

// It has no types.
const { GIFEncoder, applyPalette, quantize } = createRequire(import.meta.url)("gifenc");

const [WIDTH, HEIGHT] = [800, 450];
const FRAME_MS = 60;
const BUDGET_BYTES = 3e6;
const COLOUR_BITS = 5;

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
await serveFolder(page, "dist");
await page.clock.install({ time: 0 });
await page.goto(
  "http://localhost/?seed=3&particles=900&tool=vortex&renderer=pixels&autofocus=false&muted&autopilot=false",
);
await page.locator("canvas").waitFor();
await page.clock.pauseAt(60_000);
// On a clock like this the frame rate would be no measurement.
await page.addStyleTag({ content: ".ps-readout:has([data-readout=fps]), .ps-featured { display: none !important }" });

/**
 * Films some beats, each a number of frames and what to do before each of them.
 * @param {string} path
 * @param {[frames: number, each: (share: number) => Promise<unknown>][]} beats
 */
async function film(path, ...beats) {
  const [gif, frames] = [GIFEncoder(), /** @type {Uint8Array[]} */ ([])];
  const { width, height } = page.viewportSize() ?? {};
  for (const [count, each] of beats) {
    for (let nth = 0; nth < count; nth++) {
      await each(nth / count);
      await page.clock.runFor(FRAME_MS);
      frames.push(new Uint8Array(PNG.sync.read(await page.screenshot()).data));
    }
  }
  const palette = quantize(new Uint8Array(Buffer.concat(frames.filter((_, nth) => nth % 6 === 5))), 2 ** COLOUR_BITS);
  const options = { palette, delay: FRAME_MS, colorDepth: COLOUR_BITS };
  for (const frame of frames) gif.writeFrame(applyPalette(frame, palette), width, height, options);
  gif.finish();
  if (gif.bytes().length > BUDGET_BYTES)
    throw new Error(`${path} is ${gif.bytes().length} bytes, which is over budget.`);
  writeFileSync(path, gif.bytes());
}

/** @type {(action: () => Promise<unknown>) => [number, () => Promise<unknown>]} */
const once = (action) => [1, action];
/** @type {(frames: number) => [number, () => Promise<unknown>]} */
const watch = (frames) => [frames, async () => {}];
/** @type {(script: string) => Promise<unknown>} */
const run = (script) => page.evaluate(`particleSandbox.${script}`);

await run('addBody("repulsor", 640, 190)');
await run("step(900)");
await page.mouse.move(330, 200);
await page.mouse.down();
await run("step(70)");
await film(
  "docs/images/capture.gif",
  [16, (share) => page.mouse.move(330 + 50 * share, 200)],
  once(async () => (await page.mouse.up(), page.mouse.down({ button: "right" }))),
  watch(3),
  [10, (share) => page.mouse.move(380 - 105 * Math.sin(share * 1.75), 200 - 105 * Math.cos(share * 1.75))],
  watch(3),
  once(() => page.mouse.up({ button: "right" })),
  once(() => page.mouse.click(275, 200)),
  once(() => page.mouse.move(-10, -10).then(() => run("step(420)"))),
  watch(16),
);

await page.setViewportSize({ width: 1280, height: 720 });
await page.mouse.move(-10, -10);
await page.locator(".ps-field").blur();
await run('loadScene("galaxy")');
await run("step(1500)");
await page.clock.runFor(900);
await page.screenshot({ path: "docs/images/galaxy.jpg", quality: 82 });

await run(
  'loadScene(\'{"version": 1, "particles": 200000, "theme": "aurora", "tool": "vortex", "shapeText": "Particle\\\\nSandbox"}\')',
);
await run("step(240)");
await run("setBrush({ x: 1010, y: 400, pressed: true })");
await page.clock.runFor(800);
await page.screenshot({ path: "docs/images/word.jpg", quality: 82 });

// The thumbnails are the canvas alone, drawn smaller.
for (const preset of ["galaxy", "nebula", "inkwell", "marble"]) {
  await run(`loadScene('{"version": 1, "theme": "aurora"}')`);
  await run(`loadScene("${preset}")`);
  await run("setBrush(null)");
  for (let step = 0; preset === "marble" && step < 260; step += 2) {
    await run(`setBrush({ x: ${640 + 480 * Math.sin(step * 0.024)}, y: ${360 + 250 * Math.sin(step * 0.041)} })`);
    await run("step(2)");
  }
  await run("setBrush(null)");
  await run(`step(${preset === "marble" ? 70 : 600})`);
  await page.clock.runFor(500);
  if (preset === "marble") await page.screenshot({ path: "docs/images/marble.jpg", quality: 82 });
  const url = await page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
    const small = Object.assign(document.createElement("canvas"), { width: 192, height: 108 });
    Object.assign(small.getContext("2d") ?? {}, { imageSmoothingQuality: "high" });
    small.getContext("2d")?.drawImage(canvas, 160, 90, 960, 540, 0, 0, 192, 108);
    return small.toDataURL("image/jpeg", 0.82);
  });
  writeFileSync(`public/thumbnails/${preset}.jpg`, Buffer.from(url.split(",")[1], "base64"));
}

// The clock does not reach a worker, so the effect must run on the page's thread.
await page.addInitScript("delete HTMLCanvasElement.prototype.transferControlToOffscreen");
await page.setViewportSize({ width: WIDTH, height: 300 });
await page.goto("http://localhost/embed.html");
await page.addStyleTag({
  content:
    "nav, main, header > :not(#lead) { display: none !important } #lead { height: 300px } #lead h1 { font-size: 84px }",
});
const effect = page.locator("#lead > particle-effect");
/** @type {(name: string) => [number, () => Promise<unknown>]} */
const click = (name) => once(() => page.locator(`#lead-controls [name=${name}]`).dispatchEvent("click"));
await page.clock.resume();
await effect.evaluate((/** @type {HTMLElementTagNameMap["particle-effect"]} */ effect) =>
  effect.ready.then(() => effect.assemble()),
);
await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
await film(
  "docs/images/effect.gif",
  watch(6),
  click("dissolve"),
  watch(25),
  click("dissolve"),
  watch(27),
  click("morph"),
  watch(26),
  [24, (share) => page.mouse.move(120 + 560 * share, 110 + 14 * Math.sin(9 * share))],
  once(() => page.mouse.move(-10, -10)),
  watch(14),
);
await browser.close();
