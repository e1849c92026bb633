// The example site, server-rendered and hydrated.

import { watchStates } from "../support/effect.js";
import { expect, test } from "../support/fixtures.js";
import { ORIGINS } from "../support/origins.js";
import { Sandbox } from "../support/sandbox.js";

const figure = (page, nth) => new Sandbox(page, page.locator(".particle-sandbox").nth(nth));

/** The middle of the black hole in a picture, and its width. */
async function hole(sandbox) {
  const { data, width, height } = await sandbox.picture();
  const row = Array.from({ length: width }, (_, x) => data.readUInt32BE(4 * (width * (height >> 1) + x)));
  const [left, right] = [row.indexOf(0xff), row.lastIndexOf(0xff)];
  return { x: Math.round((left + right) / 20) * 10, isLarge: right - left > 44 };
}

test("the hero takes the brand's colours by day and by night, and the router leaves and returns", async ({ page }) => {
  expect(await (await page.goto(ORIGINS.example)).text()).toContain("[data-particle-field]");
  const hero = new Sandbox(page, page.locator(".particle-field"));
  await hero.expect("state", "running");
  await expect(hero.button("Pause")).toHaveCSS("color-scheme", "light only");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(hero.button("Pause")).toHaveCSS("color-scheme", "dark only");
  await page.getByRole("link", { name: "How orbits decay" }).click();
  await expect(page.locator("canvas")).toHaveCount(3);
  await page.goBack();
  await expect(page.locator("canvas")).toHaveCount(1);
  await hero.expect("state", "running");
});

test("the lab's own HUD is made of parts, inside and outside, and it remembers", async ({ page }) => {
  expect(await (await page.goto(`${ORIGINS.example}/lab`)).text()).toContain('aria-label="Force"');
  const [lab, aside] = [figure(page, 0), page.getByRole("complementary")];
  const bodies = aside.locator('[data-readout="bodies"]');
  await expect(bodies).toHaveText("2");
  await expect(lab.root.getByRole("button")).toHaveText(["Vortex", "Attract", "Singularity"]);
  await lab.button("Singularity").click();
  await lab.click(150, 100);
  await aside.getByRole("slider", { name: "Force" }).fill("2");
  await aside.getByRole("button", { name: "Theme: Custom" }).click();
  await lab.expect("theme", "silver");
  await aside.getByRole("button", { name: "Pause" }).click();
  await lab.expect("state", "paused");
  await aside.getByRole("button", { name: "Mute" }).click();

  // A child of the host's keeps its own keys and styles.
  const note = lab.root.getByRole("textbox");
  await note.pressSequentially("t 3");
  await expect(lab.field).toHaveAccessibleName(/t 3/);
  await expect(note).toHaveCSS("border-radius", "12px");
  await lab.expect("tool", "singularity");

  await page.reload();
  await expect(bodies).toHaveText("3");
  await expect(aside.getByRole("slider", { name: "Force" })).toHaveValue("2");
  await expect(aside.getByRole("button", { name: "Mute", pressed: true })).toBeVisible();
  await aside.getByRole("button", { name: "Start over" }).click();
  await expect(bodies).toHaveText("2");
});

test("the article's sliders move and weigh a body that the reader cannot spoil", async ({ page }) => {
  await page.goto(`${ORIGINS.example}/article`);
  const first = figure(page, 0);
  await expect.poll(() => hole(first)).toEqual({ x: 360, isLarge: false });
  await page.getByLabel("Mass").fill("3.2");
  await page.getByLabel("Place").fill("0.25");
  await expect.poll(() => hole(first)).toEqual({ x: 180, isLarge: true });
  await first.click(180, 170, { clickCount: 2 });
  await page.keyboard.type("t7");
  expect(await hole(first)).toEqual({ x: 180, isLarge: true });
  await first.expect("theme", "custom");
  await first.expect("tool", "repel");
  await expect(first.spoken).toHaveText("");
});

test("the article's other figures follow a closure, and a button", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${ORIGINS.example}/article`);
  const [second, third] = [figure(page, 1), figure(page, 2)];
  await page.getByLabel("Speed").fill("0.05");
  await second.expect("state", "still");
  await page.getByLabel("A third hole").check();
  await expect(second.spoken).toHaveText("Scene loaded.");

  await page.getByRole("button", { name: "Set off a blast" }).click({ clickCount: 3 });
  await third.button("Play").click();
  await expect(page.getByText(/^[1-9]\d* consumed/)).toBeVisible();
});

test("parts outside the sandbox keep their place through hydration", async ({ page, browser }) => {
  const boxesOfParts = (page) =>
    page
      .locator("aside [data-part]")
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  const withoutScript = await browser.newPage({ javaScriptEnabled: false });
  await withoutScript.goto(`${ORIGINS.example}/lab`);
  await page.goto(`${ORIGINS.example}/lab`);
  await figure(page, 0).expect("state", "running");
  await expect(page.locator('aside [data-readout="bodies"]')).toHaveText("2");
  const boxes = await boxesOfParts(page);
  expect(boxes.length).toBeGreaterThan(0);
  expect(boxes).toEqual(await boxesOfParts(withoutScript));
  await withoutScript.close();
});

test("effects are plain content on the server, and follow a signal, a handle and their children", async ({
  page,
  browser,
}) => {
  const expectPlain = async (page) => {
    await expect(page.getByRole("heading")).toHaveText(["Tonight's sky", "41 shooting stars"]);
    return page.getByText("Sirius").boundingBox();
  };
  const withoutScript = await browser.newPage({ javaScriptEnabled: false });
  await withoutScript.goto(`${ORIGINS.example}/news`);
  await page.goto(`${ORIGINS.example}/news`);
  await expect(page.locator("[data-enter]")).toHaveCount(0);
  expect(await expectPlain(page)).toEqual(await expectPlain(withoutScript));
  await withoutScript.close();

  const states = await watchStates(page);
  await page.getByLabel("Reveal").check();
  await expect.poll(states).toEqual(["assembling", null]);
  await expect(page.getByRole("heading", { name: "Sirius" })).toBeVisible();
  await page.getByRole("button", { name: "I saw one" }).click();
  await expect.poll(states).toEqual(["assembling", null, "morphing", null]);
  await page.getByRole("button", { name: "Dismiss" }).click();
  await expect(page.getByText("The dome is closed")).toHaveCount(0);
  expect(await states()).toContain("dissolving");
});

test("a debug build says once which lines make it fast", async ({ page }) => {
  const advice = [];
  page.on("console", (message) => message.text().includes("opt-level = 3") && advice.push(message.type()));
  await page.goto(`${ORIGINS.example}/article`);
  await expect(page.locator("canvas")).toHaveCount(3);
  await figure(page, 0).expect("state", "running");
  expect(advice).toEqual(["info"]);
});
