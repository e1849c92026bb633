// The wheel, the menu, a body's bar and Done stay in the part of the field that is on screen.

import { expect, LANDSCAPE, PHONE, tag, test } from "../support/fixtures.js";
import { centreOf, isOnTop, TOOLS } from "../support/sandbox.js";

const BELOW = '<div style="height: 2000px"></div>';

/** Waits until a press at its centre would reach `control`, which nothing then covers or cuts off. */
const expectReachable = (control) =>
  expect
    .poll(() =>
      control.evaluate((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        const { offsetLeft, offsetTop } = visualViewport;
        const [across, down] = [x + width / 2, y + height / 2];
        const isOnScreen =
          across > offsetLeft &&
          across < offsetLeft + visualViewport.width &&
          down > offsetTop &&
          down < offsetTop + visualViewport.height;
        return isOnScreen && control.contains(control.getRootNode().elementFromPoint(across, down));
      }),
    )
    .toBe(true);

async function expectWholeWheel(sandbox) {
  const labels = sandbox.wheel.getByRole("menuitemradio");
  await expect(labels).toHaveCount(TOOLS.length);
  for (const label of await labels.all()) await expectReachable(label);
}

test.describe("a tall embed on a phone that lies on its side", () => {
  test.use({ ...PHONE, viewport: { width: 667, height: 320 } });

  const hosts = {
    "on the page": tag("paused", [667, 420]) + BELOW,
    "in a box that scrolls": `<div style="height: 260px; overflow: auto">${tag("paused", [667, 420])}</div>`,
    "over a fixed footer": `${tag("paused", [667, 420])}${BELOW}<nav style="position: fixed; inset: auto 0 0; height: 56px; background: white"></nav>`,
  };
  for (const [name, body] of Object.entries(hosts)) {
    test(`${name}: all of the wheel, the menu and a bar can be reached`, async ({ embed, page }) => {
      const sandbox = await embed(body);
      await sandbox.button("Tool: Attract").tap();
      await expectWholeWheel(sandbox);
      await sandbox.settled();
      await sandbox.taps([await centreOf(sandbox.wheel.getByRole("menuitemradio", { name: "Spawn" }))]);
      await sandbox.expect("tool", "spawn");

      await sandbox.button("Menu").tap();
      await sandbox.settled();
      await sandbox.root.locator(".ps-sheet").evaluate((sheet) => sheet.scrollTo(0, 1e4));
      await expectReachable(sandbox.button("Save PNG"));
      await page.keyboard.press("Escape");

      await sandbox.call("addBody", "repulsor", 300, 400);
      await sandbox.field.evaluate((field) => field.focus({ preventScroll: true }));
      await page.keyboard.press("b");
      await page.keyboard.press("e");
      await expectReachable(sandbox.button("Remove"));
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const style of [
    "position: sticky; top: 0; height: 56px",
    "position: fixed; inset: 12px 12px auto; height: 48px",
  ]) {
    test(`Done and the wheel keep clear of a header with ${style}`, async ({ embed, page }) => {
      const header = `<header style="${style}; z-index: 9; background: white"><a href="#away" style="display: block; height: 100%">Home</a></header>`;
      const sandbox = await embed(header + tag("paused", [390, 700]) + BELOW);
      await page.evaluate(() => scrollTo(0, 200));
      await sandbox.taps([[200, 500]]);
      await expectReachable(sandbox.button("Done"));
      await sandbox.touch("Start", [200, 290]);
      await sandbox.expect("wheel", "open");
      await expectWholeWheel(sandbox);
      await sandbox.touch("Cancel");

      await page.touchscreen.tap(...(await centreOf(sandbox.button("Done"))));
      await expect(sandbox.button("Done")).toBeHidden();
      expect(page.url()).not.toContain("#away");
    });
  }

  test("a visitor who has pinched the menu open keeps the HUD, and can pinch the field shut", async ({
    open,
    page,
  }) => {
    const sandbox = await open("?paused");
    const devtools = await page.context().newCDPSession(page);
    const pinch = async ([x, y], from, to) => {
      const send = (type, gap) => {
        const touchPoints = gap ? [-gap, gap].map((by, id) => ({ id, x: x + by, y })) : [];
        return devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      };
      await send("touchStart", from);
      for (let nth = 1; nth <= 10; nth++) await send("touchMove", from + ((to - from) * nth) / 10);
      await send("touchEnd");
    };
    const scale = () => expect.poll(() => page.evaluate(() => visualViewport.scale));

    await sandbox.button("Menu").tap();
    await sandbox.settled();
    await pinch([195, 85], 30, 120);
    await scale().toBeGreaterThan(1.5);
    await expectReachable(sandbox.button("Triad"));
    await sandbox.button("Triad").press("Enter");
    await expect(sandbox.button("Triad")).toBeHidden();
    await page.touchscreen.tap(100, 100);
    await expectReachable(sandbox.button("Menu"));

    // One pinch of the zoomed page is too short to undo the whole zoom.
    await pinch([42, 100], 40, 3);
    await pinch([100, 100], 90, 3);
    await scale().toBe(1);
    await expect(sandbox.field).toHaveCSS("touch-action", "none");
  });
});

test.describe("an embed on a phone", () => {
  const article = (size) =>
    `<p style="height: 500px; margin: 0">Before</p>${tag("paused", size)}<p style="height: 3000px">After</p>`;

  /** A finger's tap at what shows of an element, which scrolls nothing into view first. */
  async function expectDoneOnScreen(sandbox) {
    const done = sandbox.button("Done");
    const isOnScreen = (done) => {
      const [{ left, top, right, bottom }, { offsetLeft, offsetTop, width, height }] = [
        done.getBoundingClientRect(),
        visualViewport,
      ];
      return left >= offsetLeft && top >= offsetTop && right <= offsetLeft + width && bottom <= offsetTop + height;
    };
    await expect.poll(() => done.evaluate(isOnScreen)).toBe(true);
    expect(await isOnTop(done)).toBe(true);
  }

  test.describe("in landscape", () => {
    test.use(LANDSCAPE);

    test("Done takes a tap", async ({ embed }) => {
      const sandbox = await embed(tag("paused", [844, 380]));
      await sandbox.tap(400, 200);
      await expectDoneOnScreen(sandbox);
      await sandbox.tap(...(await centreOf(sandbox.button("Done"))));
      await expect(sandbox.button("Done")).toBeHidden();
    });
  });

  test.describe("upright", () => {
    test.use(PHONE);

    test("Done is on screen with either half of the field, and over the menu", async ({ embed, page }) => {
      const sandbox = await embed(article([390, 700]));
      await page.touchscreen.tap(200, 700);
      await expectDoneOnScreen(sandbox);
      await sandbox.button("Menu").tap();
      await expectDoneOnScreen(sandbox);
      await page.evaluate(() => scrollTo(0, 850));
      await expectDoneOnScreen(sandbox);
      await sandbox.button("Done").tap();
      await expect(sandbox.force).toBeHidden();
    });

    test("Done is on screen when a pinch has filled it with the field", async ({ embed, page }) => {
      const sandbox = await embed(tag("paused", [390, 800]));
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Input.synthesizePinchGesture", {
        x: 250,
        y: 500,
        scaleFactor: 2.2,
        gestureSourceType: "mouse",
      });
      await expect
        .poll(() => page.evaluate(() => visualViewport.scale > 2 && visualViewport.offsetTop > 100))
        .toBe(true);
      await page.touchscreen.tap(100, 200);
      await expectDoneOnScreen(sandbox);
    });

    test("picking a tool starts play, and no preset is offered that would be cut down", async ({ embed }) => {
      const sandbox = await embed(tag("paused", [390, 600]));
      await sandbox.button("Tool: Attract").tap();
      await sandbox.wheel.getByRole("menuitemradio", { name: "Vortex" }).tap();
      await expect(sandbox.button("Done")).toBeVisible();
      await sandbox.button("Menu").tap();
      await expect(sandbox.root.getByRole("group", { name: "Scenes" }).getByRole("button")).toHaveCount(5);
    });
  });
});
