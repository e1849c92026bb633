import { test as base, expect } from "@playwright/test";

import { installProbes } from "./probes.js";
import { Sandbox } from "./sandbox.js";

export { expect };

/** Elements mount in turns. */
export const allReady = (page) =>
  page.evaluate(() => Promise.all([...document.querySelectorAll("particle-sandbox")].map((each) => each.ready)));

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
    use(async (body, { script = "/particle-sandbox.js", wait = true } = {}) => {
      const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title><link rel="icon" href="data:,">
        <meta name="viewport" content="width=device-width"><script type="module" src="${script}"></script>
        <body style="margin: 0">${body}</body></html>`;
      await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body: html }));
      await page.goto("/host.html");
      if (wait) await allReady(page);
      return Object.assign(new Sandbox(page), { element: page.locator("particle-sandbox") });
    }),
});

/** The markup of an element of a fixed size. */
export const tag = (attributes = "", [width, height] = [800, 500]) =>
  `<particle-sandbox ${attributes} style="width: ${width}px; height: ${height}px"></particle-sandbox>`;

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
