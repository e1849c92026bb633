import { readFileSync, writeFileSync } from "node:fs";

import { PNG } from "pngjs";

import { expect, tag, test } from "../support/fixtures.js";
import { expectFixture, FILE, FRAGMENT } from "../support/scenes.js";

async function drop(sandbox, bytes) {
  const box = await sandbox.canvas.boundingBox();
  const path = test.info().outputPath("dropped.json");
  writeFileSync(path, bytes);
  const devtools = await sandbox.page.context().newCDPSession(sandbox.page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, x: box.x + 300, y: box.y + 300, data });
  }
}

async function download(sandbox, button) {
  const [file] = await Promise.all([sandbox.page.waitForEvent("download"), sandbox.button(button).click()]);
  return [file.suggestedFilename(), readFileSync(await file.path())];
}

test("a version 1 link opens whole, and wins over the query", async ({ open }) => {
  await expectFixture(await open(`?paused&theme=paper&scene=garden${FRAGMENT}`));
});

test("Copy link gives a link that restores the arrangement on another screen", async ({ open, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  let sandbox = await open("?paused");
  await page.keyboard.type("8t");
  await sandbox.click(320, 360);
  await sandbox.button("Scenes").click();
  await sandbox.button("Copy link").click();
  await expect(sandbox.notice).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect([page.url(), new URL(link).search]).toEqual([link, ""]);

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.setViewportSize({ width: 400, height: 800 });
  sandbox = await open(link);
  await sandbox.expectBodies([["repulsor", 100, 400]]);
  expect(await sandbox.stats()).toMatchObject({ tool: "repulsor", theme: "ember" });
});

test("with no clipboard, Copy link points to the address bar", async ({ open, page }) => {
  const sandbox = await open("?paused");
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await sandbox.button("Scenes").click();
  await sandbox.button("Copy link").click();
  await expect(sandbox.notice).toContainText("address bar");
  expect(page.url()).toContain("#scene=");
});

test("a link pasted over the address loads, a cut-off one says so, and an edit outlives the link", async ({
  open,
  page,
}) => {
  let sandbox = await open("?paused");
  await page.evaluate((fragment) => (location.hash = fragment), FRAGMENT);
  await expectFixture(sandbox);
  await page.evaluate((fragment) => (location.hash = fragment), FRAGMENT.slice(0, -30));
  await expect(sandbox.notice).toContainText("cut off");
  await expectFixture(sandbox);
  await sandbox.drag([320, 360], [400, 400]);
  sandbox = await open(page.url());
  await sandbox.expectBodies([
    ["singularity", 400, 400],
    ["repulsor", 960, 270],
  ]);
});

test("a file opens by button, and saves again as it was", async ({ open, page }) => {
  const sandbox = await open("?paused");
  await sandbox.button("Scenes").click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), sandbox.button("Open scene").click()]);
  await chooser.setFiles("tests/fixtures/scene-v1.json");
  await expectFixture(sandbox);
  const [name, bytes] = await download(sandbox, "Save scene");
  expect([name, JSON.parse(bytes)]).toEqual(["particle-sandbox.json", JSON.parse(FILE)]);
});

test("a dropped file opens, with any byte-order mark, CRLF, capitals and quoted numbers", async ({ open }) => {
  const sandbox = await open("?paused");
  const typed = FILE.replace(/: ([\d.]+)/g, ': "$1"')
    .replace("{", '{ "note": [1],')
    .toUpperCase()
    .replaceAll("\n", "\r\n");
  const little = Buffer.from(`\ufeff${typed}`, "utf16le");
  for (const bytes of [little, Buffer.from(little).swap16(), Buffer.from(`\ufeff${typed}`)]) {
    await sandbox.call("reset");
    await drop(sandbox, bytes);
    await expectFixture(sandbox);
  }
  await expect(sandbox.notice).toContainText('mean nothing here: "NOTE"');
});

