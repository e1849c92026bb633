import { readFileSync } from "node:fs";

import { expect } from "./expect.js";

/** One scene, as release 1 wrote it to a file and to a link. */
export const FILE = readFileSync("tests/fixtures/scene-v1.json", "utf8");
export const FRAGMENT = readFileSync("tests/fixtures/link-v1.txt", "utf8").trim();

export async function expectFixture(sandbox) {
  await expect.poll(async () => JSON.parse(await sandbox.call("exportScene"))).toEqual(JSON.parse(FILE));
}
