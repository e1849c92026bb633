// Fluid, the Marble preset, and the standalone page's row of presets.

import { expect, PHONE, test } from "../support/fixtures.js";

const featured = (sandbox) => sandbox.root.getByRole("group", { name: "Try one" });
const isFluid = async (sandbox) => JSON.parse(await sandbox.call("exportScene")).fluid === true;

test("the first screen offers Marble first, with true pictures, until one is picked", async ({ open, page }) => {
  const sandbox = await open("?paused");
  await expect(featured(sandbox).getByRole("button")).toHaveText(["Marble", "Galaxy", "Nebula", "Inkwell"]);
  const widths = () => page.locator("img").evaluateAll((images) => images.map((image) => image.naturalWidth));
  await expect.poll(widths).toEqual([192, 192, 192, 192]);
  await featured(sandbox).getByRole("button", { name: "Marble" }).click();
  await sandbox.stat("particles").toBe(200_000);
  expect(await isFluid(sandbox)).toBe(true);
  await expect(featured(sandbox)).toHaveCount(0);
  await expect(sandbox.field).toBeFocused();
});

test("the first screen's presets leave when the field is used", async ({ open }) => {
  const sandbox = await open("?paused");
  await expect(featured(sandbox)).toBeVisible();
  await sandbox.drag([300, 300], [500, 300]);
  await expect(featured(sandbox)).toHaveCount(0);
});

test("F and the HUD's toggle turn the fluid on and off, and a hovering pointer stirs it", async ({ open }) => {
  const sandbox = await open("?paused&seed=1");
  await sandbox.field.press("f");
  await expect(sandbox.button("Fluid")).toHaveAttribute("aria-pressed", "true");
  const before = await sandbox.points();
  for (let x = 300; x <= 900; x += 30) {
    await sandbox.hover(x, 360);
    await sandbox.call("step", 2);
  }
  const moves = (await sandbox.points()).map(([x], nth) => x - before[nth][0]);
  const onPath = moves.filter((_, nth) => Math.abs(before[nth][1] - 360) < 20 && Math.abs(before[nth][0] - 500) < 150);
  expect(Math.min(...onPath)).toBeGreaterThan(20);
  await sandbox.button("Fluid").click();
  expect(await isFluid(sandbox)).toBe(false);
});

test("Full screen goes both ways", async ({ open, page }) => {
  const sandbox = await open("?paused");
  for (const isFull of [true, false]) {
    await sandbox.button("Full screen").click();
    await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(isFull);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Marble is one tap away", async ({ open }) => {
    const sandbox = await open("?paused");
    await featured(sandbox).getByRole("button", { name: "Marble" }).tap();
    await expect.poll(() => isFluid(sandbox)).toBe(true);
  });
});
