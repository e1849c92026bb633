/**
 * Declares `<particle-field>` to React 19's JSX types. Importing this module also defines the
 * element. `import type {}` gives the types alone.
 */

import type { ReactProps } from "./element/react.js";
import type { FieldOptions, ParticleFieldElement, ParticleFieldEventMap } from "./particle-field.js";

/** The props that `<particle-field>` accepts in JSX. */
export type ParticleFieldProps = ReactProps<ParticleFieldElement, FieldOptions, ParticleFieldEventMap>;

declare module "react" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one
  namespace JSX {
    interface IntrinsicElements {
      "particle-field": ParticleFieldProps;
    }
  }
}
