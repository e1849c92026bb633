// The showcase's configurator: what it shows is what its code and its download give.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { Field } from "../support/field.js";
import { allReady, expect, test } from "../support/fixtures.js";
import { Sandbox } from "../support/sandbox.js";

const LOGO = "public/embed/logos/petals.svg";
const HEADLINE = '"R&D" <3 Café';

const choose = (page, name) => page.locator("#make").getByRole("radio", { name, exact: true }).check();
const code = (page) => page.getByRole("region", { name: "Code" });
const previewed = (page) => page.locator("#preview section > :first-child");

/** The options that an element was given, without the attributes that it writes itself. */
const optionsOf = (element) =>
  element.evaluate(({ attributes }) =>
    Object.fromEntries(
      [...attributes].filter(({ name }) => !name.startsWith("data-")).map(({ name, value }) => [name, value]),
    ),
  );

async function save(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Holds the showcase's fields still, since each one that runs slows every action. */
async function openStill(page) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/embed.html#make");
}

/** Leaves the showcase for a page whose fields run. */
async function visit(page, url) {
  await page.goto("about:blank");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto(url);
}

for (const look of ["Effect", "Marble", "Stream", "Snow", "Constellation", "Living heading", "Your logo", "The toy"]) {
  test(`${look}: the copied HTML and its linked files give the preview on another site`, async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await openStill(page);
    await choose(page, look);
    await page.getByLabel("Headline").fill(HEADLINE);
    await page.getByLabel("Speed").fill("1.5");
    const options = await optionsOf(previewed(page));
    expect(options).toMatchObject(look === "Effect" ? { duration: "600" } : { speed: "1.5" });
    await page.getByRole("button", { name: "Copy the code" }).click();
    await expect(page.getByRole("button", { name: "Copied" })).toBeInViewport();
    const body = await page.evaluate(() => navigator.clipboard.readText());
    await context.route("**/favicon.ico", (route) => route.fulfill({ status: 204 }));
    for (const link of await page.locator("#files a").all()) {
      const path = await save(page, link);
      await context.route(`https://example.test/${await link.textContent()}`, (route) => route.fulfill({ path }));
    }

    await context.route("https://example.test/", (route) => route.fulfill({ contentType: "text/html", body }));
    await visit(page, "https://example.test/");
    await allReady(page);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(HEADLINE);
    expect(await optionsOf(page.locator("section > :first-child"))).toEqual(options);
    if (look === "Effect") return;
    await (look === "The toy" ? new Sandbox(page) : new Field(page)).expect("state", "running");
    if (options["shape-from"]) await new Field(page).expect("shape", "formed");
  });
}

test("Download gives one file that forms the visitor's logo from the desktop", async ({ page }) => {
  await openStill(page);
  await choose(page, "Your logo");
  await page.locator("#choices").getByLabel("Logo", { exact: true }).setInputFiles(LOGO);
  await expect(page.locator("#preview img")).toHaveAttribute("src", /^data:/);
  await visit(page, pathToFileURL(await save(page, page.getByRole("button", { name: "Download" }))).href);
  await new Field(page).expect("shape", "formed");
  await expect(page.locator("img")).toHaveAttribute("src", `data:image/svg+xml;base64,${readFileSync(LOGO, "base64")}`);
});

test("a file that is no picture is refused by name, and the logo stays", async ({ page }) => {
  await openStill(page);
  await choose(page, "Your logo");
  const file = { name: "brand.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.7") };
  await page.locator("#choices").getByLabel("Logo", { exact: true }).setInputFiles(file);
  await expect(page.locator("#note")).toContainText("brand.pdf");
  await expect(page.locator("#preview img")).toHaveAttribute("src", "logos/fox.svg");
  await choose(page, "Snow");
  await expect(page.locator("#note")).toBeEmpty();
});

test("Back and a shared link restore the form, the preview and the code together", async ({ page, context }) => {
  const state = async (page) => ({
    checked: await page.locator("#choices :checked").evaluateAll((inputs) => inputs.map(({ value }) => value)),
    options: await optionsOf(previewed(page)),
    code: await code(page).textContent(),
  });
  await openStill(page);
  await choose(page, "Snow");
  await choose(page, "Light");
  const [snow, link] = [await state(page), page.url()];
  await choose(page, "Constellation");
  expect(await state(page)).not.toEqual(snow);
  await page.goBack();
  await expect.poll(() => state(page)).toEqual(snow);
  const other = await context.newPage();
  await other.goto(link);
  await expect.poll(() => state(other)).toEqual(snow);
});

test("a theme, a scene and a word that are chosen in the toy are in the code", async ({ page }) => {
  await page.goto("/embed.html#make");
  await choose(page, "The toy");
  const toy = new Sandbox(page, page.locator("#preview .particle-sandbox"));
  await toy.button("Scenes").click();
  await toy.button("Binary pair").click();
  await expect(code(page)).toContainText('"kind":"singularity"');
  await toy.field.press("t");
  await expect(code(page)).toContainText(`theme="${(await toy.stats()).theme}"`);
  await toy.button("Scenes").click();
  await toy.root.getByRole("textbox", { name: "Type a word" }).fill("Hello");
  await page.keyboard.press("Enter");
  await expect(code(page)).toContainText('shape-text="Hello"');
  await choose(page, "Light");
  await toy.expect("theme", "paper");
});

test("the Leptos code is the code that `cargo test` compiles", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const scene = { version: 1, theme: "ember", tool: "vortex", force: 2, shapeText: HEADLINE, bodies: [] };
  scene.bodies.push({ kind: "repulsor", x: 0.5, y: 0.5 });
  for (const look of ["effect", "marble", "stream", "snow", "constellation", "heading", "logo", "toy"]) {
    await page.goto("about:blank");
    const choices = { look, headline: HEADLINE, speed: look === "snow" ? "2" : "", scene: JSON.stringify(scene) };
    await page.goto(`/embed.html#make?${new URLSearchParams(choices)}`);
    await choose(page, "Leptos");
    await expect(code(page)).toContainText("#[component]");
    expect(`${await code(page).textContent()}\n`).toMatchSnapshot(`${look}.rs`);
  }
});

test("a new look keeps the brand's colours, and has a class of its own", async ({ page }) => {
  await openStill(page);
  await page.getByLabel("First colour").fill("#123456");
  const classOf = async () => /<section class="(.*?)"/.exec(await code(page).textContent())[1];
  const first = await classOf();
  await choose(page, "Snow");
  await expect(code(page)).toContainText('colors="#123456, ');
  await expect(code(page)).not.toContainText(first);
  await expect(code(page)).toContainText(`avoid=".${await classOf()} >`);
});

test("Try it with yours leads to the logo picker", async ({ page }) => {
  await openStill(page);
  await page.getByRole("link", { name: "Try it with yours" }).click();
  await expect(page.locator("#choices").getByLabel("Logo", { exact: true })).toBeFocused();
});

test("a long name shrinks, and is not broken in mid-word", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await openStill(page);
  await page.getByLabel("Headline").fill("Wolkenkratzergesellschaft");
  const linesOf = (heading) => {
    const range = new Range();
    range.selectNodeContents(heading);
    return range.getClientRects().length;
  };
  for (const look of ["Effect", "Living heading", "Your logo"]) {
    await choose(page, look);
    expect(await page.locator("#preview h1").evaluate(linesOf), look).toBe(1);
  }
});
