// When the particles cannot be right, the page's own element shows.

import { Field } from "../support/field.js";
import { expect, fieldTag, test, withoutWorkers } from "../support/fixtures.js";
import { ORIGINS } from "../support/origins.js";
import { mismatch, screenshot } from "../support/pictures.js";

const FONT_SERVICE = `${ORIGINS.elsewhere}/node_modules/@fontsource-variable/fraunces`;
const STYLE = `<style>
  h1 { position: absolute; left: 100px; top: 100px; margin: 0; font: 800 72px sans-serif }
  [data-shape] ~ h1 { opacity: 0 }
</style>`;
const hero = (heading = "<h1>Harbour</h1>", attributes = 'shape-from="h1"') =>
  `<div>${STYLE}${fieldTag(`hud="none" ${attributes}`)}${heading}</div>`;

test.beforeEach(({ context }) => context.grantPermissions(["local-network-access"]));

const FAILURES = {
  "a picture that is missing": ['<h1 style="background: url(/missing.png)">Harbour</h1>', /missing\.png.*did not load/],
  "a picture that may not be read": [`<h1><img src="${ORIGINS.released}/index.html">Harbour</h1>`, /CORS/],
  "a blank element": ['<h1 style="color: transparent">Harbour</h1>', /blank/],
  "an element outside the field": ['<h1 style="top: 560px">Harbour</h1>', /outside the field/],
  "too many elements": [`<h1 style="font-size: 1px">${"<i>i</i>".repeat(1100)}</h1>`, /1,000 elements/],
  "a policy with no data: images": [
    "<h1>Harbour</h1>",
    /img-src data:/,
    { "Content-Security-Policy": "img-src 'self'" },
  ],
};

for (const [name, [heading, cause, headers]] of Object.entries(FAILURES)) {
  test(`${name} gives one error that names the cause`, async ({ embedField, page, complaints }) => {
    const field = await embedField(hero(heading, ""), { headers });
    const heard = await field.listen("error");
    await field.set({ shapeFrom: "h1" });
    await expect.poll(heard).toEqual([expect.stringMatching(cause)]);
    await page.evaluate(() => document.documentElement.classList.add("changed"));
    await field.expectRunning();
    expect(await heard()).toEqual([expect.stringMatching(/^error false/)]);
    await expect(page.locator("h1")).toHaveCSS("opacity", "1");
    expect(complaints.splice(0).filter((text) => !/Failed to load|CORS|Content Security/.test(text))).toEqual([]);
  });
}

for (const [medium, plain, usual] of [
  ["forced colours", { forcedColors: "active" }, { forcedColors: "none" }],
  ["print", { media: "print" }, { media: "screen" }],
]) {
  test(`in ${medium} it shows, with no error`, async ({ embedField, page }) => {
    const field = await embedField(hero());
    await field.expect("shape", "formed");
    const heard = await field.listen("error");
    await page.emulateMedia(plain);
    await field.expect("shape", null);
    await page.emulateMedia(usual);
    await field.expect("shape", "formed");
    expect(await heard()).toEqual([]);
  });
}

test("a carousel's copy of a formed field does not keep its heading hidden", async ({ embedField, page }) => {
  await (await embedField(hero())).expect("shape", "formed");
  const opacity = await page.evaluate(() => {
    const copy = document.body.appendChild(document.querySelector("div").cloneNode(true));
    return getComputedStyle(copy.querySelector("h1")).opacity;
  });
  expect(opacity).toBe("1");
});

test("a font service's stylesheet is read, and only the face that is used is fetched", async ({ embedField, page }) => {
  const fetched = new Set();
  page.on("request", (request) => request.url().endsWith(".woff2") && fetched.add(request.url().split("/").at(-1)));
  const link = `<link rel="stylesheet" href="${FONT_SERVICE}/index.css">`;
  const field = await embedField(
    link + hero(`<h1 style="font-family: 'Fraunces Variable'">Harbour</h1>`, 'style="opacity: 0"'),
  );
  await page.evaluate(() => document.fonts.ready);
  const element = await screenshot(page);
  await field.set({ style: "width: 800px; height: 500px", shapeFrom: "h1" });
  await field.expect("shape", "formed");
  await expect.poll(async () => mismatch(element, await screenshot(page), 110)).toBeLessThan(0.05);
  expect([...fetched]).toEqual(["fraunces-latin-wght-normal.woff2"]);
});

test("an element makes its own entrance, and is then formed and not doubled", async ({ embedField, page }) => {
  const entrance = "<style>@keyframes rise { from { opacity: 0; translate: 0 40px } to { opacity: 1 } }</style>";
  const field = await embedField(entrance + hero('<h1 style="animation: rise 0.6s both">Harbour</h1>'));
  await field.expect("shape", "formed");
  const withoutField = await screenshot(page, { style: "particle-field { visibility: hidden }" });
  expect(withoutField.data.every((value) => value === 255)).toBe(true);
  await expect.poll(async () => (await field.brightness()).darkest).toBeLessThan(60);
});

for (const option of ["shape-from", "shape-image"]) {
  test(`${option} forms a picture that the page has cached with no CORS headers`, async ({ page, complaints }) => {
    // A routed page has no cache, so this one is the server's.
    await page.goto(`${ORIGINS.site}/docs/index.html`);
    const url = `${ORIGINS.elsewhere}/bucket/fox.svg`;
    await page.evaluate(
      async ([html, option, value]) => {
        document.body.innerHTML = html;
        await Promise.all([document.querySelector("img").decode(), import("/particle-field.js")]);
        document.querySelector("particle-field").setAttribute(option, value);
      },
      [hero(`<h1><img src="${url}" width="200"></h1>`, ""), option, option === "shape-from" ? "h1" : url],
    );
    await new Field(page).expect("shape", "formed");
    // The browser logs the first attempt, which its cache answers.
    expect(complaints.splice(0).filter((text) => !/CORS policy|ERR_FAILED/.test(text))).toEqual([]);
  });
}

test("at rest a shape asks for no frames and runs no timer, until a pointer comes near", async ({
  embedField,
  page,
}) => {
  await withoutWorkers(page);
  const field = await embedField(hero());
  await field.expect("shape", "formed");
  const pending = () => page.evaluate(() => probes.pendingFrames.size + probes.timers.size);
  await expect.poll(pending).toBe(0);
  await page.mouse.move(780, 480);
  await field.expectStopped("running");
  await page.mouse.move(200, 140);
  await field.expectRunning();
});
