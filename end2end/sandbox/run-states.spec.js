import { expect, tag, test } from "../support/fixtures.js";

test("it asks for no frames while off screen", async ({ embed, page }) => {
  const sandbox = await embed(`${tag()}<div style="height: 3000px"></div>`);
  await sandbox.expectRunning();
  await page.evaluate(() => scrollTo(0, 2000));
  await sandbox.expect("state", "asleep");
  await sandbox.expectNoFrames();
  await page.evaluate(() => scrollTo(0, 0));
  await sandbox.expectRunning();
});

test("it asks for no frames in a hidden tab", async ({ open, page }) => {
  const sandbox = await open();
  await sandbox.expectRunning();
  await page.evaluate(() => probes.setHidden(true));
  await sandbox.expect("state", "asleep");
  await sandbox.expectNoFrames();
  await page.evaluate(() => probes.setHidden(false));
  await sandbox.expectRunning();
});

test("under reduced motion it draws one frame, keeps its HUD live, and springs nothing", async ({ open, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const sandbox = await open();
  await sandbox.expect("state", "still");
  expect((await sandbox.colours()).length).toBeGreaterThan(100);
  expect(await page.evaluate(() => probes.frames)).toBe(0);
  await page.keyboard.press("t");
  expect(await sandbox.colours()).toContain("0d0606ff");
  await sandbox.click(640, 360, { button: "right" });
  await sandbox.wheel.getByRole("menuitemradio", { name: "Spawn" }).click();
  await sandbox.drag([300, 300], [600, 300]);
  await expect(sandbox.readout("particles")).not.toHaveText("1500");
  await sandbox.expectNoFrames();

  const note = sandbox.root.locator(".ps-prompt", { hasText: "reduced motion" });
  await note.getByRole("button", { name: "Play" }).click();
  await sandbox.expectRunning();
  await expect(note).toBeHidden();
  expect(await page.evaluate(() => probes.frames)).toBeGreaterThan(0);
});

test("it follows the preference for reduced motion as that changes", async ({ open, page }) => {
  const sandbox = await open();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await sandbox.expect("state", "still");
  await sandbox.expectNoFrames();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await sandbox.expectRunning();
});

test.describe("at a pixel ratio of 3", () => {
  test.use({ deviceScaleFactor: 3 });

  test("the canvas has a ratio of 2", async ({ embed }) => {
    const sandbox = await embed(tag("paused", [400, 300]));
    expect(await sandbox.picture()).toMatchObject({ width: 800, height: 600 });
  });
});
