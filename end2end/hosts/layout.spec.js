// What a host page does to the sandbox's box and its styles.

import { expect, tag, test } from "../support/fixtures.js";
import { ORIGINS } from "../support/origins.js";
import { Sandbox } from "../support/sandbox.js";

test.describe("at a pixel ratio of 2", () => {
  test.use({ deviceScaleFactor: 2 });

  for (const parent of ["display: block", "display: flex", "display: flex; flex-direction: column", "display: grid"]) {
    test(`a parent of automatic height with ${parent} gives a height that settles`, async ({ embed }) => {
      const sandbox = await embed(
        `<div style="width: 600px; ${parent}"><particle-sandbox renderer="paths"></particle-sandbox></div>`,
      );
      await sandbox.frames(10);
      expect(await sandbox.canvas.boundingBox()).toMatchObject({ width: 600, height: 420 });
      expect(await sandbox.picture()).toMatchObject({ width: 1200, height: 840 });
    });
  }
});

test("it fills a parent that has a height, and follows an aspect ratio", async ({ embed, page }) => {
  await embed(`<div style="height: 250px"><particle-sandbox></particle-sandbox></div>
    <particle-sandbox style="width: 600px; aspect-ratio: 2"></particle-sandbox>`);
  expect(await page.locator("canvas").evaluateAll((all) => all.map((canvas) => canvas.clientHeight))).toEqual([
    250, 300,
  ]);
});

test("mounted hidden, it is seeded evenly at its first size, and its scene survives hiding", async ({
  embed,
  page,
}) => {
  const sandbox = await embed(`<main hidden>${tag('paused scene="binary" seed="1"', [1000, 400])}</main>`);
  const show = (shown) => page.locator("main").evaluate((main, shown) => (main.hidden = !shown), shown);
  await sandbox.expect("state", "asleep");
  await sandbox.call("addBody", "repulsor", 50, 60);
  await show(true);
  await sandbox.expect("state", "paused");
  await sandbox.expectBodies([
    ["singularity", 370, 248],
    ["singularity", 630, 144],
    ["repulsor", 50, 60],
  ]);
  const points = await sandbox.points();
  for (const quarter of [0, 1, 2, 3]) {
    const inside = points.filter(([x, y]) => Math.floor(x / 500) + 2 * Math.floor(y / 200) === quarter);
    expect(inside.length / points.length).toBeCloseTo(0.25, 1);
  }
  await show(false);
  await sandbox.expect("state", "asleep");
  await show(true);
  await sandbox.expect("state", "paused");
  expect(await sandbox.points()).toEqual(points);
});

for (const state of ["running", "paused", "still"]) {
  test(`a ${state} field is redrawn at once, and sharp, on a new size or ratio`, async ({ embed, page }) => {
    await page.emulateMedia({ reducedMotion: state === "still" ? "reduce" : "no-preference" });
    const sandbox = await embed(tag(`scene="binary" ${state === "paused" ? "paused" : ""}`));
    await sandbox.expect("state", state);
    // An observer made after ours runs after it, and before the paint.
    const atResize = await sandbox.canvas.evaluate((canvas) => {
      Object.assign(canvas.getRootNode().host.style, { width: "400px", height: "300px" });
      const look = () => [canvas.width, canvas.height, canvas.getContext("2d").getImageData(399, 299, 1, 1).data[3]];
      return new Promise((resolve) => new ResizeObserver(() => resolve(look())).observe(canvas));
    });
    expect(atResize).toEqual([400, 300, 255]);
    const points = await sandbox.points();
    expect(points.length).toBeGreaterThan(0);
    expect(points.every(([x, y]) => x >= 0 && x <= 400 && y >= 0 && y <= 300)).toBe(true);
    await sandbox.expectBodies([
      ["singularity", 148, 186],
      ["singularity", 252, 108],
    ]);

    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setDeviceMetricsOverride", {
      width: 1200,
      height: 700,
      deviceScaleFactor: 1.5,
      mobile: false,
    });
    await expect.poll(() => sandbox.canvas.evaluate((canvas) => canvas.width)).toBe(600);
    expect((await sandbox.colours()).length).toBeGreaterThan(100);
  });
}

