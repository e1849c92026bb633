import { expect } from "./expect.js";
import { mismatch, screenshot } from "./pictures.js";

/** Starts a list of the values that any effect's `data-effect` takes, and returns the way to read it. */
export async function watchStates(page) {
  const states = await page.evaluateHandle(() => {
    const states = [];
    const note = ([{ target }]) => states.push(target.getAttribute("data-effect"));
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-effect"] });
    return states;
  });
  return () => states.jsonValue();
}

/** Ripples the first letters of a heading, and compares them and later ones with the heading at rest. */
export async function expectLocalRipple({ embedField, page }, mostMismatch = 0.01) {
  await embedField(`<main style="padding: 100px"><particle-effect radius="40">
    <h1 style="margin: 0; font: bold 72px sans-serif">Made for <span style="color: #e8590c">designers</span></h1>
  </particle-effect></main>`);
  const [near, far] = [90, 330].map((x) => ({ clip: { x, y: 90, width: 200, height: 100 } }));
  const before = [await screenshot(page, near), await screenshot(page, far)];
  await page.evaluate(() =>
    setInterval(() => {
      const place = { bubbles: true, clientX: 150 + Math.random(), clientY: 140, pointerType: "mouse" };
      document.querySelector("h1").dispatchEvent(new PointerEvent("pointermove", place));
    }, 50),
  );
  await expect.poll(async () => mismatch(before[0], await screenshot(page, near), 60)).toBeGreaterThan(0.1);
  expect(mismatch(before[1], await screenshot(page, far), 90)).toBeLessThan(mostMismatch);
}
