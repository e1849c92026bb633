// What must be right on an ordinary page, with no option set for it.

import { readFileSync } from "node:fs";

import { Field } from "../support/field.js";
import { allReady, expect, fieldTag, tag, test } from "../support/fixtures.js";
import { centreOf, Sandbox } from "../support/sandbox.js";

const BACKDROPS = {
  field: ["/particle-field.js", "<particle-field></particle-field>", Field],
  sandbox: [
    "/particle-sandbox.js",
    '<particle-sandbox hud="minimal" input="hover" transparent></particle-sandbox>',
    Sandbox,
  ],
};

for (const [name, [script, markup, Guest]] of Object.entries(BACKDROPS)) {
  test(`a whole-page ${name}'s button can be pressed through paragraphs, but not through a control or a dialog`, async ({
    embed,
    page,
  }) => {
    const style =
      "<style>body { background: white } body > :first-child { position: fixed; inset: 0; z-index: -1 }</style>";
    await embed(`${markup}${style}<main>${"<p>Words and more words.</p>".repeat(80)}</main>`, { script });
    const guest = new Guest(page);
    await guest.expect("state", "running");
    const place = await centreOf(page.getByRole("button"));
    await page.mouse.click(...place);
    await guest.expect("state", "paused");
    const corner = "position: fixed; inset: auto 0 0 auto; width: 90px; height: 90px";
    for (const cover of [
      `<a href="#chat" style="${corner}"></a>`,
      `<div style="${corner}; background: teal"></div>`,
      '<div style="position: fixed; inset: 0; background: #0008"></div>',
    ]) {
      await page.evaluate((cover) => document.body.insertAdjacentHTML("beforeend", cover), cover);
      await page.mouse.click(...place);
      await page.evaluate(() => document.body.lastElementChild.remove());
      await expect(page.getByRole("button")).toHaveAccessibleName("Play");
    }
    await page.mouse.click(...place);
    await guest.expect("state", "running");
  });

  test(`a lazy ${name} fetches its wasm when it nears the screen, or when it is needed`, async ({ embed, page }) => {
    const lazy = `<div style="height: 5000px"></div>${markup.replace(">", ' loading="lazy">')}`;
    let fetches = 0;
    page.on("request", (request) => (fetches += request.url().endsWith(".wasm")));
    for (const need of [() => page.mouse.wheel(0, 5000), () => allReady(page)]) {
      const before = fetches;
      await embed(lazy, { script, wait: false });
      await page.evaluate(() => probes.waitFrames(10));
      expect(fetches).toBe(before);
      await need();
      await expect(page.locator("canvas")).toHaveCount(1);
      expect(fetches).toBe(before + 1);
      await page.goto("about:blank");
    }
  });
}

test("the manual's own pause button starts a field that reduced motion holds still", async ({ embedField, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const section = readFileSync("docs/field.md", "utf8").split("## The pause button")[1];
  const field = await embedField(fieldTag('hud="none"') + /```html\n(.*?)```/s.exec(section)[1]);
  await field.expect("state", "still");
  for (const state of ["running", "paused", "running"]) {
    await page.getByRole("button").click();
    await field.expect("state", state);
  }
});

test("a transparent sandbox reads the colour of the page", async ({ embed, page }) => {
  const sandbox = await embed(tag("transparent paused"));
  await sandbox.expect("scheme", "light");
  await page.evaluate(() => (document.body.style.background = "#111"));
  await sandbox.expect("scheme", "dark");
});

test("a transparent sandbox never draws a frame for its own dark background", async ({ embed, page }) => {
  await embed(tag("paused"));
  const schemes = await page.evaluate(async () => {
    const [opaque, fresh] = [document.querySelector("particle-sandbox"), document.createElement("particle-sandbox")];
    opaque.transparent = fresh.transparent = true;
    document.body.prepend(fresh);
    await fresh.ready;
    await new Promise(requestAnimationFrame);
    return [opaque, fresh].map(({ shadowRoot }) => shadowRoot.querySelector(".particle-sandbox").dataset.scheme);
  });
  expect(schemes).toEqual(["light", "light"]);
});

test("`dir` on the sandbox itself turns its word, and not its HUD", async ({ embed }) => {
  const sandbox = await embed(tag('paused shape-text="שלום......"'));
  await sandbox.expect("shape", "formed");
  // The dots are low, so only the letters reach the upper part.
  const sideOfLetters = async () => {
    const points = await sandbox.points();
    const top = Math.min(...points.map(([, y]) => y));
    return points.find(([, y]) => y < top + 10)[0] < 400 ? "left" : "right";
  };
  const pause = await centreOf(sandbox.button("Play"));
  expect(await sideOfLetters()).toBe("left");
  await sandbox.element.evaluate((element) => (element.dir = "rtl"));
  await expect.poll(sideOfLetters).toBe("right");
  expect(await centreOf(sandbox.button("Play"))).toEqual(pause);
});

test("`labels` may be JSON in an attribute, and bad JSON is named", async ({ embedField, complaints }) => {
  const field = await embedField(fieldTag(`labels='{"pause": "Arrêter"}'`));
  await expect(field.button).toHaveAccessibleName("Arrêter");
  await field.set({ labels: "{pause" });
  await expect(field.button).toHaveAccessibleName("Pause");
  expect(complaints.splice(0)).toEqual([expect.stringContaining("JSON")]);
});

test("a misspelt option gets one warning, and other attributes none", async ({ embedField, complaints }) => {
  const others = 'id="a" title="b" role="none" data-x part="c" width="9" :force="1" x-ref="d" maxfps="30" slot=""';
  await embedField(fieldTag(`partcles="9" ${others}`).repeat(2));
  expect(complaints.splice(0)).toEqual([expect.stringMatching(/"partcles".*"particles"/)]);
});
