// A visitor's work, through reloads, links, tabs and the tab's history.

import { expect, tag, test } from "../support/fixtures.js";
import { Sandbox } from "../support/sandbox.js";
import { expectFixture, FILE, FRAGMENT } from "../support/scenes.js";

const OWN = [["repulsor", 400, 300]];

const recent = (sandbox) => sandbox.root.getByRole("group", { name: "Recent" }).getByRole("button");

async function ready(page) {
  await page.waitForFunction(() => window.particleSandbox);
  return new Sandbox(page);
}

async function reload(page) {
  await page.reload();
  return ready(page);
}

/** A visit in a tab of its own, which knows only what is in `localStorage`. */
async function newTab(context, address = "/?paused") {
  const page = await context.newPage();
  await page.goto(address);
  return ready(page);
}

async function build(sandbox) {
  await sandbox.field.press("8");
  await sandbox.click(400, 300);
  await sandbox.expectBodies(OWN);
  return sandbox;
}

test("an arrangement that an edited link has replaced comes back from Recent", async ({ open, context }) => {
  await build(await open("?paused"));
  const linked = await newTab(context, `/?paused${FRAGMENT}`);
  await linked.drag([320, 360], [500, 500]);
  await expect.poll(() => linked.page.url()).not.toContain("#");

  const later = await newTab(context);
  await later.button("Scenes").click();
  await expect(recent(later)).toHaveText(["Recent arrangement of 1 body"]);
  await expect(recent(later).locator("svg")).toBeVisible();
  await recent(later).press("Enter");
  await later.expectBodies(OWN);
  await expect(recent(later)).toHaveText(["Recent arrangement of 2 bodies"]);
  await later.page.keyboard.press("Escape");
  await expect(later.field).toBeFocused();
});

test("a double click on a recent arrangement opens that one", async ({ open }) => {
  const sandbox = await open("?paused");
  for (const x of [200, 400]) {
    await sandbox.call("addBody", "repulsor", x, 300);
    await sandbox.call("clearBodies");
  }
  await sandbox.button("Scenes").click();
  await recent(sandbox).first().dblclick();
  await sandbox.expectBodies(OWN);
});

test("a reload shows what was on screen, with grown masses, whatever the query says", async ({ open, page }) => {
  let sandbox = await open("?paused&scene=binary&theme=paper");
  await sandbox.button("Clear bodies").click();
  await build(sandbox);
  await sandbox.call("addBody", "singularity", 900, 300);
  await sandbox.field.press("t");
  await sandbox.call("step", 300);
  const before = await sandbox.call("exportScene");
  expect(JSON.parse(before).bodies[1].mass).toBeGreaterThan(1.01);
  sandbox = await reload(page);
  expect(await sandbox.call("exportScene")).toBe(before);
});

test("the next visit has the masses that the holes had grown to", async ({ open, page, context }) => {
  const sandbox = await open("?paused");
  await sandbox.call("addBody", "singularity", 600, 300);
  await sandbox.call("step", 300);
  const [{ mass }] = (await sandbox.stats()).bodies;
  await page.goto("about:blank");
  expect([mass > 1.01, (await (await newTab(context)).stats()).bodies[0].mass]).toEqual([true, mass]);
});

test("Back and Forward move between a link and what was there before", async ({ open, page }) => {
  const sandbox = await build(await open("?paused"));
  await page.evaluate((fragment) => (location.hash = fragment), FRAGMENT);
  await expectFixture(sandbox);
  await page.goBack();
  await sandbox.expectBodies(OWN);
  await page.goForward();
  await expectFixture(sandbox);

  await sandbox.drag([320, 360], [500, 500]);
  await page.goBack();
  await sandbox.expectBodies(OWN);
  await page.goForward();
  await sandbox.expectBodies([
    ["singularity", 500, 500],
    ["repulsor", 960, 270],
  ]);
});

test("after opening one's own link, settings are still remembered", async ({ open, page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  const sandbox = await build(await open("?paused"));
  await sandbox.button("Scenes").click();
  await sandbox.button("Copy link").click();
  await expect(page).toHaveURL(/#scene=/);
  await (await newTab(context, page.url())).field.press("t");
  await (await newTab(context)).expect("theme", "ember");
});

test("a name given late opens what is remembered under it, but for an explicit theme", async ({ embed, page }) => {
  await page.addInitScript((scene) => localStorage.setItem("particle-sandbox:scene:late", scene), FILE);
  const sandbox = await embed(tag('paused theme="paper"'));
  await sandbox.element.evaluate((element) => (element.remember = "late"));
  expect(JSON.parse(await sandbox.call("exportScene"))).toEqual({ ...JSON.parse(FILE), theme: "paper" });
});

test("an embed that is removed keeps its growth, and has a Recent of its own", async ({ embed }) => {
  const sandbox = await embed(tag('paused remember="mine"'));
  await sandbox.call("addBody", "singularity", 400, 250);
  const masses = await sandbox.element.evaluate(async (element) => {
    element.step(300);
    const before = element.stats().bodies[0].mass;
    element.remove();
    await probes.waitFrames(1);
    await document.body.appendChild(element).ready;
    return [before, element.stats().bodies[0].mass];
  });
  expect([masses[0] > 1.01, masses[1]]).toEqual([true, masses[0]]);
  await sandbox.button("Reset").click();
  await sandbox.button("Scenes").click();
  await expect(recent(sandbox)).toHaveCount(1);
});
