/**
 * Declares `<particle-sandbox>` to React 19's JSX types. Importing this module also defines the
 * element. `import type {}` gives the types alone.
 */

import type { ReactProps } from "./element/react.js";
import type { Options, ParticleSandboxElement, ParticleSandboxEventMap } from "./particle-sandbox.js";

/** The props that `<particle-sandbox>` accepts in JSX. */
export type ParticleSandboxProps = ReactProps<ParticleSandboxElement, Options, ParticleSandboxEventMap>;

declare module "react" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one
  namespace JSX {
    interface IntrinsicElements {
      "particle-sandbox": ParticleSandboxProps;
    }
  }
}
