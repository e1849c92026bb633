import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { expect, tag, test } from "../support/fixtures.js";

const FILE = readFileSync("tests/fixtures/scene-v1.json", "utf8");
const LINK = readFileSync("tests/fixtures/link-v1.txt", "utf8").trim();

/** Attribute, property, default, and another value. */
const OPTIONS = [
  ["max-particles", "maxParticles", 3000, 5000],
  ["particles", "particles", null, 4000],
  ["tool", "tool", "attract", "vortex"],
  ["theme", "theme", "aurora", "paper"],
  ["force", "force", 1, 2.5],
  ["seed", "seed", null, -7],
  ["scene", "scene", null, "binary"],
  ["paused", "paused", false, true],
  ["muted", "muted", false, true],
  ["autofocus", "autofocus", false, true],
  ["transparent", "transparent", false, true],
  ["hud", "hud", "full", "minimal"],
  ["input", "input", "full", "hover"],
  ["touch", "touch", "scroll", "draw"],
  ["renderer", "renderer", "auto", "pixels"],
  ["remember", "remember", null, "mine"],
  ["share-url", "shareUrl", null, "/elsewhere/"],
];
const column = (nth) => Object.fromEntries(OPTIONS.map((row) => [row[1], row[nth]]));
const properties = ({ element }) =>
  element.evaluate((element, rows) => Object.fromEntries(rows.map(([, key]) => [key, element[key]])), OPTIONS);

async function expectOptionsApplied({ root }, stats) {
  expect(stats).toMatchObject({ particles: 4000, tool: "vortex", theme: "paper", force: 2.5, bodies: [{}, {}] });
  for (const [hook, value] of Object.entries({ tool: "vortex", theme: "paper", renderer: "pixels", state: "paused" })) {
    await expect(root).toHaveAttribute(`data-${hook}`, value);
  }
  await expect(root.getByRole("button")).toHaveText(["Play"]);
}

test("every option is an attribute", async ({ embed }) => {
  const sandbox = await embed(tag(OPTIONS.map(([name, , , value]) => `${name}="${value}"`).join(" ")));
  expect(await properties(sandbox)).toEqual(column(3));
  await expectOptionsApplied(sandbox, await sandbox.stats());
  await sandbox.element.evaluate((element, rows) => rows.forEach(([name]) => element.removeAttribute(name)), OPTIONS);
  expect(await properties(sandbox)).toEqual(column(2));
});

test("every option is a live property", async ({ embed }) => {
  const sandbox = await embed(tag());
  expect(await properties(sandbox)).toEqual(column(2));
  await sandbox.element.evaluate((element, values) => void Object.assign(element, values), column(3));
  expect(await properties(sandbox)).toEqual(column(3));
  await expectOptionsApplied(sandbox, await sandbox.stats());
});

test("every option but two is a query parameter", async ({ open }) => {
  const sandbox = await open(`?${new URLSearchParams(OPTIONS.slice(0, -2).map(([name, , , value]) => [name, value]))}`);
  await expectOptionsApplied(sandbox, await sandbox.stats());
  expect(JSON.parse(await sandbox.call("exportScene")).seed).toBe(-7);
});

test("text ignores case and spaces, and flags have four ways to say no", async ({ embed }) => {
  const sandbox = await embed(
    tag('tool=" VORTEX " force="+.5" paused="no" muted="0" transparent="Off" autofocus="false"'),
  );
  expect(await properties(sandbox)).toEqual({ ...column(2), tool: "vortex", force: 0.5 });
});

test("every method works, and every event is heard", async ({ embed }) => {
  const sandbox = await embed(tag('paused particles="100" seed="1"'));
  const outcome = await sandbox.element.evaluate(async (element, file) => {
    const heard = [];
    for (const name of ["tool", "theme", "force", "pause", "mute", "body"]) {
      document.addEventListener(`${name}change`, ({ type, detail }) => heard.push([type, detail]));
    }
    element.addBody("singularity", 200, 100);
    const added = element.stats();
    const before = element.positions();
    element.setBrush({ x: 400, y: 250, pressed: true });
    element.step();
    element.step(4);
    element.setBrush(null);
    const stepped = [element.stats().steps, before instanceof Float32Array, before.length];
    const moved = before[0] !== element.positions()[0];
    const counts = [];
    for (const call of ["clearBodies", "undo", "redo"]) {
      element[call]();
      counts.push(element.stats().bodies.length);
    }
    element.loadScene(file);
    const exported = JSON.parse(element.exportScene());
    element.loadScene("triad");
    element.reset();
    element.play();
    element.pause();
    element.muted = true;
    const { type } = await element.toBlob();
    return { added, stepped, moved, counts, exported, type, heard, last: element.stats() };
  }, FILE);
  const hole = { kind: "singularity", x: 200, y: 100, mass: 1, radius: 18 };
  expect(outcome).toMatchObject({
    added: {
      particles: 100,
      consumed: 0,
      steps: 0,
      timeScale: 1,
      tool: "attract",
      theme: "aurora",
      force: 1,
      bodies: [hole],
    },
    stepped: [5, true, 200],
    moved: true,
    counts: [0, 1, 0],
    exported: JSON.parse(FILE),
    type: "image/png",
    last: { particles: 100, steps: 0, bodies: [] },
  });
  expect(outcome.heard).toEqual(
    expect.arrayContaining([
      ["bodychange", { bodies: [expect.objectContaining(hole)] }],
      ["toolchange", { tool: "vortex" }],
      ["themechange", { theme: "ember" }],
      ["forcechange", { force: 1.5 }],
      ["pausechange", { paused: false }],
      ["mutechange", { muted: true }],
    ]),
  );
  await expect(sandbox.call("addBody", "planet", 1, 1)).rejects.toThrow(/planet/);
});

