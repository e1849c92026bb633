// The wheel, bodies and the HUD do what the hand means, by mouse, keys and touch.

import { expect, PHONE, tag, test } from "../support/fixtures.js";

const LANDSCAPE = { ...PHONE, viewport: { width: 844, height: 390 } };

const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

/** Whether a press at its centre would reach it. */
const isOnTop = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(element.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
  });

test.describe("the wheel", () => {
  test("opened by Tab over the dock, it picks nothing until the pointer has really moved", async ({ open, page }) => {
    const sandbox = await open("?paused");
    await sandbox.hover(600, 678);
    await page.keyboard.down("Tab");
    await sandbox.hover(601, 678);
    expect((await centreOf(sandbox.wheel))[0]).toBeCloseTo(600, 0);
    await expect(sandbox.wheel.getByText("Cancel")).toBeVisible();
    await page.keyboard.up("Tab");
    await sandbox.expect("wheel", "closed");
    await sandbox.expect("tool", "attract");
  });

  test("in the corner of the buttons, the segment under the pointer is picked", async ({ open, page }) => {
    const sandbox = await open("?paused&tool=erase");
    await sandbox.hover(1275, 5);
    await page.keyboard.down("Tab");
    await sandbox.settled();
    await sandbox.hover(...(await centreOf(sandbox.wheel.getByRole("menuitemradio", { name: "Attract" }))), {
      steps: 6,
    });
    await page.keyboard.up("Tab");
    await sandbox.expect("tool", "attract");
  });

  test.describe("by touch", () => {
    test.use(PHONE);

    test("a long press erases nothing, works on a bubble, and a tap well outside closes it", async ({ open }) => {
      const sandbox = await open("?tool=erase&particles=800");
      await sandbox.call("addBody", "repulsor", 195, 600);
      for (const y of [300, 600]) {
        await sandbox.touch("Start", [195, y]);
        await sandbox.expect("wheel", "open");
        await sandbox.touch("End");
        await sandbox.tap(60, 900 - y);
        await sandbox.expect("wheel", "closed");
      }
      expect(await sandbox.stats()).toMatchObject({ tool: "erase", particles: 800, bodies: [{ x: 195, y: 600 }] });
    });
  });
});

test.describe("a body", () => {
  test("has a bar with Move, Mass and Remove, and a click elsewhere only closes it", async ({ open, page }) => {
    const sandbox = await open("?paused&tool=singularity");
    const [bar, mass] = [sandbox.root.getByRole("group", { name: "Repulsor" }), sandbox.root.getByLabel("Mass")];
    await sandbox.call("addBody", "repulsor", 400, 300);
    await sandbox.click(400, 300);
    await expect(bar.getByRole("button")).toHaveText(["Move", "Remove"]);
    await sandbox.click(900, 500);
    await expect(bar).toBeHidden();
    await sandbox.expectBodies([["repulsor", 400, 300]]);

    await sandbox.click(400, 300);
    const [x, y] = await centreOf(mass);
    await sandbox.drag([x, y], [x + 200, y]);
    await sandbox.stat("bodies").toMatchObject([{ mass: 3.2 }]);
    await page.keyboard.press("Control+z");
    await expect(mass).toHaveValue("1");
    await sandbox.button("Move").click();
    await sandbox.click(700, 400);
    await sandbox.expectBodies([["repulsor", 700, 400]]);

    await sandbox.click(740, 400);
    await sandbox.button("Remove").click();
    await sandbox.expectBodies([]);
    await expect(sandbox.field).toBeFocused();
  });

  test("stays put if a tool is picked after Move, or Escape ends its drag", async ({ open, page }) => {
    const sandbox = await open("?paused");
    await sandbox.call("addBody", "singularity", 400, 300);
    await sandbox.click(400, 300);
    await sandbox.button("Move").click();
    await sandbox.button("Repel").click();
    await sandbox.click(900, 400);
    await sandbox.press(400, 300);
    await sandbox.hover(600, 500);
    await sandbox.expectBodies([["singularity", 600, 500]]);
    await page.keyboard.press("Escape");
    await sandbox.hover(700, 500);
    await page.mouse.up();
    await sandbox.expectBodies([["singularity", 400, 300]]);
  });

  test("has its mass changed by keys alone", async ({ open, page }) => {
    const sandbox = await open("?paused");
    await sandbox.call("addBody", "singularity", 400, 300);
    await page.keyboard.type("be");
    await expect(sandbox.root.getByLabel("Mass")).toBeFocused();
    for (const key of ["End", "Escape"]) await page.keyboard.press(key);
    await sandbox.stat("bodies").toMatchObject([{ mass: 3.2 }]);
    await expect(sandbox.field).toBeFocused();
  });

  test("can be got back from the dock and the buttons, wherever a resize puts them", async ({ open, page }) => {
    const sandbox = await open("?paused");
    const dragHome = async () => {
      const [{ x, y }] = (await sandbox.stats()).bodies;
      await sandbox.drag([x, y], [300, 300]);
      await sandbox.expectBodies([["singularity", 300, 300]]);
    };
    await sandbox.call("addBody", "singularity", 300, 300);
    for (const under of ["Freeze", "Mute"]) {
      await sandbox.drag([300, 300], await centreOf(sandbox.button(under)));
      await dragHome();
    }
    await sandbox.drag([300, 300], [250, 660]);
    await page.setViewportSize({ width: 770, height: 500 });
    await expect(sandbox.canvas).toHaveCSS("width", "770px");
    await sandbox.frames(2);
    await dragHome();
  });
});

test.describe("an embed on a phone", () => {
  const article = (size) =>
    `<p style="height: 500px; margin: 0">Before</p>${tag("", size)}<p style="height: 3000px">After</p>`;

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
      const sandbox = await embed(tag("", [844, 380]));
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
      const sandbox = await embed(tag("", [390, 800]));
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
      const sandbox = await embed(tag("", [390, 600]));
      await sandbox.button("Tool: Attract").tap();
      await sandbox.wheel.getByRole("menuitemradio", { name: "Vortex" }).tap();
      await expect(sandbox.button("Done")).toBeVisible();
      await sandbox.button("Menu").tap();
      await expect(sandbox.root.getByRole("group", { name: "Scenes" }).getByRole("button")).toHaveCount(5);
    });
  });
});

test.describe("the HUD", () => {
  test("keeps the focus when it becomes compact", async ({ open, page }) => {
    const sandbox = await open("?paused");
    for (const name of ["Vortex", "Scenes"]) {
      await page.setViewportSize({ width: 1280, height: 720 });
      await sandbox.stat("width").toBe(1280);
      await sandbox.button(name).focus();
      await page.setViewportSize({ width: 500, height: 720 });
      await expect(sandbox.field).toBeFocused();
    }
  });

  test("explains the tool and the keys while paused, and groups a large count's digits", async ({ open }) => {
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

    test("a swipe from the Force track scrolls the menu, and a slide along it sets the force", async ({
      open,
      page,
    }) => {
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
      expect(menu.y + menu.height).toBeLessThanOrEqual(notice.y);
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
      expect(buttons).toHaveLength(17);
      for (const button of buttons) {
        await expect(button).toBeInViewport({ ratio: 1 });
        expect(await isOnTop(button.locator(".ps-label")), await button.textContent()).toBe(true);
      }
    });
  });
});
