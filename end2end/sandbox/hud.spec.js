import { expect, test } from "../support/fixtures.js";
import { THEMES, TOOLS } from "../support/sandbox.js";

const titled = (name) => name[0].toUpperCase() + name.slice(1);

test("keys 1 to 8 and the buttons pick the tools, with no click first", async ({ open, page }) => {
  const sandbox = await open();
  for (const [nth, tool] of TOOLS.entries()) {
    await page.keyboard.press(String(nth + 1));
    await sandbox.expect("tool", tool);
    await expect(sandbox.button(titled(tool))).toHaveAttribute("aria-pressed", "true");
  }
  for (const tool of TOOLS) {
    await sandbox.button(titled(tool)).click();
    await sandbox.expect("tool", tool);
  }
});

test("chords pass through", async ({ open, page }) => {
  const sandbox = await open();
  await page.evaluate(() =>
    addEventListener("keydown", (event) => (window.heard = [event.key, event.defaultPrevented])),
  );
  for (const chord of ["Alt+3", "Meta+t", "Control+4"]) await page.keyboard.press(chord);
  expect(await page.evaluate(() => window.heard)).toEqual(["4", false]);
  expect(await sandbox.stats()).toMatchObject({ tool: "attract", theme: "aurora" });
});

test("T and the theme control go through every theme, which colours field and HUD", async ({ open, page }) => {
  const sandbox = await open("?paused&particles=0");
  const [fields, accents] = [new Set(), new Set()];
  for (const theme of THEMES) {
    await sandbox.expect("theme", theme);
    await sandbox.settled();
    fields.add(String(await sandbox.colours()));
    accents.add(await sandbox.button("Attract").evaluate((button) => getComputedStyle(button).color));
    await page.keyboard.press("t");
  }
  expect([fields.size, accents.size]).toEqual([THEMES.length, THEMES.length]);
  await sandbox.button("Theme: Aurora").click();
  await sandbox.expect("theme", "ember");
});

test("the slider goes from 0.1 to 3, by mouse and by key", async ({ open, page }) => {
  const sandbox = await open();
  await sandbox.force.click({ position: { x: 3, y: 18 } });
  await sandbox.stat("force").toBe(0.1);
  // The keys are the field's again.
  await page.keyboard.type("8 ");
  await sandbox.stat("bodies").toHaveLength(1);
  await sandbox.force.press("ArrowRight");
  await sandbox.stat("force").toBe(0.2);
  await page.keyboard.press("End");
  await sandbox.stat("force").toBe(3);
  await sandbox.call("loadScene", '{"version": 1, "force": 0.7}');
  await expect(sandbox.force).toHaveValue("0.7");
});

test("Pause, Play and Reset", async ({ open }) => {
  const sandbox = await open("?tool=singularity");
  await expect(sandbox.readout("fps")).toHaveText(/^[1-9]\d*$/);
  await sandbox.click(640, 360);
  await sandbox.stat("consumed").toBeGreaterThan(0);
  await sandbox.button("Pause").click();
  await sandbox.expect("state", "paused");
  await sandbox.expectNoFrames();
  await sandbox.button("Reset").click();
  expect(await sandbox.stats()).toMatchObject({ particles: 1500, consumed: 0, steps: 0, bodies: [] });
  await sandbox.button("Play").click();
  await sandbox.expectRunning();
});

test("at 320 by 240 it shows the count, the tool, pause and one menu that has the rest", async ({ open, page }) => {
  await page.setViewportSize({ width: 320, height: 240 });
  const sandbox = await open();
  await expect(sandbox.root.getByRole("button")).toHaveText(["Tool: Attract", "Pause", "Menu"]);
  await expect(sandbox.readout("particles")).toBeInViewport({ ratio: 1 });
  await sandbox.button("Menu").click();
  await expect(sandbox.readout("consumed")).toBeVisible();
  await sandbox.button("Mute").click();
  await expect(sandbox.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await sandbox.force.press("End");
  await sandbox.stat("force").toBe(3);
  await sandbox.button("Binary pair").click();
  await expect(sandbox.readout("bodies")).toHaveText("2");
  await expect(sandbox.force).toBeHidden();
});

test("after a click on a button, Space is for the tool", async ({ open, page }) => {
  const sandbox = await open();
  await sandbox.button("Repulsor").click();
  await page.keyboard.press("Space");
  await sandbox.expectBodies([["repulsor", 640, 360]]);
});