test("ready and error are heard on the element, and do not bubble", async ({ embed, page }) => {
  await embed("");
  const heard = await page.evaluate(async () => {
    const heard = [];
    const add = () => {
      const element = document.body.appendChild(document.createElement("particle-sandbox"));
      for (const name of ["ready", "error"]) {
        element.addEventListener(name, ({ bubbles, detail }) => heard.push([name, bubbles, detail?.fatal ?? null]));
      }
      return element.ready;
    };
    await add();
    HTMLCanvasElement.prototype.getContext = () => null;
    await add().catch((error) => heard.push(error instanceof Error));
    return heard;
  });
  expect(heard).toEqual([["ready", false, null], ["error", false, true], true]);
});

test("the styling hooks and labels apply", async ({ embed }) => {
  const style = `--ps-accent: rgb(1, 2, 3); --ps-text: rgb(4, 5, 6); --ps-text-muted: rgb(7, 8, 9);
    --ps-panel: rgb(10, 11, 12); --ps-border: rgb(13, 14, 15); --ps-radius: 0px; --ps-font: serif; --ps-inset: 100px 0 0`;
  const sandbox = await embed(`<div style="${style}">${tag('paused scene="binary" particles="50"')}</div>`);
  await expect(sandbox.root).toHaveAttribute("data-wheel", "closed");
  for (const [name, value] of Object.entries({ particles: "50", bodies: "2", consumed: "0", fps: "0" })) {
    await expect(sandbox.readout(name)).toHaveText(value);
  }
  await expect(sandbox.button("Attract")).toHaveCSS("color", "rgb(1, 2, 3)");
  await expect(sandbox.readout("fps")).toHaveCSS("color", "rgb(4, 5, 6)");
  await expect(sandbox.button("Repel")).toHaveCSS("color", "rgb(7, 8, 9)");
  await expect(sandbox.button("Repel")).toHaveCSS("border-radius", "0px");
  await expect(sandbox.button("Repel")).toHaveCSS("font-family", "serif");
  expect((await sandbox.button("Mute").boundingBox()).y).toBeGreaterThan(100);
  const styles = await sandbox.root.evaluate((root) =>
    [...root.querySelectorAll("*")]
      .map(getComputedStyle)
      .map((style) => `${style.backgroundColor} ${style.borderTopColor}`),
  );
  expect(styles).toContain("rgb(10, 11, 12) rgb(13, 14, 15)");
  await expect(sandbox.root.locator("input[type=range]")).toHaveAccessibleName("Force");
  await expect(sandbox.button("Mute")).toHaveAttribute("aria-pressed", "false");

  await sandbox.element.evaluate((element) => {
    element.labels = { mute: "Muet", currentTheme: "Thème : {}", helpM: "Touche M: silence" };
    element.focus();
  });
  await expect(sandbox.button("Muet")).toBeVisible();
  await expect(sandbox.button("Thème : Aurora")).toBeVisible();
  await sandbox.page.keyboard.press("h");
  for (const text of ["Touche M", "silence"]) await expect(sandbox.root.getByText(text, { exact: true })).toBeVisible();
});

test("what the release stored or linked opens whole", async ({ embed, open, page }) => {
  await embed("");
  await page.evaluate((file) => {
    localStorage.setItem("particle-sandbox:muted", "true");
    for (const name of ["page", "mine"]) localStorage.setItem(`particle-sandbox:scene:${name}`, file);
  }, FILE);
  for (const start of [() => embed(tag('paused remember="mine"')), () => open("?paused")]) {
    const sandbox = await start();
    expect(JSON.parse(await sandbox.call("exportScene"))).toEqual(JSON.parse(FILE));
    await expect(sandbox.button("Mute")).toHaveAttribute("aria-pressed", "true");
  }
  await page.evaluate(() => localStorage.clear());
  const linked = await open(`?paused&tool=erase${LINK}`);
  expect(JSON.parse(await linked.call("exportScene"))).toEqual(JSON.parse(FILE));
});

test("the package's types accept a released host", () => {
  const options = "--ignoreConfig --noEmit --strict --module nodenext --target es2022 --lib es2022,dom".split(" ");
  const { status, stdout } = spawnSync("node_modules/.bin/tsc", [...options, "end2end/released/types.ts"]);
  expect([String(stdout), status]).toEqual(["", 0]);
});
