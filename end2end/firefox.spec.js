// The main flows in an installed Firefox, which Playwright cannot drive and Puppeteer can.

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";

import { ORIGINS } from "./support/origins.js";

test.skip(!process.env.FIREFOX, "Firefox is not installed");

let browser, page, errors;

test.beforeAll(async () => {
  browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
});

test.afterAll(() => browser?.close());

test.beforeEach(async () => {
  page = await (await browser.createBrowserContext()).newPage();
  errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.setViewport({ width: 1280, height: 720 });
});

test.afterEach(async () => {
  await page.browserContext().close();
  expect(errors).toEqual([]);
});

async function open(query) {
  await page.goto(`${ORIGINS.site}/${query}`);
  await page.waitForFunction(() => window.particleSandbox);
}

const stats = () => expect.poll(() => page.evaluate(() => particleSandbox.stats()));
const attribute = (selector, name) =>
  expect.poll(() => page.$eval(selector, (element, name) => element.getAttribute(name), name));
const button = (name) => `::-p-xpath(//button[starts-with(., "${name}")])`;
const click = (name) => page.locator(button(name)).click();

for (const renderer of ["paths", "pixels"]) {
  test(`Attract gathers the field, and ${renderer} draws it`, async () => {
    await open(`?renderer=${renderer}&seed=1`);
    await page.mouse.move(640, 360);
    await page.mouse.down();
    const light = (x) =>
      page.$eval(
        "canvas",
        (canvas, x) =>
          canvas
            .getContext("2d")
            .getImageData(x - 50, 310, 100, 100)
            .data.filter((value, at) => at % 4 < 3 && value > 100).length,
        x,
      );
    await expect.poll(async () => (await light(640)) - 10 * (await light(200))).toBeGreaterThan(2000);
  });
}

test("bodies are dropped, dragged, undone, removed and remembered", async () => {
  await open("");
  await page.keyboard.press("8");
  await page.mouse.click(300, 300);
  await page.mouse.click(900, 300);
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(400, 400, { steps: 3 });
  await page.mouse.up();
  await stats().toMatchObject({ bodies: [{ x: 400, y: 400 }, { x: 900 }] });
  await page.keyboard.down("Control");
  await page.keyboard.press("z");
  await page.keyboard.up("Control");
  await page.mouse.move(900, 300);
  await page.keyboard.press("Delete");
  await open("");
  await stats().toMatchObject({ tool: "repulsor", bodies: [{ x: expect.closeTo(300, 0), y: expect.closeTo(300, 0) }] });
});

test("the wheel opens by Tab and by right click, and slows time", async () => {
  await open("");
  await page.mouse.move(640, 360);
  await page.keyboard.down("Tab");
  await stats().toMatchObject({ timeScale: 0.15 });
  await page.mouse.move(800, 360);
  await page.keyboard.up("Tab");
  await stats().toMatchObject({ tool: "vortex", timeScale: 1 });
  await page.mouse.click(640, 360, { button: "right" });
  await attribute(".particle-sandbox", "data-wheel").toBe("open");
  await page.mouse.click(640, 460);
  await stats().toMatchObject({ tool: "spawn", timeScale: 1 });
});

test("the HUD sets the theme, the force, mute and a dense scene", async () => {
  await open("?paused");
  await click("Theme");
  await page.focus("input[type=range]");
  await page.keyboard.press("End");
  await stats().toMatchObject({ theme: "ember", force: 3 });
  await click("Mute");
  await click("Scenes");
  await click("Galaxy");
  await stats().toMatchObject({ particles: 120_000 });
  await open("?paused");
  await attribute(button("Mute"), "aria-pressed").toBe("true");
});

test("the element runs under a strict CSP, and sleeps off screen", async () => {
  await page.goto(`${ORIGINS.site}/strict/sub/path/embed.html`);
  await page.$eval("figure particle-sandbox", (element) => element.ready);
  await attribute("figure particle-sandbox >>> .particle-sandbox", "data-state").toBe("asleep");
  await page.$eval("figure", (figure) => figure.scrollIntoView());
  await expect
    .poll(() => page.$eval("figure particle-sandbox", (element) => element.stats().consumed))
    .toBeGreaterThan(0);
});

test("the field runs in a worker under a strict CSP, and forms a word", async () => {
  await page.goto(`${ORIGINS.site}/strict/sub/path/embed.html`);
  await page.$eval("particle-field", (field) =>
    Object.assign(field, { shapeText: "Fox", avoid: null }).scrollIntoView(),
  );
  await attribute("particle-field", "data-thread").toBe("worker");
  await attribute("particle-field", "data-shape").toBe("formed");
  expect(await page.$eval("particle-field", async (field) => (await field.toBlob()).size)).toBeGreaterThan(10_000);
});

test("a server-rendered page hydrates", async () => {
  await page.goto(ORIGINS.hydrate);
  await expect.poll(() => page.$eval("[data-readout=fps]", (fps) => Number(fps.textContent))).toBeGreaterThan(0);
});
