// Where the worker starts, where it gives way to the main thread, and what its death does.

import { copyFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { Field } from "../support/field.js";
import { allReady, expect, fieldTag, test } from "../support/fixtures.js";
import { ORIGINS } from "../support/origins.js";

const [OWN, CDN] = ["/particle-field.js", `${ORIGINS.elsewhere}/particle-field.js`];
const [OWN_INLINE, CDN_INLINE] = [OWN, CDN].map((url) => url.replace(".js", ".inline.js"));
const TRUSTED_TYPES = "require-trusted-types-for 'script'";

/** The script, the page's CSP, and where the stage should run: in a worker from a file or a blob, or not. */
const CASES = [
  [OWN, "", "http"],
  [OWN, "worker-src 'self'", "http"],
  [OWN, "worker-src blob:", "blob"],
  [OWN, "worker-src 'none'", "main"],
  [OWN, TRUSTED_TYPES, "http"],
  [OWN, `${TRUSTED_TYPES}; trusted-types particle-field`, "http"],
  [OWN, `${TRUSTED_TYPES}; trusted-types other`, "main"],
  [CDN, "", "blob"],
  [CDN, `script-src ${ORIGINS.elsewhere} 'wasm-unsafe-eval'; worker-src blob:`, "blob"],
  [CDN, "worker-src 'self'", "main"],
  [OWN_INLINE, "worker-src 'self'", "http"],
  [OWN_INLINE, "worker-src 'none'", "main"],
  [CDN_INLINE, "", "blob"],
];

for (const [script, policy, place] of CASES) {
  const name = script.replace(ORIGINS.elsewhere, "a CDN's ");
  test(`from ${name} under "${policy}" it runs: ${place}`, async ({ page, context, complaints }) => {
    // A page that a test fulfils has no address of its own, and Chromium takes it for a public site.
    await context.grantPermissions(["local-network-access"]);
    const type = script.includes("inline") ? "" : 'type="module"';
    const body = `<!doctype html><link rel="icon" href="data:,"><script ${type} src="${script}"></script>${fieldTag()}`;
    const headers = { "Content-Security-Policy": policy };
    await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body, headers }));
    await page.goto("/host.html");
    const field = new Field(page);
    await field.expect("thread", place === "main" ? "main" : "worker");
    await field.expectRunning();
    const schemes = () => page.workers().map((worker) => worker.url().split(":")[0]);
    await expect.poll(schemes).toEqual(place === "main" ? [] : [place]);
    // The browser itself logs what a policy has refused.
    const mayBeRefused = place === "main" || policy === "worker-src blob:";
    const isRefusal = (text) => mayBeRefused && /Content Security Policy|Trusted ?(Type|Script)/.test(text);
    expect(complaints.splice(0).filter((text) => !isRefusal(text))).toEqual([]);
  });
}

test("the one file runs from file:, in a worker", async ({ page }, testInfo) => {
  const path = testInfo.outputPath("page.html");
  copyFileSync("dist/particle-field.inline.js", testInfo.outputPath("particle-field.inline.js"));
  writeFileSync(path, `<!doctype html><script src="particle-field.inline.js"></script>${fieldTag('shape-text="Hi"')}`);
  await page.goto(pathToFileURL(path).href);
  const field = new Field(page);
  await field.expect("shape", "formed");
  await field.expect("thread", "worker");
});

test("one worker serves every field, ends when they have gone, and starts again", async ({ embedField, page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && fetched.push(request.url()));
  await embedField(fieldTag("", [200, 200]).repeat(3));
  expect([page.workers().length, fetched.length]).toEqual([1, 1]);
  await new Field(page, page.locator("particle-field").last()).expectRunning();
  expect(await page.evaluate(() => [probes.frames, probes.draws])).toEqual([0, 0]);
  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(() => page.workers().length).toBe(0);
  await page.evaluate((html) => (document.body.innerHTML = html), fieldTag());
  await new Field(page).expectRunning();
  expect([page.workers().length, fetched.length]).toEqual([1, 1]);
});

test("the field moves on while the page's thread is blocked", async ({ embedField }) => {
  const field = await embedField(fieldTag('particles="100"'));
  await field.expectRunning();
  const stepsInBlock = async (element) => {
    const before = (await element.stats()).steps;
    for (const end = performance.now() + 500; performance.now() < end;);
    return (await element.stats()).steps - before;
  };
  await expect.poll(() => field.element.evaluate(stepsInBlock)).toBeGreaterThan(15);
});

const DEATHS = {
  "an uncaught error": () => setTimeout(() => JSON.parse("{")),
  "a failure in a frame": () => {
    for (const name of ["putImageData", "fill", "stroke", "clearRect"])
      OffscreenCanvasRenderingContext2D.prototype[name] = () => JSON.parse("{");
  },
};

for (const [cause, kill] of Object.entries(DEATHS)) {
  test(`after ${cause} in the worker, every field says so as after a panic`, async ({
    embedField,
    page,
    complaints,
  }) => {
    await embedField(fieldTag("", [300, 200]) + fieldTag('transparent="false"', [300, 200]));
    const fields = (await page.locator("particle-field").all()).map((element) => new Field(page, element));
    const heard = await Promise.all(fields.map((field) => field.listen("error")));
    await page.workers()[0].evaluate(kill);
    for (const [nth, field] of fields.entries()) {
      await expect.poll(heard[nth]).toEqual([expect.stringMatching(/^error true .*internal error/)]);
      await expect(field.call("stats")).rejects.toThrow(/internal error/);
      await expect(field.element.getByRole("alert")).toHaveCount(nth);
    }
    await expect.poll(() => page.workers().length).toBe(0);
    await page.evaluate((html) => (document.body.innerHTML = html), fieldTag('transparent="false"'));
    await expect(allReady(page)).rejects.toThrow(/internal error/);
    expect(complaints.splice(0).filter((text) => !/internal error|JSON/.test(text))).toEqual([]);
  });
}

test("a worker that ends without a word is noticed, and its fields start again", async ({ embedField, page }) => {
  const field = await embedField(fieldTag('shape-text="Hi"'));
  await field.expect("shape", "formed");
  const heard = await field.listen("error", "ready");
  await page.workers()[0].evaluate(() => void setTimeout(() => self.close()));
  await expect.poll(heard).toEqual([expect.stringMatching(/^error false .*worker ended/), "ready null"]);
  await field.expect("shape", "formed");
  await field.expect("thread", "worker");
  expect((await field.stats()).particles).toBeGreaterThan(0);
});

test("of a flood of costly changes the last wins, and most are never applied", async ({ embedField, page }) => {
  const field = await embedField(fieldTag('particles="100"'));
  // A stage sets one timer for each batch that it puts off.
  await page.workers()[0].evaluate(() => {
    const { setTimeout } = self;
    self.rests = 0;
    self.setTimeout = (...parameters) => (self.rests++, setTimeout(...parameters));
  });
  await field.element.evaluate((element) => {
    for (let nth = 0; nth <= 300; nth++) element.particles = 500_000 + nth;
  });
  expect((await field.stats()).particles).toBe(500_300);
  const rests = await page.workers()[0].evaluate(() => self.rests);
  expect(rests).toBeGreaterThan(0);
  expect(rests).toBeLessThan(30);
});
