// The example sites: client-side, hydrated, and with islands.

import { expect, test } from "../support/fixtures.js";
import { ORIGINS } from "../support/origins.js";
import { census } from "../support/probes.js";
import { Sandbox } from "../support/sandbox.js";

test.describe("a client-side site", () => {
  test("with no props it is styled, sized and running, and a host's wording and class apply", async ({ page }) => {
    await page.goto(ORIGINS.csr);
    const plain = new Sandbox(page, page.getByRole("group", { name: "Particle sandbox" }));
    await expect(plain.readout("fps")).toHaveText(/^[1-9]/);
    expect((await plain.canvas.boundingBox()).height).toBe(420);
    const french = page.getByRole("group", { name: "Bac à particules" });
    await expect(french).toContainText("particules");
    await expect(french).toHaveCSS("border-radius", "16px");
  });

  test("its buttons work where the host delegates events and stops clicks", async ({ page }) => {
    await page.goto(ORIGINS.csr);
    await page.locator(".pair").evaluate((pair) => pair.addEventListener("click", (event) => event.stopPropagation()));
    const sandbox = new Sandbox(page, page.getByRole("group", { name: "Particle sandbox" }));
    await sandbox.button("Pause").click();
    await sandbox.expect("state", "paused");
  });

  test("bound signals go both ways, with the host's own theme", async ({ page }) => {
    await page.goto(`${ORIGINS.csr}/own-hud`);
    const [sandbox, stats] = [new Sandbox(page), page.getByLabel("Stats")];
    await expect(stats).toHaveText("800 particles, 0 bodies, force 1.5, theme brand");
    await expect(sandbox.root.getByRole("button")).toHaveCount(0);
    await expect(sandbox.root).toHaveCSS("background-color", "rgb(16, 24, 32)");

    await page.getByRole("button", { name: "freeze" }).click();
    await page.getByRole("button", { name: "Stronger" }).click();
    await page.getByLabel("Paused").check();
    await sandbox.expect("tool", "freeze");
    await sandbox.expect("state", "paused");
    expect(await sandbox.colours()).toContain("101820ff");

    await sandbox.field.focus();
    await page.keyboard.type("2tpm");
    await expect(page.getByRole("button", { name: "repel", pressed: true })).toBeVisible();
    await expect(stats).toHaveText(/force 2, theme aurora/);
    await expect(page.getByLabel("Paused")).not.toBeChecked();
    await expect(page.getByLabel("Muted")).toBeChecked();
  });

  test("the handle works, from a callback too, and refuses after unmount", async ({ page }) => {
    await page.goto(`${ORIGINS.csr}/own-hud`);
    const [sandbox, news] = [new Sandbox(page), page.getByLabel("News")];
    await page.getByRole("button", { name: "Garden" }).click();
    await expect(page.getByLabel("Stats")).toHaveText(/800 particles, 7 bodies.*firefly/);
    await sandbox.field.press("5");
    await expect(news).toHaveText("Bodies: 0");
    await sandbox.field.press("6");
    await expect(sandbox.root).toHaveCount(0);
    await expect(page.getByLabel("Stats")).toHaveText(/^0 particles/);
    await page.getByRole("button", { name: "Black hole" }).click();
    await expect(news).toHaveText("The component is not mounted.");
    await page.getByLabel("Shown").check();
    await page.getByRole("button", { name: "Black hole" }).click();
    await expect(news).toHaveText("Bodies: 1");
  });

  test("100 route changes leave nothing behind", async ({ page }) => {
    await page.goto(`${ORIGINS.csr}/about`);
    await page.getByText("no sandbox").click();
    const visit = async (count) => {
      const go = async (path, sandboxes) => {
        document.querySelector(`a[href="${path}"]`).click();
        do await probes.waitFrames(1);
        while (document.querySelectorAll("canvas").length !== sandboxes);
      };
      // Chromium stops a page that changes its address too often.
      history.pushState = () => {};
      for (let nth = 0; nth < count; nth++) {
        await go("/", 2);
        document
          .querySelector("[role=application]")
          .dispatchEvent(new KeyboardEvent("keydown", { key: "w", bubbles: true }));
        await go("/about", 0);
      }
    };
    await page.evaluate(visit, 30);
    await expect
      .poll(async () => (await census(page)).held)
      .toMatchObject({ observers: 0, frames: 0, timers: 0, audioContexts: 0 });
    const before = await census(page);
    expect(Math.min(before.held.wasmBytes, before.nodes, before.heapBytes)).toBeGreaterThan(0);
    await page.evaluate(visit, 100);
    await expect.poll(async () => (await census(page)).held).toEqual({ ...before.held, wasmBytes: expect.any(Number) });
    const after = await census(page);
    expect(after.nodes).toBeLessThanOrEqual(before.nodes + 10);
    // The router keeps a little of each visit, which fragments the heap. One visit's sandboxes take more than this.
    expect(after.held.wasmBytes - before.held.wasmBytes).toBeLessThan(1e6);
  });
});

