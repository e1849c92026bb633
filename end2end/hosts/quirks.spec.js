// Odd places that a sandbox is put in, and odd things that browsers do there.

import { chromium } from "@playwright/test";
import { PNG } from "pngjs";

import { launchOptions } from "../support/browser.js";
import { expect, PHONE, tag, test } from "../support/fixtures.js";
import { ORIGINS } from "../support/origins.js";
import { Sandbox } from "../support/sandbox.js";

test.describe("under Trusted Types", () => {
  test.use(PHONE);

  for (const [host, address] of [
    ["the element", "/embed.html#make?look=toy"],
    ["the page", "/"],
    ["a Leptos host", `${ORIGINS.awkward}/`],
  ]) {
    test(`${host} starts, and every part of it shows`, async ({ page }) => {
      await page.route(new URL(address.split("#")[0], ORIGINS.site).href, async (route) => {
        const response = await route.fetch();
        const headers = { ...response.headers(), "content-security-policy": "require-trusted-types-for 'script'" };
        await route.fulfill({ response, headers });
      });
      await page.goto(address);
      const sandbox = new Sandbox(page, page.locator(".particle-sandbox[data-hud=full]").last());
      await sandbox.root.scrollIntoViewIfNeeded();
      await expect(sandbox.readout("fps")).toHaveText(/^[1-9]/);
      for (const key of "8 be") await sandbox.field.press(key);
      await expect(sandbox.button("Remove")).toBeVisible();
    });
  }
});

test("whatever interrupts a start, ready rejects and error fires", async ({ embed, page, complaints }) => {
  await embed("");
  const outcome = await page.evaluate(async () => {
    Node.prototype.getRootNode = () => {
      throw new Error("refused");
    };
    const element = document.body.appendChild(document.createElement("particle-sandbox"));
    const fatal = new Promise((resolve) => element.addEventListener("error", ({ detail }) => resolve(detail.fatal)));
    return Promise.all([element.ready.catch(() => "rejected"), fatal]);
  });
  expect(outcome).toEqual(["rejected", true]);
  expect(complaints.splice(0)).toContainEqual(expect.stringContaining("refused"));
});

test("out of the document it keeps its settings, and what is set meanwhile acts on its return", async ({ embed }) => {
  const sandbox = await embed(tag('scene="binary" tool="repel"'));
  await sandbox.field.press("t");
  await sandbox.field.press("p");
  await sandbox.call("addBody", "repulsor", 100, 100);
  const whileAway = await sandbox.element.evaluate(async (element) => {
    element.remove();
    await probes.waitFrames(1);
    element.tool = "erase";
    const read = [element.theme, element.tool];
    await document.body.appendChild(element).ready;
    return read;
  });
  expect(whileAway).toEqual(["ember", "erase"]);
  expect(await sandbox.stats()).toMatchObject({ theme: "ember", tool: "erase", bodies: [{}, {}, { x: 100 }] });
  await sandbox.expect("state", "paused");
});

test("moved to another document, it is styled, takes input and is paced there", async ({ embed, page }) => {
  await embed(`${tag('tool="singularity" scene="binary"')}<iframe style="width: 900px; height: 600px"></iframe>`);
  await page.evaluate(() => {
    const { contentDocument, contentWindow } = document.querySelector("iframe");
    const request = contentWindow.requestAnimationFrame;
    contentWindow.requestAnimationFrame = (callback) => ((window.framed = true), request(callback));
    contentDocument.body.append(document.querySelector("particle-sandbox"));
  });
  const sandbox = new Sandbox(page, page.frameLocator("iframe").locator(".particle-sandbox"));
  await expect(sandbox.readout("fps")).toHaveText(/^[1-9]/);
  await expect(sandbox.root).toHaveCSS("height", "500px");
  await sandbox.click(100, 200);
  await sandbox.stat("bodies").toMatchObject([{}, {}, { x: 100, y: 200 }]);
  await page.keyboard.press("2");
  await sandbox.expect("tool", "repel");
  expect(await page.evaluate(() => [window.framed, probes.pendingFrames.size])).toEqual([true, 0]);
  await sandbox.root.evaluate((root) => (root.getRootNode().host.style.width = "600px"));
  await expect(sandbox.canvas).toHaveAttribute("width", "600");
});

