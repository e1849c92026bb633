// A shape taken from one of the page's own elements.

import { PNG } from "pngjs";

import { expect, fieldTag, onBothThreads, tag, test } from "../support/fixtures.js";

const STYLE = `<style>
  .source { position: absolute; left: 120px; top: 90px; margin: 0; font: 700 72px/1.2 sans-serif; color: #d0021b }
  [data-shape] ~ .source { opacity: 0 }
</style>`;
const HEADING = '<h1 class="source">Faster <i style="color: #0047ff">today</i></h1>';
const SQUARE = '<rect x="20" y="20" width="160" height="160" fill="#d0021b"/>';
const SVG = `<svg class="source" xmlns="http://www.w3.org/2000/svg" width="200" height="200">${SQUARE}</svg>`;
const SOURCES = {
  "a heading": HEADING,
  "a heading that wraps":
    '<h1 class="source" style="width: 420px; letter-spacing: 6px; text-align: right">Made to move fast</h1>',
  "right-to-left text": '<h1 class="source" dir="rtl">שלום עולם!</h1>',
  "an <img>": `<img class="source" alt="" src="data:image/svg+xml,${encodeURIComponent(SVG)}">`,
  "an inline <svg>": SVG,
  "a <canvas>": `<canvas class="source" id="art" width="200" height="200"></canvas>
    <script>Object.assign(art.getContext("2d"), { fillStyle: "#d0021b" }).fillRect(20, 20, 160, 160)</script>`,
};
const AREA = { x: 0, y: 0, width: 800, height: 400 };

const host = (source, attributes = "") => STYLE + fieldTag(`shape-from=".source" ${attributes}`) + source;
const screenshot = async (page, style) => PNG.sync.read(await page.screenshot({ clip: AREA, style })).data;
const ink = (data) => data.reduce((sum, value) => sum + 255 - value, 0);

/** How much the particles differ from their element on a white page, as a share of the element's ink. */
async function mismatch(page) {
  const particles = await screenshot(page, ".source { visibility: hidden }");
  const element = await screenshot(page, "particle-field { visibility: hidden } .source { opacity: 1 !important }");
  return particles.reduce((sum, value, at) => sum + Math.abs(value - element[at]), 0) / ink(element);
}

const boundsOf = (points) =>
  [Math.min, Math.max].flatMap((pick) => [0, 1].map((axis) => pick(...points.map((point) => point[axis]))));

for (const [name, source] of Object.entries(SOURCES)) {
  test(`${name} is formed at once, where it stands and in its own colours`, async ({ embedField, page }) => {
    const field = await embedField(host(source, "paused"));
    await field.expect("shape", "formed");
    expect((await field.stats()).steps).toBe(0);
    await expect.poll(() => mismatch(page)).toBeLessThan(0.35);
  });
}

onBothThreads(() => {
  test("it follows its element's place, words and selector, and announces each new shape once", async ({
    embedField,
    page,
  }) => {
    const field = await embedField(`${host(HEADING)}<p style="position: absolute; left: 0; top: 420px">Other</p>`);
    await field.expect("shape", "formed");
    const heard = await field.listen("shapeformed");
    await page.locator("h1").evaluate((heading) => (heading.style.top = "200px"));
    await expect.poll(() => mismatch(page)).toBeLessThan(0.45);
    expect(await heard()).toHaveLength(0);
    await page.locator("h1").evaluate((heading) => (heading.textContent = "Slower"));
    await expect.poll(heard).toHaveLength(1);
    await expect.poll(() => mismatch(page)).toBeLessThan(0.45);
    await field.set({ shapeFrom: "p" });
    await expect.poll(heard).toHaveLength(2);
    await expect.poll(async () => boundsOf(await field.points())[1]).toBeGreaterThan(400);
  });
});

test("a selector that matches nothing waits quietly, and a bad one warns once", async ({
  embedField,
  page,
  complaints,
}) => {
  const field = await embedField(host(""));
  await field.expectRunning();
  await expect(field.element).not.toHaveAttribute("data-shape");
  await page.evaluate((heading) => document.body.insertAdjacentHTML("beforeend", heading), HEADING);
  await field.expect("shape", "formed");
  expect(complaints).toEqual([]);
  await field.set({ shapeFrom: "h1((" });
  await expect(field.element).not.toHaveAttribute("data-shape");
  await field.expectRunning();
  expect(complaints.splice(0)).toEqual([expect.stringContaining("not a CSS selector")]);
});

test("an avoided box that overlaps the heading does not cut into it", async ({ embedField, page }) => {
  const box = '<a style="position: absolute; left: 250px; top: 80px; width: 200px; height: 120px"></a>';
  const field = await embedField(host(HEADING + box, 'paused avoid="a"'));
  await field.expect("shape", "formed");
  await field.call("step", 240);
  await expect.poll(() => mismatch(page)).toBeLessThan(0.45);
});

test("where canvas reads are scrambled, the error is not fatal and the heading stays", async ({ embedField, page }) => {
  await page.addInitScript(() => {
    CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) =>
      new ImageData(
        new Uint8ClampedArray(4 * width * height).map((_, at) => (at * 97) % 251),
        width,
      );
  });
  const field = await embedField(STYLE + fieldTag() + HEADING);
  const heard = await field.listen("error");
  await field.set({ shapeFrom: "h1" });
  await expect.poll(heard).toEqual([expect.stringMatching(/^error false .*fingerprinting/)]);
  await expect(page.locator("h1")).toHaveCSS("opacity", "1");
  await field.expectRunning();
});

test("a paused field shows its element's new words at once", async ({ embedField, page }) => {
  const field = await embedField(host(HEADING, "paused"));
  await field.expect("shape", "formed");
  await page.locator("h1").evaluate((heading) => (heading.textContent = "Other words"));
  await expect.poll(() => mismatch(page)).toBeLessThan(0.35);
});

test("the sandbox takes an element's shape too, and never one of its own icons", async ({ embed, page }) => {
  const sandbox = await embed(STYLE + tag('paused hud="none" shape-from="svg"') + SVG);
  await expect(page.locator("svg.source")).toHaveCSS("opacity", "0");
  expect(boundsOf(await sandbox.points())).toEqual([140, 110, 300, 270].map((edge) => expect.closeTo(edge, -1)));
});
