/**
 * Declares `<particle-field>` and `<particle-effect>` to Vue's template types. Importing this module also defines the
 * elements. `import type {}` gives the types alone.
 */

import type { VueProps } from "./element/vue.js";
import type {
  EffectOptions,
  FieldOptions,
  ParticleEffectElement,
  ParticleEffectEventMap,
  ParticleFieldElement,
  ParticleFieldEventMap,
} from "./particle-field.js";

/** The props that `<particle-field>` accepts in a Vue template. */
export type ParticleFieldProps = VueProps<FieldOptions, ParticleFieldEventMap>;

/** The props that `<particle-effect>` accepts in a Vue template. */
export type ParticleEffectProps = Omit<VueProps<EffectOptions, ParticleEffectEventMap>, "labels">;

declare module "vue" {
  interface GlobalComponents {
    "particle-effect": new () => ParticleEffectElement & { $props: ParticleEffectProps };
    "particle-field": new () => ParticleFieldElement & { $props: ParticleFieldProps };
  }
}
