import { PNG } from "pngjs";

export const screenshot = async (page, options) => PNG.sync.read(await page.screenshot(options));

/** The share of the pixels that are inked in either picture, and differ by more than `tolerance` in a channel. */
export function mismatch({ data: first }, { data: second }, tolerance) {
  let [inked, different] = [0, 0];
  const gap = (a, at, b, other) =>
    Math.max(...[0, 1, 2].map((channel) => Math.abs(a[at + channel] - b[other + channel])));
  for (let at = 0; at < first.length; at += 4) {
    if (first.readUInt32LE(at) === first.readUInt32LE(0) && second.readUInt32LE(at) === first.readUInt32LE(0)) continue;
    inked += 1;
    different += gap(first, at, second, at) > tolerance;
  }
  return different / inked;
}

export function crop(picture, { x, y, width, height }) {
  const part = new PNG({ width, height });
  PNG.bitblt(picture, part, x, y, width, height);
  return part;
}
