import { expect, PHONE, test } from "../support/fixtures.js";
import { centreOf, TOOLS } from "../support/sandbox.js";

test("holding Tab opens it at the pointer and slows time, and releasing picks", async ({ open, page }) => {
  const sandbox = await open();
  await sandbox.hover(500, 300);
  await page.keyboard.down("Tab");
  await sandbox.expect("wheel", "open");
  expect(await centreOf(sandbox.wheel)).toEqual([500, 300]);
  await sandbox.stat("timeScale").toBe(0.15);
  // Far beyond the wheel, and over where the HUD was.
  await sandbox.hover(510, 680);
  await page.keyboard.up("Tab");
  await sandbox.expect("tool", "spawn");
  await sandbox.expect("wheel", "closed");
  await sandbox.stat("timeScale").toBe(1);
  await expect(sandbox.field).toBeFocused();
});

test("while it is open, the field takes 15% of the steps that its frames are worth", async ({ open, page }) => {
  const sandbox = await open("?particles=100");
  await page.keyboard.press("w");
  await sandbox.stat("timeScale").toBe(0.15);
  const { steps, due } = await page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    let [last, due] = [await frame(), 0];
    const first = particleSandbox.stats().steps;
    while (due < 100) {
      const time = await frame();
      [last, due] = [time, due + Math.min(time - last, 100) * 0.06];
    }
    return { steps: particleSandbox.stats().steps - first, due };
  });
  expect(Math.abs(steps - due * 0.15)).toBeLessThan(1.5);
});

test("a right drag picks on release, and the tool does not act", async ({ open, page }) => {
  const sandbox = await open("?paused&tool=singularity");
  await sandbox.press(640, 360, { button: "right" });
  await sandbox.hover(760, 360);
  await page.mouse.up({ button: "right" });
  await sandbox.expect("tool", "vortex");
  await sandbox.expectBodies([]);
});

test("a quick right click leaves it open for a click, and the hub picks nothing", async ({ open }) => {
  const sandbox = await open("?paused&tool=singularity");
  await sandbox.click(640, 360, { button: "right" });
  await sandbox.expect("wheel", "open");
  await sandbox.click(650, 350);
  await sandbox.expect("wheel", "closed");
  await sandbox.expect("tool", "singularity");
  await sandbox.click(640, 360, { button: "right" });
  await sandbox.wheel.getByRole("menuitemradio", { name: "Freeze" }).click();
  await sandbox.expect("tool", "freeze");
  await sandbox.expectBodies([]);
});

test("it stays whole in a corner, and Escape changes nothing", async ({ open, page }) => {
  const sandbox = await open("?paused");
  await sandbox.click(3, 715, { button: "right" });
  await expect(sandbox.wheel).toBeInViewport({ ratio: 1 });
  await sandbox.hover(600, 500);
  await page.keyboard.press("Escape");
  await sandbox.expect("wheel", "closed");
  await sandbox.expect("tool", "attract");
});

test("the segment that opens under the pointer lights after a small move, with a line to it", async ({ open }) => {
  const sandbox = await open("?paused");
  const [hub, line] = [sandbox.wheel.locator(".ps-hub"), sandbox.wheel.locator(".ps-arm")];
  await sandbox.click(45, 360, { button: "right" });
  await sandbox.hover(45, 364);
  await expect(hub).toHaveText("Cancel");
  await expect(line).toBeHidden();
  await sandbox.hover(38, 360);
  await expect(hub).toHaveText("Singularity");
  await expect.poll(async () => Math.round((await line.boundingBox()).x)).toBe(38);
  await sandbox.click(38, 360);
  await sandbox.expect("tool", "singularity");
});

test("its segments spring open one after another, overshoot, and spring shut", async ({ open, page }) => {
  const sandbox = await open("?paused");
  const record = () =>
    page.evaluate(() => {
      const segments = [...document.querySelectorAll(".ps-segment")];
      window.shown = [];
      const note = () =>
        window.shown.push(segments.map((segment) => Number(segment.style.getPropertyValue("--_shown"))));
      new MutationObserver(note).observe(segments[0].parentElement, { subtree: true, attributeFilter: ["style"] });
    });
  await record();
  await page.keyboard.press("w");
  await sandbox.settled();
  const opening = await page.evaluate(() => window.shown.splice(0));
  expect(opening.some((frame) => frame[0] > 0 && frame[7] === 0)).toBe(true);
  expect(opening.flat().some((value) => value > 1)).toBe(true);
  expect(opening.at(-1)).toEqual(Array(8).fill(1));
  await page.keyboard.press("Escape");
  await sandbox.settled();
  expect((await page.evaluate(() => window.shown)).some(([value]) => value > 0 && value < 1)).toBe(true);
  await expect(sandbox.wheel).toBeHidden();
});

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

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a long press shows a ring and opens it, and sliding picks", async ({ open, page }) => {
    const sandbox = await open();
    await page.evaluate(() => {
      const ring = document.querySelector(".ps-ring");
      new MutationObserver(() => (window.ringShown ||= ring.hasAttribute("data-shown"))).observe(ring, {
        attributes: true,
      });
    });
    await sandbox.touch("Start", [195, 400]);
    await sandbox.expect("wheel", "open");
    expect(await page.evaluate(() => window.ringShown)).toBe(true);
    await sandbox.stat("timeScale").toBe(0.15);
    await sandbox.touch("Move", [300, 400]);
    await sandbox.touch("End");
    await sandbox.expect("tool", "vortex");
  });

  test("from a corner, sliding onto each label picks its tool", async ({ open }) => {
    const sandbox = await open("?paused");
    for (const tool of TOOLS.toReversed()) {
      await sandbox.touch("Start", [25, 815]);
      await sandbox.expect("wheel", "open");
      await sandbox.settled();
      const [x, y] = await centreOf(sandbox.wheel.getByRole("menuitemradio", { name: new RegExp(`^${tool}$`, "i") }));
      for (const share of [0.3, 0.6, 1]) await sandbox.touch("Move", [25 + (x - 25) * share, 815 + (y - 815) * share]);
      await sandbox.touch("End");
      await sandbox.expect("tool", tool);
    }
  });

  test("lifting in the hub leaves it open, and a cancelled touch closes it", async ({ open }) => {
    const sandbox = await open("?paused");
    await sandbox.touch("Start", [195, 400]);
    await sandbox.expect("wheel", "open");
    await sandbox.touch("End");
    await sandbox.touch("Start", [300, 400]);
    await sandbox.expect("wheel", "open");
    await sandbox.touch("Cancel");
    await sandbox.expect("wheel", "closed");
    await sandbox.expect("tool", "attract");
  });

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

  test("the active tool's button opens it", async ({ open }) => {
    const sandbox = await open("?paused");
    await sandbox.button("Tool: Attract").tap();
    await sandbox.wheel.getByRole("menuitemradio", { name: "Repel", exact: true }).tap();
    await expect(sandbox.button("Tool: Repel")).toBeVisible();
  });
});
