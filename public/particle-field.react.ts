/**
 * Declares `<particle-field>` and `<particle-effect>` to React 19's JSX types. Importing this module also defines the
 * elements. `import type {}` gives the types alone.
 */

import type { ReactProps } from "./element/react.js";
import type {
  EffectOptions,
  FieldOptions,
  ParticleEffectElement,
  ParticleEffectEventMap,
  ParticleFieldElement,
  ParticleFieldEventMap,
} from "./particle-field.js";

/** The props that `<particle-field>` accepts in JSX. */
export type ParticleFieldProps = ReactProps<ParticleFieldElement, FieldOptions, ParticleFieldEventMap>;

/** The props that `<particle-effect>` accepts in JSX. */
export type ParticleEffectProps = Omit<
  ReactProps<ParticleEffectElement, EffectOptions, ParticleEffectEventMap>,
  "labels"
>;

declare module "react" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one
  namespace JSX {
    interface IntrinsicElements {
      "particle-effect": ParticleEffectProps;
      "particle-field": ParticleFieldProps;
    }
  }
}
