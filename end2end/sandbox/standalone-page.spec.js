import { expect, test } from "../support/fixtures.js";
import { ORIGINS } from "../support/origins.js";

test("it fills the window, with a title, meta tags and an icon", async ({ open, page, request }) => {
  const sandbox = await open("?paused&theme=paper");
  await expect(page).toHaveTitle("Particle Sandbox");
  await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /black holes/);
  await expect(page.locator("meta[name=theme-color]")).toHaveAttribute("content", "#f7f4ec");
  expect((await request.get(await page.locator("link[rel=icon]").evaluate((link) => link.href))).ok()).toBe(true);
  expect(await sandbox.canvas.boundingBox()).toEqual({ x: 0, y: 0, width: 1280, height: 720 });
  await expect(page.getByText("Loading")).toHaveCount(0);
});

test("query parameters are the options, in any letter case", async ({ open }) => {
  const sandbox = await open("?tool=+VORTEX&theme=Ember&force=2&particles=5000&max-particles=6000&paused&hud=minimal");
  expect(await sandbox.stats()).toMatchObject({ tool: "vortex", theme: "ember", force: 2, particles: 5000, steps: 0 });
  await expect(sandbox.root.getByRole("button")).toHaveText(["Play"]);
});

test("a bad option gets its default, and a large one its limit, with one warning each", async ({
  open,
  complaints,
}) => {
  const sandbox = await open("?paused&tool=hammer&force=99&particles=9999");
  expect(await sandbox.stats()).toMatchObject({ tool: "attract", force: 3, particles: 3000 });
  expect(complaints.splice(0)).toEqual([
    expect.stringMatching(/"tool".*"hammer".*attract, repel/),
    expect.stringMatching(/"force".*0\.1 to 3/),
    expect.stringMatching(/"particles".*3000/),
  ]);
});

test("it shows that it is loading, and says so if the wasm cannot be had", async ({ page, complaints }) => {
  const request = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto("/", { waitUntil: "commit" });
  await expect(page.getByRole("status")).toHaveText(/Loading/);
  await (await request).fulfill({ status: 404 });
  await expect(page.getByRole("alert")).toHaveText(/could not start.*404/);
  expect(complaints.splice(0)).toEqual([expect.stringContaining("404")]);
});

test("it says so where there is no WebAssembly", async ({ browser }) => {
  const page = await browser.newPage();
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(ORIGINS.site);
  await expect(page.getByRole("alert")).toHaveText(/no WebAssembly/);
  await page.close();
});

test("it says so where there is no JavaScript", async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(ORIGINS.site);
  expect(await page.evaluate(() => document.elementFromPoint(640, 360).textContent)).toMatch(/needs JavaScript/);
  await page.close();
});
