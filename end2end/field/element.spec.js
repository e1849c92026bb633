// What <particle-field> is and does, which is the same wherever its stage runs.

import { PNG } from "pngjs";

import { expect, fieldTag, onBothThreads, test, withoutWorkers } from "../support/fixtures.js";

onBothThreads((thread) => {
  test("with no attributes it runs, and glows on dark and inks on light as the page changes", async ({
    embedField,
    page,
  }) => {
    const field = await embedField(`<main style="background: #fff">${fieldTag('hud="none"')}</main>`);
    await field.expect("thread", thread);
    await field.expectRunning();
    await expect.poll(async () => (await field.brightness()).darkest).toBeLessThan(150);
    expect((await field.brightness()).brightest).toBe(255);
    await page.locator("main").evaluate((main) => (main.style.background = "#000"));
    await expect.poll(async () => (await field.brightness()).brightest).toBeGreaterThan(180);
    expect((await field.brightness()).darkest).toBe(0);
  });

  test("attributes are live, properties match them, and a count needs no limit", async ({ embedField }) => {
    const field = await embedField(fieldTag('particles="20000" theme="ember" paused'));
    expect(await field.stats()).toMatchObject({ particles: 20_000, theme: "ember", steps: 0, width: 800, height: 500 });
    const read = ({ transparent, input, hud, paused }) => ({ transparent, input, hud, paused });
    expect(await field.element.evaluate(read)).toEqual({
      transparent: true,
      input: "hover",
      hud: "minimal",
      paused: true,
    });
    await field.set({ particles: 50, tool: "vortex", force: 2, paused: false, transparent: false, hud: "none" });
    expect(await field.stats()).toMatchObject({ particles: 50, tool: "vortex", force: 2 });
    await expect(field.element).toHaveAttribute("transparent", "false");
    await expect(field.button).toHaveCount(0);
    await field.expectRunning();
    await expect.poll(async () => (await field.brightness()).darkest).toBeLessThan(30);
  });

  test("what only the sandbox has is refused with a warning", async ({ embedField, complaints }) => {
    const field = await embedField(fieldTag('tool="spawn" input="full" hud="full"'));
    expect(await field.element.evaluate(({ tool, input, hud }) => [tool, input, hud])).toEqual([
      "attract",
      "hover",
      "minimal",
    ]);
    expect(complaints.splice(0).sort()).toEqual(["hud", "input", "tool"].map((name) => expect.stringContaining(name)));
  });

  test("methods wait for ready, run in order, and take objects that cannot be cloned", async ({ embedField, page }) => {
    await embedField("");
    const { bodies, steps } = await page.evaluate(async () => {
      const field = document.body.appendChild(
        Object.assign(document.createElement("particle-field"), { paused: true }),
      );
      const [first, second] = await Promise.all([field.addBody("repulsor", 9, 9), field.addBody("singularity", 9, 9)]);
      void field.removeBody(first);
      void field.updateBody(second, new Proxy({ x: 300, y: 200, mass: 2, grows: false }, {}));
      void field.setBrush(new DOMPoint(100, 100));
      void field.burst(100, 100);
      void field.step(7);
      return field.stats();
    });
    expect({ bodies, steps }).toMatchObject({ bodies: [{ kind: "singularity", x: 300, y: 200, mass: 2 }], steps: 7 });
  });

  test("a bad argument rejects with its cause, and changes nothing", async ({ embedField }) => {
    const field = await embedField(fieldTag("paused"));
    const before = await field.stats();
    for (const [cause, ...call] of [
      [/kind/i, "addBody", "planet", 1, 1],
      [/must be/, "burst", NaN, 1],
      [/must be/, "step", -1],
      [/brush/i, "setBrush", "here"],
      [/body/i, "removeBody", 99],
    ]) {
      await expect(field.call(...call)).rejects.toThrow(cause);
    }
    expect(await field.stats()).toEqual(before);
    const loose = () => document.createElement("particle-field").stats();
    await expect(field.page.evaluate(loose)).rejects.toThrow(/not mounted/);
  });

  test("the pause button, play() and pause() agree, and each change is one event", async ({ embedField }) => {
    const field = await embedField(fieldTag());
    const heard = await field.listen("pausechange");
    await field.set({ labels: { play: "<b>Lire</b>" } });
    await field.button.click();
    await field.expectStopped("paused");
    await expect(field.button).toHaveAccessibleName("<b>Lire</b>");
    await field.call("pause");
    await field.call("play");
    expect(await field.element.getAttribute("data-state")).toBe("running");
    expect(await heard()).toEqual(['pausechange {"paused":true}', 'pausechange {"paused":false}']);
  });

  test("it follows a pointer that it lets through to the page", async ({ embedField, page }) => {
    const link = '<a href="#hit" style="position: absolute; inset: 0">Link</a>';
    const field = await embedField(link + fieldTag('paused tool="repel" force="3" seed="1"'));
    const near = async () => (await field.points()).filter(([x, y]) => Math.hypot(x - 400, y - 250) < 100).length;
    const before = await near();
    await field.call("play");
    await page.mouse.click(400, 250);
    await expect(page).toHaveURL(/#hit$/);
    let nudge = 0;
    const nearAfterMove = () => page.mouse.move(400 + (nudge++ % 2), 250).then(near);
    await expect.poll(nearAfterMove).toBeLessThan(before / 3);
    expect((await field.points()).length).toBeGreaterThan(before);
  });

  test("each new shape says when it has formed, and only it and the button are spoken", async ({ embedField }) => {
    const field = await embedField(fieldTag('particles="3000"'));
    await expect(field.element).toMatchAriaSnapshot('- button "Pause"');
    await expect(field.element.getByRole("img")).toHaveCount(0);
    const heard = await field.listen("shapeformed");
    for (const [nth, shapeText] of ["One", "Two"].entries()) {
      await field.set({ shapeText });
      await expect.poll(heard).toHaveLength(nth + 1);
      await field.expect("shape", "formed");
      await expect(field.element.getByRole("img")).toHaveAccessibleName(shapeText);
    }
    await field.set({ shapeText: null });
    await expect(field.element).not.toHaveAttribute("data-shape");
  });

  test("an image that fails is an error that is not fatal, and gives way to the word", async ({ embedField }) => {
    const field = await embedField(fieldTag('particles="3000"'));
    const heard = await field.listen("error");
    await field.set({ shapeText: "Logo", shapeImage: "data:," });
    await field.expect("shape", "formed");
    expect(await heard()).toEqual([expect.stringMatching(/^error false .*image/)]);
  });

  test("under reduced motion it is a finished still until it is played", async ({ embedField, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const field = await embedField(fieldTag('shape-text="Still"'));
    await field.expect("shape", "formed");
    await field.expectStopped("still");
    await expect.poll(async () => (await field.brightness()).darkest).toBeLessThan(150);
    await field.button.click();
    await field.expectRunning();
  });

  test("toBlob gives a PNG of the field, even while it is out of sight", async ({ embedField }) => {
    const field = await embedField(`<div style="height: 5000px"></div>${fieldTag()}`);
    const bytes = await field.element.evaluate(
      async (element) => new Uint8Array(await (await element.toBlob()).arrayBuffer()),
    );
    const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
    expect([width, height]).toEqual([800, 500]);
    expect(data.filter((level, nth) => nth % 4 === 3 && level > 100).length).toBeGreaterThan(500);
  });
});

test("the same seed, size and calls give the same field on either thread", async ({ embedField, page }) => {
  const play = async () => {
    const field = await embedField(fieldTag('paused seed="7" particles="500"'));
    await field.call("addBody", "singularity", 300, 200);
    await field.call("setBrush", { x: 500, y: 300, pressed: true });
    await field.call("step", 90);
    return [await field.element.getAttribute("data-thread"), await field.call("positions")];
  };
  const [thread, positions] = await play();
  expect(positions).toHaveLength(1000);
  await withoutWorkers(page);
  expect([thread, ...(await play())]).toEqual(["worker", "main", positions]);
});

for (const name of ["particle-field", "particle-sandbox"]) {
  test(`a property of <${name}> reads the same before and after the wasm loads`, async ({
    embed,
    page,
    complaints,
  }) => {
    await embed("", { script: `/${name}.js` });
    const { before, after } = await page.evaluate(async (name) => {
      const attributes = `paused="banana" links="OFF" autopilot="autopilot" speed="9" seed="1.5" theme=" Ember" tool="x"`;
      document.body.innerHTML = `<${name} ${attributes}></${name}>`;
      const element = document.querySelector(name);
      const read = ({ paused, links, autopilot, speed, seed, theme, tool }) => [
        paused,
        links,
        autopilot,
        speed,
        seed,
        theme,
        tool,
      ];
      const before = read(element);
      await element.ready;
      return { before, after: read(element) };
    }, name);
    expect(before).toEqual([false, false, true, 2, null, "ember", "attract"]);
    expect(after).toEqual(before);
    expect(complaints.splice(0)).toHaveLength(4);
  });
}
