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
