// What a host page does to <particle-field>: its layout, its life, and a storm of everything.

import { TOOLS } from "../../public/element/catalog.ts";
import { expect, fieldTag, onBothThreads, test } from "../support/fixtures.js";
import { fieldStorm } from "../support/field-storm.js";
import { census } from "../support/probes.js";

const MOUNTS = Number(process.env.MOUNTS ?? 100);
const EVENTS = Number(process.env.STORM_EVENTS ?? 3_000);
const SEED = Number(process.env.STORM_SEED ?? 1);

/** Mounts, steps and removes `count` fields, and returns how many were observing the page meanwhile. */
async function cycle(count) {
  const { size: observers } = probes.observers;
  let observing = 0;
  for (let nth = 0; nth < count; nth++) {
    const element = document.createElement("particle-field");
    Object.assign(element, {
      renderer: nth % 2 ? "pixels" : "paths",
      particles: 2000,
      shapeText: "Hi",
      colors: "red, blue",
      avoid: "p",
      style: "width: 400px; height: 300px",
    });
    document.body.append(element);
    await element.step(1);
    await probes.waitFrames(1);
    observing += probes.observers.size > observers;
    element.remove();
  }
  return observing;
}

/** Has each worker that the page starts keep its wasm's memory where a test can find it. */
async function probeWorkers(context) {
  const probe = `if (!globalThis.document) {
    const { instantiate } = WebAssembly;
    self.memory = new Promise((resolve) => {
      WebAssembly.instantiate = async (...parameters) => {
        const made = await instantiate(...parameters);
        resolve(Object.values(made.exports).find((item) => item instanceof WebAssembly.Memory));
        return made;
      };
    });
  }`;
  await context.route("**/particle-field.js", async (route) =>
    route.fulfill({ contentType: "text/javascript", body: probe + (await (await route.fetch()).text()) }),
  );
}

