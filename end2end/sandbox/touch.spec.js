import { expect, PHONE, test } from "../support/fixtures.js";

test.use(PHONE);

test("each finger is its own brush", async ({ open }) => {
  const sandbox = await open("?paused&seed=1");
  await sandbox.touch("Start", [195, 150], [195, 700]);
  await sandbox.call("step", 300);
  expect(await sandbox.shareNear(195, 150, 100)).toBeGreaterThan(0.3);
  expect(await sandbox.shareNear(195, 700, 100)).toBeGreaterThan(0.3);
  await sandbox.expect("wheel", "closed");
});

test("each finger drags its own body", async ({ open }) => {
  const sandbox = await open("?paused");
  await sandbox.call("addBody", "singularity", 100, 200);
  await sandbox.call("addBody", "repulsor", 250, 600);
  // The first is at the edge of the 44 px that a small body offers a finger.
  await sandbox.touch("Start", [121, 200], [250, 600]);
  await sandbox.touch("Move", [221, 300], [150, 500]);
  await sandbox.touch("End");
  await sandbox.expectBodies([
    ["singularity", 200, 300],
    ["repulsor", 150, 500],
  ]);
});

test("a body moves by a tap on it, on Move and on the place, and a double tap removes it", async ({ open }) => {
  const sandbox = await open("?paused&tool=repulsor");
  await sandbox.call("addBody", "singularity", 100, 300);
  await sandbox.tap(100, 300);
  await sandbox.button("Move").tap();
  await expect(sandbox.notice).toContainText("where it should go");
  await sandbox.tap(300, 600);
  await sandbox.expectBodies([["singularity", 300, 600]]);
  await expect(sandbox.notice.getByText("where it should go")).toBeHidden();

  await sandbox.taps([
    [300, 600],
    [300, 600],
  ]);
  await sandbox.expectBodies([]);
});

test("a pen draws", async ({ open, page }) => {
  const sandbox = await open("?paused&particles=0&tool=spawn&touch=scroll");
  const devtools = await page.context().newCDPSession(page);
  const pen = (type, x) =>
    devtools.send("Input.dispatchMouseEvent", { type, x, y: 400, button: "left", clickCount: 1, pointerType: "pen" });
  await Promise.all([pen("mousePressed", 50), pen("mouseMoved", 350), pen("mouseReleased", 350)]);
  await sandbox.stat("particles").toBeGreaterThan(50);
});
