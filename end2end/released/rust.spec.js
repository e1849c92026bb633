import { expect, test } from "../support/fixtures.js";
import { ORIGINS } from "../support/origins.js";

test("the released Rust host passes its own checks", async ({ page }) => {
  await page.goto(ORIGINS.released);
  await expect(page.locator("output")).toHaveText("done");
  const [plain, parsed] = [page.locator(".particle-sandbox.plain"), page.locator(".particle-sandbox.parsed")];
  await expect(plain).toHaveAttribute("data-tool", "freeze");
  await expect(plain).toHaveAttribute("data-theme", "paper");
  await expect(plain.getByRole("button")).toHaveText(["Lecture"]);
  await expect(parsed).toHaveAttribute("data-theme", "ember");
  await expect(parsed.locator("[data-readout=particles]")).toHaveText("2000");
});

test("the Rust host of 474d6ba passes its own checks, and its parts work", async ({ page }) => {
  await page.goto(`${ORIGINS.released}/?474d6ba`);
  await expect(page.locator("output")).toHaveText("done");
  const [sized, aside] = [page.locator(".particle-sandbox.sized"), page.getByRole("complementary")];
  await expect(sized.getByRole("button")).toHaveText(["Vortex", "Freeze"]);
  await expect(sized.locator("[data-readout=bodies]")).toHaveText("3");
  await expect(sized.getByText("A child")).toBeVisible();
  await aside.getByRole("button", { name: "Theme: Custom" }).click();
  await expect(sized).toHaveAttribute("data-theme", "silver");
  await aside.getByRole("button", { name: "Play" }).click();
  await expect(sized).toHaveAttribute("data-state", "running");
  await expect(aside.getByRole("slider", { name: "Force" })).toHaveValue("1");
  await expect(aside.getByRole("button", { name: "Mute" })).toHaveAttribute("aria-pressed", "false");

  const closures = page.locator(".particle-sandbox.closures");
  await expect(closures).toHaveAttribute("data-theme", "ember");
  await expect(closures).toHaveAttribute("data-tool", "repel");
  await expect(closures.getByRole("application")).toHaveAccessibleName(/Night/);
  await expect(closures.locator("[data-readout=particles]")).toHaveText("123");
});

test("the Rust host of e834d77 passes its own checks, and its field and parts work", async ({ page }) => {
  await page.goto(`${ORIGINS.released}/?e834d77`);
  await expect(page.locator("output")).toHaveText(["done", "done", "done"]);
  const shaped = page.locator(".particle-field.shaped");
  await expect(shaped).toHaveAttribute("data-shape", "formed");
  await expect(shaped.getByRole("img")).toHaveAccessibleName("Hello");
  await shaped.getByRole("button", { name: "Halte" }).click();
  await expect(shaped).toHaveAttribute("data-state", "paused");

  const aside = page.getByRole("complementary");
  await expect(page.locator(".particle-sandbox[data-shape]")).toHaveAttribute("data-shape", "formed");
  await expect(aside.locator(".part")).toHaveCount(6);
  await expect(aside.getByRole("slider", { name: "Force" })).toHaveValue("2");
  await aside.getByRole("slider", { name: "Force" }).fill("1.1");
  await expect(aside).toHaveAttribute("data-force", "1.1");
});