for (const transform of ["rotate(90deg)", "scaleX(-1) skewY(10deg)", "perspective(700px) rotateY(35deg)"]) {
  test(`under ${transform} a body drops under the pointer`, async ({ embed, page }) => {
    const mark = '<i style="position: absolute; left: 200px; top: 150px"></i>';
    const style = `position: relative; width: 600px; margin: 150px; transform: ${transform}`;
    const sandbox = await embed(`<div style="${style}">${tag('paused tool="repulsor"', [600, 400])}${mark}</div>`);
    const { x, y } = await page.evaluate(() => document.querySelector("i").getBoundingClientRect());
    await page.mouse.click(x, y);
    await sandbox.expectBodies([["repulsor", 200, 150]]);
  });
}

test("an address bar's resize moves no particle", async ({ open, page }) => {
  const sandbox = await open("?paused&scene=binary");
  const before = await sandbox.call("positions");
  expect(before).toHaveLength(3000);
  await page.setViewportSize({ width: 1280, height: 776 });
  await sandbox.stat("bodies").toMatchObject([{ y: expect.closeTo(0.62 * 776) }, {}]);
  expect(await sandbox.call("positions")).toEqual(before);
});

test("live text outlasts a translator that swaps every text node", async ({ open, page }) => {
  const sandbox = await open("?paused");
  await sandbox.root.evaluate((root) => {
    const [walker, nodes] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes)
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
  });
  await page.keyboard.type("8 tp");
  await expect(sandbox.readout("bodies")).toHaveText("1");
  for (const name of ["Pause", "Theme: Ember"]) await expect(sandbox.button(name)).toBeVisible();
  await expect(sandbox.root.getByText("Arrows move, Space uses the tool")).toBeVisible();
});

