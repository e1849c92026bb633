// Prints the performance page's tables as Markdown: those that the arguments name, or else all of them.

import { cpus } from "node:os";

import { chromium } from "@playwright/test";

import { launchOptions } from "../support/browser.js";
import { printLongestTasks } from "./blocking.js";
import { printCapacity, printFixedCounts, printSteps } from "./capacity.js";
import { printEffects } from "./effect.js";
import { printLighthouse, printSizes } from "./loading.js";
import { printPower } from "./power.js";
import { printRestyles } from "./restyling.js";

const TABLES = {
  power: printPower,
  effects: printEffects,
  sizes: printSizes,
  lighthouse: printLighthouse,
  restyling: printRestyles,
  capacity: printCapacity,
  counts: printFixedCounts,
  steps: printSteps,
  blocking: printLongestTasks,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in TABLES));
if (unknown) throw new Error(`There is no table "${unknown}". The tables are ${Object.keys(TABLES).join(", ")}.`);

const browser = await chromium.launch(launchOptions);
console.log(`Chromium ${browser.version()}, no GPU, ${cpus().length} cores of ${cpus()[0].model}`);
for (const [name, print] of Object.entries(TABLES)) {
  if (asked.length === 0 || asked.includes(name)) await print(browser);
}
await browser.close();