test("in a scrolled, scaled parent, bodies and the wheel appear under the pointer", async ({ embed, page }) => {
  const sandbox =
    await embed(`<main style="height: 900px; margin: 30px; overflow: auto; transform: scale(0.5); transform-origin: 0 0">
    <div style="height: 700px"></div>${tag('paused tool="singularity"', [1000, 700])}<div style="height: 700px"></div></main>`);
  await page.locator("main").evaluate((main) => main.scrollTo(0, 600));
  await sandbox.expect("state", "paused");
  await page.mouse.click(30 + 100, 80 + 150);
  await sandbox.expectBodies([["singularity", 200, 300]]);
  await page.mouse.click(330, 260, { button: "right" });
  await sandbox.expect("wheel", "open");
  const { x, y, width, height } = await sandbox.wheel.boundingBox();
  expect([x + width / 2, y + height / 2]).toEqual([expect.closeTo(330, 0), expect.closeTo(260, 0)]);
});

const HOSTILE_CSS = `
  * { margin: 0; padding: 0; border: 0 solid; box-sizing: content-box; line-height: 3; letter-spacing: 2px }
  .pair { font: italic bold 30px serif; color: red; text-align: right; text-transform: uppercase; text-shadow: 1px 1px red }
  button, input, .pair button { all: unset; padding: 20px; width: 100%; background: red; border: 4px solid lime }
  button:hover, button:focus { background: blue }
  svg { width: 100%; height: auto; margin: 8px; fill: red; display: inline }
  path { fill: red; stroke: blue; stroke-width: 9 }
  canvas { max-width: 50%; border: 5px solid red; background: white }
  span { color: red; padding: 6px }
  div { margin-top: 4px }
  span::before, button::after { content: "!" }`;

for (const [host, open] of [
  ["the element", async ({ embed }) => embed(`<section class="pair">${tag()}</section>`)],
  [
    "a Leptos host",
    async ({ page }) =>
      page.goto(ORIGINS.csr).then(() => new Sandbox(page, page.getByRole("group", { name: "Particle sandbox" }))),
  ],
]) {
  test(`in ${host}, a reset and broad rules change nothing`, async ({ embed, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const sandbox = await open({ embed, page });
    await sandbox.expect("state", "still");
    // Pinned, so that only what is inside it can differ.
    await page
      .locator(".pair")
      .evaluate(
        (pair) => (pair.style = "position: fixed; top: 100px; left: 0; width: 1100px; margin: 0; background: white"),
      );
    await sandbox.field.click({ button: "right" });
    const looks = async () => {
      const wheel = await sandbox.root.screenshot();
      await page.keyboard.press("w");
      const hud = await sandbox.root.screenshot();
      await page.keyboard.press("w");
      return [wheel, hud];
    };
    await looks();
    const before = await looks();
    expect(before[0].equals(before[1])).toBe(false);
    await page.addStyleTag({ content: HOSTILE_CSS });
    const after = await looks();
    expect(after.map((picture, nth) => picture.equals(before[nth]))).toEqual([true, true]);
  });
}

test("every rule of its stylesheet is scoped to it", async ({ page }) => {
  await page.goto(ORIGINS.csr);
  await expect(page.getByRole("application")).toHaveCount(2);
  const selectors = await page.evaluate(() => {
    const within = (parent) => [...parent.cssRules].flatMap((rule) => rule.selectorText ?? within(rule));
    return document.adoptedStyleSheets.map(within);
  });
  expect(selectors).toHaveLength(1);
  const each = selectors[0].flatMap((list) =>
    list
      .replace(/(^|div):where\(\[/, "[")
      .replace(/\([^()]*\)/g, "")
      .replace(/\([^()]*\)/g, "")
      .split(","),
  );
  expect(each.length).toBeGreaterThan(100);
  expect(each.filter((selector) => !/^\[data-particle-(sandbox|field|effect)]/.test(selector.trim()))).toEqual([]);
});
