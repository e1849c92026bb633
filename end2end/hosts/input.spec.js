// Sharing keys, focus and touch with a host page.

import { expect, PHONE, tag, test } from "../support/fixtures.js";
import { ORIGINS } from "../support/origins.js";
import { Sandbox } from "../support/sandbox.js";

async function openPair(page) {
  await page.goto(ORIGINS.csr);
  return ["Particle sandbox", "Bac à particules"].map((name) => new Sandbox(page, page.getByRole("group", { name })));
}

test("typing in an input reaches neither sandbox, and only the focused one takes keys", async ({ page }) => {
  const [left, right] = await openPair(page);
  await page.getByRole("textbox").click();
  await left.hover(200, 200);
  await page.keyboard.type("t18");
  await expect(page.getByRole("textbox")).toHaveValue("t18");
  await right.click(60, 200);
  await left.hover(200, 200);
  await page.keyboard.type("3t");
  await right.expect("tool", "vortex");
  await right.expect("theme", "orchid");
  await left.expect("tool", "attract");
  await left.expect("theme", "aurora");
});

test("Tab crosses the page both ways by keyboard alone", async ({ page }) => {
  const [left, right] = await openPair(page);
  const controls = (sandbox, tool) => [
    sandbox.field,
    sandbox.button(tool),
    sandbox.button("Pause"),
    sandbox.button("Menu"),
  ];
  const stops = [page.getByRole("textbox"), ...controls(left, "Tool: Attract"), ...controls(right, "Outil : Attirer")];
  await stops[0].focus();
  for (const stop of [...stops.slice(1), page.getByRole("button", { name: "After" })]) {
    await page.keyboard.press("Tab");
    await expect(stop).toBeFocused();
  }
  for (const stop of stops.toReversed()) {
    await page.keyboard.press("Shift+Tab");
    await expect(stop).toBeFocused();
  }
});

test("after a click Tab opens the wheel, until Escape hands it back as the hint says", async ({ embed, page }) => {
  const sandbox = await embed(`<input>${tag()}`);
  await sandbox.click(300, 200);
  await expect(sandbox.root.getByText("Esc to free Tab")).toBeVisible();
  await page.keyboard.down("Tab");
  await sandbox.expect("wheel", "open");
  await page.keyboard.up("Tab");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(sandbox.button("Pause")).toBeFocused();
  await sandbox.click(300, 200);
  await page.keyboard.press("Shift+Tab");
  await expect(page.getByRole("textbox")).toBeFocused();
});

test("shortcuts work on AZERTY, Dvorak and Russian layouts", async ({ open, page }) => {
  const sandbox = await open("?paused");
  const devtools = await page.context().newCDPSession(page);
  const type = async (key, code) => {
    for (const type of ["keyDown", "keyUp"]) await devtools.send("Input.dispatchKeyEvent", { type, key, code });
  };
  await type("_", "Digit8");
  await sandbox.expect("tool", "repulsor");
  await type("&", "Digit1");
  await sandbox.expect("tool", "attract");
  await type("y", "KeyT");
  await type("t", "KeyK");
  await sandbox.expect("theme", "ember");
  await type("е", "KeyT");
  await sandbox.expect("theme", "orchid");
  await type("з", "KeyP");
  await sandbox.expect("state", "running");
});

test("losing the focus while Tab is held closes the wheel, and time recovers", async ({ embed, page }) => {
  const sandbox = await embed(`${tag()}<iframe title="Another window" srcdoc="<input>"></iframe>`);
  await sandbox.click(300, 200);
  await page.keyboard.down("Tab");
  await sandbox.hover(500, 200);
  await sandbox.stat("timeScale").toBe(0.15);
  await page.frameLocator("iframe").getByRole("textbox").focus();
  await sandbox.expect("wheel", "closed");
  await sandbox.stat("timeScale").toBe(1);
  await sandbox.expect("tool", "attract");
});

test("the wheel is steered from outside the field, and a stroke released there ends", async ({ embed, page }) => {
  const sandbox = await embed(tag('paused particles="0"'));
  await sandbox.click(400, 250);
  await page.keyboard.down("Tab");
  await page.mouse.move(400, 700);
  await page.keyboard.up("Tab");
  await sandbox.expect("tool", "spawn");
  await sandbox.drag([400, 250], [1100, 250]);
  const { particles } = await sandbox.stats();
  expect(particles).toBeGreaterThan(50);
  await sandbox.hover(400, 250);
  await sandbox.call("step", 30);
  expect((await sandbox.stats()).particles).toBe(particles);
});

test.describe("in a long article on a phone", () => {
  test.use(PHONE);

  const ARTICLE = `<p style="height: 100px; margin: 0">Before</p>${tag('tool="singularity"', [390, 600])}<p style="height: 3000px">After</p>`;
  const swipe = async (sandbox) => {
    const devtools = await sandbox.page.context().newCDPSession(sandbox.page);
    const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    // Sent together, so that no pause among them can make a long press.
    await Promise.all([
      touch("touchStart", { x: 200, y: 500 }),
      ...[480, 460, 440, 420].map((y) => touch("touchMove", { x: 200, y })),
    ]);
    await sandbox.frames(10);
    await touch("touchEnd");
    return sandbox.page.evaluate(() => scrollY);
  };

  test("a swipe scrolls the page", async ({ embed }) => {
    const sandbox = await embed(ARTICLE);
    await expect(sandbox.root.getByText("Tap to play")).toBeVisible();
    expect(await swipe(sandbox)).toBeGreaterThan(0);
    await sandbox.expectBodies([]);
  });

  for (const [way, giveBack] of [
    ["Done", (sandbox) => sandbox.button("Done").tap()],
    ["a tap outside", (sandbox) => sandbox.page.getByText("Before").tap()],
  ]) {
    test(`a silent tap takes touch over, and ${way} gives it back`, async ({ embed, page }) => {
      const sandbox = await embed(ARTICLE);
      await sandbox.tap(100, 200);
      await expect(sandbox.button("Done")).toBeVisible();
      await sandbox.expectBodies([]);
      expect(await page.evaluate(() => probes.contexts.length)).toBe(0);
      await sandbox.frames(2);
      expect(await swipe(sandbox)).toBe(0);
      await sandbox.expectBodies([["singularity", 200, 320]]);
      await giveBack(sandbox);
      await expect(sandbox.button("Done")).toBeHidden();
      await sandbox.frames(2);
      expect(await swipe(sandbox)).toBeGreaterThan(0);
    });
  }

  for (const menu of ["no", "an early", "a late"]) {
    test(`a long press with ${menu} native menu event gives one wheel, no body and no selection`, async ({
      embed,
      page,
    }) => {
      const sandbox = await embed(ARTICLE.replace("tool=", 'touch="draw" tool='));
      const nativeMenu = () =>
        sandbox.field.evaluate((field) => field.dispatchEvent(new PointerEvent("contextmenu", { cancelable: true })));
      await sandbox.touch("Start", [195, 300]);
      if (menu === "an early") expect(await nativeMenu()).toBe(false);
      await sandbox.expect("wheel", "open");
      if (menu === "a late") expect(await nativeMenu()).toBe(false);
      await sandbox.touch("End");
      await sandbox.expect("wheel", "open");
      await sandbox.tap(195, 200);
      await sandbox.expect("tool", "attract");
      await sandbox.expect("wheel", "closed");
      await sandbox.expectBodies([]);
      expect(await page.evaluate(() => getSelection().toString())).toBe("");
    });
  }
});
