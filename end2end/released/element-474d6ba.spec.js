import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { expect, tag, test } from "../support/fixtures.js";

const FILE = readFileSync("tests/fixtures/scene-v1-word.json", "utf8");
const LINK = readFileSync("tests/fixtures/link-v1-word.txt", "utf8").trim();

/** Attribute, property, default, and another value. The last two are no query parameters. */
const OPTIONS = [
  ["default-scene", "defaultScene", null, "triad"],
  ["colors", "colors", null, "coral, teal"],
  ["background", "background", null, "rgb(1, 2, 3)"],
  ["tools", "tools", null, "vortex, repel"],
  ["themes", "themes", null, "custom"],
  ["locked", "locked", false, true],
  ["speed", "speed", 1, 0.5],
  ["particle-size", "particleSize", 1, 2],
  ["links", "links", true, false],
  ["shape-text", "shapeText", null, "Hello"],
  ["autopilot", "autopilot", false, true],
  ["max-fps", "maxFps", null, 30],
  ["shape-image", "shapeImage", null, "/icon.svg"],
  ["avoid", "avoid", null, "h1"],
];
const column = (nth) => Object.fromEntries(OPTIONS.map((row) => [row[1], row[nth]]));
const properties = ({ element }) =>
  element.evaluate((element, rows) => Object.fromEntries(rows.map(([, key]) => [key, element[key]])), OPTIONS);

async function expectOptionsApplied(sandbox) {
  await sandbox.call("reset");
  expect(await sandbox.stats()).toMatchObject({ tool: "vortex", timeScale: 0.5, bodies: [{}, {}, {}] });
  await sandbox.expect("theme", "custom");
  await expect(sandbox.root).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(sandbox.root.getByRole("group", { name: "Tools" }).getByRole("button")).toHaveText(["Vortex", "Repel"]);
  await expect(sandbox.button("Reset")).toHaveCount(0);
  await expect(sandbox.field).toHaveAccessibleName(/Hello/);
}

test("every added option is an attribute", async ({ embed }) => {
  const sandbox = await embed(tag(OPTIONS.map(([name, , , value]) => `${name}="${value}"`).join(" ")));
  expect(await properties(sandbox)).toEqual(column(3));
  await expectOptionsApplied(sandbox);
  await sandbox.element.evaluate((element, rows) => rows.forEach(([name]) => element.removeAttribute(name)), OPTIONS);
  expect(await properties(sandbox)).toEqual(column(2));
});

test("every added option is a live property", async ({ embed }) => {
  const sandbox = await embed(tag());
  expect(await properties(sandbox)).toEqual(column(2));
  await sandbox.element.evaluate((element, values) => void Object.assign(element, values), column(3));
  expect(await properties(sandbox)).toEqual(column(3));
  await expectOptionsApplied(sandbox);
});

test("every added option but two is a query parameter", async ({ open }) => {
  const query = new URLSearchParams(OPTIONS.slice(0, -2).map(([name, , , value]) => [name, value]));
  await expectOptionsApplied(await open(`?${query}`));
});

test("every added method works", async ({ embed }) => {
  const sandbox = await embed(tag('paused seed="1"'));
  const id = await sandbox.call("addBody", "singularity", 100, 100);
  await sandbox.call("updateBody", id, { x: 300, y: 200, mass: 2, grows: false });
  await sandbox.call("step", 100);
  expect(await sandbox.stats()).toMatchObject({ width: 800, height: 500, bodies: [{ id, x: 300, y: 200, mass: 2 }] });
  await sandbox.call("removeBody", id);
  await expect(sandbox.call("removeBody", id)).rejects.toThrow(String(id));
  await sandbox.call("burst", 600, 250);
  await sandbox.call("burst", 600, 250, 2);
  await sandbox.call("step", 20);
  expect(await sandbox.shareNear(600, 250, 80)).toBe(0);
  await sandbox.call("loadScene", "Binary pair");
  await sandbox.stat("bodies").toHaveLength(2);
});

test("a bad image is an error that is not fatal", async ({ embed }) => {
  const { element } = await embed(tag());
  const fatal = (element) =>
    new Promise((resolve) => {
      element.addEventListener("error", ({ detail }) => resolve([detail.error instanceof Error, detail.fatal]));
      element.shapeImage = "data:,";
    });
  expect(await element.evaluate(fatal)).toEqual([true, false]);
});

test("what the release stored, shelved or linked opens whole", async ({ embed, open, page }) => {
  const exported = async (sandbox) => JSON.parse(await sandbox.call("exportScene"));
  await embed("");
  await page.evaluate((file) => {
    localStorage.setItem("particle-sandbox:scene:mine", file);
    localStorage.setItem("particle-sandbox:recent:page", `[${file}]`);
  }, FILE);
  expect(await exported(await embed(tag('paused remember="mine"')))).toEqual(JSON.parse(FILE));

  const shelved = await open("?paused");
  await shelved.button("Scenes").click();
  await shelved.root.getByRole("group", { name: "Recent" }).getByRole("button").click();
  expect(await exported(shelved)).toEqual(JSON.parse(FILE));

  await page.evaluate(() => localStorage.clear());
  expect(await exported(await open(`?paused&tool=erase${LINK}`))).toEqual(JSON.parse(FILE));
});

test("the package's types accept a host of this release", () => {
  const options = "--ignoreConfig --noEmit --strict --module nodenext --target es2022 --lib es2022,dom".split(" ");
  const { status, stdout } = spawnSync("node_modules/.bin/tsc", [...options, "end2end/released/types-474d6ba.ts"]);
  expect([String(stdout), status]).toEqual(["", 0]);
});
