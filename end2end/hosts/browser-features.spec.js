// What server-rendered markup, printing, closed content and input methods ask of both elements.

import { readFileSync } from "node:fs";

import { allReady, expect, fieldTag, onBothThreads, tag, test } from "../support/fixtures.js";

const BELOW_THE_FOLD = '<div style="height: 4000px"></div>';
const startPrinting = (page) => page.evaluate(() => dispatchEvent(new Event("beforeprint")));

/** The share of a canvas's bright pixels that are in the top fifth, where a centred word has none. */
const shareAboveWord = (canvas) =>
  canvas.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const count = (part) => part.filter((value, at) => at % 4 === 1 && value > 90).length;
    return count(data.subarray(0, data.length / 5)) / count(data);
  });

test("camel-case attributes, as React writes them on a server, are read", async ({ embed, embedField }) => {
  const sandbox = await embed(tag('paused maxParticles="20000" particles="20000" shapeText="Hi"'));
  await sandbox.stat("particles").toBe(20_000);
  await expect(sandbox.field).toHaveAccessibleName(/Hi/);
  await (await embedField(fieldTag('shapeText="Hi"'))).expect("shape", "formed");
});

test("a sandbox that was never scrolled to prints its finished word, with no HUD", async ({ embed, page }) => {
  const sandbox = await embed(BELOW_THE_FOLD + tag('shape-text="Printed"'));
  await page.emulateMedia({ media: "print" });
  await startPrinting(page);
  expect(await shareAboveWord(sandbox.canvas)).toBe(0);
  await expect(sandbox.root.getByRole("button")).toHaveCount(0);
});

onBothThreads(() => {
  test("a field that was never scrolled to prints its finished word", async ({ embedField, page }) => {
    const field = await embedField(BELOW_THE_FOLD + fieldTag('shape-text="Printed" background="black"'));
    await startPrinting(page);
    expect(await shareAboveWord(field.canvas.filter({ visible: true }))).toBe(0);
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    await expect(field.canvas).toHaveCount(1);
    await expect(field.canvas).toBeVisible();
  });
});

test("a paragraph in a closed <details> is avoided only once it is opened", async ({ embedField, page }) => {
  const field = await embedField(`${fieldTag('paused particles="5000" avoid="details p"')}
    <details style="position: absolute; top: 0"><summary>More</summary>
      <p style="position: absolute; left: 200px; top: 200px; width: 300px; height: 150px; margin: 0">Hidden</p></details>`);
  const inside = async () => (await field.points()).filter(([x, y]) => x > 220 && x < 480 && y > 220 && y < 330).length;
  expect(await inside()).toBeGreaterThan(100);
  await page.getByText("More").click();
  await expect.poll(inside).toBe(0);
});

test("the Enter that confirms an input method's conversion leaves the menu open", async ({ open }) => {
  const sandbox = await open("?paused");
  await sandbox.button("Scenes").click();
  const box = sandbox.root.getByRole("textbox", { name: "Type a word" });
  await box.fill("日本");
  await box.dispatchEvent("keydown", { key: "Enter", keyCode: 229, isComposing: false });
  await expect(box).toBeFocused();
  await box.press("Enter");
  await expect(box).toBeHidden();
});

for (const name of ["README.md", ...["effect", "element", "field", "shapes"].map((name) => `docs/${name}.md`)]) {
  test(`no HTML snippet of ${name} moves the page when its script arrives`, async ({ page, complaints }) => {
    const blocks = [...readFileSync(name, "utf8").matchAll(/```html\n(.*?)```/gs)].map(([, block]) => block);
    // A block with no script is a variation on an earlier example, which sets its size.
    const snippets = blocks.filter((block) => /<particle-/.test(block) && /<script|style="/.test(block));
    expect(snippets).not.toEqual([]);
    for (const snippet of snippets) {
      const body = `<!doctype html>${snippet.replaceAll(/<script.*?<\/script>/gs, "")}<hr id="below">`;
      await page.route("**/snippet.html", (route) => route.fulfill({ contentType: "text/html", body }));
      await page.goto("/snippet.html");
      await page.waitForFunction(() => [...document.images].every((image) => image.complete));
      const before = await page.locator("#below").boundingBox();
      await page.evaluate(() =>
        Promise.all([import("/particle-field.js"), import("/particle-sandbox.js")]).then(() => {}),
      );
      await allReady(page);
      expect(await page.locator("#below").boundingBox(), snippet).toEqual(before);
    }
    // The snippets name pictures that only their reader has.
    expect(complaints.splice(0).filter((text) => !/404|did not load/.test(text))).toEqual([]);
  });
}
