// Text in any script, and pictures as people really save them.

import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { Field } from "../support/field.js";
import { expect, fieldTag, test } from "../support/fixtures.js";
import { screenshot } from "../support/pictures.js";

const svg = (attributes, body) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`)}`;
const DISC = '<circle cx="50" cy="50" r="40" fill="#e01020"/>';

/** The box around the particles of a paused field, once they have formed its shape. */
async function formedBox(field) {
  await expect(field.element).toHaveAttribute("data-shape");
  await field.call("step", 240);
  const points = await field.points();
  const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
    [Math.min, Math.max].map((pick) => points.reduce((best, point) => pick(best, point[axis]), points[0][axis])),
  );
  return { left, top, width: right - left, height: bottom - top, points };
}

/** Expects a disc: as wide as it is tall, with nothing in the corners of its box. */
async function expectDisc(field) {
  const { left, top, width, height, points } = await formedBox(field);
  expect(width / height).toBeCloseTo(1, 1);
  expect(points.filter(([x, y]) => x - left < width / 10 && y - top < height / 10)).toEqual([]);
}

test("each part of a logo has its own colour, on white and on black", async ({ embedField }) => {
  const stripes = ["#ffd500", "#ffffff", "#000000", "#1db954"];
  const body = stripes.map((color, nth) => `<rect x="${25 * nth + 1}" y="1" width="24" height="48" fill="${color}"/>`);
  for (const background of ["white", "black"]) {
    const image = svg('viewBox="0 0 102 50"', body.join(""));
    const field = await embedField(fieldTag(`paused background="${background}" shape-image="${image}"`));
    const { left, top, width, height } = await formedBox(field);
    const { data } = await screenshot(field.element);
    stripes.forEach((color, nth) => {
      const middle = 4 * (800 * Math.round(top + height / 2) + Math.round(left + (width * (nth + 0.5)) / 4));
      const mean = (channel) =>
        Array.from({ length: 40 }, (_, x) => data[middle + 4 * x + channel] / 40).reduce((a, b) => a + b);
      const errors = [...Buffer.from(color.slice(1), "hex")].map((value, channel) => Math.abs(mean(channel) - value));
      expect(Math.max(...errors), `${color} on ${background}`).toBeLessThan(24);
    });
  }
});

test("text follows the page's direction", async ({ embedField }) => {
  // The dots are low, so the half that has them has nothing in its upper part.
  const sideOfLetters = async (direction) => {
    const field = await embedField(fieldTag(`paused dir="${direction}" shape-text="שלום......"`));
    const { top, height, points } = await formedBox(field);
    const upper = points.filter(([, y]) => y < top + height / 2);
    return upper.reduce((sum, [x]) => sum + x, 0) / upper.length < 400 ? "left" : "right";
  };
  expect([await sideOfLetters("ltr"), await sideOfLetters("rtl")]).toEqual(["left", "right"]);
});

test("forty Japanese characters with no space are broken into lines", async ({ embedField }) => {
  const field = await embedField(fieldTag(`paused lang="ja" shape-text="${"今日は天気がいいです".repeat(4)}"`));
  const { width, height } = await formedBox(field);
  // Particles that had formed nothing would fill the field's 500 px.
  expect(height).toBeLessThan(450);
  expect(width / height).toBeGreaterThan(1);
  expect(width / height).toBeLessThan(5);
});

for (const [name, image] of Object.entries({
  "an SVG that states a huge size": svg('width="12000" height="12000" viewBox="0 0 100 100"', DISC),
  "an SVG on a plain background": svg(
    'width="800" height="600" viewBox="0 0 133 100"',
    `<rect width="133" height="100" fill="white"/>${DISC}`,
  ),
  "an SVG with a <foreignObject>": svg('viewBox="0 0 100 100"', `${DISC}<foreignObject width="1" height="1"/>`),
})) {
  test(`${name} is formed`, async ({ embedField }) => {
    await expectDisc(await embedField(fieldTag(`paused shape-image="${image}"`)));
  });
}

test("a camera's 8256×5504 JPEG is formed, from a data: URL far over 64 kB", async ({ embedField }) => {
  const field = await embedField(fieldTag("paused"));
  const length = await field.element.evaluate((element) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 8256, height: 5504 });
    const context = canvas.getContext("2d");
    context.fillStyle = "orange";
    context.arc(4128, 2752, 2400, 0, 7);
    context.fill();
    element.shapeImage = canvas.toDataURL("image/jpeg");
    return element.shapeImage.length;
  });
  expect(length).toBeGreaterThan(200_000);
  await expectDisc(field);
});

test("a picture beside a file: page is refused for its real cause", async ({ page, complaints }) => {
  const [path, picture] = ["index.html", "logo.svg"].map((name) => test.info().outputPath(name));
  writeFileSync(picture, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${DISC}</svg>`);
  writeFileSync(
    path,
    `<script src="${pathToFileURL(resolve("dist/particle-field.inline.js"))}"></script>${fieldTag()}`,
  );
  await page.goto(pathToFileURL(path).href);
  const field = new Field(page);
  const heard = await field.listen("error");
  await field.set({ shapeImage: "logo.svg" });
  await expect.poll(heard).toEqual([expect.stringContaining("is a local file")]);
  expect(complaints.splice(0).filter((text) => !/CORS|Failed to load/.test(text))).toEqual([]);
});
