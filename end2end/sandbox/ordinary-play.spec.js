// Sequences of input that are common in play, and easy to get wrong.

import { expect, PHONE, tag, test } from "../support/fixtures.js";
import { centreOf, isOnTop } from "../support/sandbox.js";

test("after B from a HUD button, Space picks up the body and does not press the button", async ({ open, page }) => {
  const sandbox = await open("?paused");
  await sandbox.call("addBody", "repulsor", 400, 300);
  await sandbox.button("Clear bodies").focus();
  for (const key of ["b", "Space", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await sandbox.expectBodies([["repulsor", 412, 300]]);
  for (const key of ["e", "Delete"]) await page.keyboard.press(key);
  await sandbox.expectBodies([]);
});

test("Ctrl+Z in the word box takes back the word", async ({ open, page }) => {
  const sandbox = await open("?paused");
  await sandbox.button("Scenes").click();
  const box = sandbox.root.getByRole("textbox", { name: "Type a word" });
  await box.pressSequentially("Hello");
  await sandbox.expect("shape", "formed");
  const panel = await sandbox.root.locator(".ps-scenes").boundingBox();
  await expect.poll(async () => (await sandbox.points()).every(([x]) => x < panel.x)).toBe(true);
  await page.keyboard.press("Control+z");
  await sandbox.expect("shape", null);
  await expect(box).toHaveValue("");
});

test("the stroke or the right click that closes a panel also acts", async ({ open, page }) => {
  const sandbox = await open("?paused&tool=spawn&particles=0");
  await sandbox.button("Scenes").click();
  await sandbox.drag([200, 300], [400, 300]);
  await sandbox.stat("particles").toBeGreaterThan(0);
  await sandbox.button("Scenes").click();
  await sandbox.click(300, 300, { button: "right" });
  await sandbox.expect("wheel", "open");
  await page.keyboard.press("Escape");
  await expect(sandbox.button("Scenes")).toHaveAttribute("aria-expanded", "false");
});

test("releasing the right button picks from the wheel while the left is still down", async ({ open, page }) => {
  const sandbox = await open("?paused");
  await sandbox.press(640, 300);
  await page.mouse.down({ button: "right" });
  await sandbox.expect("wheel", "open");
  await sandbox.hover(760, 300, { steps: 3 });
  await page.mouse.up({ button: "right" });
  await sandbox.expect("tool", "vortex");
});

test("a body cannot be left under the counters or the reduced-motion note", async ({ open, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const sandbox = await open();
  await sandbox.click(640, 200);
  for (const cover of [sandbox.readout("particles"), sandbox.root.locator(".ps-prompt > span")]) {
    const [x, y] = await centreOf(cover);
    await sandbox.call("addBody", "singularity", x, y);
    expect(Math.abs((await sandbox.stats()).bodies.at(-1).y - y)).toBeGreaterThan(20);
  }
  await expect(sandbox.root.getByText("Drag to gather")).toHaveCount(0);
});

test("in a short window a notice covers neither the counters nor Copy link", async ({ open, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 1100, height: 480 });
  const sandbox = await open("?paused");
  await sandbox.button("Scenes").click();
  await sandbox.button("Copy link").click();
  await expect(sandbox.notice).toContainText("copied");
  await sandbox.settled();
  const [notice, counter] = [
    await sandbox.root.locator(".ps-notice").boundingBox(),
    await sandbox.readout("particles").boundingBox(),
  ];
  expect(notice.y).toBeGreaterThan(counter.y + counter.height);
  expect(await isOnTop(sandbox.button("Copy link"))).toBe(true);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a stroke starts no fling that would swallow the next tap, unless touch scrolls the page", async ({
    embed,
    page,
  }) => {
    for (const touch of ["draw", "scroll"]) {
      const sandbox = await embed(tag(`paused touch="${touch}"`, [390, 600]));
      const isPrevented = sandbox.field.evaluate(
        (field) => !field.dispatchEvent(new Event("touchmove", { cancelable: true })),
      );
      expect(await isPrevented).toBe(touch === "draw");
      await page.goto("about:blank");
    }
  });

  test("the HUD fits 288 px, with Done showing", async ({ embed }) => {
    const sandbox = await embed(tag("paused", [288, 400]));
    await sandbox.tap(140, 200);
    await expect(sandbox.button("Done")).toBeVisible();
    for (const name of ["Done", "Play", "Menu"]) {
      const { x, width } = await sandbox.button(name).boundingBox();
      expect([x >= 0 && x + width <= 288, await isOnTop(sandbox.button(name))], name).toEqual([true, true]);
    }
  });
});
