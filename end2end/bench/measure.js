// Runs one contender in a fresh page, and counts its animation frames.

const WARM_UP_MS = 2000;
const MEASURED_MS = 3000;
export const SMOOTH_FPS = 55;

const STAGE = `<!doctype html><body style="margin: 0; background: black; overflow: hidden">
  <div id="stage" style="width: 100vw; height: 100vh"></div>`;

/**
 * @typedef {import("@playwright/test").Browser} Browser
 * @typedef {import("./contenders.js").Contender} Contender
 * @typedef {import("./contenders.js").Setup & { ratio?: number, size?: [number, number], warmUpMs?: number }} Setup
 */

/** @type {(browser: Browser, contender: Contender, setup: Setup) => Promise<import("@playwright/test").Page>} */
export async function launch(browser, { scripts = [], folder, module = "/particle-sandbox.js", start }, setup) {
  const [width, height] = setup.size ?? [1280, 720];
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: setup.ratio ?? 1 });
  // Every request is answered from disk, so nothing listens on a port.
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(
      pathname === "/" ? { contentType: "text/html", body: STAGE } : { path: `${folder}${pathname}` },
    );
  });
  await page.goto("http://localhost/");
  await page.evaluate(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...parameters) => {
      const made = await instantiate(...parameters);
      Reflect.set(
        window,
        "memory",
        Object.values(made.instance.exports).find((item) => item instanceof WebAssembly.Memory),
      );
      return made;
    };
  });
  for (const path of scripts) await page.addScriptTag({ path });
  if (folder) await page.addScriptTag({ type: "module", url: module });
  await page.evaluate(start, setup);
  return page;
}

/** @type {(milliseconds: number) => Promise<number[]>} */
async function frameTimes(milliseconds) {
  const times = [await new Promise(requestAnimationFrame)];
  while (times[times.length - 1] - times[0] < milliseconds) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, nth) => time - times[nth]);
}

/** The seconds of processor time that all of the browser's threads have taken. @param {Browser} browser */
async function processorTime(browser) {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  await devtools.detach();
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/**
 * @param {Browser} browser @param {Contender} contender @param {Setup} setup
 * @param {(page: import("@playwright/test").Page) => Promise<unknown>} [disturb]
 */
export async function measure(browser, contender, setup, disturb) {
  const page = await launch(browser, contender, setup);
  await disturb?.(page);
  await page.waitForTimeout(setup.warmUpMs ?? WARM_UP_MS);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const clocks = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  // The page's own clock times the steps, because a round trip to a busy page is slow.
  const steps = () =>
    page.evaluate(() => ({
      count: document.querySelector("particle-sandbox")?.stats().steps,
      seconds: performance.now() / 1000,
    }));
  const [before, processorBefore, stepsBefore] = [await clocks(), await processorTime(browser), await steps()];
  // To count the page's frames is to ask for them, which a field that is left alone may not do.
  const watching =
    contender.module || setup.warmUpMs ? page.waitForTimeout(MEASURED_MS) : page.evaluate(frameTimes, MEASURED_MS);
  const intervals = ((await watching) ?? [NaN]).sort((a, b) => a - b);
  const [stepsAfter, after, processorAfter] = [await steps(), await clocks(), await processorTime(browser)];
  const seconds = after.Timestamp - before.Timestamp;
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const wasmBytes = await page.evaluate(() => Reflect.get(window, "memory")?.buffer.byteLength ?? 0);
  const canvas = await page
    .locator("canvas")
    .evaluateAll(([canvas]) => `${canvas?.getAttribute("width")}×${canvas?.getAttribute("height")}`);
  await page.close();
  return {
    count: setup.count,
    fps: (1000 * intervals.length) / intervals.reduce((sum, interval) => sum + interval),
    stepRate:
      stepsBefore.count === undefined || stepsAfter.count === undefined
        ? undefined
        : (stepsAfter.count - stepsBefore.count) / (stepsAfter.seconds - stepsBefore.seconds),
    p95: intervals[Math.floor(intervals.length * 0.95)],
    busy: (after.TaskDuration - before.TaskDuration) / seconds,
    cores: (processorAfter - processorBefore) / seconds,
    megabytes: (usedSize + wasmBytes) / 1e6,
    canvas,
  };
}

/**
 * Frames a second, counting only those that took their step: an overloaded sandbox runs in slow motion.
 * @param {{ fps: number, stepRate?: number }} result
 */
const fullSpeedFps = ({ fps, stepRate }) => Math.min(fps, stepRate ?? fps);

/**
 * The largest count that holds the smooth rate, to within 6%, by bisection between two bounds.
 * @param {Browser} browser @param {Contender} contender @param {number} low @param {number} high
 */
export async function capacity(browser, contender, low, high) {
  let best = await measure(browser, contender, { count: high });
  if (fullSpeedFps(best) >= SMOOTH_FPS) return best;
  while (high / low > 1.06) {
    const setup = { count: Number(Math.sqrt(low * high).toPrecision(3)) };
    let result = await measure(browser, contender, setup);
    // A near miss may be a neighbour on a shared machine, and would mislead the whole search.
    if (fullSpeedFps(result) < SMOOTH_FPS && fullSpeedFps(result) > 40)
      result = await measure(browser, contender, setup);
    if (fullSpeedFps(result) >= SMOOTH_FPS) [low, best] = [result.count, result];
    else high = result.count;
  }
  if (fullSpeedFps(best) < SMOOTH_FPS)
    throw new Error(`${contender.name} did not hold ${SMOOTH_FPS} frames a second at any count.`);
  return best;
}
