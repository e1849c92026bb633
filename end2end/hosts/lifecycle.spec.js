// What a host page does to the sandbox's life: mounting, removing, calling back in, and failing.

import { expect, PHONE, tag, test } from "../support/fixtures.js";
import { ORIGINS } from "../support/origins.js";
import { census } from "../support/probes.js";
import { Sandbox } from "../support/sandbox.js";

const MOUNTS = Number(process.env.MOUNTS ?? 100);

/** Mounts, plays in a way that makes a timer, springs, audio and page listeners, and removes. */
async function cycle(count) {
  for (let nth = 0; nth < count; nth++) {
    const element = document.createElement("particle-sandbox");
    Object.assign(element, {
      renderer: nth % 2 ? "pixels" : "paths",
      particles: 100,
      style: "width: 400px; height: 300px",
    });
    document.body.append(element);
    await element.ready;
    element.loadScene("galaxy");
    const field = element.shadowRoot.querySelector("[role=application]");
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "w", bubbles: true }));
    await probes.waitFrames(1);
    element.remove();
  }
}

test(`${MOUNTS} mounts of the element leave nothing behind`, async ({ embed, page }, testInfo) => {
  test.setTimeout(120_000 + MOUNTS * 500);
  await embed("");
  await page.mouse.click(1, 1);
  await page.evaluate(cycle, 20);
  await expect
    .poll(async () => (await census(page)).held)
    .toMatchObject({ observers: 0, frames: 0, timers: 0, audioContexts: 0 });
  await page.evaluate(() => (probes.contexts.length = 0));
  const before = await census(page);
  expect(Math.min(before.held.wasmBytes, before.nodes, before.heapBytes)).toBeGreaterThan(0);
  await page.evaluate(cycle, MOUNTS);
  await expect.poll(async () => (await census(page)).held).toEqual(before.held);
  expect(await page.evaluate(() => probes.contexts.splice(0).length)).toBe(MOUNTS);
  const after = await census(page);
  testInfo.annotations.push({ type: "census", description: JSON.stringify({ before, after }) });
  expect(after.nodes).toBeLessThanOrEqual(before.nodes + 10);
  expect(after.heapBytes - before.heapBytes).toBeLessThan(1e6);
});

test("removing it while the wasm loads starts nothing", async ({ embed, page }) => {
  const request = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await embed(tag(), { wait: false });
  const route = await request;
  const outcome = await page.locator("particle-sandbox").evaluate((element) => {
    window.removed = element;
    const { ready } = element;
    element.remove();
    return ready.catch((error) => error.message);
  });
  expect(outcome).toMatch(/removed before it was ready/);
  await route.continue();
  await page.waitForFunction(() => probes.memories.length > 0);
  await page.evaluate(() => probes.waitFrames(5));
  expect(
    await page.evaluate(() => [
      probes.frames,
      probes.observers.size,
      window.removed.shadowRoot.querySelectorAll(":not(slot)").length,
    ]),
  ).toEqual([0, 0, 0]);
});

for (const event of ["ready", "toolchange", "bodychange"]) {
  test(`removing it from inside its own ${event} listener stops it`, async ({ embed, page }) => {
    await embed("");
    const observers = await page.evaluate(async (event) => {
      const element = document.body.appendChild(document.createElement("particle-sandbox"));
      const removed = new Promise((resolve) =>
        element.addEventListener(event, () => {
          resolve(probes.observers.size);
          element.remove();
        }),
      );
      const scene = JSON.stringify({ version: 1, tool: "erase", bodies: [{ kind: "repulsor", x: 0.5, y: 0.5 }] });
      element.ready.then(() => element.isConnected && element.loadScene(scene));
      return removed;
    }, event);
    expect(observers).toBeGreaterThan(0);
    expect((await census(page)).held).toMatchObject({ observers: 0, frames: 0, timers: 0 });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("removing it during a long press cancels the timer", async ({ embed, page }) => {
    const sandbox = await embed(tag('touch="draw"', [390, 500]));
    await sandbox.element.evaluate((element) => {
      element.addEventListener("pointerdown", () => {
        window.delays = [...probes.timers.values()];
        element.remove();
      });
    });
    await sandbox.touch("Start", [200, 250]);
    // A running field may have a timer of its own as well.
    await expect.poll(() => page.evaluate(() => window.delays)).toContain(450);
    expect((await census(page)).held).toMatchObject({ observers: 0, frames: 0, timers: 0 });
  });
});

test("a listener may call back in, and hears of that in order", async ({ embed, page }) => {
  const sandbox = await embed(tag('autofocus scene="binary"'));
  await sandbox.element.evaluate((element) => {
    window.heard = [];
    element.clearBodies();
    element.addEventListener("toolchange", () => {
      element.reset();
      element.theme = "paper";
      window.heard.push(element.stats().bodies.length);
    });
    for (const name of ["toolchange", "bodychange", "themechange"])
      element.addEventListener(name, () => window.heard.push(name));
  });
  await page.keyboard.press("3");
  expect(await page.evaluate(() => window.heard)).toEqual([2, "toolchange", "bodychange", "themechange"]);
  await sandbox.expectRunning();
});

test("a listener that answers every bodychange with a reset comes to an end", async ({ embed }) => {
  const sandbox = await embed(tag("paused"));
  await sandbox.element.evaluate((element) => element.addEventListener("bodychange", () => element.reset()));
  await sandbox.call("addBody", "repulsor", 100, 100);
  await sandbox.expectBodies([]);
});

test("the methods work in a listener for a stored setting, which comes before ready", async ({ embed, page }) => {
  await page.addInitScript(() => localStorage.setItem("particle-sandbox:muted", "true"));
  const listen = `<script>addEventListener("mutechange", ({ target }) => (window.heard = target.stats().tool))</script>`;
  await embed(tag() + listen);
  expect(await page.evaluate(() => window.heard)).toBe("attract");
});

const BROKEN_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
  "holding junk": () => {
    localStorage.setItem("particle-sandbox:muted", "{]");
    localStorage.setItem("particle-sandbox:scene:mine", "\u0000junk");
  },
};

