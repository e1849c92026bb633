import { createHash } from "node:crypto";

import { PNG } from "pngjs";

import { expect } from "./expect.js";

export { THEMES, TOOLS } from "../../public/element/catalog.ts";

/** The middle of an element, in whole pixels of the window. */
export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** Whether a press at its centre would reach it. */
export const isOnTop = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(element.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
  });

/** One sandbox, on the standalone page, in the custom element or in a Leptos host. */
export class Sandbox {
  constructor(page, root = page.locator(".particle-sandbox")) {
    this.page = page;
    this.root = root;
    this.field = root.getByRole("application");
    this.canvas = root.locator("canvas");
    this.wheel = root.getByRole("menu");
    this.force = root.getByRole("slider", { name: "Force" });
    this.notice = root.getByRole("alert");
    this.spoken = root.getByRole("status");
  }

  button(name) {
    return this.root.getByRole("button", { name, exact: true });
  }

  readout(name) {
    return this.root.locator(`[data-readout="${name}"]`);
  }

  expect(attribute, value) {
    return expect.poll(() => this.root.getAttribute(`data-${attribute}`), { message: `data-${attribute}` }).toBe(value);
  }

  /** Calls a method of the element, or of the standalone page. */
  call(method, ...parameters) {
    const call = (root, [method, parameters]) =>
      (root.getRootNode().host ?? window.particleSandbox)[method](...parameters);
    return this.root.evaluate(call, [method, parameters]);
  }

  stats() {
    return this.call("stats");
  }

  /** Polls one of the stats. */
  stat(name) {
    return expect.poll(async () => (await this.stats())[name]);
  }

  expectBodies(bodies) {
    const near = ([kind, x, y]) =>
      expect.objectContaining({ kind, x: expect.closeTo(x, -0.6), y: expect.closeTo(y, -0.6) });
    return this.stat("bodies").toEqual(bodies.map(near));
  }

  async points() {
    const flat = await this.call("positions");
    return Array.from({ length: flat.length / 2 }, (_, nth) => [flat[2 * nth], flat[2 * nth + 1]]);
  }

  /** The share of the particles that are within `radius` of a point. */
  async shareNear(x, y, radius) {
    const points = await this.points();
    return points.filter(([px, py]) => Math.hypot(px - x, py - y) < radius).length / points.length;
  }

  /** Where a point of the field is in the window. */
  async onScreen(x, y) {
    const [box, width] = await Promise.all([
      this.canvas.boundingBox(),
      this.canvas.evaluate((canvas) => canvas.clientWidth),
    ]);
    const scale = box.width / width;
    return { x: box.x + x * scale, y: box.y + y * scale };
  }

  async hover(x, y, options) {
    const point = await this.onScreen(x, y);
    await this.page.mouse.move(point.x, point.y, options);
  }

  async press(x, y, options) {
    await this.hover(x, y);
    await this.page.mouse.down(options);
  }

  async click(x, y, options) {
    const point = await this.onScreen(x, y);
    await this.page.mouse.click(point.x, point.y, options);
  }

  async drag(from, to) {
    await this.press(...from);
    await this.hover(...to, { steps: 4 });
    await this.page.mouse.up();
  }

  async tap(x, y) {
    const point = await this.onScreen(x, y);
    await this.page.touchscreen.tap(point.x, point.y);
  }

  /** Real touches: `phase` is Start, Move, End or Cancel, and each finger is `[x, y]`. */
  async touch(phase, ...fingers) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = await Promise.all(
      fingers.map(async (finger, id) => ({ id, ...(await this.onScreen(...finger)) })),
    );
    await this.devtools.send("Input.dispatchTouchEvent", { type: `touch${phase}`, touchPoints });
  }

  /**
   * Real taps in quick succession, each held for `seconds`. They carry their own times, well after any
   * earlier tap's, so that a slow machine neither parts them nor joins them to another.
   */
  async taps(places, { seconds = 0.05 } = {}) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    this.touchClock = Math.max(this.touchClock ?? 0, Date.now() / 1000) + 2;
    for (const place of places) {
      const point = await this.onScreen(...place);
      for (const [type, touchPoints, pause] of [
        ["touchStart", [point], seconds],
        ["touchEnd", [], 0.08],
      ]) {
        await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: this.touchClock });
        this.touchClock += pause;
      }
    }
  }

  frames(count) {
    return this.page.evaluate((count) => probes.waitFrames(count), count);
  }

  /** Waits for the springs to rest. The field must be stopped. */
  async settled() {
    await expect.poll(() => this.page.evaluate(() => probes.pendingFrames.size)).toBe(0);
    // A transition inside a closed panel ends, but Chromium may never settle its `finished` promise.
    const isAnimating = (root) => root.getAnimations({ subtree: true }).some((each) => each.playState === "running");
    await expect.poll(() => this.root.evaluate(isAnimating)).toBe(false);
  }

  /** The canvas as a PNG. */
  dataUrl() {
    // A stopped field is drawn in the next frame.
    return this.canvas.evaluate((canvas) => probes.frameEnd().then(() => canvas.toDataURL()));
  }

  /** The canvas's own pixels. */
  async picture() {
    return PNG.sync.read(Buffer.from((await this.dataUrl()).split(",")[1], "base64"));
  }

  /** A short text that is the same only for the same pixels. */
  async fingerprint() {
    return createHash("sha1")
      .update(await this.dataUrl())
      .digest("hex");
  }

  /** Every colour on the canvas, as `rrggbbaa`. */
  async colours() {
    const seen = await this.canvas.evaluate(async (canvas) => {
      await probes.frameEnd();
      const { width, height } = canvas;
      const copy = new OffscreenCanvas(width, height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const pixels = new DataView(copy.getImageData(0, 0, width, height).data.buffer);
      const seen = new Set();
      for (let at = 0; at < pixels.byteLength; at += 4) seen.add(pixels.getUint32(at));
      return Uint32Array.from(seen);
    });
    return Array.from(seen, (colour) => colour.toString(16).padStart(8, "0"));
  }

  async expectNoFrames() {
    await this.settled();
    // Sound takes a moment to doze off.
    await expect.poll(() => this.page.evaluate(() => probes.timers.size)).toBe(0);
    const asked = () =>
      this.page.evaluate(() => ({ frames: probes.frames, draws: probes.draws, timers: probes.timers.size }));
    const before = await asked();
    expect(before.draws).toBeGreaterThan(0);
    await this.frames(20);
    expect(await asked()).toEqual({ ...before, timers: 0 });
  }

  async expectRunning() {
    await this.expect("state", "running");
    await this.stat("steps").toBeGreaterThan((await this.stats()).steps + 2);
  }
}