test("a forced dark mode leaves the HUD as it is", async ({ open, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  for (const theme of ["paper", "aurora"]) {
    const sandbox = await open(`?paused&particles=0&theme=${theme}`);
    const devtools = await page.context().newCDPSession(page);
    const looks = [];
    for (const enabled of [false, true]) {
      await devtools.send("Emulation.setAutoDarkModeOverride", { enabled });
      await sandbox.settled();
      looks.push(await sandbox.root.locator(".ps-dock").screenshot());
    }
    expect(looks[0].equals(looks[1]), theme).toBe(true);
  }
});

test("where the menu comes on release, a right drag that ends elsewhere opens none", async () => {
  const args = [...launchOptions.args, "--blink-settings=showContextMenuOnMouseUp=true"];
  const browser = await chromium.launch({ ...launchOptions, args });
  const page = await browser.newPage();
  await page.goto(ORIGINS.site);
  const sandbox = new Sandbox(page);
  await expect(sandbox.readout("fps")).toHaveText(/^[1-9]/);
  await page.evaluate(() =>
    addEventListener("contextmenu", (event) => (window.menus ??= []).push(!event.defaultPrevented)),
  );
  await sandbox.press(500, 300, { button: "right" });
  await sandbox.hover(500, 680, { steps: 3 });
  await page.mouse.up({ button: "right" });
  await sandbox.expect("tool", "spawn");
  // One that begins in a text box is the browser's.
  await sandbox.button("Scenes").click();
  await sandbox.root.getByRole("textbox", { name: "Type a word" }).click({ button: "right" });
  await expect.poll(() => page.evaluate(() => window.menus)).toEqual([false, true]);
  await browser.close();
});

test("a paused canvas that is lost and restored is drawn again", async ({ embed }) => {
  const sandbox = await embed(tag('paused scene="binary" renderer="pixels"'));
  const before = (await sandbox.picture()).data;
  expect((await sandbox.colours()).length).toBeGreaterThan(100);
  await sandbox.canvas.evaluate((canvas) => {
    canvas.dispatchEvent(new Event("contextlost"));
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  expect((await sandbox.picture()).data.equals(before)).toBe(true);
});

test("where downloads are blocked, Save offers the scene to copy", async ({ page, complaints }) => {
  const address = `${ORIGINS.elsewhere}/?paused&scene=binary`;
  await page.goto("/embed.html");
  await page.setContent(
    `<iframe sandbox="allow-scripts" src="${address}" style="width: 900px; height: 600px"></iframe>`,
  );
  const sandbox = new Sandbox(page, page.frameLocator("iframe").locator(".particle-sandbox"));
  await expect(sandbox.readout("bodies")).toHaveText("2");
  await sandbox.button("Scenes").click();
  await sandbox.button("Save scene").click();
  await expect(sandbox.notice).toContainText("blocks downloads");
  const box = sandbox.notice.getByRole("textbox");
  await box.click();
  await expect(box).toBeFocused();
  expect(JSON.parse(await box.inputValue()).bodies).toHaveLength(2);
  expect(complaints.splice(0).filter((complaint) => !/download|manifest/i.test(complaint))).toEqual([]);
});

test("sound is suspended when silent, muted or unseen, and comes back", async ({ embed, page }) => {
  const sandbox = await embed(`${tag('tool="repulsor"')}<p style="height: 3000px">`);
  const expectAudio = (state) => expect.poll(() => page.evaluate(() => probes.contexts[0]?.state)).toBe(state);
  await sandbox.click(100, 250);
  await expectAudio("running");
  await expectAudio("suspended");
  // From here on, no timer can be what suspends it.
  await page.evaluate(() => (window.setTimeout = () => 0));
  for (const [x, hush, undo] of [
    [400, () => page.keyboard.press("m"), () => page.keyboard.press("m")],
    [700, () => page.evaluate(() => scrollTo(0, 2000)), () => page.evaluate(() => scrollTo(0, 0))],
  ]) {
    await page.evaluate(() => {
      probes.voices.length = 0;
      // A fast machine gets here while the last bell's rate limit still holds.
      const now = performance.now.bind(performance);
      performance.now = () => now() + 1000;
    });
    await sandbox.click(x, 250);
    await expectAudio("running");
    expect(await page.evaluate(() => probes.voices)).toHaveLength(3);
    await hush();
    await expectAudio("suspended");
    await undo();
  }
});

test("under display: none, toBlob has the field and steps are kept", async ({ embed }) => {
  const sandbox = await embed(`<div hidden>${tag('paused scene="binary"')}</div>`);
  const bytes = await sandbox.element.evaluate(async (element) => {
    element.step(100);
    const blob = await element.toBlob();
    element.parentElement.hidden = false;
    return new Uint8Array(await blob.arrayBuffer());
  });
  expect(new Set(new Uint32Array(new Uint8Array(PNG.sync.read(Buffer.from(bytes)).data).buffer)).size).toBeGreaterThan(
    100,
  );
  await expect(sandbox.canvas).toHaveAttribute("width", "800");
  expect((await sandbox.stats()).steps).toBe(100);
});

test("with no memory left, the next sandbox fails cleanly and the others carry on", async () => {
  const args = [...launchOptions.args, "--js-flags=--wasm-max-mem-pages=2048"];
  const browser = await chromium.launch({ ...launchOptions, args });
  const page = await browser.newPage();
  const traps = [];
  page.on("pageerror", (error) => traps.push(error.message));
  await page.goto(`${ORIGINS.site}/embed.html`);
  await page.evaluate(() => import("/particle-sandbox.js").then(() => document.body.replaceChildren()));
  const outcome = await page.evaluate(async () => {
    const elements = [];
    for (;;) {
      const element = document.createElement("particle-sandbox");
      Object.assign(element, { paused: true, maxParticles: [1e6, 1e6, 4e5][elements.length] });
      const failure = await document.body
        .appendChild(element)
        .ready.then(() => element.step(0))
        .catch((error) => error.message);
      if (!failure) elements.push(element);
      else return [failure, elements.length > 5, elements.every((each) => (each.step(2), each.stats().steps === 2))];
    }
  });
  expect([outcome, traps]).toEqual([[expect.stringContaining("not enough memory"), true, true], []]);
  await browser.close();
});