for (const [state, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${state}, mute works for as long as the page lives`, async ({ embed, page }) => {
    await page.addInitScript(breakStorage);
    const sandbox = await embed(tag('paused remember="mine"'));
    await expect(sandbox.button("Mute")).toHaveAttribute("aria-pressed", "false");
    await sandbox.button("Mute").click();
    await sandbox.button("Vortex").click();
    await sandbox.element.evaluate((element) => element.replaceWith(element.cloneNode()));
    await expect(sandbox.button("Mute")).toHaveAttribute("aria-pressed", "true");
  });
}

test("a mute setting that cannot be read is kept, and the new one still outlasts a reload", async ({ embed, page }) => {
  await page.addInitScript(
    () => localStorage.length || localStorage.setItem("particle-sandbox:muted", '"on weekdays"'),
  );
  await (await embed(tag("paused"))).button("Mute").click();
  await expect((await embed(tag("paused"))).button("Mute")).toHaveAttribute("aria-pressed", "true");
  expect(await page.evaluate(() => localStorage.getItem("particle-sandbox:muted"))).toBe('"on weekdays"');
});

for (const [fault, respond] of [
  ["missing", (route) => route.fulfill({ status: 404 })],
  ["blocked", (route) => route.abort()],
  ["not wasm", (route) => route.fulfill({ contentType: "application/wasm", body: "<html>" })],
]) {
  test(`if the wasm is ${fault} there is a message in place, an error event, and ready rejects`, async ({
    embed,
    page,
    complaints,
  }) => {
    await page.route("**/*.wasm", respond);
    const listen = `<script>document.querySelector("particle-sandbox").addEventListener("error", ({ detail }) => (window.heard = detail.fatal && detail.error.message))</script>`;
    const { element } = await embed(tag() + listen, { wait: false });
    const message = await element.evaluate((element) => element.ready.catch((error) => error.message));
    expect(message).toMatch(/could not start\. \w/);
    await expect(element.getByRole("alert")).toHaveText(message);
    expect(await page.evaluate(() => window.heard)).toBe(message);
    expect(complaints.splice(0).filter((text) => !text.startsWith("Failed to load resource"))).toEqual([]);
  });
}

test("without a 2D canvas it says so, and ready rejects", async ({ embed, page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const sandbox = await embed(tag(), { wait: false });
  await expect(sandbox.element.evaluate((element) => element.ready)).rejects.toThrow(/canvas/);
  await expect(page.getByRole("alert")).toContainText("canvas");
});

for (const path of ["", "embed.html"]) {
  test(`/${path} works fully styled under a strict CSP and a sub-path`, async ({ page }) => {
    await page.goto(path ? `/strict/with-data-images/${path}` : "/strict/sub/path/");
    if (path) await page.getByRole("radio", { name: "The toy" }).check();
    const sandbox = new Sandbox(page, page.locator(path ? "#preview .particle-sandbox" : ".particle-sandbox"));
    await sandbox.root.scrollIntoViewIfNeeded();
    await sandbox.click(400, 250, { button: "right" });
    await sandbox.wheel.getByRole("menuitemradio", { name: "Erase" }).click();
    await expect(sandbox.button("Erase")).toHaveCSS("width", "40px");
    await sandbox.expect("tool", "erase");
    await sandbox.expectRunning();
  });
}

test("the element finds its wasm when it comes from another origin", async ({ embed, page }) => {
  const wasm = page.waitForResponse(`${ORIGINS.elsewhere}/particle-sandbox.wasm`);
  // A page that a test fulfils has no address of its own, and Chromium takes it for a public site.
  await page.context().grantPermissions(["local-network-access"]);
  await (await embed(tag(), { script: `${ORIGINS.elsewhere}/particle-sandbox.js` })).expectRunning();
  expect((await wasm).ok()).toBe(true);
});
