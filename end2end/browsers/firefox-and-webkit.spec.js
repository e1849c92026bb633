// The main flows in Firefox and WebKitGTK, through WebDriver.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

import { test } from "@playwright/test";
import { Button, By, Key, until } from "selenium-webdriver";
import sirv from "sirv";

import { expect, fieldTag } from "../support/fixtures.js";
import { ORIGINS } from "../support/origins.js";
import { BROWSERS } from "../support/webdriver.js";

const MONOSPACED_FONT = "node_modules/@fontsource/dm-mono/files/dm-mono-latin-500-normal.woff2";
const HEADING = `<style>
    h1 { position: absolute; left: 120px; top: 90px; margin: 0; font: 700 72px/1.2 sans-serif; color: red }
    [data-shape] ~ h1 { opacity: 0 }
  </style><h1>Faster <span style="color: blue">today</span></h1>`;
const svg = (attributes, body) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`)}`;
const TWO_COLOURS = svg(
  'viewBox="0 0 100 50"',
  '<circle cx="24" cy="25" r="22" fill="red"/><circle cx="76" cy="25" r="22" fill="blue"/>',
);
const DISCS = {
  "an 800×600 SVG on a plain background": svg(
    'width="800" height="600"',
    '<rect width="800" height="600" fill="white"/><circle cx="400" cy="300" r="200" fill="red"/>',
  ),
  "an SVG with a large viewBox": svg(
    'viewBox="0 0 40000 40000"',
    '<circle cx="20000" cy="20000" r="16000" fill="red"/>',
  ),
};

let driver, host;

