import { chromium } from "@playwright/test";

import { launchOptions } from "../support/browser.js";
import { expect, tag, test } from "../support/fixtures.js";
import { ORIGINS } from "../support/origins.js";
import { Sandbox, THEMES, TOOLS } from "../support/sandbox.js";

const perFrame = (page) =>
  page.evaluate(async () => {
    await probes.waitFrames(1);
    const before = { ...probes };
    await probes.waitFrames(1);
    return { draws: probes.draws - before.draws, presents: probes.presents - before.presents };
  });

/** How far the picture is from its ground, on average. */
function ink({ data }, ground) {
  return data.reduce((sum, value, at) => sum + Math.abs(value - ground[at % 4]), 0) / data.length;
}

/** Puts a display and a machine of the test's choosing behind `requestAnimationFrame`. */
function simulateFrames({ hertz, drawingMilliseconds }) {
  const real = window.requestAnimationFrame;
  let [time, draws] = [0, 0];
  performance.now = () => time;
  window.requestAnimationFrame = (callback) =>
    real(() => {
      const cost = probes.draws > draws ? drawingMilliseconds : 1;
      [time, draws] = [time + (Math.ceil((cost * hertz) / 1000) * 1000) / hertz, probes.draws];
      callback(time);
    });
}

test("paths draws 3,000 particles, links and a cursor in 85 calls at most", async ({ open, page }) => {
  const sandbox = await open("?renderer=paths&particles=3000&tool=vortex");
  await sandbox.press(640, 360);
  await sandbox.call("step", 30);
  const { draws, presents } = await perFrame(page);
  expect(draws).toBeGreaterThan(60);
  expect(draws).toBeLessThanOrEqual(85);
  expect(presents).toBe(0);
});

test("pixels presents once a frame", async ({ embed, page }) => {
  const sandbox = await embed(tag('renderer="pixels"'));
  await sandbox.expectRunning();
  expect(await perFrame(page)).toEqual({ draws: 1, presents: 1 });
});

test("links are drawn only around a pointer that is over the canvas", async ({ open }) => {
  const sandbox = await open("?paused&seed=1&hud=none&renderer=pixels");
  const plain = await sandbox.picture();
  await sandbox.hover(640, 360);
  const { data, width } = await sandbox.picture();
  const distances = [];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 1] !== plain.data[at + 1]) distances.push(Math.hypot(((at / 4) % width) - 640, at / 4 / width - 360));
  }
  expect(distances.filter((distance) => distance > 100).length).toBeGreaterThan(3000);
  expect(distances.filter((distance) => distance > 253)).toEqual([]);
});

for (const transparent of ["", "transparent"]) {
  test(`the painters match in brightness in every theme, so a switch does not flash ${transparent}`, async ({
    embed,
  }) => {
    const sandbox = await embed(tag(`paused seed="1" particles="0" ${transparent}`));
    const set = (values) => sandbox.element.evaluate((element, values) => void Object.assign(element, values), values);
    for (const theme of THEMES) {
      await set({ theme, particles: 0, renderer: "paths" });
      const ground = (await sandbox.picture()).data;
      const inkOf = async (renderer) => {
        await set({ particles: 3000, renderer });
        await sandbox.expect("renderer", renderer);
        const picture = await sandbox.picture();
        return ink(
          transparent ? { data: picture.data.map((value, at) => (at % 4 === 3 ? value : 0)) } : picture,
          ground,
        );
      };
      const ratio = (await inkOf("pixels")) / (await inkOf("paths"));
      expect(ratio, theme).toBeGreaterThan(0.75);
      expect(ratio, theme).toBeLessThan(1.5);
    }
  });
}

for (const [renderer, look, ground] of [
  ["paths", "", "060912ff"],
  ["paths", 'theme="paper"', "f7f4ecff"],
  ["paths", "transparent", "00000000"],
  ["pixels", "", "060912ff"],
  ["pixels", 'theme="paper"', "f7f4ecff"],
  ["pixels", "transparent", "00000000"],
]) {
  test(`${renderer} ${look} leaves no ghosts`, async ({ embed, page }) => {
    // A fast display has the gentlest fade, which is where rounding bites.
    await page.addInitScript(simulateFrames, { hertz: 144, drawingMilliseconds: 1 });
    const sandbox = await embed(tag(`renderer="${renderer}" tool="vortex" hud="none" ${look}`, [300, 200]));
    await sandbox.call("setBrush", { x: 150, y: 100, pressed: true });
    await sandbox.call("step", 900);
    await sandbox.expectRunning();
    expect((await sandbox.colours()).length).toBeGreaterThan(10);
    await sandbox.element.evaluate((element) => (element.tool = "erase"));
    await expect
      .poll(async () => {
        await sandbox.element.evaluate(async (element) => {
          for (let y = 0; y <= 200; y += 25) {
            element.setBrush({ x: y % 50 ? 0 : 300, y, pressed: true });
            await probes.waitFrames(3);
            element.setBrush({ x: y % 50 ? 300 : 0, y, pressed: true });
            await probes.waitFrames(3);
          }
        });
        return (await sandbox.stats()).particles;
      })
      .toBe(0);
    await sandbox.call("setBrush", null);
    await expect.poll(() => sandbox.colours()).toEqual([ground]);
  });
}

test("auto starts with paths, and keeps them on a 30 Hz display", async ({ embed, page }) => {
  await page.addInitScript(simulateFrames, { hertz: 30, drawingMilliseconds: 4 });
  const sandbox = await embed(tag('particles="50"'));
  await sandbox.stat("steps").toBeGreaterThan(300);
  await sandbox.expect("renderer", "paths");
});

