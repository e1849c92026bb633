import { test as base } from "@playwright/test";

import { expect } from "./expect.js";
import { Field } from "./field.js";
import { installProbes } from "./probes.js";
import { Sandbox } from "./sandbox.js";

export { expect };

/** Elements mount in turns. */
export const allReady = (page) =>
  page.evaluate(() =>
    Promise.all(
      [...document.querySelectorAll("particle-sandbox, particle-field, particle-effect")].map((each) => each.ready),
    ),
  );

export const test = base.extend({
  /** The console's errors and warnings. A test fails on any that it has not taken out. */
  complaints: [
    async ({ context }, use) => {
      const complaints = [];
      context.on("weberror", (error) => complaints.push(String(error.error().stack)));
      context.on("console", (message) => {
        // Chromium's advice on reading a canvas back is for the tests, which do that.
        const ours = ["error", "warning"].includes(message.type()) && !message.text().includes("willReadFrequently");
        if (ours) complaints.push(message.text());
      });
      await context.addInitScript(installProbes);
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens the standalone page. */
  open: ({ page }, use) =>
    use(async (query = "") => {
      await page.goto(query.startsWith("http") ? query : `/${query}`);
      await page.waitForFunction(() => window.particleSandbox);
      return new Sandbox(page);
    }),

  /** Opens a host page with this body, and waits for its elements. */
  embed: ({ page }, use) =>
    use(async (body, { script = "/particle-sandbox.js", wait = true, headers } = {}) => {
      const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title><link rel="icon" href="data:,">
        <meta name="viewport" content="width=device-width"><script type="module" src="${script}"></script>
        <body style="margin: 0">${body}</body></html>`;
      await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body: html, headers }));
      await page.goto("/host.html");
      if (wait) await allReady(page);
      return Object.assign(new Sandbox(page), { element: page.locator("particle-sandbox") });
    }),

  /** The same, for `<particle-field>`. */
  embedField: ({ embed, page }, use) =>
    use(async (body, options) => {
      await embed(body, { script: "/particle-field.js", ...options });
      return new Field(page);
    }),
});

/** The markup of an element of a fixed size. */
export const tag = (attributes = "", [width, height] = [800, 500]) =>
  `<particle-sandbox ${attributes} style="width: ${width}px; height: ${height}px"></particle-sandbox>`;

/** The markup of a field of a fixed size. */
export const fieldTag = (attributes = "", [width, height] = [800, 500]) =>
  `<particle-field ${attributes} style="width: ${width}px; height: ${height}px"></particle-field>`;

/** Makes a page like a browser that cannot draw in a worker. */
export const withoutWorkers = (page) =>
  page.addInitScript(() => delete HTMLCanvasElement.prototype.transferControlToOffscreen);

/** Declares the tests of `declare` twice: with the stage in a worker, and on the main thread. */
export function onBothThreads(declare) {
  for (const thread of ["worker", "main"]) {
    test.describe(`on the ${thread} thread`, () => {
      if (thread === "main") test.beforeEach(({ page }) => withoutWorkers(page));
      declare(thread);
    });
  }
}

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const LANDSCAPE = { ...PHONE, viewport: { width: 844, height: 390 } };
