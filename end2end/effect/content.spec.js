// <particle-effect> is the real content: what the page shows, and what the visitor can do with it.

import { expectLocalRipple, watchStates } from "../support/effect.js";
import { expect, onBothThreads, PHONE, test } from "../support/fixtures.js";

const STYLE = `<style>
  main { display: flex; flex-direction: column; gap: 20px; padding: 100px; font: 20px sans-serif }
  h1 { margin: 0; font-size: 72px }
</style>`;
const CONTENT = '<h1>Made for <span style="color: #e8590c">designers</span></h1><a href="#pressed">A link</a>';
const HOLD =
  "<style>particle-effect[enter]:not(:defined) { animation: hold 1.5s step-end } @keyframes hold { from { visibility: hidden } }</style>";
const pageWith = (attributes = "", content = CONTENT) =>
  `${STYLE}<main><particle-effect ${attributes}>${content}</particle-effect><p>After</p></main>`;

const effectOf = (page) => page.locator("particle-effect").first();
const call = (page, method) => effectOf(page).evaluate((effect, method) => effect[method](), method);
const expectCovered = (page) => expect(page.locator("[data-covers] canvas").first()).toBeAttached();

test("at rest it is the bare content, which can be selected and clicked, and nothing runs", async ({
  embedField,
  page,
}) => {
  await embedField(`${STYLE}<main>${CONTENT}<p>After</p></main>`);
  const bare = await page.screenshot();
  await embedField(pageWith());
  expect((await page.screenshot()).equals(bare)).toBe(true);
  await call(page, "dissolve");
  await call(page, "assemble");
  expect((await page.screenshot()).equals(bare)).toBe(true);
  await expect(page.locator("canvas")).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => probes.pendingFrames.size + probes.timers.size)).toBe(0);

  await page.getByText("designers").dblclick();
  expect(await page.evaluate(() => getSelection().toString())).toBe("designers");
  await page.getByRole("link").click();
  await expect(page).toHaveURL(/#pressed/);
});

onBothThreads(() => {
  test("dissolved content keeps its space, and cannot be seen, focused or read out", async ({ embedField, page }) => {
    await embedField(pageWith('duration="200"'));
    const [states, after] = [await watchStates(page), await page.getByText("After").boundingBox()];
    await call(page, "dissolve");
    expect(await states()).toEqual(["dissolving", null]);
    await expect(page.getByRole("heading")).toHaveCount(0);
    await page.keyboard.press("Tab");
    await expect(page.locator("a")).not.toBeFocused();
    expect(await page.getByText("After").boundingBox()).toEqual(after);
    await call(page, "assemble");
    await expect(page.getByRole("heading")).toBeVisible();
  });
});

test("the pointer loosens only what is within its radius, and the rest stays crisp", ({ embedField, page }) =>
  expectLocalRipple({ embedField, page }));

test("dust adds no scrollbar, takes no clicks, and stays with its content as the page scrolls", async ({
  embedField,
  page,
}) => {
  await embedField(
    `${pageWith('duration="20000"', '<h1 style="margin-right: -100px; text-align: right">Edge</h1>')}<div style="height: 900px"></div>`,
  );
  const extent = () =>
    page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
  const before = await extent();
  await effectOf(page).evaluate((effect) => void effect.dissolve());
  await expectCovered(page);
  const canvas = await page.locator("canvas").boundingBox();
  expect(canvas.x + canvas.width).toBeGreaterThan(1280);
  expect(await extent()).toEqual(before);
  expect(await page.evaluate(() => document.elementFromPoint(1200, 230).localName)).not.toBe("particle-effect");
  await page.evaluate(() => scrollTo(0, 60));
  expect((await page.locator("canvas").boundingBox()).y).toBe(canvas.y - 60);
});

test("it assembles when it comes into view, but never what the visitor has already seen", async ({
  embedField,
  page,
}) => {
  const entering = (text) => `<particle-effect enter="visible"><h1>${text}</h1></particle-effect>`;
  await embedField(`${entering("Seen")}<div style="height: 1500px"></div>${entering("Below")}`);
  const states = await watchStates(page);
  await expect(effectOf(page)).not.toHaveAttribute("data-effect");
  await page.getByText("Below").scrollIntoViewIfNeeded();
  await expect.poll(states).toEqual(["assembling", null]);
});

test("the optional rule holds a hero back for its entrance, but not for a wasm that never comes", async ({
  embedField,
  page,
}) => {
  await page.route("**/*.wasm", () => {});
  await embedField(HOLD + pageWith('enter="visible"'), { wait: false });
  await expect(page.getByRole("heading")).toBeVisible();
});

