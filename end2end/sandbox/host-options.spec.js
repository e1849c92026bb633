// A host's colours, limits and live bodies, on the element.

import { expect, tag, test } from "../support/fixtures.js";

const set = (sandbox, values) =>
  sandbox.element.evaluate((element, values) => void Object.assign(element, values), values);
const takeWarnings = (complaints) => complaints.splice(0).map((text) => /Option "(.+?)"/.exec(text)?.[1] ?? text);

/** Which channel is the strongest in the picture, as a whole. */
async function strongest(sandbox) {
  const sums = [0, 0, 0];
  (await sandbox.picture()).data.forEach((value, at) => at % 4 < 3 && (sums[at % 4] += value));
  return ["red", "green", "blue"][sums.indexOf(Math.max(...sums))];
}

test("colours follow the page's variables and its dark mode, with no script, even while paused", async ({
  embed,
  page,
}) => {
  const sandbox =
    await embed(`<style>* { transition: none !important } :root { color-scheme: light dark; --brand: rgb(255, 40, 0) }
    .other { --brand: oklch(75% 0.2 150) }</style>${tag('paused colors="var(--brand)" background="light-dark(white, #111)"')}`);
  await sandbox.expect("theme", "custom");
  expect(await sandbox.colours()).toContain("ffffffff");
  expect(await strongest(sandbox)).toBe("red");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => sandbox.colours()).toContain("111111ff");
  await expect(sandbox.root).toHaveCSS("background-color", "rgb(17, 17, 17)");
  await page.evaluate(() => document.documentElement.classList.add("other"));
  await expect.poll(() => strongest(sandbox)).toBe("green");
  await set(sandbox, { colors: null, background: null });
  await sandbox.expect("theme", "aurora");
  expect(await sandbox.colours()).toContain("060912ff");
});

test("a bad value gives the default and one warning that names the option", async ({ embed, complaints }) => {
  const bad = { colors: "red, nonsense", background: "var(--unset)", tools: "lasso", speed: "fast", avoid: "((" };
  const sandbox = await embed(
    tag(
      Object.entries(bad)
        .map(([name, text]) => `${name}="${text}"`)
        .join(" "),
    ),
  );
  await sandbox.stat("steps").toBeGreaterThan(40);
  await sandbox.expect("theme", "aurora");
  expect(takeWarnings(complaints).sort()).toEqual(Object.keys(bad).sort());
});

test("the dock, wheel, keys and help have only the tools on offer, each with its own digit", async ({ embed }) => {
  const sandbox = await embed(tag('paused tools="erase, vortex, repel" themes="ember"'));
  await expect(sandbox.root.getByRole("group", { name: "Tools" }).getByRole("button")).toHaveText([
    "Erase",
    "Vortex",
    "Repel",
  ]);
  await sandbox.click(400, 250, { button: "right" });
  await expect(sandbox.wheel.getByRole("menuitemradio")).toHaveText(["Erase", "Vortex", "Repel"]);
  await sandbox.wheel.getByRole("menuitemradio", { name: "Repel" }).click();
  await sandbox.expect("tool", "repel");
  await sandbox.page.keyboard.type("31th");
  expect(await sandbox.stats()).toMatchObject({ tool: "vortex", theme: "ember" });
  const help = sandbox.root.getByRole("dialog");
  await expect(help).toContainText("6, 3, 2");
  await expect(help).not.toContainText(/Attract|next theme/);
});

for (const [attributes, hasForce] of [
  ['tools="vortex"', true],
  ['tools="singularity" locked', false],
]) {
  test(`with ${attributes} there is nothing to pick, and no word of the wheel`, async ({ embed, page }) => {
    const sandbox = await embed(tag(`paused ${attributes}`));
    await expect(sandbox.root.getByRole("group", { name: "Tools" })).toHaveCount(0);
    await expect(sandbox.force).toHaveCount(Number(hasForce));
    await expect(sandbox.field).not.toHaveAccessibleName(/wheel/);
    await sandbox.click(400, 250);
    await page.keyboard.type("wh");
    await expect(sandbox.root.getByRole("dialog")).toContainText("pause or play");
    await expect(sandbox.wheel).toBeHidden();
    expect(await sandbox.root.innerText()).not.toMatch(/wheel|pick a tool/i);
  });
}

test("a locked figure is the host's to change, and not the visitor's", async ({ embed, page }) => {
  const sandbox = await embed(tag("paused locked"));
  const id = await sandbox.call("addBody", "singularity", 200, 250);
  await sandbox.drag([200, 250], [400, 300]);
  await sandbox.click(200, 250, { clickCount: 2 });
  await page.keyboard.press("Delete");
  await page.keyboard.press("Control+z");
  await sandbox.expectBodies([["singularity", 200, 250]]);
  await expect(sandbox.root.getByRole("button", { name: /Undo|Reset|Clear|Singularity/ })).toHaveCount(0);

  await sandbox.element.evaluate((element) => element.addEventListener("bodychange", () => (window.heard = true)));
  await sandbox.call("updateBody", id, { x: 500, mass: 2, grows: false });
  await sandbox.call("step", 200);
  expect(await sandbox.stats()).toMatchObject({ width: 800, height: 500, bodies: [{ id, x: 500, y: 250, mass: 2 }] });
  expect(await page.evaluate(() => window.heard)).toBeUndefined();
  await expect(sandbox.call("updateBody", id, { x: 9, mass: "3" })).rejects.toThrow("mass must be a finite number");
  await sandbox.call("removeBody", id);
  await expect(sandbox.call("removeBody", id)).rejects.toThrow(`no body with the id ${id}`);
});

for (const renderer of ["paths", "pixels"]) {
  test(`particle-size and links change the picture of ${renderer}, and restart nothing`, async ({ embed }) => {
    const sandbox = await embed(tag(`paused transparent hud="none" renderer="${renderer}" particles="400" seed="1"`));
    const cover = async () => (await sandbox.picture()).data.filter((alpha, at) => at % 4 === 3 && alpha > 60).length;
    await sandbox.call("step", 200);
    const plain = await cover();
    expect(plain).toBeGreaterThan(0);
    await sandbox.hover(400, 250);
    const linked = await cover();
    await set(sandbox, { links: false });
    await expect(sandbox.element).toHaveAttribute("links", "false");
    expect((await cover()) - plain).toBeLessThan((linked - plain) / 3);
    await set(sandbox, { particleSize: 3 });
    expect(await cover()).toBeGreaterThan(4 * plain);
    expect((await sandbox.stats()).steps).toBe(200);
  });
}
