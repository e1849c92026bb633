import { expect } from "./expect.js";
import { screenshot } from "./pictures.js";

/** One `<particle-field>`. */
export class Field {
  constructor(page, element = page.locator("particle-field")) {
    this.page = page;
    this.element = element;
    this.canvas = element.locator("canvas");
    this.button = element.getByRole("button");
  }

  expect(attribute, value) {
    return expect
      .poll(() => this.element.getAttribute(`data-${attribute}`), { message: `data-${attribute}` })
      .toBe(value);
  }

  call(method, ...parameters) {
    const call = (element, [method, parameters]) => element[method](...parameters);
    return this.element.evaluate(call, [method, parameters]);
  }

  set(properties) {
    return this.element.evaluate((element, properties) => void Object.assign(element, properties), properties);
  }

  stats() {
    return this.call("stats");
  }

  /** Polls one of the stats. */
  stat(name) {
    return expect.poll(async () => (await this.stats())[name]);
  }

  async points() {
    const flat = await this.call("positions");
    return Array.from({ length: flat.length / 2 }, (_, nth) => [flat[2 * nth], flat[2 * nth + 1]]);
  }

  /** Starts a list of these events, and returns the way to read it. */
  async listen(...names) {
    const heard = await this.element.evaluateHandle((element, names) => {
      const heard = [];
      const text = ({ detail }) => (detail?.error ? `${detail.fatal} ${detail.error.message}` : JSON.stringify(detail));
      for (const name of names) element.addEventListener(name, (event) => heard.push(`${name} ${text(event)}`));
      return heard;
    }, names);
    return () => heard.jsonValue();
  }

  /** The darkest and the brightest pixel on screen, from 0 to 255. A worker's canvas cannot be read back. */
  async brightness() {
    const { data } = await screenshot(this.element);
    let [darkest, brightest] = [255, 0];
    for (let at = 0; at < data.length; at += 4) {
      const level = (data[at] + data[at + 1] + data[at + 2]) / 3;
      [darkest, brightest] = [Math.min(darkest, level), Math.max(brightest, level)];
    }
    return { darkest, brightest };
  }

  async expectRunning() {
    await this.expect("state", "running");
    await this.stat("steps").toBeGreaterThan((await this.stats()).steps + 2);
  }

  async expectStopped(state) {
    await this.expect("state", state);
    const { steps } = await this.stats();
    await this.page.evaluate(() => probes.waitFrames(10));
    expect((await this.stats()).steps).toBe(steps);
  }
}
