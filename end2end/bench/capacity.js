// How many particles the sandbox moves, and what one step of one costs.

import { writeFileSync } from "node:fs";

import { barChart } from "./chart.js";
import { HOST_BUILD, PEERS, SANDBOX } from "./contenders.js";
import { capacity, launch, measure, SMOOTH_FPS } from "./measure.js";
import { row, table } from "./tables.js";

/** @param {Awaited<ReturnType<typeof measure>>} result */
const figures = ({ count, fps, p95, megabytes }) => [
  count.toLocaleString("en"),
  fps.toFixed(1),
  p95.toFixed(1),
  megabytes.toFixed(1),
];
const FIGURES = ["Particles", "Frames a second", "95th percentile, ms", "Memory, MB"];

/** @param {import("@playwright/test").Browser} browser */
export async function printCapacity(browser) {
  table(`Most at ${SMOOTH_FPS} frames a second`, ...FIGURES, "Times the fastest peer");
  const results = [];
  for (const contender of PEERS) results.push({ contender, ...(await capacity(browser, contender, 500, 30_000)) });
  const fastestPeer = Math.max(...results.map(({ count }) => count));
  for (const contender of [HOST_BUILD, SANDBOX])
    results.push({ contender, ...(await capacity(browser, contender, 1_000, 1e6)) });
  results.sort((a, b) => b.count - a.count);
  for (const result of results) row(result.contender.name, ...figures(result), (result.count / fastestPeer).toFixed(1));
  const bars = results.map(({ contender, count }) => ({
    name: contender.name,
    value: count,
    ours: !PEERS.includes(contender),
  }));
  writeFileSync(
    "target/capacity.svg",
    barChart(`The most particles at ${SMOOTH_FPS} frames a second, with no GPU`, bars),
  );
}

/** @type {[string, import("./contenders.js").Contender, import("./measure.js").Setup][]} */
const CASES = [
  ["Ratio 1", SANDBOX, { count: 3000 }],
  ["Ratio 1, in a clump", SANDBOX, { count: 3000, field: "clump" }],
  ["Ratio 2", SANDBOX, { count: 3000, ratio: 2 }],
  ["Ratio 2, in a clump", SANDBOX, { count: 3000, ratio: 2, field: "clump" }],
  ["Ratio 1, no SIMD", HOST_BUILD, { count: 3000 }],
  ["Ratio 2, no SIMD", HOST_BUILD, { count: 3000, ratio: 2 }],
  ["Ratio 1, `paths` only", SANDBOX, { count: 3000, renderer: "paths" }],
  ["Dense", SANDBOX, { count: 250_000 }],
  ["Dense, forming a word", SANDBOX, { count: 250_000, options: { shapeText: "Sandbox" } }],
  ["Marble, stirred", SANDBOX, { count: 200_000, field: "stirred", options: { fluid: true } }],
  ["The most allowed", SANDBOX, { count: 1e6 }],
  ["The same, left alone", SANDBOX, { count: 1e6, field: "idle" }],
];

/** @param {import("@playwright/test").Browser} browser */
export async function printFixedCounts(browser) {
  table("Case", ...FIGURES, "Canvas");
  for (const [name, contender, setup] of CASES) {
    const result = await measure(browser, contender, setup);
    row(name, ...figures(result), result.canvas);
  }
}

/** Nanoseconds for one particle's step: the best of five runs, less the drawing that ends each. */
function timeSteps() {
  const sandbox = document.querySelector("particle-sandbox");
  if (!sandbox) return NaN;
  sandbox.pause();
  const { particles } = sandbox.stats();
  const steps = Math.round(1e7 / particles);
  /** @param {number} count */
  const time = (count) => {
    const start = performance.now();
    sandbox.step(count);
    return performance.now() - start;
  };
  return (
    (Math.min(...Array.from({ length: 5 }, () => time(steps + 1))) - Math.min(time(1), time(1))) *
    (1e6 / steps / particles)
  );
}

/** @param {import("@playwright/test").Browser} browser */
export async function printSteps(browser) {
  table("Particles", "Step, ns a particle", "Without SIMD", "With a shape", "With `fluid`");
  for (const count of [3000, 30_000, 200_000]) {
    const times = [];
    for (const { contender, options } of [
      { contender: SANDBOX },
      { contender: HOST_BUILD },
      { contender: SANDBOX, options: { shapeText: "Sandbox" } },
      { contender: SANDBOX, options: { fluid: true } },
    ]) {
      const page = await launch(browser, contender, { count, renderer: "pixels", options });
      times.push((await page.evaluate(timeSteps)).toFixed(1));
      await page.close();
    }
    row(count.toLocaleString("en"), ...times);
  }
}
