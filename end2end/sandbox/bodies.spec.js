import { expect, test } from "../support/fixtures.js";
import { TOOLS } from "../support/sandbox.js";

test("a body is dragged under every tool, which does not act meanwhile", async ({ open, page }) => {
  const sandbox = await open("?paused&particles=100");
  await sandbox.call("addBody", "singularity", 200, 300);
  for (const nth of TOOLS.keys()) {
    await page.keyboard.press(String(nth + 1));
    await sandbox.drag([200 + nth * 100, 300], [300 + nth * 100, 300]);
    await sandbox.expectBodies([["singularity", 300 + nth * 100, 300]]);
  }
  await expect(sandbox.readout("particles")).toHaveText("100");
});

test("a double click removes a body that was there, but not the one that it drops", async ({ open }) => {
  const sandbox = await open("?tool=repulsor");
  await sandbox.call("addBody", "singularity", 300, 300);
  await sandbox.click(800, 300, { clickCount: 2 });
  await sandbox.click(300, 300, { clickCount: 2 });
  await sandbox.expectBodies([["repulsor", 800, 300]]);
});

test("the 25th body is refused with a notice", async ({ open }) => {
  const sandbox = await open("?paused&tool=singularity");
  for (let nth = 0; nth < 25; nth++) await sandbox.click(100 + (nth % 10) * 100, 150 + Math.floor(nth / 10) * 100);
  await expect(sandbox.notice).toContainText("at most 24 bodies");
  await expect(sandbox.readout("bodies")).toHaveText("24");
  await sandbox.button("Clear bodies").click();
  await expect(sandbox.readout("bodies")).toHaveText("0");
});

test("bodies keep their relative places when the window is resized", async ({ open, page }) => {
  const sandbox = await open("?tool=repulsor");
  await sandbox.click(960, 180);
  await page.setViewportSize({ width: 640, height: 480 });
  await sandbox.expectBodies([["repulsor", 480, 120]]);
});
