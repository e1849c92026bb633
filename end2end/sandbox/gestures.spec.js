// One gesture does one thing, whatever appears or vanishes under it.

import { expect, PHONE, tag, test } from "../support/fixtures.js";
import { centreOf } from "../support/sandbox.js";

const ARTICLE = (attributes) =>
  `<div style="height: 300px"></div>${tag(attributes, [390, 420])}<div style="height: 4000px"></div>`;

test("with Singularity in hand, a double click on Remove, on Play or on the wheel drops nothing", async ({
  open,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const sandbox = await open("?tool=singularity");
  await sandbox.call("addBody", "repulsor", 400, 400);
  await sandbox.click(400, 400);
  await sandbox.button("Remove").dblclick();
  await sandbox.root.locator(".ps-prompt").getByRole("button").dblclick();
  await sandbox.expect("state", "running");
  await sandbox.click(640, 360, { button: "right" });
  await sandbox.wheel.getByRole("menuitemradio", { name: "Repulsor" }).dblclick();
  await sandbox.expect("tool", "repulsor");
  await sandbox.expectBodies([]);
});

test("a right click on the HUD opens the wheel, and no press leaves the keys with a button", async ({ open, page }) => {
  const sandbox = await open("?paused&tool=singularity");
  await sandbox.call("addBody", "repulsor", 200, 300);
  for (const name of ["Vortex", "Reset"]) {
    await sandbox.button(name).click({ button: "right" });
    await sandbox.expect("wheel", "open");
    await page.keyboard.press("Escape");
    await expect(sandbox.field).toBeFocused();
  }
  await sandbox.button("Reset").click({ button: "middle" });
  await expect(sandbox.field).toBeFocused();
  await sandbox.press(...(await centreOf(sandbox.button("Reset"))));
  await sandbox.hover(800, 400);
  await page.mouse.up();
  await page.keyboard.press("Space");
  await sandbox.expectBodies([
    ["repulsor", 200, 300],
    ["singularity", 800, 400],
  ]);
});

test.describe("in the smallest field", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 240 } });

  test("a tap on a body opens its bar and presses nothing in it", async ({ open, page }) => {
    const sandbox = await open("?paused");
    for (const x of [40, 160, 280]) {
      const id = await sandbox.call("addBody", "repulsor", x, 130);
      await sandbox.call("updateBody", id, { mass: 3.2 });
      await sandbox.tap(x, 130);
      const bar = await sandbox.root.getByRole("group", { name: "Repulsor" }).boundingBox();
      await page.keyboard.press("Escape");
      // The same body again, at a point that its bar will cover.
      const y = Math.max(bar.y + 8, Math.min(bar.y + bar.height - 8, 130));
      await sandbox.taps([[x, y]]);
      await expect(sandbox.button("Remove")).toBeVisible();
      await sandbox.stat("bodies").toMatchObject([{ x, y: 130, mass: 3.2 }]);
      await page.keyboard.press("Escape");

      await sandbox.taps([
        [x, y],
        [x, y],
      ]);
      await sandbox.expectBodies([]);
    }
  });

  test("a tap on the wheel does not reach the button that it hides", async ({ open }) => {
    const sandbox = await open();
    const pause = await centreOf(sandbox.button("Pause"));
    await sandbox.button("Tool: Attract").tap();
    await sandbox.expect("wheel", "open");
    await sandbox.taps([pause]);
    await sandbox.expect("tool", "repel");
    await sandbox.expectRunning();
  });
});

test.describe("an embed on a phone", () => {
  test.use(PHONE);

  test("a tap where Done will be starts play, and a double tap on Done only ends it", async ({ embed }) => {
    const sandbox = await embed(ARTICLE('tool="singularity"'));
    await sandbox.taps([[40, 30]]);
    await expect(sandbox.field).toHaveAttribute("data-touch", "draw");
    await expect(sandbox.button("Done")).toBeVisible();
    await sandbox.taps([
      [40, 30],
      [40, 30],
    ]);
    await expect(sandbox.button("Done")).toBeHidden();
    await sandbox.expectBodies([]);
  });

  test("a finger that rests on it, or that the browser takes for no tap, leaves scrolling alone", async ({
    embed,
    page,
  }) => {
    const sandbox = await embed(ARTICLE(""));
    await sandbox.taps([[200, 200]], { seconds: 0.6 });
    // A touch that stops a fling is followed by no click. Nor is this one.
    await page.evaluate(() => addEventListener("touchend", (event) => event.preventDefault(), { once: true }));
    await sandbox.taps([[200, 200]]);
    await sandbox.frames(3);
    await expect(sandbox.field).toHaveAttribute("data-touch", "scroll");
    await sandbox.taps([[200, 200]]);
    await expect(sandbox.field).toHaveAttribute("data-touch", "draw");
  });
});
