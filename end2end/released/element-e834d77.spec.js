import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

import { expect, fieldTag, tag, test, withoutWorkers } from "../support/fixtures.js";

const SMALL = [400, 240];
const HEADING = '<h1 style="position: absolute; margin: 60px">Heading</h1>';

/** The field's options: attribute, property, default, and another value. */
const OPTIONS = [
  ["particles", "particles", null, 500],
  ["seed", "seed", null, 7],
  ["theme", "theme", "aurora", "ember"],
  ["colors", "colors", null, "coral, teal"],
  ["background", "background", null, "rgb(1, 2, 3)"],
  ["transparent", "transparent", true, false],
  ["speed", "speed", 1, 0.5],
  ["particle-size", "particleSize", 1, 2],
  ["links", "links", true, false],
  ["tool", "tool", "attract", "vortex"],
  ["force", "force", 1, 2],
  ["autopilot", "autopilot", false, true],
  ["paused", "paused", false, true],
  ["max-fps", "maxFps", null, 30],
  ["renderer", "renderer", "auto", "pixels"],
  ["shape-text", "shapeText", null, "Hello"],
  ["shape-image", "shapeImage", null, "/icon.svg"],
  ["shape-from", "shapeFrom", null, "h1"],
  ["wind", "wind", null, "40, -6"],
  ["avoid", "avoid", null, "h1"],
  ["hud", "hud", "minimal", "none"],
  ["input", "input", "hover", "none"],
];
const column = (nth) => Object.fromEntries(OPTIONS.map((row) => [row[1], row[nth]]));
const properties = ({ element }) =>
  element.evaluate((element, rows) => Object.fromEntries(rows.map(([, key]) => [key, element[key]])), OPTIONS);

async function expectOptionsApplied(field) {
  expect(await properties(field)).toEqual(column(3));
  expect(await field.stats()).toMatchObject({ particles: 500, tool: "vortex", force: 2, timeScale: 0.5 });
  await field.expect("state", "paused");
  await expect(field.element).toHaveAttribute("data-shape");
  await expect(field.button).toHaveCount(0);
}

test("every option of the field is an attribute", async ({ embedField }) => {
  const attributes = OPTIONS.map(([name, , , value]) => `${name}="${value}"`).join(" ");
  const field = await embedField(HEADING + fieldTag(attributes, SMALL));
  await expectOptionsApplied(field);
  await field.element.evaluate((element, rows) => rows.forEach(([name]) => element.removeAttribute(name)), OPTIONS);
  expect(await properties(field)).toEqual(column(2));
  await expect(field.element).not.toHaveAttribute("data-shape");
});

test("every option of the field is a live property", async ({ embedField }) => {
  const field = await embedField(HEADING + fieldTag("", SMALL));
  expect(await properties(field)).toEqual(column(2));
  await field.set(column(3));
  await expectOptionsApplied(field);
});

test("every method of the field returns a promise, and works", async ({ embedField }) => {
  const field = await embedField(fieldTag('paused seed="1" particles="100"', SMALL));
  const outcome = await field.element.evaluate(async (field) => {
    const [kept, removed] = [await field.addBody("repulsor", 9, 9), await field.addBody("singularity", 9, 9)];
    const before = await field.positions();
    const calls = [
      field.removeBody(removed),
      field.updateBody(kept, { x: 300, y: 200, mass: 2, grows: false }),
      field.setBrush({ x: 100, y: 100, pressed: true }),
      field.burst(100, 100),
      field.burst(100, 100, 2),
      field.step(),
      field.step(6),
      field.setBrush(null),
      field.stats(),
      field.positions(),
      field.toBlob(),
      field.play(),
      field.pause(),
    ];
    const [stats, after, picture] = (await Promise.all(calls)).slice(8);
    return {
      arePromises: calls.every((call) => call instanceof Promise),
      stats,
      positions: [after instanceof Float32Array, after.length, String(after) !== String(before)],
      picture: picture.type,
      refusal: await field.removeBody(removed).catch((error) => error instanceof Error),
    };
  });
  const bodies = [{ kind: "repulsor", x: 300, y: 200, mass: 2 }];
  expect(outcome).toMatchObject({
    arePromises: true,
    stats: { particles: 100, consumed: 0, steps: 7, width: 400, height: 240, theme: "aurora", bodies },
    positions: [true, 200, true],
    picture: "image/png",
    refusal: true,
  });
});

test("every event of the field fires, and all but `ready` and `error` bubble", async ({ embedField, page }) => {
  await embedField("");
  const heard = await page.evaluate(async () => {
    const field = Object.assign(document.createElement("particle-field"), { particles: 500 });
    const next = (name) =>
      new Promise((resolve) => field.addEventListener(name, ({ bubbles, detail }) => resolve({ bubbles, detail })));
    const [ready, pausechange, error, shapeformed] = ["ready", "pausechange", "error", "shapeformed"].map(next);
    await document.body.appendChild(field).ready;
    await field.pause();
    field.shapeImage = "data:,";
    const { bubbles, detail } = await error;
    Object.assign(field, { shapeImage: null, shapeText: "Hi" });
    while (field.dataset.shape !== "formed") await field.step(60).then(() => probes.waitFrames(1));
    return [await ready, await pausechange, await shapeformed, [bubbles, detail.error instanceof Error, detail.fatal]];
  });
  expect(heard).toEqual([
    { bubbles: false, detail: null },
    { bubbles: true, detail: { paused: true } },
    { bubbles: true, detail: null },
    [false, true, false],
  ]);
});

