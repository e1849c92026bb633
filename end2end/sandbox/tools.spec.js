import { expect, test } from "../support/fixtures.js";
import { TOOLS } from "../support/sandbox.js";

// Most tests pause the field and step it, so that real input has exact results.
const CENTRE = [640, 360];

test("Attract gathers the running field under a pressed mouse", async ({ open }) => {
  const sandbox = await open("?seed=1");
  await sandbox.press(...CENTRE);
  await expect.poll(() => sandbox.shareNear(...CENTRE, 100)).toBeGreaterThan(0.5);
});

test("hovering pulls less than pressing, and the slider scales the pull", async ({ open }) => {
  const gathered = async (prepare) => {
    const sandbox = await open("?seed=1&paused&force=1");
    await prepare(sandbox);
    await sandbox.call("step", 60);
    await sandbox.page.mouse.up();
    return sandbox.shareNear(...CENTRE, 150);
  };
  const hovering = await gathered((sandbox) => sandbox.hover(...CENTRE));
  const pressing = await gathered((sandbox) => sandbox.press(...CENTRE));
  const strongest = await gathered(async (sandbox) => {
    await sandbox.force.press("End");
    await sandbox.press(...CENTRE);
  });
  expect(hovering).toBeGreaterThan(0.1);
  expect(pressing).toBeGreaterThan(hovering * 1.3);
  expect(strongest).toBeGreaterThan(pressing * 1.3);
});

test("Spawn stops at 3,000, and says so", async ({ open }) => {
  const sandbox = await open("?particles=2900&tool=spawn");
  await sandbox.press(...CENTRE);
  await expect(sandbox.notice).toContainText("full at 3000");
  await expect(sandbox.readout("particles")).toHaveText("3000");
});

test("Erase acts only while pressed, and in a stopped field clears its whole ring", async ({ open }) => {
  const sandbox = await open("?seed=1&paused&tool=erase");
  await sandbox.hover(...CENTRE);
  await sandbox.call("step", 30);
  await expect(sandbox.readout("particles")).toHaveText("1500");
  await sandbox.press(...CENTRE);
  expect(await sandbox.shareNear(...CENTRE, 90)).toBe(0);
  expect((await sandbox.stats()).particles).toBeLessThan(1490);
});

test("a singularity lands on release, feeds and grows, and the count stays", async ({ open, page }) => {
  const sandbox = await open("?seed=1&paused&tool=singularity");
  await sandbox.press(...CENTRE);
  await sandbox.expectBodies([]);
  await page.mouse.up();
  await sandbox.expectBodies([["singularity", ...CENTRE]]);
  await sandbox.call("step", 600);
  const { consumed, particles, bodies } = await sandbox.stats();
  expect(consumed).toBeGreaterThan(200);
  expect(particles).toBe(1500);
  expect(bodies[0].mass).toBeCloseTo(1 + 0.0016 * consumed, 2);
  expect(bodies[0].radius).toBeCloseTo(18 * Math.cbrt(bodies[0].mass), 2);
  await expect(sandbox.readout("consumed")).toHaveText(String(consumed));
  await expect(sandbox.readout("bodies")).toHaveText("1");
});

test("the cursor is drawn as each tool, and goes when the mouse leaves", async ({ open, page }) => {
  const sandbox = await open("?paused&particles=0");
  await sandbox.hover(...CENTRE);
  await expect(sandbox.field).toHaveCSS("cursor", "none");
  const looks = new Set();
  for (const nth of TOOLS.keys()) {
    await page.keyboard.press(String(nth + 1));
    looks.add(await sandbox.fingerprint());
  }
  expect(looks.size).toBe(8);
  await sandbox.button("Help").hover();
  expect(await sandbox.colours()).toEqual(["060912ff"]);
});
