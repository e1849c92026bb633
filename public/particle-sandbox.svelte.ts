/**
 * Declares `<particle-sandbox>` to Svelte 5's template types. Importing this module also defines the element.
 * `import type {}` gives the types alone.
 */

import type { SvelteProps } from "./element/svelte.js";
import type { Options, ParticleSandboxElement, ParticleSandboxEventMap } from "./particle-sandbox.js";

declare module "svelte/elements" {
  interface SvelteHTMLElements {
    "particle-sandbox": SvelteProps<ParticleSandboxElement, Options, ParticleSandboxEventMap>;
  }
}
