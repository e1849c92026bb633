/** Tells Vue's templates of `<particle-sandbox>`. Importing it also defines the element. */

import type { VueProps } from "./element/vue.js";
import type { Options, ParticleSandboxElement, ParticleSandboxEventMap } from "./particle-sandbox.js";

export type ParticleSandboxProps = VueProps<Options, ParticleSandboxEventMap>;

declare module "vue" {
  interface GlobalComponents {
    "particle-sandbox": new () => ParticleSandboxElement & { $props: ParticleSandboxProps };
  }
}
