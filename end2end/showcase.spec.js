import { Field } from "./support/field.js";
import { expect, PHONE, test } from "./support/fixtures.js";
import { Sandbox } from "./support/sandbox.js";

async function visit(page, selector) {
  await page.goto("/embed.html");
  const element = page.locator(selector);
  await element.scrollIntoViewIfNeeded();
  await page.evaluate(() => customElements.whenDefined("particle-sandbox"));
  await element.evaluate((element) => element.ready);
  return new Sandbox(page, element.locator(".particle-sandbox"));
}

test("the page's help leads to it, and its hero spells the name and takes the tool that is picked", async ({
  open,
  page,
}) => {
  await (await open()).button("Help").click();
  await page.getByRole("link", { name: "Put it on your own site" }).click();
  const hero = new Sandbox(page, page.locator("#hero .particle-sandbox"));
  await expect(hero.field).toHaveAccessibleName(/Particle Sandbox/);
  await page.getByRole("button", { name: "Black hole" }).click();
  await expect(page.getByRole("button", { name: "Black hole", pressed: true })).toBeVisible();
  await hero.click(640, 200);
  await hero.stat("consumed").toBeGreaterThan(0);
  await hero.stat("bodies").toEqual([]);
});

test("the backdrop keeps off its words, and leaves them and scrolling alone", async ({ page }) => {
  await page.goto("/embed.html");
  const backdrop = new Field(page);
  await backdrop.element.scrollIntoViewIfNeeded();
  await backdrop.expect("state", "running");
  const heading = page.getByRole("heading", { name: "It flows around" });
  await heading.click({ clickCount: 3 });
  expect(await page.evaluate(() => getSelection().toString())).toContain("It flows around");
  await backdrop.call("step", 300);
  const [box, field] = [await heading.boundingBox(), await backdrop.canvas.boundingBox()];
  const isOver = ([x, y]) =>
    Math.abs(x - field.width / 2) < box.width / 2 - 24 &&
    Math.abs(y + field.y - box.y - box.height / 2) < box.height / 2;
  expect((await backdrop.points()).filter(isOver)).toEqual([]);
  const top = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
});

test("the figure follows its own controls", async ({ page }) => {
  const figure = await visit(page, "figure > particle-sandbox");
  await page.getByLabel("Distance").fill("0.2");
  await page.getByLabel("Left mass").fill("3");
  await page.getByLabel("Time", { exact: true }).fill("0.25");
  expect(await figure.stats()).toMatchObject({ timeScale: 0.25, bodies: [{ x: 400, mass: 3 }, { x: 600 }] });
});

test("the HTML that is copied gives the same sandbox in an empty page", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write", "local-network-access"]);
  const result = await visit(page, "#result");
  await page.getByLabel("Word", { exact: true }).fill('"R&D" <3');
  await page.getByLabel("Ground").fill("#ffffff");
  await page.getByLabel("Count").selectOption("30000");
  await page.getByLabel("Speed").fill("2");
  await page.getByLabel("Size").fill("1.5");
  await page.getByRole("checkbox", { name: "attract" }).uncheck();
  await expect(page.locator("#leptos")).toContainText(/shape_text="\\"R&D\\" <3".*speed=2\.0.*tools=\[Tool::Repel/s);
  const look = async (sandbox) => {
    const { particles, timeScale, tool, theme } = await sandbox.stats();
    const options = await sandbox.root.evaluate((root) => {
      const { host } = root.getRootNode();
      return [host.shapeText, host.colors, host.particleSize, host.tools, getComputedStyle(root).backgroundColor];
    });
    return { particles, timeScale, tool, theme, options };
  };
  await result.stat("particles").toBe(30_000);
  const shown = await look(result);

  await page.getByRole("button", { name: "Copy the HTML" }).click();
  await expect(page.locator("#copied")).toHaveText("Copied.");
  const body = `<!doctype html><link rel="icon" href="data:,">${await page.evaluate(() => navigator.clipboard.readText())}`;
  await page.route("**/empty/", (route) => route.fulfill({ contentType: "text/html; charset=utf-8", body }));
  await page.goto("/empty/");
  await page.locator("particle-sandbox").evaluate((element) => element.ready);
  expect(await look(new Sandbox(page))).toEqual(shown);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("nothing is wider than the screen, and the last tool cannot be taken away", async ({ page }) => {
    const result = await visit(page, "#result");
    for (const box of await page.getByRole("checkbox").all()) await box.tap();
    await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(1);
    await result.expect("tool", "repulsor");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
