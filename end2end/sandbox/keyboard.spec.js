// Full play by keyboard alone.

import { expect, test } from "../support/fixtures.js";

const times = async (count, action) => {
  for (let nth = 0; nth < count; nth++) await action();
};

test("arrows move the cursor, and Space or Enter presses", async ({ open, page }) => {
  const sandbox = await open("?paused&tool=singularity");
  await times(5, () => page.keyboard.press("ArrowLeft"));
  await page.keyboard.press("Space");
  await times(10, () => page.keyboard.press("ArrowUp"));
  await page.keyboard.press("Enter");
  await sandbox.expectBodies([
    ["singularity", 580, 360],
    ["singularity", 580, 240],
  ]);
});

test("a held arrow glides, and a held Space paints along the way", async ({ open, page }) => {
  const sandbox = await open("?particles=0&tool=spawn");
  await page.keyboard.down("Space");
  await page.keyboard.down("ArrowRight");
  await expect.poll(async () => (await sandbox.points()).some(([x]) => x > 1100)).toBe(true);
  await page.keyboard.up("Space");
  await sandbox.frames(3);
  const { particles } = await sandbox.stats();
  await sandbox.frames(10);
  expect((await sandbox.stats()).particles).toBe(particles);
});

test("the wheel opens and is steered without holding a key", async ({ open, page }) => {
  const sandbox = await open("?paused");
  await page.keyboard.press("w");
  await times(2, () => page.keyboard.press("ArrowLeft"));
  await expect(sandbox.spoken).toHaveText("Singularity");
  await page.keyboard.press("Space");
  await sandbox.expect("tool", "singularity");
  await sandbox.expectBodies([]);
});

test("a body is reached, picked up, moved, put back and deleted", async ({ open, page }) => {
  const sandbox = await open("?paused");
  await sandbox.call("addBody", "repulsor", 200, 200);
  await sandbox.call("addBody", "singularity", 900, 400);
  await page.keyboard.type("bb ");
  await expect(sandbox.notice).toContainText("Singularity picked up");
  await times(5, () => page.keyboard.press("ArrowDown"));
  await page.keyboard.press("Space");
  await expect(sandbox.spoken).toHaveText("Singularity moved.");
  for (const key of ["Enter", "ArrowLeft", "Escape"]) await page.keyboard.press(key);
  await sandbox.expectBodies([
    ["repulsor", 200, 200],
    ["singularity", 900, 460],
  ]);
  await page.keyboard.press("b");
  await page.keyboard.press("Delete");
  await sandbox.expectBodies([["singularity", 900, 460]]);
});

test("every stop of the focus shows it", async ({ open, page }) => {
  const sandbox = await open("?paused");
  await page.keyboard.press("Escape");
  expect(await sandbox.field.evaluate((field) => getComputedStyle(field, "::after").borderTopWidth)).toBe("2px");
  const names = [];
  do {
    await page.keyboard.press("Tab");
    await expect(page.locator(":focus")).toHaveCSS("outline", /solid 2px/);
    names.push(await page.locator(":focus").evaluate((control) => control.ariaLabel ?? control.textContent));
  } while (!names.at(-1).startsWith("Theme"));
  expect(names.slice(0, 10)).toEqual([
    "Play",
    "Scenes",
    "Undo",
    "Redo",
    "Reset",
    "Clear bodies",
    "Mute",
    "Full screen",
    "Help",
    "Attract",
  ]);
  expect(names).toHaveLength(20);
});

for (const [width, opener, first] of [
  [1280, "Scenes", "Binary pair"],
  [400, "Menu", "Undo"],
]) {
  test(`${opener} takes the focus in, and Escape gives it back`, async ({ open, page }) => {
    await page.setViewportSize({ width, height: 720 });
    const sandbox = await open("?paused");
    await sandbox.button(opener).press("Enter");
    await page.keyboard.press("Tab");
    await expect(sandbox.button(first)).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(sandbox.button(opener)).toBeFocused();
    await expect(sandbox.button(first)).toBeHidden();
  });
}

test("help lists every key, and hands the focus back", async ({ open, page }) => {
  const sandbox = await open("?paused");
  await page.keyboard.press("?");
  const help = sandbox.root.getByRole("dialog", { name: "Help" });
  await expect(help).toBeFocused();
  const keys = help.getByRole("list", { name: "Keyboard" }).getByRole("listitem").locator("span:first-child");
  await expect(keys).toHaveText([
    "1 – 8",
    "Hold Tab",
    "W",
    "Arrows",
    "Space or Enter",
    "B",
    "E",
    "Delete",
    "T",
    "F",
    "P",
    "M",
    /Z/,
    /H/,
    "Esc",
  ]);
  await page.keyboard.press("Escape");
  await expect(sandbox.field).toBeFocused();
});

test("holding T changes the theme once", async ({ open, page }) => {
  const sandbox = await open("?paused");
  await times(10, () => page.keyboard.down("t"));
  expect((await sandbox.stats()).theme).toBe("ember");
});
