// Words and pictures as the visitor's work, and what they are told of it.

import { expect, tag, test } from "../support/fixtures.js";

const LOGO = {
  name: "logo.svg",
  mimeType: "image/svg+xml",
  buffer: Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="red"/></svg>',
  ),
};

const wordBox = (sandbox) => sandbox.root.getByRole("textbox", { name: "Type a word" });
const wordOf = async (sandbox) => JSON.parse(await sandbox.call("exportScene")).shapeText;

async function type(sandbox, word) {
  await sandbox.button("Scenes").click();
  await wordBox(sandbox).pressSequentially(word);
}

test("a word is one undo step, and comes back from Recent, which shows it", async ({ open }) => {
  const sandbox = await open("?paused");
  await sandbox.call("addBody", "repulsor", 200, 300);
  await type(sandbox, "<b>Hi");
  await sandbox.button("Undo").click();
  await expect(wordBox(sandbox)).toHaveValue("");
  await sandbox.expectBodies([["repulsor", 200, 300]]);
  await sandbox.button("Redo").click();
  await sandbox.button("Reset").click();
  const entry = sandbox.button("Recent arrangement of 1 body, with the word “<b>Hi”");
  await expect(entry.getByText("<b>Hi", { exact: true })).toBeVisible();
  await entry.click();
  expect(await wordOf(sandbox)).toBe("<b>Hi");
});

test("a picture is said not to travel, and leaves the word when it is removed", async ({ open, context, page }) => {
  await context.grantPermissions(["clipboard-write"]);
  const sandbox = await open("?paused");
  await type(sandbox, "Hi");
  await sandbox.root.locator('input[accept="image/*"]').setInputFiles(LOGO);
  await expect(wordBox(sandbox)).toHaveValue("");
  for (const [button, outcome] of [
    ["Copy link", "Link copied."],
    ["Save scene", "Scene saved."],
  ]) {
    await sandbox.button(button).click();
    await expect(sandbox.notice).toContainText(`${outcome} Your picture is not in a link or a saved scene`);
  }
  expect(await page.evaluate(() => localStorage["particle-sandbox:scene:page"])).toContain('"Hi"');
  await sandbox.button("Remove picture").click();
  await expect(wordBox(sandbox)).toHaveValue("Hi");
  await expect(sandbox.button("Remove picture")).toBeHidden();
});

test("a visitor hears that holes eat their word, and can clear them", async ({ open }) => {
  const sandbox = await open("?paused");
  await sandbox.call("addBody", "singularity", 200, 300);
  await sandbox.call("addBody", "repulsor", 500, 300);
  await type(sandbox, "Hi");
  await expect(sandbox.notice).toContainText("Black holes eat the shape");
  await sandbox.button("Clear black holes").click();
  await sandbox.expectBodies([["repulsor", 500, 300]]);
  await expect(sandbox.root.getByText("Black holes eat the shape")).toBeHidden();
});

test("a visitor hears that storage is full", async ({ open, page }) => {
  const sandbox = await open("?paused&tool=repulsor");
  await page.evaluate(() => {
    for (let size = 1 << 22, nth = 0; size >= 1; nth++) {
      try {
        localStorage.setItem(nth, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await sandbox.click(400, 300);
  await expect(sandbox.notice).toContainText("storage is full");
  await sandbox.expectBodies([["repulsor", 400, 300]]);
});

test("a dropped file that is neither a picture nor a scene is called that", async ({ open, page }) => {
  const sandbox = await open("?paused");
  for (const [name, type, text] of [
    ["logo.pdf", "application/pdf", "%PDF-1.4"],
    ["logo.sketch", "", "PK\0\0"],
  ]) {
    const dataTransfer = await page.evaluateHandle(
      ([name, type, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name, { type }));
        return transfer;
      },
      [name, type, text],
    );
    await sandbox.field.dispatchEvent("drop", { dataTransfer });
    await expect(sandbox.notice).toContainText(`"${name}" is neither a picture nor a scene`);
  }
});

test("80 characters are what a person would count, in the attribute, the box and a scene", async ({ embed }) => {
  const family = "👨‍👩‍👧‍👦";
  const sandbox = await embed(tag(`paused shape-text="${family.repeat(80)}"`));
  expect(await wordOf(sandbox)).toBe(family.repeat(80));
  await sandbox.button("Scenes").click();
  await wordBox(sandbox).fill("🇧🇷".repeat(90));
  await expect(wordBox(sandbox)).toHaveValue("🇧🇷".repeat(80));
  await sandbox.call("loadScene", JSON.stringify({ version: 1, shapeText: "e\u0301".repeat(80) }));
  expect(await wordOf(sandbox)).toHaveLength(160);
});

test("an element that was taken out keeps its bodies' ids, and `updateBody` is stored", async ({ embed }) => {
  const sandbox = await embed(tag('paused remember="mine"'));
  const stored = await sandbox.element.evaluate(async (element) => {
    const ids = [100, 200, 300].map((x) => element.addBody("repulsor", x, 250));
    element.removeBody(ids[0]);
    element.remove();
    await probes.waitFrames(1);
    await document.body.appendChild(element).ready;
    element.updateBody(ids[1], { x: 400 });
    return JSON.parse(localStorage["particle-sandbox:scene:mine"]).bodies.map(({ x }) => x);
  });
  expect(stored).toEqual([0.5, 0.375]);
});
