/** The types of the arguments, results and events that both custom elements share. */

import type { BodyKind, Theme, Tool } from "./catalog.js";

/** A gravity body at one moment. Lengths are CSS pixels, from the field's top left corner. */
export interface Body {
  /** The id to pass to `updateBody` and `removeBody`. */
  id: number;
  kind: BodyKind;
  x: number;
  y: number;
  mass: number;
  /** The radius of a singularity's horizon or a repulsor's shell, in CSS pixels. */
  radius: number;
}

/** The changes for `updateBody` to make. Any property that is left out stays as it is. */
export interface BodyUpdate {
  /** The distance of the body's centre from the field's left edge, in CSS pixels. */
  x?: number;
  /** The distance of the body's centre from the field's top edge, in CSS pixels. */
  y?: number;
  /** The body's new mass, from 0.1 to 3.2. */
  mass?: number;
  /** Whether a singularity gains mass from the particles that it consumes. */
  grows?: boolean;
}

/** The state of a field at one moment, as `stats()` returns it. */
export interface Stats {
  /** The number of particles. */
  particles: number;
  /** The number of particles that singularities have consumed since the last reset or scene. */
  consumed: number;
  /** The number of simulation steps, of 1/60 s each, since the last reset or scene. */
  steps: number;
  /** How fast time passes: the `speed` option, or about 0.15 of it while the tool wheel is open. */
  timeScale: number;
  /** The field's width, in CSS pixels. */
  width: number;
  /** The field's height, in CSS pixels. */
  height: number;
  tool: Tool;
  theme: Theme;
  /** The strength of the Attract, Repel and Vortex tools, from 0.1 to 3. */
  force: number;
  /** The gravity bodies, oldest first. */
  bodies: Body[];
}

/** A scripted cursor for `setBrush`, in CSS pixels from the field's top left corner. */
export interface Brush {
  x: number;
  y: number;
  /** Whether the cursor acts as a pressed pointer rather than a hovering one. */
  pressed?: boolean;
}

/** The `detail` of an `error` event. */
export interface Failure {
  error: Error;
  /** Whether the element could not start or has stopped for good. If not, it keeps running. */
  fatal: boolean;
}

/** The events that both custom elements fire, by name. */
export interface SharedEventMap extends Omit<HTMLElementEventMap, "error"> {
  /** Fires once the element is mounted and its methods work. It does not bubble. */
  ready: CustomEvent<null>;
  /** Fires when something fails, fatally or not. It does not bubble. */
  error: CustomEvent<Failure>;
  /** Fires when the field is paused or resumed, by the visitor or by the host. */
  pausechange: CustomEvent<{ paused: boolean }>;
  /** Fires when the particles have settled into a new shape. */
  shapeformed: CustomEvent<null>;
}

/** The event names in `Events` that an ordinary element lacks, plus `error`, whose type differs. */
export type OwnEvents<Events> = (Exclude<keyof Events, keyof HTMLElementEventMap> | "error") & keyof Events & string;

/** The type of `addEventListener` and `removeEventListener` on an element that fires `Events`. */
export type ListenerMethod<Element, Events> = <Name extends keyof Events>(
  name: Name,
  listener: (this: Element, event: Events[Name]) => void,
  options?: boolean | AddEventListenerOptions,
) => void;

/** Lets a boolean also be given as text, because React's server renderer drops a `false`. */
type OrFlagText<Value> = Value extends boolean ? Value | "true" | "false" : Value;

/** The props that a framework's template may set: any of the options, and `labels`. */
export type Settable<Options> = { [Name in keyof Options]?: OrFlagText<Options[Name]> | undefined } & {
  labels?: Record<string, string> | undefined;
};