test("a host may replace the class, refetch around it, and read the scene in its cleanup", async ({ page }) => {
  await page.goto(ORIGINS.awkward);
  const sandbox = new Sandbox(page, page.locator(".particle-sandbox.mine"));
  for (const round of [1, 2, 3]) {
    await expect(page.getByText(`Round ${round}: true, true`)).toBeVisible();
    await expect(sandbox.root).toHaveCSS("height", "420px");
    await sandbox.field.press("8");
    await sandbox.click(300, 200);
    await page.getByRole("button", { name: "Refetch" }).click();
    await expect(page.locator("output")).toHaveText(new RegExp(`^${round}: .*repulsor`, "s"));
  }
});

for (const mode of ["hydrate", "islands"]) {
  test.describe(`an Axum site: ${mode}`, () => {
    test("200 renders at once, beside a pending resource, all finish", async () => {
      const pages = await Promise.all(Array.from({ length: 200 }, async () => (await fetch(ORIGINS[mode])).text()));
      for (const html of pages) {
        expect(html).toContain('data-theme="orchid"');
        expect(html).toContain("Hello from a resource.");
        expect(html).toContain("The component is not mounted.");
      }
      expect((await fetch(ORIGINS[mode])).ok).toBe(true);
    });

    for (const path of ["/", "/linked"]) {
      test(`${path} is styled at its final size before hydration, under a strict CSP, and then runs`, async ({
        page,
      }) => {
        const request = new Promise((resolve) => page.route("**/*.wasm", resolve));
        const response = await page.goto(ORIGINS[mode] + path, { waitUntil: "commit" });
        expect(response.headers()["content-security-policy"]).not.toContain("inline");
        const sandbox = new Sandbox(page);
        await expect(sandbox.root).toHaveCSS("background-color", "rgb(11, 6, 20)");
        await expect(page.getByText("Hello from")).toBeVisible();
        await expect(sandbox.root.locator("style")).toHaveCount(path === "/" ? 1 : 0);
        const boxes = () =>
          Promise.all([sandbox.canvas, sandbox.force, sandbox.button("Mute")].map((part) => part.boundingBox()));
        const before = await boxes();
        expect(before[0].height).toBe(420);

        await (await request).continue();
        await expect(page.getByText("Mounted: true")).toBeVisible();
        expect(await boxes()).toEqual(before);
        await page.getByRole("button", { name: "Add a bubble" }).click();
        await expect(sandbox.readout("bodies")).toHaveText("1");
        await expect(sandbox.readout("fps")).toHaveText(/^[1-9]/);
      });
    }

    test("several share one stylesheet, and each is styled in its own colours", async ({ page }) => {
      const html = await (await page.goto(`${ORIGINS[mode]}/several`)).text();
      expect(html.split("container: particle-sandbox")).toHaveLength(2);
      const roots = page.getByRole("group", { name: "Particle sandbox" });
      for (const [nth, color] of ["rgb(16, 24, 32)", "rgb(48, 16, 32)", "rgb(6, 9, 18)"].entries()) {
        await expect(roots.nth(nth)).toHaveCSS("background-color", color);
      }
    });

    test("mute outlasts a reload", async ({ page }) => {
      await page.goto(ORIGINS[mode]);
      await expect(page.getByText("Mounted: true")).toBeVisible();
      await new Sandbox(page).button("Mute").click();
      await page.reload();
      await expect(new Sandbox(page).button("Mute")).toHaveAttribute("aria-pressed", "true");
    });

    test("taken out of the document with no cleanup, it stops and lets go of the page", async ({ page }) => {
      await page.goto(ORIGINS[mode]);
      await expect(page.getByText("Mounted: true")).toBeVisible();
      await new Sandbox(page).field.press("3");
      const devtools = await page.context().newCDPSession(page);
      const overheard = async () => {
        const expression = '"visibilitychange" in getEventListeners(document)';
        return (await devtools.send("Runtime.evaluate", { expression, includeCommandLineAPI: true })).result.value;
      };
      expect([await overheard(), (await census(page)).held.audioContexts]).toEqual([true, 1]);
      await page.locator("main").evaluate((main) => main.remove());
      await expect
        .poll(async () => (await census(page)).held)
        .toMatchObject({ frames: 0, timers: 0, audioContexts: 0 });
      expect(await overheard()).toBe(false);
    });
  });
}

test("a part takes a class, and all eight tools fit two rows on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto(ORIGINS.awkward);
  const tools = page.locator(".dock").getByRole("button");
  await expect(tools).toHaveCount(8);
  expect(await tools.evaluateAll((buttons) => new Set(buttons.map(({ offsetTop }) => offsetTop)).size)).toBe(2);
});
