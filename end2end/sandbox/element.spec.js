import { PNG } from "pngjs";

import { expect, tag, test } from "../support/fixtures.js";
import { census } from "../support/probes.js";

test("attributes are live, and properties match them", async ({ embed }) => {
  const sandbox = await embed(tag('tool="repel" particles="300"'));
  await sandbox.element.evaluate((element) => {
    element.setAttribute("theme", " Ember ");
    element.removeAttribute("tool");
    Object.assign(element, { force: 2.5, paused: true, particles: 40, hud: "minimal" });
  });
  expect(await sandbox.stats()).toMatchObject({ tool: "attract", theme: "ember", force: 2.5, particles: 40 });
  await expect(sandbox.root.getByRole("button")).toHaveText(["Play"]);
  await expect(sandbox.element).toHaveAttribute("force", "2.5");
  const read = ({ theme, force, paused, maxParticles, hud, touch }) => ({
    theme,
    force,
    paused,
    maxParticles,
    hud,
    touch,
  });
  expect(await sandbox.element.evaluate(read)).toEqual({
    theme: "ember",
    force: 2.5,
    paused: true,
    maxParticles: 3000,
    hud: "minimal",
    touch: "scroll",
  });
});

test("a property reads what the visitor changed, and can change it back", async ({ embed }) => {
  const sandbox = await embed(tag('tool="repel"'));
  await sandbox.button("Vortex").click();
  await sandbox.button("Pause").click();
  expect(await sandbox.element.evaluate(({ tool, paused }) => [tool, paused])).toEqual(["vortex", true]);
  await sandbox.element.evaluate((element) => void Object.assign(element, { tool: "repel", paused: false }));
  await sandbox.expect("tool", "repel");
  await sandbox.expectRunning();
});

test("properties set before the script has run are kept", async ({ embed }) => {
  const early = `<script>Object.assign(document.querySelector("particle-sandbox"), { tool: "erase", labels: { mute: "Muet" } })</script>`;
  const sandbox = await embed(tag("paused") + early);
  await sandbox.expect("tool", "erase");
  await expect(sandbox.button("Muet")).toBeVisible();
});

test("properties have their defaults before the wasm has loaded", async ({ embed, page }) => {
  await embed("");
  const read = () => {
    const { tool, force, maxParticles, paused, seed } = document.createElement("particle-sandbox");
    return [tool, force, maxParticles, paused, seed];
  };
  expect(await page.evaluate(read)).toEqual(["attract", 1, 3000, false, null]);
});

test("a bad attribute warns once and gives the default", async ({ embed, complaints }) => {
  const sandbox = await embed(tag('paused theme="plaid" force="2"'));
  await sandbox.element.evaluate((element) => (element.force = NaN));
  expect(await sandbox.stats()).toMatchObject({ theme: "aurora", force: 1 });
  expect(complaints.splice(0)).toEqual([
    expect.stringMatching(/"theme".*aurora, ember/),
    expect.stringMatching(/"force".*"NaN"/),
  ]);
});

test("events say what changed", async ({ embed, page }) => {
  const listen = `<script>
    var heard = [];
    for (const name of ["ready", "error", "toolchange", "themechange", "forcechange", "pausechange", "mutechange", "bodychange"])
      document.querySelector("particle-sandbox").addEventListener(name, ({ detail }) => heard.push([name, detail]));
  </script>`;
  const sandbox = await embed(tag('autofocus particles="0"') + listen);
  for (const key of "7tpm") await page.keyboard.press(key);
  await sandbox.force.press("End");
  await sandbox.click(300, 200);
  expect(await page.evaluate(() => window.heard)).toEqual([
    ["ready", null],
    ["toolchange", { tool: "singularity" }],
    ["themechange", { theme: "ember" }],
    ["pausechange", { paused: true }],
    ["mutechange", { muted: true }],
    ["forcechange", { force: 3 }],
    ["bodychange", { bodies: [{ id: 1, kind: "singularity", x: 300, y: 200, mass: 1, radius: 18 }] }],
  ]);
});

test("the same seed, size and calls give the same field", async ({ embed }) => {
  const run = async (seed) => {
    const sandbox = await embed(tag(`paused seed="${seed}"`));
    await sandbox.call("addBody", "singularity", 200, 200);
    await sandbox.call("setBrush", { x: 500, y: 250, pressed: true });
    await sandbox.call("step", 200);
    expect((await sandbox.stats()).steps).toBe(200);
    return sandbox.call("positions");
  };
  const first = await run(7);
  expect(await run(7)).toEqual(first);
  expect(await run(8)).not.toEqual(first);
});

