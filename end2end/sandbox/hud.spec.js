import { expect, LANDSCAPE, PHONE, test } from "../support/fixtures.js";
import { centreOf, isOnTop, THEMES, TOOLS } from "../support/sandbox.js";

const titled = (name) => name[0].toUpperCase() + name.slice(1);

test("keys 1 to 8 and the buttons pick the tools, with no click first", async ({ open, page }) => {
  const sandbox = await open("?paused");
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
  const sandbox = await open("?paused");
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
  const sandbox = await open("?paused");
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
  const sandbox = await open("?paused");
  await sandbox.button("Repulsor").click();
  await page.keyboard.press("Space");
  await sandbox.expectBodies([["repulsor", 640, 360]]);
});

test("it keeps the focus when it becomes compact", async ({ open, page }) => {
  const sandbox = await open("?paused");
  for (const name of ["Vortex", "Scenes"]) {
    await page.setViewportSize({ width: 1280, height: 720 });
    await sandbox.stat("width").toBe(1280);
    await sandbox.button(name).focus();
    await page.setViewportSize({ width: 500, height: 720 });
    await expect(sandbox.field).toBeFocused();
  }
});

test("it explains the tool and the keys while paused, and groups a large count's digits", async ({ open }) => {
  const sandbox = await open("?paused&tool=spawn&scene=inkwell");
  await expect(sandbox.root.getByText("Paused · Drag to paint particles")).toBeVisible();
  await expect(sandbox.root.getByText("H lists the keys")).toBeVisible();
  expect(await sandbox.readout("particles").textContent()).toBe("40000");
  const [thousands, units] = await Promise.all(
    (await sandbox.readout("particles").locator(":not(:empty)").all()).map((group) => group.boundingBox()),
  );
  expect(units.x - thousands.x - thousands.width).toBeGreaterThan(2);
});

test.describe("on a phone in landscape", () => {
  test.use(LANDSCAPE);

  test("a swipe from the Force track scrolls the menu, and a slide along it sets the force", async ({ open, page }) => {
    const sandbox = await open("?paused");
    await sandbox.button("Menu").tap();
    await sandbox.settled();
    await expect(sandbox.button("Undo")).toBeInViewport({ ratio: 1 });
    await page.evaluate(() => (window.setTimeout = () => 0));
    const slide = async (across, down) => {
      const [x, y] = await centreOf(sandbox.force);
      await sandbox.touch("Start", [x + 20, y]);
      for (const share of [0.3, 0.6, 1]) await sandbox.touch("Move", [x + 20 + across * share, y + down * share]);
      await sandbox.frames(10);
      await sandbox.touch("End");
      return y - (await centreOf(sandbox.force))[1];
    };
    expect(await slide(2, -80)).toBeGreaterThan(20);
    expect([(await sandbox.stats()).force, await sandbox.force.inputValue()]).toEqual([1, "1"]);
    await slide(120, 0);
    await sandbox.stat("force").toBe(3);
    // The menu lets the result show through.
    await expect(sandbox.root.locator(".ps-sheet")).toHaveCSS("filter", "opacity(0.3)");
  });

  test("help's Close stays in sight, and a notice covers no control", async ({ open, page }) => {
    const sandbox = await open("?paused#scene=broken");
    await sandbox.button("Menu").tap();
    await sandbox.settled();
    const [menu, notice] = await Promise.all(
      [".ps-sheet", ".ps-notice"].map((part) => sandbox.root.locator(part).boundingBox()),
    );
    expect(Math.min(menu.height, notice.height)).toBeGreaterThan(0);
    expect(notice.x + notice.width).toBeLessThanOrEqual(menu.x);
    await sandbox.button("Help").tap();
    const help = page.getByRole("dialog");
    await help.getByText("free Tab to move on").scrollIntoViewIfNeeded();
    await sandbox.settled();
    expect(await isOnTop(help.getByRole("button", { name: "Close" }))).toBe(true);
  });
});

test.describe("on a tablet", () => {
  test.use({ ...PHONE, viewport: { width: 768, height: 1024 } });

  test("every icon shows its name, and all fit", async ({ open }) => {
    const sandbox = await open("?paused&scene=galaxy");
    const buttons = await sandbox.root.getByRole("button").all();
    expect(buttons).toHaveLength(19);
    for (const button of buttons) {
      await expect(button).toBeInViewport({ ratio: 1 });
      expect(await isOnTop(button.locator(".ps-label")), await button.textContent()).toBe(true);
    }
  });
});
