// `shape-from` and the effect against each browser's own picture of an element.

import { once } from "node:events";
import { createServer } from "node:http";

import { test } from "@playwright/test";
import { PNG } from "pngjs";
import sirv from "sirv";

import { CASES, PAGE_CSS, pageOf } from "../support/element-cases.js";
import { expect } from "../support/expect.js";
import { crop, mismatch } from "../support/pictures.js";
import { BROWSERS } from "../support/webdriver.js";

const HERO = { x: 0, y: 0, width: 900, height: 360 };
/** Stipple is lighter than solid ink by up to this much, out of 255. */
const STIPPLE = 110;

let server, html;

test.beforeAll(async () => {
  const [built, project] = ["dist", "."].map((folder) => sirv(folder, { dev: true }));
  server = createServer((request, response) => {
    if (request.url === "/") response.setHeader("Content-Type", "text/html").end(html);
    else (request.url.startsWith("/node_modules/@fontsource") ? project : built)(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
});

test.afterAll(() => server.close().closeAllConnections());

async function overWebDriver({ launch }) {
  const { driver, stop } = await launch();
  return {
    stop,
    visit: (url) => driver.get(url),
    run: (script) => driver.executeScript(`return (async () => { ${script} })()`),
    capture: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
  };
}

async function overPlaywright(browser) {
  const page = await browser.newPage({ viewport: HERO });
  return {
    stop: () => page.close(),
    visit: (url) => page.goto(url),
    run: (script) => page.evaluate(`(async () => { ${script} })()`),
    capture: () => page.screenshot(),
  };
}

for (const [name, other] of Object.entries({ Chromium: undefined, ...BROWSERS })) {
  test.describe(name, () => {
    test.skip(other?.installed === false, "This browser or its driver is not installed");
    let tab;
    test.beforeAll(async ({ browser }) => (tab = await (other ? overWebDriver(other) : overPlaywright(browser))));
    test.afterAll(() => tab?.stop());

    const picture = async () => crop(PNG.sync.read(await tab.capture()), HERO);

    async function open(body) {
      // WebKit's driver takes a screenshot only with a frame, so a speck outside the hero keeps changing.
      html = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
        <script type="module" src="particle-field.js"></script><body>${body}
        <style>@keyframes speck { to { background: #fff1 } }</style>
        <i style="position: fixed; right: 0; bottom: 0; padding: 1px; animation: speck 1s infinite"></i>
        <script>var errors = []; addEventListener("error", (event) => errors.push(event.detail?.error.message ?? event.message), true)</script>`;
      await tab.visit(`http://127.0.0.1:${server.address().port}/`);
      await tab.run(`window.guest = document.querySelector("particle-field, particle-effect");
        await Promise.all([document.fonts.ready, guest.ready]);`);
    }

    for (const [title, { then, ...content }] of Object.entries(CASES)) {
      test(`shape-from forms ${title}`, async () => {
        await open(pageOf(content));
        const before = await picture();
        await tab.run('guest.style.opacity = 1; guest.shapeFrom = "#t"');
        await expect.poll(() => tab.run("return errors[0] ?? guest.dataset.shape")).toBe("formed");
        if (then) await tab.run(then);
        await expect.poll(async () => mismatch(before, await picture(), STIPPLE) < 0.12).toBe(!then);
        if (!then) return;
        const differenceFromElement = async () => {
          const particles = await picture();
          await tab.run("guest.style.opacity = 0; t.style.opacity = 1");
          const element = await picture();
          await tab.run('guest.style.opacity = 1; t.style.opacity = ""');
          return mismatch(element, particles, STIPPLE);
        };
        await expect.poll(differenceFromElement).toBeLessThan(0.12);
      });
    }

    test("an effect dissolves a card, and brings it back as it was", async () => {
      await open(
        `<style>${PAGE_CSS}</style><div class=hero><particle-effect duration=300>${CASES["a card"].html}</particle-effect></div>`,
      );
      const before = await picture();
      const stateDuring = (method) =>
        tab.run(`const end = guest.${method}(), state = guest.dataset.effect; await end; return [state, ...errors]`);
      expect(await stateDuring("dissolve")).toEqual(["dissolving"]);
      expect(mismatch(before, await picture(), 0)).toBe(1);
      expect(await stateDuring("assemble")).toEqual(["assembling"]);
      await expect.poll(async () => mismatch(before, await picture(), 0)).toBe(0);
    });
  });
}
