import { defineConfig } from "@playwright/test";

import { launchOptions } from "./end2end/support/browser.js";
import { ORIGINS } from "./end2end/support/origins.js";

/** @param {"hydrate" | "islands" | "example"} mode */
const axum = (mode) => ({
  command: `target/hosts/server-${mode} ${new URL(ORIGINS[mode]).host} target/hosts/${mode}`,
  url: ORIGINS[mode],
  // Less than a worker's usual 2 MB, as a host's own tree takes some too.
  env: { RUST_MIN_STACK: String(1.25 * 2 ** 20) },
});

export default defineConfig({
  testDir: "end2end",
  // A second browser would starve the first of frames on a small machine.
  workers: 1,
  retries: 0,
  // The only snapshots are the configurator's Leptos code, which `cargo test` then compiles.
  snapshotPathTemplate: "tests/configurator/{arg}{ext}",
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: process.env.CI ? "dot" : "list",
  use: { baseURL: ORIGINS.site, viewport: { width: 1280, height: 720 }, actionTimeout: 20_000, launchOptions },
  webServer: [
    { command: "node end2end/support/server.js", url: ORIGINS.site },
    axum("hydrate"),
    axum("islands"),
    axum("example"),
  ],
});