test("a morph follows a change of the content, and ends as the new content", async ({ embedField, page }) => {
  await embedField(pageWith("", CONTENT.replace("designers", "builders")));
  const expected = await page.screenshot();
  await embedField(pageWith("morph"));
  const states = await watchStates(page);
  // It morphs once it has a picture of the old content.
  const change = (effect) => (effect.querySelector("span").textContent = "builders");
  await expect.poll(() => effectOf(page).evaluate(change).then(states)).toContain("morphing");
  await expect(effectOf(page)).not.toHaveAttribute("data-effect");
  expect((await page.screenshot()).equals(expected)).toBe(true);
});

test("any call may interrupt another, and removing the element settles its promises", async ({ embedField, page }) => {
  await embedField(pageWith('duration="20000"'));
  const start = (method) => effectOf(page).evaluateHandle((effect, method) => ({ end: effect[method]() }), method);
  const dissolving = await start("dissolve");
  await expectCovered(page);
  const assembling = await start("assemble");
  await dissolving.evaluate(({ end }) => end);
  const bursting = await start("burst");
  await expect(effectOf(page)).toHaveAttribute("data-effect");
  await effectOf(page).evaluate((effect) => effect.remove());
  for (const motion of [assembling, bursting]) await motion.evaluate(({ end }) => end);
});

const AT_ONCE = {
  "under reduced motion": (page) => page.emulateMedia({ reducedMotion: "reduce" }),
  "in forced colours": (page) => page.emulateMedia({ forcedColors: "active" }),
  "in print": (page) => page.emulateMedia({ media: "print" }),
  "with a failed wasm": (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 404 })),
};

for (const [name, arrange] of Object.entries(AT_ONCE)) {
  test(`${name} every change is immediate`, async ({ embedField, page, complaints }) => {
    await arrange(page);
    await embedField(pageWith('duration="20000" enter="visible"'), { wait: false });
    await effectOf(page).evaluate((effect) => effect.ready.catch(() => {}));
    const states = await watchStates(page);
    await expect(page.getByRole("heading")).toBeVisible();
    await call(page, "dissolve");
    await expect(page.locator("h1")).toBeHidden();
    await call(page, "assemble");
    await call(page, "burst");
    await expect(page.getByRole("heading")).toBeVisible();
    expect(await states()).toEqual([]);
    expect(complaints.splice(0).filter((text) => !text.includes("404"))).toEqual([]);
  });
}

test("content past the limit changes at once, with one error that is not fatal", async ({ embedField, page }) => {
  await embedField(pageWith('duration="20000"', `<p>${"<i>i</i> ".repeat(1100)}</p>`));
  const errors = await effectOf(page).evaluate(async (effect) => {
    const errors = [];
    effect.addEventListener("error", ({ detail }) => errors.push(`${detail.fatal} ${detail.error.message}`));
    await effect.dissolve();
    await effect.assemble();
    return errors;
  });
  expect(errors).toEqual([expect.stringMatching(/^false .*1,000 elements/)]);
  await expect(page.locator("i").first()).toBeVisible();
});

test("an effect inside an effect does no harm", async ({ embedField, page }) => {
  await embedField(
    pageWith('duration="200"', `<div><particle-effect duration="300">${CONTENT}</particle-effect></div>`),
  );
  const before = await page.screenshot();
  const callBoth = (method) =>
    page
      .locator("particle-effect")
      .evaluateAll((effects, method) => Promise.all(effects.map((each) => each[method]())), method);
  await callBoth("dissolve");
  await expect(page.locator("h1")).toBeHidden();
  await callBoth("assemble");
  expect((await page.screenshot()).equals(before)).toBe(true);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap ripples, and still follows its link", async ({ embedField, page }) => {
    await embedField(pageWith("", '<a href="#pressed">A link</a>'));
    const states = await watchStates(page);
    await page.getByRole("link").tap();
    await expect(page).toHaveURL(/#pressed/);
    await expect.poll(states).toEqual(["disturbed", null]);
  });
});

test("around a modal dialog it changes at once, and says why", async ({ embedField, page }) => {
  await embedField(pageWith("", "<dialog>Sure?</dialog>"));
  const message = await effectOf(page).evaluate(async (effect) => {
    const failure = new Promise((resolve) => effect.addEventListener("error", resolve));
    effect.querySelector("dialog").showModal();
    await effect.dissolve();
    return (await failure).detail.error.message;
  });
  expect(message).toContain("open dialog");
  await expect(page.getByText("Sure?")).toHaveCSS("opacity", "0");
});
