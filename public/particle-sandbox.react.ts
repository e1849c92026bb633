/** Tells React 19's JSX of `<particle-sandbox>`. Importing it also defines the element. */

import type { DetailedHTMLProps, HTMLAttributes } from "react";

import type { Options, ParticleSandboxElement, ParticleSandboxEventMap } from "./particle-sandbox.js";

type OwnEvents = Exclude<keyof ParticleSandboxEventMap, keyof HTMLElementEventMap> | "error";

/** React listens for a custom element's event by its own name: `ontoolchange`. */
type Listeners = { [Name in OwnEvents as `on${Name}`]?: (event: ParticleSandboxEventMap[Name]) => void };

export type ParticleSandboxProps = DetailedHTMLProps<HTMLAttributes<ParticleSandboxElement>, ParticleSandboxElement> & {
  [Name in keyof Options]?: Options[Name] | undefined;
} & Listeners & { labels?: Record<string, string> | undefined };

declare module "react" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one
  namespace JSX {
    interface IntrinsicElements {
      "particle-sandbox": ParticleSandboxProps;
    }
  }
}
