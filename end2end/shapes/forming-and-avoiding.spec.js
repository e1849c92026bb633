// Words and pictures made of particles, and the elements that the field flows around.

import { PNG } from "pngjs";

import { expect, tag, test } from "../support/fixtures.js";
import { ORIGINS } from "../support/origins.js";

const MONOSPACED_FONT = "node_modules/@fontsource/dm-mono/files/dm-mono-latin-500-normal.woff2";
const svg = (body, size = 100) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">${body}</svg>`)}`;
const RING = svg('<circle cx="50" cy="50" r="40" fill="none" stroke="red" stroke-width="10"/>');
const set = (sandbox, values) =>
  sandbox.element.evaluate((element, values) => void Object.assign(element, values), values);

/** The box around the particles, three seconds on. */
async function settledBox(sandbox) {
  await sandbox.call("step", 180);
  const points = await sandbox.points();
  const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
    [Math.min, Math.max].map((pick) => pick(...points.map((point) => point[axis]))),
  );
  return { width: right - left, height: bottom - top, x: (left + right) / 2, y: (top + bottom) / 2 };
}

const near = (value) => expect.closeTo(value, -1.4);

/** An "I" is taller than it is wide in any font, with serifs or without. */
async function expectLetterI(sandbox) {
  const { width, height } = await settledBox(sandbox);
  expect(height).toEqual(near(330));
  expect(width).toBeGreaterThan(10);
  expect(width).toBeLessThan(height);
}

test("a word is fitted and centred, morphs, follows a resize, is named, and lets go", async ({ embed }) => {
  const sandbox = await embed(tag('paused shape-text="Hello"'));
  expect(await settledBox(sandbox)).toMatchObject({ x: near(400), y: near(250), width: near(690) });
  await expect(sandbox.field).toHaveAccessibleName(/Hello/);
  await set(sandbox, { shapeText: "I" });
  await expectLetterI(sandbox);
  expect((await sandbox.stats()).steps).toBe(360);
  await sandbox.element.evaluate((element) => (element.style.height = "300px"));
  await sandbox.stat("height").toBe(300);
  expect(await settledBox(sandbox)).toMatchObject({ y: near(150), height: near(200) });
  await set(sandbox, { shapeText: null });
  expect((await settledBox(sandbox)).width).toBeGreaterThan(400);
  await expect(sandbox.field).not.toHaveAccessibleName(/spell/);
});

test("a word is traced again when its web font arrives", async ({ embed, page }) => {
  const sandbox = await embed(tag('paused shape-text="iiii"'));
  await sandbox.element.evaluate((element) => element.style.setProperty("--ps-font", "Late, sans-serif"));
  const before = await settledBox(sandbox);
  await page.route("**/late.woff2", (route) => route.fulfill({ path: MONOSPACED_FONT }));
  await page.evaluate(() => document.fonts.add(new FontFace("Late", "url(late.woff2)")).load("1em Late"));
  await expect.poll(async () => (await settledBox(sandbox)).width).toBeGreaterThan(before.width + 40);
});