test("the field has its hooks, labels and styling properties", async ({ embedField, page }) => {
  const style = `<style>body { --ps-panel: rgb(1, 1, 1); --ps-border: rgb(2, 2, 2); --ps-text-muted: rgb(3, 3, 3);
    --ps-text: rgb(4, 4, 4); --ps-accent: rgb(5, 5, 5); --ps-radius: 0px; --ps-inset: 50px; --ps-font: serif }</style>`;
  const field = await embedField(style + fieldTag('paused particles="500" shape-text="Hi"', SMALL));
  await field.expect("thread", "worker");
  await field.expect("state", "paused");
  await field.expect("shape", "formed");
  await expect(field.element.getByRole("img", { name: "Hi" })).toHaveCSS("font-family", "serif");
  await expect(field.button).toHaveCSS("background-color", "rgb(1, 1, 1)");
  await expect(field.button).toHaveCSS("border-top-color", "rgb(2, 2, 2)");
  await expect(field.button).toHaveCSS("color", "rgb(3, 3, 3)");
  await expect(field.button).toHaveCSS("border-radius", "0px");
  const { x, width } = await field.button.boundingBox();
  expect(x + width).toBeGreaterThan(300);
  expect(x + width).toBeLessThanOrEqual(350);
  await page.keyboard.press("Tab");
  await expect(field.button).toHaveCSS("outline-color", "rgb(5, 5, 5)");
  await field.button.hover();
  await expect(field.button).toHaveCSS("color", "rgb(4, 4, 4)");

  await field.set({ labels: { play: "Lire", pause: "Halte" } });
  await field.element.getByRole("button", { name: "Lire" }).click();
  await field.expect("state", "running");
  await expect(field.button).toHaveAccessibleName("Halte");
  await field.element.evaluate((element) => (element.style.marginTop = "5000px"));
  await field.expect("state", "asleep");

  await withoutWorkers(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await field.set({ paused: false });
  await field.expect("thread", "main");
  await field.expect("state", "still");
});

test("the sandbox takes `shape-from` and `wind`, and says when its shape has formed", async ({ embed, page }) => {
  const sandbox = await embed(HEADING + tag('paused particles="500" wind="40, -6"', SMALL));
  const read = () => sandbox.element.evaluate(({ shapeFrom, wind }) => [shapeFrom, wind]);
  expect(await read()).toEqual([null, "40, -6"]);
  await sandbox.element.evaluate((element) => {
    document.addEventListener("shapeformed", () => (document.title = "Formed"));
    Object.assign(element, { shapeFrom: "h1", wind: null });
  });
  await expect(page).toHaveTitle("Formed");
  await sandbox.expect("shape", "formed");
  await expect(sandbox.element).toHaveAttribute("data-shape", "formed");
  await expect(sandbox.element).toHaveAttribute("shape-from", "h1");
  expect(await read()).toEqual(["h1", null]);
});

test("`wind` is a query parameter", async ({ open }) => {
  const positionsWith = async (query) => {
    const sandbox = await open(`?paused&seed=1&particles=20${query}`);
    await sandbox.call("step", 10);
    return sandbox.call("positions");
  };
  expect(await positionsWith("&wind=300,0")).not.toEqual(await positionsWith(""));
});

test("what the release stored opens whole: wind, `edited` and the spare keys", async ({ embed, page }) => {
  const scene = (x, more) => ({ version: 1, bodies: [{ kind: "repulsor", x, y: 0.5 }], ...more });
  const LATER = '{"version": 99}';
  async function visitWith(stored) {
    await page.evaluate((stored) => {
      localStorage.clear();
      for (const [key, text] of Object.entries(stored)) localStorage.setItem(`particle-sandbox:${key}:mine`, text);
    }, stored);
    const sandbox = await embed(tag('paused remember="mine"'));
    const opened = JSON.parse(await sandbox.call("exportScene"));
    await sandbox.call("reset");
    await sandbox.button("Scenes").click();
    return { sandbox, opened, recent: sandbox.root.getByRole("group", { name: "Recent" }).getByRole("button") };
  }
  await embed("");

  const windy = scene(0.25, { wind: [40, -10] });
  const unedited = await visitWith({
    scene: JSON.stringify({ ...windy, edited: false }),
    recent: JSON.stringify([scene(0.5)]),
  });
  expect(unedited.opened).toMatchObject(windy);
  await expect(unedited.recent).toHaveCount(1);

  const spare = await visitWith({
    scene: LATER,
    recent: LATER,
    "spare-scene": JSON.stringify(windy),
    "spare-recent": JSON.stringify([scene(0.75)]),
  });
  expect(spare.opened).toMatchObject(windy);
  await expect(spare.recent).toHaveCount(2);
  await spare.recent.last().click();
  await spare.sandbox.expectBodies([["repulsor", 600, 250]]);
  const usual = () => ["scene", "recent"].map((key) => localStorage.getItem(`particle-sandbox:${key}:mine`));
  expect(await page.evaluate(usual)).toEqual([LATER, LATER]);
});

test("the package has the field's entries, and its types accept a host of this release", () => {
  const entries = ["field", "field/inline", "field/react", "field/vue", "particle-field.css", "particle-field.wasm"];
  const exists = (entry) => existsSync(new URL(import.meta.resolve(`particle-sandbox/${entry}`)));
  expect(entries.filter(exists)).toEqual(entries);

  const options = "--ignoreConfig --noEmit --strict --module nodenext --target es2022 --lib es2022,dom".split(" ");
  const { status, stdout } = spawnSync("node_modules/.bin/tsc", [...options, "end2end/released/types-e834d77.ts"]);
  expect([String(stdout), status]).toEqual(["", 0]);
});
