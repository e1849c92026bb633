/** The values that the methods and events of both elements take and give. */

import type { BodyKind, Theme, Tool } from "./catalog.js";

/** Lengths are CSS pixels, from the field's top left corner. */
export interface Body {
  id: number;
  kind: BodyKind;
  x: number;
  y: number;
  mass: number;
  /** A singularity's horizon, or a repulsor's shell. */
  radius: number;
}

/** What is left out stays as it is. */
export interface BodyUpdate {
  x?: number;
  y?: number;
  /** From 0.1 to 3.2. */
  mass?: number;
  /** Whether a singularity gains mass from what it consumes. */
  grows?: boolean;
}

export interface Stats {
  particles: number;
  consumed: number;
  steps: number;
  timeScale: number;
  width: number;
  height: number;
  tool: Tool;
  theme: Theme;
  force: number;
  bodies: Body[];
}

export interface Brush {
  x: number;
  y: number;
  pressed?: boolean;
}

export interface Failure {
  error: Error;
  /** The element could not start, or has stopped for good. Otherwise it carries on. */
  fatal: boolean;
}

/** The events of both elements. */
export interface SharedEventMap extends Omit<HTMLElementEventMap, "error"> {
  ready: CustomEvent<null>;
  error: CustomEvent<Failure>;
  pausechange: CustomEvent<{ paused: boolean }>;
  /** A new shape has settled. */
  shapeformed: CustomEvent<null>;
}

/** The names in `Events` that an ordinary element lacks, or means something else by. */
export type OwnEvents<Events> = (Exclude<keyof Events, keyof HTMLElementEventMap> | "error") & keyof Events & string;

/** The type of `addEventListener` and `removeEventListener`, for an element that has these events. */
export type ListenerMethod<Element, Events> = <Name extends keyof Events>(
  name: Name,
  listener: (this: Element, event: Events[Name]) => void,
  options?: boolean | AddEventListenerOptions,
) => void;

/** React's server renderer drops a `false`, so a flag takes the text too. */
type OrFlagText<Value> = Value extends boolean ? Value | "true" | "false" : Value;

/** What a framework's template may set. */
export type Settable<Options> = { [Name in keyof Options]?: OrFlagText<Options[Name]> | undefined } & {
  labels?: Record<string, string> | undefined;
};
