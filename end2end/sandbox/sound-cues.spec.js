// Each cue is set off by real input, rendered offline, and measured.

import { expect, test } from "../support/fixtures.js";

const RATE = 48_000;

test.beforeEach(({ page }) =>
  page.addInitScript((rate) => {
    window.AudioContext = class extends OfflineAudioContext {
      state = "running";
      currentTime = 0;
      constructor() {
        super(1, 4 * rate, rate);
        window.offline = this;
      }
    };
  }, RATE),
);

/** Renders what `trigger` plays. What `prepare` plays is over before that begins. */
async function render(sandbox, trigger, prepare = async () => {}) {
  // H is a gesture with no cue.
  await sandbox.page.keyboard.press("h");
  await sandbox.page.keyboard.press("h");
  await prepare();
  await sandbox.page.evaluate(() => (window.offline.currentTime = 2));
  await trigger();
  const samples = await sandbox.page.evaluate(
    async (rate) => (await window.offline.startRendering()).getChannelData(0).slice(2 * rate),
    RATE,
  );
  expectClean(samples);
  return samples;
}

const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const during = (samples, from, to) => samples.subarray(from * RATE, to * RATE);
const seconds = (samples) => samples.findLastIndex((sample) => sample !== 0) / RATE;

/** The strength of one frequency. */
function level(samples, hertz) {
  let [real, imaginary] = [0, 0];
  samples.forEach((sample, nth) => {
    const windowed = sample * Math.sin((Math.PI * nth) / samples.length) ** 2;
    real += windowed * Math.cos((2 * Math.PI * hertz * nth) / RATE);
    imaginary += windowed * Math.sin((2 * Math.PI * hertz * nth) / RATE);
  });
  return Math.hypot(real, imaginary) / samples.length;
}

const SEMITONES = Array.from({ length: 90 }, (_, nth) => 30 * 2 ** (nth / 12));
const pitch = (samples) => SEMITONES.map((hertz) => [level(samples, hertz), hertz]).sort(([a], [b]) => b - a)[0][1];

/** Audible, far from clipping, and with no step at either end. */
function expectClean(samples) {
  const [first, last] = [samples.findIndex((sample) => sample !== 0), samples.findLastIndex((sample) => sample !== 0)];
  expect(peak(samples)).toBeGreaterThan(0.01);
  expect(peak(samples)).toBeLessThan(0.5);
  expect(peak(samples.subarray(first, first + 4))).toBeLessThan(peak(samples) * 0.05);
  expect(peak(samples.subarray(last - 48, last + 1))).toBeLessThan(peak(samples) * 0.01);
  expect(last).toBeLessThan(samples.length - 1);
  expect((last - first) / RATE).toBeGreaterThan(0.01);
}

test("the wheel sweeps up", async ({ open, page }) => {
  const sound = await render(await open("?paused"), () => page.keyboard.press("w"));
  expect(pitch(during(sound, 0.18, 0.24))).toBeGreaterThan(pitch(during(sound, 0.02, 0.08)) * 1.7);
});

test("a segment ticks: short and high", async ({ open, page }) => {
  const sound = await render(
    await open("?paused"),
    () => page.keyboard.press("ArrowRight"),
    () => page.keyboard.press("w"),
  );
  expect(seconds(sound)).toBeLessThan(0.06);
  expect(pitch(during(sound, 0, 0.04))).toBeGreaterThan(1000);
});

test("a singularity is a low thud under a burst of noise", async ({ open }) => {
  const sandbox = await open("?paused&tool=singularity");
  const sound = await render(sandbox, () => sandbox.click(300, 300));
  const hiss = (part) => SEMITONES.filter((hertz) => hertz > 600).reduce((sum, hertz) => sum + level(part, hertz), 0);
  expect(pitch(during(sound, 0, 0.4))).toBeGreaterThan(SEMITONES[0]);
  expect(pitch(during(sound, 0, 0.4))).toBeLessThan(120);
  expect(hiss(during(sound, 0, 0.06))).toBeGreaterThan(0.005);
  expect(hiss(during(sound, 0.4, 0.6))).toBeLessThan(0.0001);
});

test("a repulsor is a bell, at the master gain: partials off the harmonics, ringing on", async ({ open }) => {
  const sandbox = await open("?paused&tool=repulsor");
  const sound = await render(sandbox, () => sandbox.click(300, 300));
  const strike = during(sound, 0, 0.3);
  expect(level(strike, 1620)).toBeGreaterThan(20 * Math.max(level(strike, 587 * 2), level(strike, 587 * 3)));
  expect(seconds(sound)).toBeGreaterThan(1);
  expect(peak(during(sound, 0.5, 0.6))).toBeLessThan(peak(strike) / 5);
  // Its three voices have gains that sum to 1.56.
  expect(peak(sound) / 1.56).toBeGreaterThan(0.1);
  expect(peak(sound) / 1.56).toBeLessThanOrEqual(0.12);
});

const SOFT_CUES = {
  "picking a tool": ["attract", (sandbox) => sandbox.page.keyboard.press("2")],
  Spawn: ["spawn", (sandbox) => sandbox.click(300, 300)],
  Erase: ["erase", (sandbox) => sandbox.click(300, 300)],
  "removing a body": ["attract", (sandbox) => sandbox.click(900, 300, { clickCount: 2 })],
};

for (const [name, [tool, trigger]] of Object.entries(SOFT_CUES)) {
  test(`${name} is soft and brief`, async ({ open }) => {
    const sandbox = await open(`?paused&seed=1&tool=${tool}`);
    await sandbox.call("addBody", "repulsor", 900, 300);
    const sound = await render(sandbox, () => trigger(sandbox));
    expect(peak(sound)).toBeLessThan(0.12);
    expect(seconds(sound)).toBeLessThan(0.3);
  });
}
