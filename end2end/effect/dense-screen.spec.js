// An emulated pixel ratio lays the page out in whole px, so this browser has a real one.

import { launchOptions } from "../support/browser.js";
import { expectLocalRipple } from "../support/effect.js";
import { test } from "../support/fixtures.js";

test.use({
  viewport: null,
  launchOptions: { ...launchOptions, args: [...launchOptions.args, "--force-device-scale-factor=2"] },
});

test("at pixel ratio 2, what the pointer does not reach stays crisp", expectLocalRipple);