test("a bad file gets a message that names the cause, and the scene stays", async ({ open, page }) => {
  const sandbox = await open(`?paused${FRAGMENT}`);
  const body = { kind: "repulsor", x: 0.5, y: 0.5 };
  for (const [message, content] of [
    ["line 2 has a comment", '{"version": 1\n// mine\n}'],
    ['not a scene: it has "layers"', '{"version":1,"layers":[]}'],
    ["not text", readFileSync("docs/images/capture.gif")],
    ['"<img src=x>"', JSON.stringify({ version: 1, bodies: [{ ...body, kind: "<img src=x>" }] })],
    ["version 2", '{"version": 2}'],
    ["25 bodies", JSON.stringify({ version: 1, bodies: Array(25).fill(body) })],
    ["64 kB", FILE + " ".repeat(70_000)],
  ]) {
    await drop(sandbox, content);
    await expect(sandbox.notice).toContainText(message);
    await expectFixture(sandbox);
  }
  await sandbox.notice.getByRole("button", { name: "Close" }).click();
  await expect(sandbox.notice.getByText("64 kB")).toBeHidden();

  // With no timer to take it away, only a good file can.
  await page.evaluate(() => (window.setTimeout = () => 0));
  await drop(sandbox, "[]");
  await expect(sandbox.notice.getByText("JSON object")).toBeVisible();
  await drop(sandbox, FILE);
  await expect(sandbox.notice.getByText("JSON object")).toBeHidden();
});

test("Save PNG saves the field", async ({ open }) => {
  const sandbox = await open("?paused&scene=binary");
  await sandbox.button("Scenes").click();
  const [name, bytes] = await download(sandbox, "Save PNG");
  expect(name).toBe("particle-sandbox.png");
  expect(PNG.sync.read(bytes).data.equals((await sandbox.picture()).data)).toBe(true);
});

test("an embed leaves its host's URL alone and stores only mute, unless asked", async ({ embed, page }) => {
  let sandbox = await embed(tag("paused"));
  await page.evaluate((fragment) => (location.hash = fragment), FRAGMENT);
  const address = page.url();
  await sandbox.button("Mute").click();
  await sandbox.button("Scenes").click();
  await expect(sandbox.button("Copy link")).toBeHidden();
  await sandbox.expectBodies([]);
  await sandbox.button("Triad").click();
  expect([page.url(), await page.evaluate(() => Object.keys(localStorage))]).toEqual([
    address,
    ["particle-sandbox:muted"],
  ]);

  sandbox = await embed(tag('paused remember="mine"'));
  await sandbox.call("addBody", "repulsor", 100, 100);
  sandbox = await embed(tag('paused remember="mine"'));
  await sandbox.expectBodies([["repulsor", 100, 100]]);
});

test("every preset loads from the HUD, and each is different", async ({ open }) => {
  const sandbox = await open("?paused");
  await sandbox.button("Scenes").click();
  const presets = sandbox.root.getByRole("group", { name: "Scenes" }).getByRole("button");
  await expect(presets).toHaveCount(10);
  const scenes = new Set([await sandbox.call("exportScene")]);
  for (const preset of await presets.all()) {
    await preset.click();
    scenes.add(await sandbox.call("exportScene"));
  }
  expect(scenes.size).toBe(11);
});

test("a scene that asks for more than the host allows loads at the limit, and says so", async ({ embed }) => {
  const sandbox = await embed(tag('paused scene="Galaxy" max-particles="5000"'));
  await expect(sandbox.readout("particles")).toHaveText("5000");
  await expect(sandbox.notice).toContainText("it has 5000");
});

test("dropping, moving, removing, clearing, loading and resetting can each be undone and redone", async ({
  open,
  page,
}) => {
  const sandbox = await open("?paused&tool=singularity&renderer=pixels");
  // With the pointer away, as it is drawn too.
  const look = async () => {
    await sandbox.button("Reset").hover();
    const pixels = await sandbox.fingerprint();
    return [await sandbox.call("exportScene"), pixels, await sandbox.readout("bodies").textContent()];
  };
  const states = [await look()];
  for (const edit of [
    () => sandbox.click(300, 300),
    () => sandbox.click(600, 300),
    () => sandbox.drag([300, 300], [350, 400]),
    () => sandbox.click(600, 300, { clickCount: 2 }),
    () => sandbox.button("Clear bodies").click(),
    () => sandbox.call("loadScene", "inkwell"),
    () => sandbox.call("loadScene", FILE),
    () => sandbox.button("Reset").click(),
  ]) {
    await edit();
    states.push(await look());
    expect(states.at(-1)).not.toEqual(states.at(-2));
  }
  for (const [nth, state] of states.slice(0, -1).reverse().entries()) {
    await page.keyboard.press(nth % 2 ? "Control+z" : "Meta+z");
    expect(await look()).toEqual(state);
  }
  await expect(sandbox.button("Undo")).toBeDisabled();
  const ways = [
    () => sandbox.button("Redo").click(),
    () => page.keyboard.press("Control+Shift+Z"),
    () => page.keyboard.press("Control+y"),
  ];
  for (const [nth, state] of states.slice(1).entries()) {
    await ways[nth % 3]();
    expect(await look()).toEqual(state);
  }
  await sandbox.button("Undo").click();
  await expectFixture(sandbox);
});
