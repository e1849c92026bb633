import axe from "axe-core";
import { expect, PHONE, tag, test } from "../support/fixtures.js";
import { THEMES } from "../support/sandbox.js";
import { screenshot } from "../support/pictures.js";

async function violations(page) {
  await page.evaluate(axe.source);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations, passes } = await page.evaluate((tags) => axe.run({ runOnly: tags }), tags);
  expect(passes.length).toBeGreaterThan(0);
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => `${node.target} ${node.failureSummary}`)}`);
}

const smallestTarget = (sandbox) =>
  sandbox.root
    .getByRole("button")
    .or(sandbox.root.getByRole("slider"))
    .or(sandbox.root.getByRole("menuitemradio"))
    .evaluateAll((all) => Math.min(...all.flatMap((target) => [target.offsetWidth, target.offsetHeight])));

for (const [layout, use, menu, target] of [
  ["wide", {}, "Scenes", 36],
  ["phone", PHONE, "Menu", 44],
  ["tablet", { ...PHONE, viewport: { width: 800, height: 600 } }, "Scenes", 44],
  ["tiny", { viewport: { width: 320, height: 240 } }, "Menu", 36],
]) {
  test.describe(layout, () => {
    test.use(use);

    test(`axe finds nothing and targets are ${target} px, with each panel closed and open`, async ({ open, page }) => {
      const sandbox = await open("?paused#scene=broken");
      const states = {
        notice: () => {},
        closed: () => sandbox.notice.getByRole("button").click(),
        wheel: () => page.keyboard.press("w"),
        help: () => page.keyboard.press("h"),
        menu: async () => {
          // So that it has a Recent too.
          await sandbox.call("addBody", "repulsor", 100, 100);
          await sandbox.call("reset");
          await sandbox.button(menu).click();
        },
      };
      for (const [state, enter] of Object.entries(states)) {
        await enter();
        await sandbox.settled();
        expect(await violations(page), state).toEqual([]);
        const smallest = await smallestTarget(sandbox);
        expect(smallest, state).toBeGreaterThanOrEqual(target);
        expect(smallest, `${state} has a target`).toBeLessThan(Infinity);
      }
    });
  });
}

test("axe finds nothing on the showcase, under reduced motion", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/embed.html");
  await page.getByRole("radio", { name: "The toy" }).check();
  await expect(page.getByText("The field is still").last()).toBeVisible();
  expect(await violations(page)).toEqual([]);
});

test("a screen reader hears of tools, themes and bodies, and not of readouts", async ({ open, page }) => {
  const sandbox = await open("?paused");
  for (const [key, words] of [
    ["8", "Tool: Repulsor"],
    ["t", "Theme: Ember"],
    ["Space", "Repulsor added."],
    ["Delete", "Repulsor removed."],
  ]) {
    await page.keyboard.press(key);
    await expect(sandbox.spoken).toHaveText(words);
  }
  await expect(sandbox.readout("particles")).toBeVisible();
  await expect(page.locator(":is([aria-live], [role=status], [role=alert]) [data-readout]")).toHaveCount(0);
});

function contrast(...colours) {
  const luminance = (rgb) =>
    rgb.reduce((sum, channel, nth) => {
      const level = channel / 255;
      return (
        sum + [0.2126, 0.7152, 0.0722][nth] * (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4)
      );
    }, 0.05);
  const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
  return light / dark;
}

test("text has a contrast of 4.5 in every theme, over the worst field there can be", async ({ embed, page }) => {
  const sandbox = await embed(tag("paused", [900, 500]));
  for (const theme of THEMES) {
    await sandbox.element.evaluate((element, theme) => (element.theme = theme), theme);
    await sandbox.settled();
    const texts = await sandbox.root.evaluate(
      (root, worst) => {
        const paint = (context, colour) => Object.assign(context, { fillStyle: colour }).fillRect(0, 0, 2000, 2000);
        paint(root.querySelector("canvas").getContext("2d"), worst);
        const swatch = new OffscreenCanvas(1, 1).getContext("2d");
        const parts = root.querySelectorAll(".ps-readout > *, .ps-force > span, .ps-hint > *, .ps-round > svg");
        return [...parts]
          .filter((part) => part.checkVisibility({ visibilityProperty: true }))
          .map((part) => {
            paint(swatch, getComputedStyle(part).color);
            const { left, top } = part.getBoundingClientRect();
            return {
              colour: [...swatch.getImageData(0, 0, 1, 1).data.slice(0, 3)],
              x: Math.floor(left) + 2,
              y: Math.floor(top) - 1,
            };
          });
      },
      theme === "paper" ? "black" : "white",
    );
    const { data, width } = await screenshot(page);
    const ratios = texts.map(({ colour, x, y }) =>
      contrast(colour, [...data.subarray((y * width + x) * 4).subarray(0, 3)]),
    );
    expect(ratios.length).toBeGreaterThan(20);
    expect(Math.min(...ratios), theme).toBeGreaterThanOrEqual(4.5);
  }
});

test("under forced colours, panels are solid and the active tool stands out", async ({ open, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const sandbox = await open("?paused");
  await expect(sandbox.root.locator(".ps-dock")).toHaveCSS("background-color", /^rgb\(/);
  await expect(sandbox.button("Attract")).toHaveCSS("border-style", "double");
  await expect(sandbox.button("Repel")).toHaveCSS("border-style", "solid");
  await page.keyboard.press("w");
  const fill = await sandbox.root
    .locator(".ps-segment .ps-wedge")
    .first()
    .evaluate((wedge) => getComputedStyle(wedge).fill);
  await expect(sandbox.root.locator(".ps-hub")).toHaveCSS("background-color", fill);
});
