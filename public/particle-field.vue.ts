/** Tells Vue's templates of `<particle-field>`. Importing it also defines the element. */

import type { VueProps } from "./element/vue.js";
import type { FieldOptions, ParticleFieldElement, ParticleFieldEventMap } from "./particle-field.js";

export type ParticleFieldProps = VueProps<FieldOptions, ParticleFieldEventMap>;

declare module "vue" {
  interface GlobalComponents {
    "particle-field": new () => ParticleFieldElement & { $props: ParticleFieldProps };
  }
}
