// What a sandbox spares the page that it is on.

import { expect, tag, test } from "../support/fixtures.js";
import { Sandbox } from "../support/sandbox.js";

const megabytes = (page) => page.evaluate(() => probes.memories[0].buffer.byteLength / 1e6);
const SPACER = '<div style="height: 4000px"></div>';

/** Makes each of the sandbox's frames come `milliseconds` after the last, and seem to take `work`. */
function simulateMachine({ milliseconds, work }) {
  const real = window.requestAnimationFrame;
  const put = CanvasRenderingContext2D.prototype.putImageData;
  let [time, now] = [0, 0];
  performance.now = () => now;
  CanvasRenderingContext2D.prototype.putImageData = function (...parameters) {
    now += work;
    put.apply(this, parameters);
  };
  window.requestAnimationFrame = (callback) => real(() => callback((now = time += milliseconds)));
}

/** How many pictures and steps so many of the display's frames bring. */
const during = (page, frames, eachFrame = "") =>
  page.evaluate(
    async ([frames, eachFrame]) => {
      const steps = () => document.querySelector("particle-sandbox").stats().steps;
      await probes.waitFrames(1);
      const before = [probes.presents, steps()];
      for (let nth = 0; nth < frames; nth++) {
        if (eachFrame) document.querySelector("input").dispatchEvent(new Event(eachFrame));
        await probes.waitFrames(1);
      }
      return { pictures: probes.presents - before[0], steps: steps() - before[1] };
    },
    [frames, eachFrame],
  );

test("max-fps limits the pictures, and time keeps its speed", async ({ embed, page }) => {
  await page.addInitScript(simulateMachine, { milliseconds: 1000 / 60, work: 1 });
  const sandbox = await embed(tag('renderer="pixels" hud="none" max-fps="20"'));
  await sandbox.expectRunning();
  expect(await during(page, 60)).toEqual({ pictures: 20, steps: 60 });
  await sandbox.element.evaluate((element) => void (element.maxFps = null));
  await sandbox.frames(3);
  expect(await during(page, 60)).toEqual({ pictures: 60, steps: 60 });
});

for (const [work, most, least] of [
  [15, 23, 18],
  [2, 60, 60],
]) {
  test(`while the host's page is typed in, frames of ${work} ms come ${most} times a second at most`, async ({
    embed,
    page,
  }) => {
    await page.addInitScript(simulateMachine, { milliseconds: 1000 / 60, work });
    const sandbox = await embed(`<input aria-label="Name">${tag('renderer="pixels" hud="none"')}`);
    await sandbox.expectRunning();
    const { pictures } = await during(page, 60, "input");
    expect(pictures).toBeLessThanOrEqual(most);
    expect(pictures).toBeGreaterThanOrEqual(least);
    await sandbox.frames(30);
    expect((await during(page, 30)).pictures).toBe(30);
  });
}

test("a visitor's million stops early on a slow machine, and says so", async ({ open, page }) => {
  await page.addInitScript(simulateMachine, { milliseconds: 1000 / 60, work: 15 });
  const sandbox = await open();
  await sandbox.button("Scenes").click();
  await sandbox.button("1M").click();
  await expect(sandbox.root.getByText("This device is slow with").first()).toBeAttached();
  const { particles } = await sandbox.stats();
  expect(particles).toBeGreaterThanOrEqual(100_000);
  expect(particles).toBeLessThan(120_000);
});

test("unseen sandboxes are not filled or painted until they are near, or a method needs them", async ({
  embed,
  page,
}) => {
  const dense = tag('paused scene="nebula" max-particles="250000"');
  await embed(SPACER + (dense + SPACER).repeat(10));
  const [first, last] = [0, 9].map((nth) => new Sandbox(page, page.locator(".particle-sandbox").nth(nth)));
  await last.expect("state", "asleep");
  expect((await last.stats()).particles).toBe(250_000);
  expect(await page.evaluate(() => probes.draws)).toBe(0);
  expect(await megabytes(page)).toBeGreaterThan(1);
  expect(await megabytes(page)).toBeLessThan(20);

  await page.evaluate(() => scrollTo(0, 4000 - innerHeight - 100));
  await expect.poll(() => page.evaluate(() => probes.presents)).toBe(1);
  await first.expect("state", "asleep");
  expect(await last.root.evaluate((root) => root.getRootNode().host.positions().length)).toBe(500_000);
});

test("a paused field is drawn once a frame, and only if its picture has changed", async ({ embed, page }) => {
  const sandbox = await embed(tag('paused renderer="pixels"'));
  await sandbox.settled();
  const picturesAfter = async (change) => {
    const before = await page.evaluate(() => probes.presents);
    await sandbox.element.evaluate(change);
    await sandbox.frames(3);
    return (await page.evaluate(() => probes.presents)) - before;
  };
  expect(await picturesAfter((element) => void Object.assign(element, { muted: true, force: 2, tool: "repel" }))).toBe(
    0,
  );
  expect(await picturesAfter((element) => [1, 2, 3].forEach((nth) => element.addBody("repulsor", 99 * nth, 99)))).toBe(
    1,
  );
  expect(await picturesAfter((element) => [1, 2].forEach(() => element.step()))).toBe(2);
});

for (const state of ["", "paused"]) {
  test(`a very tall ${state} field is painted sharply, where the visitor looks, and saved whole`, async ({
    embed,
    page,
  }) => {
    const sandbox = await embed(tag(`${state} hud="none" seed="1"`, [1000, 10_000]));
    const coversWindow = async () => {
      const { y, height } = await sandbox.canvas.boundingBox();
      return y <= 0 && y + height >= 720;
    };
    // A slow machine may lower the resolution, but only to the area of 1280×720.
    const isSharp = ({ width, height }) => width >= 920 && width <= 1000 && height >= 660 && height <= 1080;
    for (const top of [0, 5000, 9280]) {
      await page.evaluate((top) => scrollTo(0, top), top);
      await expect.poll(coversWindow).toBe(true);
      expect(await sandbox.canvas.evaluate(isSharp)).toBe(true);
      expect((await sandbox.colours()).length).toBeGreaterThan(100);
    }
    const savedHeight = async (element) => (await createImageBitmap(await element.toBlob())).height;
    expect(await sandbox.element.evaluate(savedHeight)).toBe(10_000);
    await expect.poll(() => sandbox.canvas.evaluate(isSharp)).toBe(true);
  });
}
