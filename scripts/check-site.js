// Opens the site in the given folder, and checks that its sandbox is styled, runs and takes input, and that any
// field forms its shape.

import { chromium, expect } from "@playwright/test";

import { launchOptions, serveFolder } from "../end2end/support/browser.js";

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
/** @type {string[]} */
const complaints = [];
page.on("pageerror", (error) => complaints.push(error.message));
page.on("console", (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()));
await serveFolder(page, process.argv[2]);
await page.goto("http://localhost/");
await expect(page.locator(".particle-sandbox")).toHaveCSS("height", "420px");
await page.getByRole("button", { name: "Singularity" }).click();
await page.getByRole("application").click();
await expect(page.locator("[data-readout=consumed]")).toHaveText(/^[1-9]/, { timeout: 30_000 });
for (const field of await page.locator("particle-field").all())
  await expect(field).toHaveAttribute("data-shape", "formed");
expect(complaints.filter((text) => !text.includes("integrity"))).toEqual([]);
await browser.close();
console.log("The sandbox runs.");
