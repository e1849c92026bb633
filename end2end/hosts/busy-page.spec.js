// Both elements as guests on a page that is busy with its own work.

import { chromium } from "@playwright/test";

import { launchOptions, serveFolder } from "../support/browser.js";
import { allReady, expect, test, withoutWorkers } from "../support/fixtures.js";

const GUESTS = [
  { title: "a sandbox", name: "particle-sandbox" },
  { title: "a field in a worker", name: "particle-field" },
  { title: "a field on the main thread", name: "particle-field", before: withoutWorkers },
];

const boxesIn = async (page, act) => {
  const before = await page.evaluate(() => probes.boxes);
  await act();
  return (await page.evaluate(() => probes.boxes)) - before;
};

for (const { title, name, before } of GUESTS) {
  const script = `/${name}.js`;
  const tag = (attributes = "", children = "") =>
    `<${name} ${attributes} style="width: 600px; height: 400px">${children}</${name}>`;

  test.describe(title, () => {
    test.beforeEach(({ page }) => before?.(page));

    for (const width of [600, 1000]) {
      test(`${width} px wide, nothing that is closed is restyled with the page`, async ({ embed, page }) => {
        await embed(`<${name} paused style="width: ${width}px; height: 600px"></${name}>`, { script });
        const styledButUnseen = (element) =>
          [...element.shadowRoot.querySelectorAll("*")].filter(
            (each) => each.checkVisibility() && !each.checkVisibility({ visibilityProperty: true }),
          ).length;
        await expect(page.locator(name).getByRole("button", { name: "Play" })).toBeVisible();
        // Each closed panel's own box, the long-press ring and the notice.
        await expect.poll(() => page.locator(name).evaluate(styledButUnseen)).toBeLessThan(15);
      });
    }

    test("a broad selector costs only for the matches that are near", async ({ embed, page }) => {
      const far = `<div style="margin-top: 3000px">${"<p>Far</p>".repeat(5000)}</div>`;
      const near = '<p style="position: absolute; inset: 100px; margin: 0; width: 200px; height: 200px"></p>';
      await embed(tag('avoid="p" particles="2000"') + near + far, { script });
      const inside = async (element) => {
        const flat = await element.positions();
        return flat.filter((x, nth) => nth % 2 === 0 && [x, flat[nth + 1]].every((at) => at > 110 && at < 290)).length;
      };
      await expect.poll(() => page.locator(name).evaluate(inside)).toBe(0);
      const scroll = async () => {
        for (let frame = 0; frame < 60; frame++) await probes.waitFrames(1).then(() => scrollBy(0, 1));
      };
      const boxes = await boxesIn(page, () => page.evaluate(scroll));
      expect(boxes).toBeGreaterThan(0);
      expect(boxes).toBeLessThan(2000);
      expect(await page.locator(name).evaluate(async (element) => (await element.positions()).length)).toBe(4000);
    });

    test("asleep, it measures nothing as the pointer moves", async ({ embed, page }) => {
      await embed(`<div style="height: 4000px"></div>${tag('input="hover"').repeat(5)}`, { script });
      const move = () => page.mouse.move(300, 300).then(() => page.mouse.move(100, 100, { steps: 20 }));
      expect(await boxesIn(page, move)).toBe(0);
      await page.evaluate(() => scrollTo(0, 4000));
      await expect.poll(() => boxesIn(page, move)).toBeGreaterThan(0);
    });

    test("of many quick images, only the last is traced", async ({ embed, page }) => {
      await embed(tag('particles="500"'), { script });
      const traced = await page.locator(name).evaluateHandle(async (element) => {
        const { drawImage } = CanvasRenderingContext2D.prototype;
        const drawn = new Set();
        CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
          if (image.src) drawn.add(new URL(image.src).search);
          drawImage.call(this, image, ...place);
        };
        for (let nth = 1; nth <= 200; nth++) {
          element.shapeImage = `/icon.svg?${nth}`;
          await new Promise((resolve) => setTimeout(resolve));
        }
        return drawn;
      });
      await expect.poll(() => traced.evaluate((drawn) => [...drawn].at(-1))).toBe("?200");
      // The first is started at once, and a stall of the machine may look like the end.
      expect(await traced.evaluate((drawn) => drawn.size)).toBeLessThan(10);
    });

    test("shapes that are far off screen let go of their memory", async ({ embed, page }) => {
      const bytesFor = async (attributes) => {
        await embed(tag(`particles="1500" paused ${attributes}`).repeat(60), { script });
        const totals = await page.locator(name).evaluateAll(async (elements, hasShapes) => {
          const totals = [];
          for (const element of elements) {
            element.scrollIntoView();
            do await probes.waitFrames(2);
            while (hasShapes && !element.dataset.shape);
            totals.push(probes.memories[0].buffer.byteLength);
          }
          return totals;
        }, attributes !== "");
        // The first twenty also pay for tracing and for the shapes near the screen, which is a fixed cost.
        return { all: totals[59], lastForty: totals[59] - totals[19] };
      };
      const [shaped, plain] = [await bytesFor('shape-text="Heading"'), await bytesFor("")];
      expect(shaped.all).toBeGreaterThan(plain.all);
      // Forty that were all kept would be over 30 MB.
      expect(shaped.lastForty - plain.lastForty).toBeLessThan(16e6);
    });

    test("its children stay until the first picture", async ({ embed, page }) => {
      const request = new Promise((resolve) => page.route("**/*.wasm", resolve));
      await embed(tag("", '<img src="/icon.svg" alt="Stand-in" width="99">'), { script, wait: false });
      const route = await request;
      await expect(page.getByAltText("Stand-in")).toBeVisible();
      await route.continue();
      await allReady(page);
      await expect(page.getByAltText("Stand-in")).toBeHidden();
    });

    for (const [kind, attributes, children] of [
      ["a transparent one stays clear", "transparent", ""],
      ["its children stay", 'transparent="false"', "<b>Stand-in</b>"],
    ]) {
      test(`if it cannot start, ${kind}, and the reason goes to error and the console`, async ({
        embed,
        page,
        complaints,
      }) => {
        await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
        const listen = `<script>addEventListener("error", ({ detail }) => (window.heard = detail), true)</script>`;
        await embed(listen + tag(attributes, children), { script, wait: false });
        await expect
          .poll(() => page.evaluate(() => window.heard?.fatal && window.heard.error.message))
          .toMatch(/HTTP 404/);
        await expect(page.locator(name).locator(":not(slot, b)")).toHaveCount(0);
        if (children) await expect(page.getByText("Stand-in")).toBeVisible();
        expect(complaints.splice(0).filter((text) => /could not start/.test(text))).toHaveLength(1);
      });
    }

    test("a trap in a listener of its own is reported as a panic is", async ({ embed, page, complaints }) => {
      await embed(tag('input="hover"'), { script });
      const heard = page.locator(name).evaluate(
        (element) =>
          new Promise((resolve) => {
            element.addEventListener("error", ({ detail }) => resolve([detail.fatal, detail.error.message]));
            Element.prototype.getBoundingClientRect = () => {
              throw new WebAssembly.RuntimeError("unreachable");
            };
            dispatchEvent(new Event("resize"));
            document.body.dispatchEvent(new PointerEvent("pointermove", { bubbles: true, pointerType: "mouse" }));
          }),
      );
      expect(await heard).toEqual([true, expect.stringContaining("internal error")]);
      expect(complaints.splice(0).filter((text) => !/unreachable|internal error/.test(text))).toEqual([]);
    });

    for (const [ask, properties] of [
      ["a million particles", { particles: 1e6 }],
      ["a shape of 700,000", { particles: 700_000, shapeText: "Large" }],
    ]) {
      test(`with no memory for ${ask}, an error names memory and all carry on`, async () => {
        const args = [...launchOptions.args, "--js-flags=--wasm-max-mem-pages=320"];
        const browser = await chromium.launch({ ...launchOptions, args });
        try {
          const page = await browser.newPage();
          const uncaught = [];
          page.on("pageerror", (error) => uncaught.push(error));
          await before?.(page);
          await serveFolder(page, "dist");
          const body = `<script type="module" src="${script}"></script>${tag('particles="500"').repeat(2)}`;
          await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
          await page.goto("http://localhost/host.html");
          await allReady(page);
          const errors = await page.evaluateHandle(
            ([name, properties]) => {
              const errors = [];
              addEventListener("error", ({ detail }) => errors.push([detail?.fatal, detail?.error.message]), true);
              Object.assign(document.querySelector(name), { maxParticles: properties.particles }, properties);
              return errors;
            },
            [name, properties],
          );
          await expect.poll(() => errors.jsonValue()).not.toEqual([]);
          for (const element of await page.locator(name).all()) {
            const steps = () => element.evaluate(async (element) => (await element.stats()).steps);
            await expect.poll(steps).toBeGreaterThan((await steps()) + 5);
          }
          for (const error of await errors.jsonValue()) expect(error).toEqual([false, expect.stringMatching(/memory/)]);
          expect(uncaught).toEqual([]);
        } finally {
          await browser.close();
        }
      });
    }
  });
}