/** Serves `dist/`, with `host.html` at the root. A request for the font waits for `host.font`. */
test.beforeAll(async () => {
  const files = sirv("dist", { dev: true });
  const server = createServer((request, response) => {
    if (request.url.startsWith("/late.woff2")) host.font.then((bytes) => response.end(bytes));
    else if (request.url === "/") response.setHeader("Content-Type", "text/html").end(host.html);
    else files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host = { server, url: `http://127.0.0.1:${server.address().port}/` };
});

test.afterAll(() => {
  host.server.close();
  host.server.closeAllConnections();
});

/** Runs the tests of this group in one browser. Any error or warning from a page fails its test. */
function useBrowser({ installed, launch }, preferences) {
  test.skip(!installed, "This browser or its driver is not installed");
  let stop;
  test.beforeAll(async () => ({ driver, stop } = await launch(preferences)));
  test.afterAll(() => stop?.());
  test.afterEach(async () => {
    const heard = await run(() => {
      const heard = sessionStorage.complaints ?? "";
      sessionStorage.clear();
      localStorage.clear();
      // Otherwise the sandbox would save its settings again as the page closes.
      Storage.prototype.setItem = () => {};
      return heard;
    });
    expect(heard).toBe("");
  });
}

const run = (script, ...parameters) => driver.executeScript(script, ...parameters);
const poll = (script, ...parameters) => expect.poll(() => run(script, ...parameters), { intervals: [100] });
const find = (locator) => driver.wait(until.elementLocated(locator), 20_000);
const input = () => driver.actions({ async: false });
const to = (x, y) => ({ x, y, duration: 0 });
const stats = () => poll(() => particleSandbox.stats());
const data = (selector) => poll((selector) => ({ ...document.querySelector(selector).dataset }), selector);
const near = (value) => expect.closeTo(value, -1);

/** Clicks an element with the mouse. WebDriver's own test of visibility is wrong inside `display: contents`. */
async function clickOn(locator) {
  const element = await find(locator);
  await poll((element) => element.checkVisibility({ visibilityProperty: true }), element).toBe(true);
  await run((element) => element.scrollIntoView({ block: "nearest" }), element);
  await input().move({ origin: element, duration: 0 }).click().perform();
}

const click = (name) => clickOn(By.xpath(`//button[starts-with(normalize-space(), "${name}")]`));

/** Opens a page, and records its errors and warnings there, because WebKit's driver cannot read the console. */
async function visit(url) {
  await driver.get(url);
  await run(() => {
    const record = (...parts) => (sessionStorage.complaints = `${sessionStorage.complaints ?? ""}${parts.join(" ")}\n`);
    addEventListener("error", ({ message }) => record(message));
    addEventListener("unhandledrejection", ({ reason }) => record(reason));
    Object.assign(console, { error: record, warn: record });
  });
}

/** Opens the standalone page. */
async function open(query = "") {
  await visit(`${ORIGINS.site}/${query}`);
  await poll(() => Boolean(window.particleSandbox)).toBe(true);
}

/** Opens a host page with this body, whose field is then `window.field`. Its errors collect in `window.errors`. */
async function embed(body) {
  host.html = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
    <script type="module" src="particle-field.js"></script><body style="margin: 0">${body}<script>
      var [field, errors] = [document.querySelector("particle-field"), []];
      field.addEventListener("error", ({ detail }) => errors.push({ fatal: detail.fatal, message: detail.error.message }));
    </script>`;
  await visit(host.url);
  await poll(() => window.field.dataset.state).toBeTruthy();
}

/** Opens a paused field with these attributes, and steps it until its shape has formed. */
async function form(attributes) {
  await embed(fieldTag(`paused transparent="false" background="black" ${attributes}`));
  await poll(() => window.field.dataset.shape ?? window.errors).toMatch(/^form/);
  await run(() => window.field.step(240));
}

/** The box around the field's particles, and the number of them in its top left corner. */
const particleBox = () =>
  run(async () => {
    const flat = await window.field.positions();
    const [xs, ys] = [0, 1].map((axis) => flat.filter((_, at) => at % 2 === axis));
    const [[left, right], [top, bottom]] = [xs, ys].map((values) => [Math.min(...values), Math.max(...values)]);
    const [width, height] = [right - left, bottom - top];
    const inCorner = xs.filter((x, nth) => x < left + width / 10 && ys[nth] < top + height / 10).length;
    return { x: left + width / 2, y: top + height / 2, width, height, inCorner };
  });

/**
 * Counts the pixels that the first field shows, within a box of the window, that are bright and that are clearly red,
 * green or blue. It reads the canvas, because WebKit's driver hangs on a screenshot of a paused worker's canvas.
 */
const pixels = (...box) =>
  run(
    (left, top, width, height) => {
      const canvas = document.querySelector("particle-field").shadowRoot.querySelector("canvas");
      const place = canvas.getBoundingClientRect();
      const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
      context.fillRect(0, 0, width, height);
      context.drawImage(canvas, place.x - left, place.y - top, place.width, place.height);
      const { data } = context.getImageData(0, 0, width, height);
      const counts = { bright: 0, red: 0, green: 0, blue: 0 };
      for (let at = 0; at < data.length; at += 4) {
        const [red, green, blue] = data.subarray(at, at + 3);
        counts.bright += Math.max(red, green, blue) > 100;
        counts.red += red > Math.max(green, blue) + 100;
        counts.green += green > Math.max(red, blue) + 100;
        counts.blue += blue > Math.max(red, green) + 100;
      }
      return counts;
    },
    ...box.map(Math.round),
  );

/** Polls which of red, green and blue fill a good part of a box of the window. */
const colours = (...box) =>
  expect.poll(async () => {
    const counts = await pixels(...box);
    return ["red", "green", "blue"].filter((colour) => counts[colour] > 1000);
  });

for (const [name, browser] of Object.entries(BROWSERS)) {
  test.describe(name, () => {
    useBrowser(browser);

    for (const renderer of ["paths", "pixels"]) {
      test(`Attract gathers the field, and ${renderer} draws it`, async () => {
        await open(`?renderer=${renderer}&seed=1`);
        await data(".particle-sandbox").toMatchObject({ renderer, tool: "attract" });
        await input().move(to(640, 360)).press().perform();
        // This reads the canvas, because a screenshot would count the cursor's ring too.
        await poll(() => {
          const context = document.querySelector("canvas").getContext("2d");
          const light = (x) =>
            context.getImageData(x - 50, 310, 100, 100).data.filter((value, at) => at % 4 < 3 && value > 100).length;
          return light(640) - 10 * light(200);
        }).toBeGreaterThan(2000);
        await input().release().perform();
      });
    }

    test("the wheel opens by Tab, slows time, and picks", async () => {
      await open();
      await input().move(to(600, 360)).move(to(640, 360)).keyDown(Key.TAB).perform();
      await stats().toMatchObject({ timeScale: expect.closeTo(0.15) });
      await input().move(to(800, 360)).keyUp(Key.TAB).perform();
      await stats().toMatchObject({ tool: "vortex", timeScale: 1 });
    });

    test("bodies are dropped, dragged, undone, removed and remembered", async () => {
      const expectBodies = (...places) =>
        stats().toMatchObject({ tool: "repulsor", bodies: places.map(([x, y]) => ({ x: near(x), y: near(y) })) });
      await open("?paused");
      await input().sendKeys("8").move(to(300, 300)).click().move(to(900, 300)).click().perform();
      await expectBodies([300, 300], [900, 300]);
      await input().move(to(300, 300)).press().move(to(350, 350)).move(to(400, 400)).release().perform();
      await expectBodies([400, 400], [900, 300]);
      await input().keyDown(Key.CONTROL).sendKeys("z").keyUp(Key.CONTROL).perform();
      await expectBodies([300, 300], [900, 300]);
      await input().move(to(900, 300)).sendKeys(Key.DELETE).perform();
      await expectBodies([300, 300]);
      await open();
      await expectBodies([300, 300]);
    });

    test("the HUD sets the theme, the force and a dense scene", async () => {
      await open("?paused");
      await click("Theme");
      await clickOn(By.css("input[type=range]"));
      await stats().toMatchObject({ theme: "ember", force: expect.closeTo(1.55, 0.7) });
      await click("Scenes");
      await click("Galaxy");
      await stats().toMatchObject({ particles: 120_000 });
    });

    test("a word that the visitor types is formed", async () => {
      await open();
      await click("Scenes");
      await clickOn(By.css("input[type=text]"));
      await input().sendKeys("Hello", Key.ENTER).perform();
      await data(".particle-sandbox").toMatchObject({ shape: "formed" });
    });

    test("a word is centred, is not a solid block, and takes `colors`", async () => {
      await form('shape-text="T" colors="lime"');
      const { x, y, width, height } = await particleBox();
      expect([x, y]).toEqual([400, 250].map((middle) => expect.closeTo(middle, -2)));
      await colours(0, 0, 800, 500).toEqual(["green"]);
      expect(await pixels(x - width / 2, y, width / 6, height / 3)).toMatchObject({ bright: 0 });
    });

    test("a logo has its own colours, until `colors` replaces them", async () => {
      await form(`shape-image="${TWO_COLOURS}"`);
      await colours(0, 0, 400, 500).toEqual(["red"]);
      await colours(400, 0, 400, 500).toEqual(["blue"]);
      await run(() => void (window.field.colors = "lime"));
      await colours(0, 0, 800, 500).toEqual(["green"]);
    });

    for (const [name, image] of Object.entries(DISCS)) {
      test(`${name} is formed`, async () => {
        await form(`shape-image="${image}"`);
        const { width, height, inCorner } = await particleBox();
        expect({ ratio: width / height, inCorner }).toEqual({ ratio: expect.closeTo(1, 1), inCorner: 0 });
      });
    }

    test("a heading is formed where it stands and in its colours, and scatters from the pointer", async () => {
      await embed(fieldTag('shape-from="h1" tool="repel"') + HEADING);
      await poll(() => getComputedStyle(document.querySelector("h1")).opacity).toBe("0");
      const [whole, last] = await run(() =>
        [...document.querySelectorAll("h1, span")].map((each) => each.getBoundingClientRect().toJSON()),
      );
      await colours(whole.x, whole.y, last.x - whole.x, whole.height).toEqual(["red"]);
      await colours(last.x, last.y, last.width, last.height).toEqual(["blue"]);
      const height = async () => (await particleBox()).height;
      expect(await height()).toBeGreaterThan(whole.height / 3);
      expect(await height()).toBeLessThan(whole.height);
      await input().move(to(240, 130)).move(to(250, 130)).perform();
      await expect.poll(height).toBeGreaterThan(whole.height);
    });

    for (const [name, value] of Object.entries({ "shape-text": "iiii", "shape-from": "h1" })) {
      test(`a still field with ${name} takes a web font that arrives late`, async () => {
        let sendFont;
        host.font = new Promise((resolve) => (sendFont = resolve));
        // WebDriver cannot emulate reduced motion.
        await embed(`<script>
            const match = matchMedia;
            matchMedia = (query) => match(query.includes("reduced-motion") ? "all" : query);
          </script><style>
            @font-face { font-family: Late; src: url("late.woff2?${name}"); font-display: swap }
            particle-field { --ps-font: Late, sans-serif }
            h1 { position: absolute; top: 0; width: 600px; font: 100px/120px Late, sans-serif }
          </style>${fieldTag()}`);
        // The text comes after the page has loaded, because a font that is held back would delay that.
        await run(
          (name, value) => {
            if (name === "shape-from") document.body.insertAdjacentHTML("beforeend", "<h1>iiii</h1>");
            window.field.setAttribute(name, value);
          },
          name,
          value,
        );
        await data("particle-field").toMatchObject({ state: "still", shape: "formed" });
        const ratio = () => particleBox().then(({ width, height }) => width / height);
        const before = await ratio();
        sendFont(readFileSync(MONOSPACED_FONT));
        await expect.poll(ratio).toBeGreaterThan(1.3 * before);
        await data("particle-field").toMatchObject({ shape: "formed" });
      });
    }

    test("under a strict CSP the field draws in its worker, and the sandbox wakes when it is seen", async () => {
      await visit(`${ORIGINS.site}/strict/with-data-images/embed.html`);
      await run(() => document.querySelector("#stage").scrollIntoView());
      await data("#stage > particle-field").toMatchObject({ thread: "worker", shape: "formed", state: "running" });
      const heading = await run(() => document.querySelector("#stage > h2").getBoundingClientRect().toJSON());
      await poll(() => getComputedStyle(document.querySelector("#stage > h2")).opacity).toBe("0");
      const bright = async () => (await pixels(heading.x, heading.y, heading.width, heading.height)).bright;
      await expect.poll(bright).toBeGreaterThan(5000);
      await run(() => document.querySelector("figure").scrollIntoView());
      await data("#stage > particle-field").toMatchObject({ state: "asleep" });
      await poll(async () => {
        const sandbox = document.querySelector("figure particle-sandbox");
        await sandbox.ready;
        return sandbox.stats?.().steps ?? 0;
      }).toBeGreaterThan(0);
    });

    test("a server-rendered page hydrates", async () => {
      const readout = (name) =>
        poll((name) => Number(document.querySelector(`[data-readout=${name}]`).textContent), name);
      await visit(ORIGINS.hydrate);
      await readout("fps").toBeGreaterThan(0);
      await click("Add a bubble");
      await readout("bodies").toBe(1);
    });

    // This comes last, because WebKit's driver never releases the right button.
    test("a right click opens the wheel", async () => {
      await open();
      await input().move(to(640, 360)).press(Button.RIGHT).release(Button.RIGHT).perform();
      await data(".particle-sandbox").toMatchObject({ wheel: "open" });
      await input().sendKeys("5").perform();
      await stats().toMatchObject({ tool: "spawn", timeScale: 1 });
    });
  });
}

test.describe("Firefox with privacy.resistFingerprinting", () => {
  useBrowser(BROWSERS.Firefox, { "privacy.resistFingerprinting": true });

  for (const shape of ['shape-text="Hello"', 'shape-from="h1"']) {
    test(`${shape} gives an error that is not fatal, and the heading stays`, async () => {
      await embed(fieldTag(shape) + HEADING);
      await poll(() => window.errors).toEqual([{ fatal: false, message: expect.stringContaining("fingerprinting") }]);
      const steps = async () => (await window.field.stats()).steps;
      await poll(steps).toBeGreaterThan((await run(steps)) + 2);
      expect(await run(() => getComputedStyle(document.querySelector("h1")).opacity)).toBe("1");
    });
  }
});
