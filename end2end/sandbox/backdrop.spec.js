import { expect, tag, test } from "../support/fixtures.js";

/** A backdrop lets go of a pointer that rests, so this keeps it moving. */
async function stir(sandbox, x, y, seconds) {
  for (let second = 1; second <= seconds; second++) {
    await sandbox.hover(x + (second % 2), y);
    await sandbox.call("step", 60);
  }
}

for (const input of ["hover", "none"]) {
  test(`with input="${input}" it takes no click, menu or focus, even when on top`, async ({ embed, page }) => {
    const sandbox =
      await embed(`<button style="width: 800px; height: 500px" onclick="this.textContent = 'Clicked'">Under</button>
      <div style="position: absolute; top: 0; pointer-events: none">${tag(`input="${input}" hud="none" paused seed="1"`)}</div><input>`);
    await page.evaluate(() => addEventListener("contextmenu", (event) => (window.prevented = event.defaultPrevented)));
    await sandbox.click(400, 250);
    await sandbox.click(400, 250, { button: "right" });
    await expect(page.getByRole("button")).toHaveText("Clicked");
    expect(await page.evaluate(() => window.prevented)).toBe(false);
    await page.keyboard.press("Tab");
    await expect(page.getByRole("textbox")).toBeFocused();
    await stir(sandbox, 400, 250, 5);
    const share = await sandbox.shareNear(400, 250, 100);
    expect(share).toBeGreaterThan(0);
    expect(share > 0.4).toBe(input === "hover");
  });
}
