// The showcase's demos. configurator.spec.js covers its last section.

import { watchStates } from "../support/effect.js";
import { Field } from "../support/field.js";
import { expect, PHONE, test } from "../support/fixtures.js";
import { Sandbox } from "../support/sandbox.js";

async function fieldIn(page, section) {
  const field = new Field(page, page.locator(`${section} > particle-field`));
  await field.element.scrollIntoViewIfNeeded();
  await field.expect("thread", "worker");
  return field;
}

/** The share of the particles that are within `radius` of a point of the field. */
async function shareNear(field, [x, y], radius) {
  const points = await field.points();
  return points.filter((point) => Math.hypot(point[0] - x, point[1] - y) < radius).length / points.length;
}

/** A point of the hero that a particle rests on, in the field's coordinates and in the window's. */
async function pointOnHeading(hero) {
  await hero.expect("shape", "formed");
  const [[x, y]] = await hero.points();
  const box = await hero.element.boundingBox();
  return { inField: [x, y], inWindow: [box.x + x, box.y + y] };
}

test("the page's help leads to it, its living heading takes the tool that is picked, and it links to the docs", async ({
  open,
  page,
}) => {
  await (await open("?paused")).button("Help").click();
  await page.getByRole("link", { name: "Put it on your own site" }).click();
  const hero = await fieldIn(page, "#stage");
  await page.getByLabel("Black hole").check();
  const { inWindow } = await pointOnHeading(hero);
  await expect(page.locator("#stage > h2")).toHaveCSS("opacity", "0");
  await page.mouse.click(...inWindow);
  await hero.stat("consumed").toBeGreaterThan(0);
  await hero.stat("bodies").toEqual([]);
  await page.getByRole("link", { name: "Docs" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Particle Sandbox");
});

test("it leads with an effect, and its landing page's parts dissolve and come back", async ({ page }) => {
  await page.goto("/embed.html");
  await page.locator("#lead > particle-effect").evaluate((effect) => effect.ready.then(() => effect.assemble()));
  const states = await watchStates(page);
  await page.getByRole("button", { name: "Dissolve" }).click();
  await expect.poll(states).toEqual(["dissolving", null]);
  await expect(page.locator("#lead h1")).toBeHidden();

  await page.getByLabel("Yearly").check();
  await expect(page.getByText("€86 a year")).toBeVisible();
  await page.getByRole("button", { name: "Not for me" }).last().click();
  await expect(page.getByText("Summit")).toBeHidden();
  await page.getByRole("button", { name: "Bring it all back" }).click();
  await expect(page.getByText("Summit")).toBeVisible();
});

test("under reduced motion it does not ask for a touch", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/embed.html");
  await expect(page.getByText("asks for reduced motion")).toBeVisible();
  await expect(page.getByText(/touch it|Press it/).filter({ visible: true })).toHaveCount(0);
});

test("the backdrop keeps off its words, and leaves them and scrolling alone", async ({ page }) => {
  await page.goto("/embed.html");
  const backdrop = await fieldIn(page, "#backdrop");
  await backdrop.expect("state", "running");
  const heading = page.getByRole("heading", { name: "It flows around" });
  await heading.click({ clickCount: 3 });
  expect(await page.evaluate(() => getSelection().toString())).toContain("It flows around");
  await backdrop.call("step", 300);
  const [box, field] = [await heading.boundingBox(), await backdrop.canvas.boundingBox()];
  const isOver = ([x, y]) =>
    Math.abs(x + field.x - box.x - box.width / 2) < box.width / 2 - 24 &&
    Math.abs(y + field.y - box.y - box.height / 2) < box.height / 2;
  const points = await backdrop.points();
  expect(points.length).toBeGreaterThan(100);
  expect(points.filter(isOver)).toEqual([]);
  const top = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
});

test("the logo morphs into the one that is picked", async ({ page }) => {
  await page.goto("/embed.html");
  const logo = await fieldIn(page, "#logos");
  await logo.expect("shape", "formed");
  const heard = await logo.listen("shapeformed");
  await page.getByLabel("Sunset").check();
  await expect.poll(heard).toHaveLength(1);
});

test("the figure follows its own controls", async ({ page }) => {
  await page.goto("/embed.html");
  await page.locator("figure").scrollIntoViewIfNeeded();
  const figure = new Sandbox(page, page.locator("figure .particle-sandbox"));
  await figure.expectRunning();
  await page.getByLabel("Distance").fill("0.2");
  await page.getByLabel("Left mass").fill("3");
  await page.getByLabel("Time", { exact: true }).fill("0.25");
  const { width, ...stats } = await figure.stats();
  const at = (share) => expect.closeTo(share * width, 0);
  expect(stats).toMatchObject({ timeScale: 0.25, bodies: [{ x: at(0.4), mass: 3 }, { x: at(0.6) }] });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the first tap scatters the heading, and nothing is wider than the screen", async ({ page }) => {
    await page.goto("/embed.html");
    const hero = await fieldIn(page, "#stage");
    const { inField, inWindow } = await pointOnHeading(hero);
    const before = await shareNear(hero, inField, 40);
    await page.touchscreen.tap(...inWindow);
    await expect.poll(() => shareNear(hero, inField, 40), { intervals: [20] }).toBeLessThan(before / 2);
    await page.getByLabel("The toy").check();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