test("auto moves to pixels once on a slow machine, then lowers the resolution, and keeps every particle", async ({
  embed,
  page,
}) => {
  await page.addInitScript(simulateFrames, { hertz: 60, drawingMilliseconds: 70 });
  await page.setViewportSize({ width: 2000, height: 1200 });
  const sandbox = await embed(tag('particles="50" paused', [2000, 1200]));
  await sandbox.expect("renderer", "paths");
  await sandbox.root.evaluate((root) => {
    window.changes = 0;
    new MutationObserver((records) => (window.changes += records.length)).observe(root, {
      attributeFilter: ["data-renderer"],
    });
  });
  await sandbox.call("play");
  const area = () => sandbox.canvas.evaluate((canvas) => canvas.width * canvas.height);
  await expect.poll(area).toBeLessThan(1e6);
  expect(await area()).toBeGreaterThan(2e5);
  await sandbox.expect("renderer", "pixels");
  expect(await page.evaluate(() => window.changes)).toBe(1);
  expect((await sandbox.stats()).particles).toBe(50);
});

test("a visitor can go from the classic field to a dense one, which has colour and is not washed out", async ({
  open,
}) => {
  const sandbox = await open("?paused&seed=1");
  await sandbox.button("Scenes").click();
  await sandbox.button("250k").click();
  await expect(sandbox.readout("particles")).toHaveText("250000");
  await sandbox.expect("renderer", "pixels");
  const { data } = await sandbox.picture();
  const share = (holds) =>
    data.filter((_, at) => at % 4 === 0 && holds(data[at], data[at + 1], data[at + 2])).length / (data.length / 4);
  expect(share((...rgb) => Math.min(...rgb) > 230)).toBeLessThan(0.01);
  expect(share((red, green) => green > red + 50)).toBeGreaterThan(0.02);
  expect(share((red, green) => red > green + 15)).toBeGreaterThan(0.01);
  await sandbox.button("Classic").click();
  await expect(sandbox.readout("particles")).toHaveText("1500");
});

const KERNELS = {
  "tools and bodies": {
    play(element, tools) {
      element.addBody("singularity", 200, 250);
      element.addBody("repulsor", 600, 250);
      for (const tool of tools) {
        element.tool = tool;
        element.setBrush({ x: 400, y: 200, pressed: true });
        element.step(40);
      }
    },
  },
  "a burst": {
    play(element) {
      element.burst(400, 200);
      element.step(20);
    },
  },
  "wind around an obstacle": {
    attributes: 'wind="120, -20" avoid="#box"',
    play: (element) => element.step(120),
  },
  "wind around a repulsor": {
    attributes: 'wind="120, -20"',
    play(element) {
      element.addBody("repulsor", 300, 200);
      element.step(120);
    },
  },
  "a stirred fluid": {
    attributes: "fluid",
    play(element) {
      for (let x = 100; x < 700; x += 20) {
        element.setBrush({ x, y: 200 + x / 9, pressed: true });
        element.step(2);
      }
    },
  },
  "a shape": {
    attributes: 'shape-text="Same" tool="repel"',
    play(element) {
      element.setBrush({ x: 400, y: 200, pressed: true });
      element.step(40);
      element.setBrush(null);
      element.step(20);
    },
  },
};

for (const [name, { attributes = "", play }] of Object.entries(KERNELS)) {
  test(`SIMD and scalar builds give the same field and the same picture for ${name}`, async ({ embed }) => {
    const run = async (script) => {
      const sandbox = await embed(
        `${tag(`paused seed="5" max-particles="9001" particles="9001" hud="none" ${attributes}`)}
        <div id="box" style="position: absolute; left: 300px; top: 150px; width: 200px; height: 100px"></div>`,
        { script },
      );
      if (attributes.includes("shape")) await expect(sandbox.element).toHaveAttribute("data-shape");
      const before = await sandbox.call("positions");
      await sandbox.element.evaluate(play, TOOLS);
      const positions = await sandbox.call("positions");
      expect(positions).not.toEqual(before);
      return { stats: await sandbox.stats(), positions, picture: (await sandbox.picture()).data };
    };
    const [simd, scalar] = [await run("/particle-sandbox.js"), await run("/scalar/particle-sandbox.js")];
    expect(scalar.stats).toEqual(simd.stats);
    expect(scalar.positions).toEqual(simd.positions);
    expect(scalar.picture.equals(simd.picture)).toBe(true);
  });
}

test("memory is taken when max-particles is raised, and not before", async ({ embed, page }) => {
  // The pixel painter's buffers would hide the particles' share.
  const sandbox = await embed(tag('paused renderer="paths"'));
  const megabytes = () => page.evaluate(() => probes.memories[0].buffer.byteLength / 1e6);
  expect(await megabytes()).toBeGreaterThan(1);
  expect(await megabytes()).toBeLessThan(6);
  await sandbox.element.evaluate((element) =>
    Object.assign(element, { renderer: "auto", maxParticles: 1e6, particles: 1e6 }).step(1),
  );
  await expect(sandbox.readout("particles")).toHaveText("1000000");
  expect(await megabytes()).toBeGreaterThan(16);
  expect(await megabytes()).toBeLessThan(28);
});

test("when memory cannot be had it says so, and keeps the present field", async () => {
  const browser = await chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, "--js-flags=--wasm-max-mem-pages=160"],
  });
  const page = await browser.newPage();
  await page.goto(`${ORIGINS.site}/?paused&scene=binary`);
  const sandbox = new Sandbox(page);
  await sandbox.button("Scenes").click();
  const before = await sandbox.call("positions");
  expect(before).toHaveLength(3000);
  await sandbox.button("Collision").click();
  await expect(sandbox.notice).toContainText("not enough memory");
  expect(await sandbox.call("positions")).toEqual(before);
  await expect(sandbox.readout("bodies")).toHaveText("2");
  await browser.close();
});
