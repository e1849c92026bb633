// <ParticleField>, in a Leptos host. The example site has one that a server renders.

import { readdirSync, readFileSync } from "node:fs";

import { Field } from "../support/field.js";
import { expect, test } from "../support/fixtures.js";
import { ORIGINS } from "../support/origins.js";
import { census } from "../support/probes.js";

async function open(page, path) {
  await page.goto(ORIGINS.awkward + path);
  const field = new Field(page, page.locator(".particle-field"));
  await field.expect("state", "running");
  return field;
}

test("with no props it is sized and inks a white page, and a host of it alone has none of the toy", async ({
  page,
}) => {
  const field = await open(page, "/field-only/");
  await expect(field.element).toHaveCSS("height", "420px");
  await field.expect("thread", "main");
  await field.button.evaluate((button) => (button.style.opacity = 0));
  await expect.poll(async () => (await field.brightness()).darkest).toBeLessThan(215);

  const textOf = (folder) =>
    readFileSync(`${folder}/${readdirSync(folder).find((name) => name.endsWith(".wasm"))}`, "latin1");
  const [alone, withToy] = [textOf("target/hosts/field-only"), textOf("target/hosts/awkward")];
  for (const trace of ["createOscillator", "localStorage", "ps-wheel", '"bodies"']) {
    expect([trace, alone.includes(trace), withToy.includes(trace)]).toEqual([trace, false, true]);
  }
});

test("a bound signal goes both ways, callbacks fire, and the handle refuses after unmount", async ({ page }) => {
  const field = await open(page, "/?field");
  await field.button.click();
  await expect(page.getByLabel("Paused")).toBeChecked();
  await page.getByLabel("Paused").uncheck();
  await field.expect("state", "running");
  await page.getByLabel("Word").fill("Hello");
  await field.expect("shape", "formed");
  await expect(page.getByText("Formed: 1")).toBeVisible();
  await page.getByRole("button", { name: "Ask" }).click();
  await expect(page.locator("output")).toHaveText("4000 and 1");
  await page.getByLabel("Shown").uncheck();
  await page.getByRole("button", { name: "Ask" }).click();
  await expect(page.locator("output")).toHaveText(/not mounted/);
});

test("a host's reset and broad rules change nothing", async ({ page }) => {
  const field = await open(page, "/?field");
  await field.button.click();
  await page.addStyleTag({ content: "body > :not(.particle-field) { display: none } button:focus { outline: 0 }" });
  await page.mouse.move(0, 700);
  const before = await field.element.screenshot();
  await page.addStyleTag({
    content: `div, button, canvas, svg { padding: 9px; border: 3px solid red; background: lime; max-width: 50% }
      .particle-field ::before { content: "x" }`,
  });
  expect((await field.element.screenshot()).equals(before)).toBe(true);
});

test("100 mounts leave nothing behind", async ({ page }) => {
  await open(page, "/?field");
  await page.getByLabel("Word").fill("Hello");
  const toggle = (times) =>
    page.getByLabel("Shown").evaluate(async (box, times) => {
      let mounts = 0;
      for (let nth = 0; nth < times; nth++) {
        box.click();
        await probes.waitFrames(1);
        mounts += probes.observers.size > 0;
      }
      return mounts;
    }, times);
  await toggle(21);
  await expect.poll(async () => (await census(page)).held).toMatchObject({ observers: 0, frames: 0, timers: 0 });
  const before = await census(page);
  expect(Math.min(before.held.wasmBytes, before.nodes, before.heapBytes)).toBeGreaterThan(0);
  expect(await toggle(200)).toBe(100);
  await expect.poll(async () => (await census(page)).held).toEqual(before.held);
  expect((await census(page)).nodes).toBeLessThanOrEqual(before.nodes + 10);
});

for (const [name, layers] of Object.entries({
  Tailwind: "theme, base, components, utilities",
  another: "app, utilities",
})) {
  test(`a host's classes on the root apply from inside a cascade layer, in ${name}'s order`, async ({ page }) => {
    const css = `@layer ${layers}; @layer ${layers.split(", ").at(-2)} { .particle-field { position: fixed; height: 123px } }`;
    await page.route("**/field-only/", async (route) => {
      const body = (await (await route.fetch()).text()).replace("</head>", `<style>${css}</style></head>`);
      await route.fulfill({ body, contentType: "text/html" });
    });
    const { element } = await open(page, "/field-only/");
    await expect(element).toHaveCSS("height", "123px");
    await expect(element).toHaveCSS("position", "fixed");
    await expect(element).toHaveCSS("pointer-events", "none");
  });
}
