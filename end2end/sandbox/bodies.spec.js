import { expect, test } from "../support/fixtures.js";
import { centreOf } from "../support/sandbox.js";

test("a double click removes a body that was there, but not the one that it drops", async ({ open }) => {
  const sandbox = await open("?paused&tool=repulsor");
  await sandbox.call("addBody", "singularity", 300, 300);
  await sandbox.click(800, 300, { clickCount: 2 });
  await sandbox.click(300, 300, { clickCount: 2 });
  await sandbox.expectBodies([["repulsor", 800, 300]]);
});

test("the 25th body is refused with a notice", async ({ open }) => {
  const sandbox = await open("?paused&tool=singularity");
  await sandbox.page.evaluate(() => {
    for (let nth = 0; nth < 23; nth++)
      particleSandbox.addBody("singularity", 100 + (nth % 10) * 100, 150 + Math.floor(nth / 10) * 100);
  });
  for (const x of [400, 500]) await sandbox.click(x, 350);
  await expect(sandbox.notice).toContainText("at most 24 bodies");
  await expect(sandbox.readout("bodies")).toHaveText("24");
  await sandbox.button("Clear bodies").click();
  await expect(sandbox.readout("bodies")).toHaveText("0");
});

test("bodies keep their relative places when the window is resized", async ({ open, page }) => {
  const sandbox = await open("?paused&tool=repulsor");
  await sandbox.click(960, 180);
  await page.setViewportSize({ width: 640, height: 480 });
  await sandbox.expectBodies([["repulsor", 480, 120]]);
});

test("a body has a bar with Move, Mass and Remove, and a click elsewhere only closes it", async ({ open, page }) => {
  const sandbox = await open("?paused&tool=singularity");
  const [bar, mass] = [sandbox.root.getByRole("group", { name: "Repulsor" }), sandbox.root.getByLabel("Mass")];
  await sandbox.call("addBody", "repulsor", 400, 300);
  await sandbox.click(400, 300);
  await expect(bar.getByRole("button")).toHaveText(["Move", "Remove"]);
  await sandbox.click(900, 500);
  await expect(bar).toBeHidden();
  await sandbox.expectBodies([["repulsor", 400, 300]]);

  await sandbox.click(400, 300);
  const [x, y] = await centreOf(mass);
  await sandbox.drag([x, y], [x + 200, y]);
  await sandbox.stat("bodies").toMatchObject([{ mass: 3.2 }]);
  await page.keyboard.press("Control+z");
  await expect(mass).toHaveValue("1");
  await sandbox.button("Move").click();
  await sandbox.click(700, 400);
  await sandbox.expectBodies([["repulsor", 700, 400]]);

  await sandbox.click(740, 400);
  await sandbox.button("Remove").click();
  await sandbox.expectBodies([]);
  await expect(sandbox.field).toBeFocused();
});

test("a body stays put if a tool is picked after Move, or Escape ends its drag", async ({ open, page }) => {
  const sandbox = await open("?paused");
  await sandbox.call("addBody", "singularity", 400, 300);
  await sandbox.click(400, 300);
  await sandbox.button("Move").click();
  await sandbox.button("Repel").click();
  await sandbox.click(900, 400);
  await sandbox.press(400, 300);
  await sandbox.hover(600, 500);
  await sandbox.expectBodies([["singularity", 600, 500]]);
  await page.keyboard.press("Escape");
  await sandbox.hover(700, 500);
  await page.mouse.up();
  await sandbox.expectBodies([["singularity", 400, 300]]);
});

test("a body has its mass changed by keys alone", async ({ open, page }) => {
  const sandbox = await open("?paused");
  await sandbox.call("addBody", "singularity", 400, 300);
  await page.keyboard.type("be");
  await expect(sandbox.root.getByRole("slider", { name: "Mass" })).toBeFocused();
  for (const key of ["ArrowRight", "ArrowUp"]) await page.keyboard.press(key);
  await sandbox.stat("bodies").toMatchObject([{ x: 400, y: 300, mass: 1.2 }]);
  for (const key of ["End", "Escape"]) await page.keyboard.press(key);
  await sandbox.stat("bodies").toMatchObject([{ mass: 3.2 }]);
  await expect(sandbox.field).toBeFocused();
});

test("a body can be got back from the dock and the buttons, wherever a resize puts them", async ({ open, page }) => {
  const sandbox = await open("?paused");
  const dragHome = async () => {
    const [{ x, y }] = (await sandbox.stats()).bodies;
    await sandbox.drag([x, y], [300, 300]);
    await sandbox.expectBodies([["singularity", 300, 300]]);
  };
  await sandbox.call("addBody", "singularity", 300, 300);
  for (const under of ["Freeze", "Mute"]) {
    await sandbox.drag([300, 300], await centreOf(sandbox.button(under)));
    await dragHome();
  }
  await sandbox.drag([300, 300], [250, 660]);
  await page.setViewportSize({ width: 770, height: 500 });
  await expect(sandbox.canvas).toHaveCSS("width", "770px");
  await sandbox.frames(2);
  await dragHome();
});
