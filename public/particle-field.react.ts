/** Tells React 19's JSX of `<particle-field>`. Importing it also defines the element. */

import type { ReactProps } from "./element/react.js";
import type { FieldOptions, ParticleFieldElement, ParticleFieldEventMap } from "./particle-field.js";

export type ParticleFieldProps = ReactProps<ParticleFieldElement, FieldOptions, ParticleFieldEventMap>;

declare module "react" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one
  namespace JSX {
    interface IntrinsicElements {
      "particle-field": ParticleFieldProps;
    }
  }
}
