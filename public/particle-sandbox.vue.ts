/**
 * Declares `<particle-sandbox>` to Vue's template types. Importing this module also defines the
 * element. `import type {}` gives the types alone.
 */

import type { VueProps } from "./element/vue.js";
import type { Options, ParticleSandboxElement, ParticleSandboxEventMap } from "./particle-sandbox.js";

/** The props that `<particle-sandbox>` accepts in a Vue template. */
export type ParticleSandboxProps = VueProps<Options, ParticleSandboxEventMap>;

declare module "vue" {
  interface GlobalComponents {
    "particle-sandbox": new () => ParticleSandboxElement & { $props: ParticleSandboxProps };
  }
}