test("under reduced motion the still is the finished image, in its own colours unless the host has some", async ({
  embed,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const sandbox = await embed(tag(`hud="none" shape-image="${RING}"`));
  await expect.poll(() => sandbox.shareNear(400, 250, 170)).toBe(1);
  expect(await sandbox.shareNear(400, 250, 120)).toBe(0);
  const pixelsWhere = async (holds) =>
    (await sandbox.picture()).data.filter((red, at, data) => at % 4 === 0 && holds(red, data[at + 1])).length;
  const reddish = () => pixelsWhere((red, green) => red > green + 90);
  expect(await reddish()).toBeGreaterThan(3000);
  await set(sandbox, { colors: "lime" });
  expect(await reddish()).toBe(0);
  expect(await pixelsWhere((red, green) => green > red + 90)).toBeGreaterThan(3000);
  expect((await sandbox.stats()).steps).toBe(0);
});

test("an image that cannot be used gives an error that says why, and the field stays", async ({
  embed,
  page,
  complaints,
}) => {
  await page.context().grantPermissions(["local-network-access"]);
  const sandbox = await embed(tag('paused shape-text="I"'));
  for (const [url, cause] of [
    ["/missing.png", "did not load"],
    [`${ORIGINS.released}/index.html`, "CORS"],
    [svg(""), "is empty"],
  ]) {
    const failure = (element, url) =>
      new Promise((resolve) => {
        element.addEventListener("error", ({ detail }) => resolve([detail.error.message, detail.fatal]), {
          once: true,
        });
        element.shapeImage = url;
      });
    expect(await sandbox.element.evaluate(failure, url)).toEqual([expect.stringContaining(cause), false]);
    await expectLetterI(sandbox);
  }
  expect(complaints.splice(0).filter((text) => !/Failed to load|CORS/.test(text))).toEqual([]);
});

test("a visitor's word is typed as text, and is in the scene and there after a reload", async ({ open, page }) => {
  const sandbox = await open("?paused");
  await sandbox.button("Scenes").click();
  await sandbox.root.getByRole("textbox", { name: "Type a word" }).pressSequentially("<b>t 2 p");
  await page.keyboard.press("Enter");
  await expect(sandbox.field).toBeFocused();
  expect(JSON.parse(await sandbox.call("exportScene"))).toMatchObject({
    shapeText: "<b>t 2 p",
    theme: "aurora",
    tool: "attract",
  });
  await open("?paused");
  await expect(sandbox.field).toHaveAccessibleName(/<b>t 2 p/);
  const { height } = await settledBox(sandbox);
  expect(height).toBeGreaterThan(50);
  expect(height).toBeLessThan(500);
});

test("a dropped photograph is formed whole, and goes nowhere", async ({ open, page }) => {
  const sandbox = await open("?paused");
  const photograph = new PNG({ width: 40, height: 40 });
  photograph.data = photograph.data.map((_, at) => (at % 4 === 3 || (at / 4) % 40 < 20 ? 255 : 0));
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "me.png", { type: "image/png" }));
      return transfer;
    },
    [...PNG.sync.write(photograph)],
  );
  const before = await sandbox.call("exportScene");
  await sandbox.field.dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => settledBox(sandbox)).toMatchObject({ x: near(640), width: near(475) });
  expect(await sandbox.call("exportScene")).toBe(before);
});

test.describe("avoid", () => {
  const PAGE = `<div style="position: fixed; inset: 0; z-index: -1">${tag('hud="none" input="hover" avoid=".stone"')}</div>
    <style>.stone { position: absolute; width: 200px; height: 120px }</style>
    <h1 class="stone" style="left: 100px; top: 300px; margin: 0">Headline</h1><div style="height: 2000px"></div>`;
  const inside = async (sandbox, left, top) =>
    (await sandbox.points()).filter(([x, y]) => x > left && x < left + 200 && y > top && y < top + 120).length;

  for (const state of ["play", "pause"]) {
    test(`the boxes follow scrolling and elements that move, appear and leave, after ${state}()`, async ({
      embed,
      page,
    }) => {
      const sandbox = await embed(PAGE);
      await sandbox.call(state);
      expect(await inside(sandbox, 100, 300)).toBe(0);
      for (const place of [
        [100, 50],
        [500, 50],
        [300, 300],
      ])
        expect(await inside(sandbox, ...place)).toBeGreaterThan(0);
      await page.mouse.wheel(0, 250);
      await expect.poll(() => inside(sandbox, 100, 50)).toBe(0);
      await page
        .locator("h1")
        .evaluate((stone) => Object.assign(stone.style, { transition: "translate 0.3s", translate: "400px" }));
      await expect.poll(() => inside(sandbox, 500, 50)).toBe(0);
      await page.evaluate(() =>
        document.body.insertAdjacentHTML("beforeend", '<p class="stone" style="left: 300px; top: 550px; margin: 0">'),
      );
      await expect.poll(() => inside(sandbox, 300, 300)).toBe(0);
      await page.locator("h1").evaluate((stone) => stone.remove());
      await sandbox.call("setBrush", { x: 600, y: 110, pressed: true });
      await expect.poll(() => sandbox.call("step", 60).then(() => inside(sandbox, 500, 50))).toBeGreaterThan(100);
    });
  }

  test("a page that is at rest is not measured on every frame", async ({ embed, page }) => {
    const sandbox = await embed(PAGE);
    await page.locator("h1").evaluate((stone) => {
      window.measurings = 0;
      stone.getBoundingClientRect = () => (window.measurings++, Element.prototype.getBoundingClientRect.call(stone));
    });
    const before = (await sandbox.stats()).steps;
    await sandbox.stat("steps").toBeGreaterThan(before + 120);
    const measurings = await page.evaluate(() => window.measurings);
    expect(measurings).toBeGreaterThan(0);
    expect(measurings).toBeLessThan(((await sandbox.stats()).steps - before) / 4);
  });
});