onBothThreads((thread) => {
  test(`${MOUNTS} mounts leave nothing behind`, async ({ embedField, page, context }) => {
    await probeWorkers(context);
    // One stays, so that the worker does.
    await embedField(`<p>Text</p>${fieldTag("hidden")}`);
    const workerBytes = () =>
      Promise.all(page.workers().map((each) => each.evaluate(async () => (await self.memory).buffer.byteLength)));
    await page.evaluate(cycle, 20);
    await expect.poll(async () => (await census(page)).held).toMatchObject({ frames: 0, timers: 0 });
    const [before, bytesBefore] = [await census(page), await workerBytes()];
    expect(bytesBefore).toHaveLength(thread === "worker" ? 1 : 0);
    expect(await page.evaluate(cycle, MOUNTS)).toBe(MOUNTS);
    const { wasmBytes, ...held } = before.held;
    expect(Math.min(wasmBytes, ...bytesBefore, before.nodes, before.heapBytes)).toBeGreaterThan(0);
    await expect.poll(async () => (await census(page)).held).toMatchObject(held);
    const after = await census(page);
    expect(after.nodes).toBeLessThanOrEqual(before.nodes + 10);
    expect(after.heapBytes - before.heapBytes).toBeLessThan(1e6);
    // Each field takes about 3 MB, and a worker may be a field behind the page.
    const grown = [after.held.wasmBytes - wasmBytes, ...(await workerBytes()).map((now) => now - bytesBefore[0])];
    expect(Math.max(...grown)).toBeLessThan(6e6);
  });

  test(`a storm of ${EVENTS} events, with STORM_SEED=${SEED}`, async ({ embedField, page, complaints }) => {
    test.setTimeout(120_000 + EVENTS * 20);
    const stone = '<aside style="position: absolute; inset: 90px; width: 99px; height: 99px"></aside>';
    const field = await embedField(fieldTag('particles="300"', [500, 400]) + stone);
    await page.route(
      ({ pathname }) => pathname !== "/icon.svg",
      (route) =>
        route.request().resourceType() === "image" ? route.fulfill({ body: "no picture" }) : route.fallback(),
    );
    await page.evaluate(fieldStorm, { seed: SEED, events: EVENTS, tools: TOOLS });
    expect(complaints.splice(0).filter((text) => !text.startsWith("particle-sandbox: Option"))).toEqual([]);
    await field.expect("thread", thread);
    await field.expectRunning();
  });

  test("it fills its parent, is 420 px tall in one with no height, and follows a resize", async ({
    embedField,
    page,
  }) => {
    const field = await embedField('<main style="width: 600px"><particle-field paused></particle-field></main>');
    expect(await field.stats()).toMatchObject({ width: 600, height: 420 });
    await page.locator("main").evaluate((main) => (main.style = "width: 300px; height: 200px"));
    await expect.poll(() => field.stats()).toMatchObject({ width: 300, height: 200 });
    expect(await field.canvas.boundingBox()).toMatchObject({ width: 300, height: 200 });
    await expect.poll(async () => (await field.brightness()).darkest).toBeLessThan(200);
  });

  test("mounted hidden, it is spread over its first size", async ({ embedField }) => {
    const field = await embedField(fieldTag("hidden paused", [300, 700]));
    await field.expect("state", "asleep");
    await field.set({ hidden: false });
    await field.expect("state", "paused");
    const points = await field.points();
    expect(points.filter(([x, y]) => x > 150 && y > 350).length / points.length).toBeCloseTo(0.25, 0.7);
  });

  test("it sleeps off screen and in a hidden tab", async ({ embedField, page }) => {
    const field = await embedField(`${fieldTag()}<div style="height: 5000px"></div>`);
    for (const set of [(away) => scrollTo(0, away ? 4000 : 0), (away) => probes.setHidden(away)]) {
      await page.evaluate(set, true);
      await field.expectStopped("asleep");
      await page.evaluate(set, false);
      await field.expectRunning();
    }
  });

  test("a move keeps the field, and a return brings back its bodies, its pause and what was set", async ({
    embedField,
  }) => {
    const field = await embedField(fieldTag());
    await field.call("addBody", "repulsor", 200, 100);
    await field.call("step", 500);
    await field.button.click();
    const heard = await field.listen("pausechange");
    await field.element.evaluate((element) => document.body.prepend(element));
    expect((await field.stats()).steps).toBeGreaterThanOrEqual(500);
    await field.element.evaluate(async (element) => {
      element.remove();
      await probes.waitFrames(1);
      element.theme = "ember";
      document.body.append(element);
    });
    expect(await field.stats()).toMatchObject({ theme: "ember", bodies: [{ kind: "repulsor", x: 200, y: 100 }] });
    await field.expectStopped("paused");
    expect(await heard()).toEqual([]);
  });

  test("a return does not give a new body the id of a removed one", async ({ embedField }) => {
    const field = await embedField(fieldTag("paused"));
    const kept = await field.call("addBody", "repulsor", 200, 100);
    const removed = await field.call("addBody", "repulsor", 400, 100);
    await field.call("removeBody", removed);
    await field.element.evaluate(async (element) => {
      element.remove();
      await probes.waitFrames(1);
      document.body.append(element);
    });
    const added = await field.call("addBody", "singularity", 600, 100);
    expect((await field.stats()).bodies.map(({ id }) => id)).toEqual([kept, added]);
    expect(added).toBeGreaterThan(removed);
  });

  test("moved to another document, it is styled and runs there", async ({ embedField, page }) => {
    await embedField(`${fieldTag("", [280, 140])}<iframe></iframe>`);
    await page.evaluate(() => frames[0].document.body.append(document.querySelector("particle-field")));
    const moved = page.frameLocator("iframe").locator("particle-field");
    await expect.poll(() => moved.evaluate(async (field) => (await field.stats()).steps)).toBeGreaterThan(10);
    await expect(moved.getByRole("button")).toHaveCSS("width", "36px");
  });

  for (const event of ["ready", "pausechange", "shapeformed"]) {
    test(`removing it from inside its own ${event} listener stops it`, async ({ embedField, page }) => {
      await embedField("");
      const observers = await page.evaluate(async (event) => {
        const element = Object.assign(document.createElement("particle-field"), { shapeText: "Go", particles: 500 });
        const removed = new Promise((resolve) =>
          element.addEventListener(event, () => {
            resolve(probes.observers.size);
            element.remove();
          }),
        );
        document.body.append(element);
        if (event === "pausechange") element.pause().catch(() => {});
        return removed;
      }, event);
      expect(observers).toBeGreaterThan(0);
      await expect.poll(async () => (await census(page)).held).toMatchObject({ observers: 0, frames: 0, timers: 0 });
    });
  }

  test("without a 2D canvas, ready rejects and says why", async ({ embedField, page, context, complaints }) => {
    const refuse = "globalThis.document ? HTMLCanvasElement : OffscreenCanvas";
    await context.route("**/particle-field.js", async (route) => {
      const body = `(${refuse}).prototype.getContext = () => null;${await (await route.fetch()).text()}`;
      await route.fulfill({ contentType: "text/javascript", body });
    });
    const field = await embedField(fieldTag(), { wait: false });
    await page.waitForFunction(() => customElements.get("particle-field"));
    await expect(field.element.evaluate((element) => element.ready)).rejects.toThrow(/canvas/);
    expect(complaints.splice(0)).toEqual([expect.stringContaining("canvas")]);
  });
});
