// An emulated pixel ratio lays the page out in whole px, so this browser has a real one.

import { launchOptions } from "../support/browser.js";
import { expectLocalRipple } from "../support/effect.js";
import { test } from "../support/fixtures.js";

test.use({
  viewport: null,
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, "--force-device-scale-factor=2", "--window-size=1280,720"],
  },
});

// Chromium on Linux may round a font's ascent otherwise in an image, which moves text by one of these pixels.
test("at pixel ratio 2, what the pointer does not reach stays crisp", ({ embedField, page }) =>
  expectLocalRipple({ embedField, page }, 0.05));
