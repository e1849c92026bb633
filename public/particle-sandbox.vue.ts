/** Tells Vue's templates of `<particle-sandbox>`. Importing it also defines the element. */

import type { HTMLAttributes, PublicProps } from "vue";

import type { Options, ParticleSandboxElement, ParticleSandboxEventMap } from "./particle-sandbox.js";

type OwnEvents = Exclude<keyof ParticleSandboxEventMap, keyof HTMLElementEventMap> | "error";

type Listeners = { [Name in OwnEvents as `on${Capitalize<Name>}`]?: (event: ParticleSandboxEventMap[Name]) => void };

export type ParticleSandboxProps = Omit<HTMLAttributes, keyof Listeners> &
  PublicProps & { [Name in keyof Options]?: Options[Name] | undefined } & Listeners & {
    labels?: Record<string, string> | undefined;
  };

declare module "vue" {
  interface GlobalComponents {
    "particle-sandbox": new () => ParticleSandboxElement & { $props: ParticleSandboxProps };
  }
}
