import { expect, PHONE, test } from "../support/fixtures.js";

const contexts = (page) => page.evaluate(() => probes.contexts.map((context) => context.state));
const voices = (page) => page.evaluate(() => probes.voices);

test("there is no AudioContext until a gesture, and that first click plays its own cue", async ({ open, page }) => {
  const sandbox = await open("?paused&tool=singularity");
  await sandbox.hover(300, 300, { steps: 5 });
  await sandbox.call("addBody", "repulsor", 900, 300);
  expect(await contexts(page)).toEqual([]);
  await sandbox.click(300, 300);
  await expect.poll(() => contexts(page)).toEqual(["running"]);
  expect(await voices(page)).toEqual(["sine", "noise"]);
});

test("a burst of one cue sounds once", async ({ open, page }) => {
  const sandbox = await open("?paused&particles=0");
  await sandbox.field.evaluate((field) => {
    // With the clock held, the burst is at one instant however slow the machine is.
    performance.now = () => 1e6;
    for (let nth = 0; nth < 40; nth++)
      field.dispatchEvent(new KeyboardEvent("keydown", { key: String(1 + (nth % 8)), bubbles: true }));
  });
  await sandbox.expect("tool", "repulsor");
  expect(await voices(page)).toEqual(["sine", "sine"]);
});

test("mute silences a running context, and unmuting brings the sound back", async ({ open, page }) => {
  const sandbox = await open("?paused&tool=repulsor");
  // Each drop is long after the last by this clock, so none is held back as a repeat.
  const voicesOfADropAt = async (x) => {
    await page.evaluate((x) => ((performance.now = () => 1e4 * x), (probes.voices.length = 0)), x);
    await sandbox.click(x, 300);
    return voices(page);
  };
  expect(await voicesOfADropAt(200)).toHaveLength(3);
  await expect.poll(() => contexts(page)).toEqual(["running"]);
  await sandbox.button("Mute").click();
  expect(await voicesOfADropAt(500)).toEqual([]);
  await sandbox.button("Mute").click();
  expect(await voicesOfADropAt(800)).toHaveLength(3);
  await sandbox.stat("bodies").toHaveLength(3);
});

test("mute outlasts a reload and the muted option", async ({ open, page }) => {
  let sandbox = await open("?paused");
  await sandbox.button("Mute").click();
  sandbox = await open("?paused&muted=false");
  await expect(sandbox.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("m");
  sandbox = await open("?paused&muted");
  await expect(sandbox.button("Mute")).toHaveAttribute("aria-pressed", "false");
});

test("a suspended context resumes on the next key or pointer-up", async ({ open, page }) => {
  const sandbox = await open("?paused");
  await sandbox.click(300, 300);
  for (const gesture of [() => page.keyboard.press("2"), () => sandbox.click(300, 300)]) {
    await page.evaluate(() => probes.contexts[0].suspend());
    await gesture();
    await expect.poll(() => contexts(page)).toEqual(["running"]);
  }
});

test("without WebAudio it is silent, and plays on", async ({ open, page }) => {
  await page.addInitScript(() => delete window.AudioContext);
  const sandbox = await open("?paused&tool=repulsor");
  await sandbox.click(300, 300);
  await sandbox.expectBodies([["repulsor", 300, 300]]);
  expect(await voices(page)).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a first touch starts the sound when it lifts", async ({ open, page }) => {
    const sandbox = await open("?paused&tool=repulsor");
    await sandbox.tap(200, 400);
    await expect.poll(() => contexts(page)).toEqual(["running"]);
    expect(await voices(page)).toEqual(["sine", "sine", "sine"]);
  });
});
