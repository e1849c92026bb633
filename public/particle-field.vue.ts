/**
 * Declares `<particle-field>` to Vue's template types. Importing this module also defines the
 * element. `import type {}` gives the types alone.
 */

import type { VueProps } from "./element/vue.js";
import type { FieldOptions, ParticleFieldElement, ParticleFieldEventMap } from "./particle-field.js";

/** The props that `<particle-field>` accepts in a Vue template. */
export type ParticleFieldProps = VueProps<FieldOptions, ParticleFieldEventMap>;

declare module "vue" {
  interface GlobalComponents {
    "particle-field": new () => ParticleFieldElement & { $props: ParticleFieldProps };
  }
}