test("a bad argument throws an Error that names the cause, and changes nothing", async ({ embed }) => {
  const sandbox = await embed(tag("paused"));
  const before = [await sandbox.stats(), await sandbox.call("positions")];
  for (const [message, ...call] of [
    [/finite/, "addBody", "repulsor", NaN, 1],
    [/finite/, "addBody", "repulsor", "1"],
    [/singularity, repulsor, but it is the text "planet"/, "addBody", "planet", 1, 1],
    [/finite/, "setBrush", { x: Infinity, y: 0 }],
    [/x, y, pressed/, "setBrush", 3],
    ...[-1, 0.5, NaN, 1e12].map((count) => [/whole number from 0 to 36000/, "step", count]),
    [/must be a number, but it is the text "5"/, "step", "5"],
    [/one of binary, garden/, "loadScene", "Binary stars"],
    [/must be text/, "loadScene", { version: 1 }],
    [/not valid JSON/, "loadScene", "{oops"],
  ]) {
    await expect(sandbox.call(...call)).rejects.toThrow(message);
  }
  expect([await sandbox.stats(), await sandbox.call("positions")]).toEqual(before);
});

test("a huge string is refused without being copied into the wasm", async ({ embed, complaints }) => {
  const sandbox = await embed(tag("paused"));
  const outcome = await sandbox.element.evaluate(async (element) => {
    const [huge, before] = ["x".repeat(50e6), probes.memories[0].buffer.byteLength];
    element.scene = huge;
    const refusal = await (async () => element.loadScene(huge))().catch((error) => error.message);
    element.scene = null;
    return [refusal, probes.memories[0].buffer.byteLength - before < 2e6];
  });
  expect(outcome).toEqual([expect.stringContaining("64 kB"), true]);
  expect(complaints.splice(0)).toEqual([expect.stringContaining("16 MB")]);
});

test("a panic stops every sandbox, with a message in place and a fatal error", async ({ embed, page, complaints }) => {
  const { element } = await embed(tag('hud="none"', [400, 300]) + tag("", [400, 300]));
  await element.last().getByRole("application").press("2");
  await page.evaluate(() => {
    const [first, second] = document.querySelectorAll("particle-sandbox");
    window.heard = [];
    for (const each of [first, second]) each.addEventListener("error", ({ detail }) => window.heard.push(detail.fatal));
    // Leptos panics if the browser will not make an element.
    const create = document.createElementNS;
    document.createElementNS = () => {
      document.createElementNS = create;
      throw new Error("refused");
    };
    first.hud = "full";
  });
  await expect(element.getByRole("alert")).toHaveText([/internal error/, /internal error/]);
  await expect(element.locator("canvas")).toHaveCount(0);
  await expect.poll(async () => (await census(page)).held).toMatchObject({ frames: 0, timers: 0, audioContexts: 0 });

  const afterwards = await element.last().evaluate(async (element) => {
    element.theme = "paper";
    const late = document.body.appendChild(document.createElement("particle-sandbox"));
    const failures = await Promise.all([element.toBlob(), late.ready].map((call) => call.catch((error) => error)));
    element.remove();
    return [window.heard, element.theme, failures.map(({ message, cause }) => message + cause.message)];
  });
  const explained = expect.stringMatching(/internal error.*panicked/s);
  expect(afterwards).toEqual([[true, true], "paper", [explained, explained]]);
  // The browser reports each trap, and what was queued may trap again.
  expect(complaints.splice(0).filter((complaint) => !complaint.includes("unreachable"))).toEqual([]);
});

test("toBlob gives a PNG of the field, even while it is out of sight", async ({ embed }) => {
  const sandbox = await embed(`<div style="height: 2000px"></div>${tag()}`);
  await sandbox.expect("state", "asleep");
  const bytes = await sandbox.element.evaluate(async (element) => {
    Object.assign(element, { theme: "paper", particles: 0 });
    return new Uint8Array(await (await element.toBlob()).arrayBuffer());
  });
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  expect([width, height, data.toString("hex", 0, 4)]).toEqual([800, 500, "f7f4ecff"]);
});

test("a move within the document keeps the field, and a return brings its arrangement back", async ({ embed }) => {
  const sandbox = await embed(`${tag()}<main></main>`);
  const counts = await sandbox.element.evaluate(async (element) => {
    element.addBody("repulsor", 100, 100);
    document.querySelector("main").append(element);
    await probes.waitFrames(2);
    const moved = element.stats().bodies.length;
    element.remove();
    await probes.waitFrames(1);
    const removed = await element.toBlob().catch((error) => error.message);
    document.body.append(element);
    await element.ready;
    return [moved, removed, element.stats().bodies.length];
  });
  expect(counts).toEqual([1, expect.stringContaining("not mounted"), 1]);
  await sandbox.expectRunning();
});

test("labels stay text", async ({ embed, complaints }) => {
  const sandbox = await embed(tag());
  await sandbox.element.evaluate((element) => (element.labels = { pause: "<b>Halt</b>", nonsense: "x" }));
  await expect(sandbox.button("<b>Halt</b>")).toBeVisible();
  expect(complaints.splice(0)).toEqual([expect.stringContaining('no label called "nonsense"')]);
});

test("custom properties restyle the HUD", async ({ embed }) => {
  const sandbox = await embed(
    `<div style="--ps-accent: rgb(255, 0, 0); --ps-font: serif; --ps-radius: 0px">${tag("paused")}</div>`,
  );
  await expect(sandbox.button("Attract")).toHaveCSS("color", "rgb(255, 0, 0)");
  await expect(sandbox.button("Attract")).toHaveCSS("border-radius", "0px");
  await expect(sandbox.readout("fps")).toHaveCSS("font-family", "serif");
});
