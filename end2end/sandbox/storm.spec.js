// STORM_EVENTS=200000 makes a long run, and STORM_SEED another one. SOAK_MINUTES=10 adds the soak.

import { expect, tag, test } from "../support/fixtures.js";
import { census } from "../support/probes.js";
import { THEMES, TOOLS } from "../support/sandbox.js";
import { storm } from "../support/storm.js";

const EVENTS = Number(process.env.STORM_EVENTS ?? 6_000);
const SEED = Number(process.env.STORM_SEED ?? 1);
const SOAK_MINUTES = Number(process.env.SOAK_MINUTES ?? 0);
const STONE = '<aside style="position: absolute; inset: 90px; width: 99px; height: 99px"></aside>';

for (const [nth, renderer] of ["paths", "pixels"].entries()) {
  test(`a storm of ${EVENTS / 2} events against ${renderer}, with STORM_SEED=${SEED}`, async ({
    embed,
    page,
    complaints,
  }) => {
    test.setTimeout(120_000 + EVENTS * 20);
    const sandbox = await embed(tag('touch="draw" particles="300"', [500, 400]) + STONE);
    // An odd value for `shapeImage` is an address, and the browser would log that nothing is there.
    await page.route(
      ({ pathname }) => pathname !== "/icon.svg",
      (route) =>
        route.request().resourceType() === "image" ? route.fulfill({ body: "no picture" }) : route.fallback(),
    );
    await sandbox.click(10, 200);
    await page.evaluate(storm, { seed: SEED, salt: nth, events: EVENTS / 2, renderer, tools: TOOLS, themes: THEMES });
    expect(complaints.splice(0).filter((text) => !text.startsWith("particle-sandbox: Option"))).toEqual([]);

    await sandbox.expect("renderer", renderer);
    await sandbox.element.evaluate((element) => element.focus());
    await sandbox.field.blur();
    await sandbox.expect("wheel", "closed");
    await sandbox.stat("timeScale").toBe(1);
    await sandbox.expectRunning();
  });
}

test("busy play levels off", async ({ open, page }) => {
  test.skip(SOAK_MINUTES === 0, "set SOAK_MINUTES");
  test.setTimeout(SOAK_MINUTES * 60_000 + 120_000);
  const sandbox = await open(
    "?renderer=pixels&colors=coral,teal&speed=1.5&particle-size=1.4&shape-text=Soak&default-scene=binary&max-fps=50",
  );
  const devtools = await page.context().newCDPSession(page);
  let [audioNodes, audioNodesMade] = [0, 0];
  devtools.on("WebAudio.audioNodeCreated", () => (audioNodes++, audioNodesMade++));
  devtools.on("WebAudio.audioNodeWillBeDestroyed", () => audioNodes--);
  await devtools.send("WebAudio.enable");

  const round = async () => {
    for (const nth of TOOLS.keys()) {
      await page.keyboard.type(`${nth + 1}t`);
      await sandbox.drag([200 + nth * 100, 150], [300 + nth * 90, 500]);
      await sandbox.click(640, 360, { button: "right" });
      await sandbox.hover(100 * nth, 100, { steps: 5 });
      await page.keyboard.press("Escape");
    }
    for (const name of ["Scenes", "Galaxy", "Undo", "Triad", "Scenes", "Reset"]) await sandbox.button(name).click();
  };
  const samples = [];
  for (let tenth = 1, start = Date.now(); tenth <= 10; tenth++) {
    do await round();
    while (Date.now() - start < tenth * SOAK_MINUTES * 6_000);
    const voices = await page.evaluate(() => probes.voices.splice(0).length);
    const { held, nodes, heapBytes } = await census(page);
    samples.push({ heapBytes, wasmBytes: held.wasmBytes, listeners: held.listeners, nodes, audioNodes, voices });
  }
  console.table(samples);
  const [early, last] = [samples[3], samples.at(-1)];
  expect(last).toMatchObject({ wasmBytes: early.wasmBytes, listeners: early.listeners });
  expect(Math.min(early.wasmBytes, early.listeners, audioNodesMade)).toBeGreaterThan(0);
  expect(last.heapBytes).toBeLessThan(early.heapBytes * 1.2);
  expect(last.audioNodes).toBeLessThan(last.voices / 4);
});
