/** The types of the arguments, results and events that the custom elements share. */

import type { BodyKind, EventName, Theme, Tool } from "./catalog.js";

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
  /** The strength of the tools that pull, push and spin, from 0.1 to 3. */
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

/** What a method returns: its result, or a promise of it if the element's methods are `Async`. */
type Returned<Result, Async> = Async extends true ? Promise<Result> : Result;

/** The methods of the field and the sandbox. Positions are in CSS pixels from the field's top left corner. */
export interface Methods<Async extends boolean> {
  /** Starts the simulation, even if the visitor prefers reduced motion. */
  play(): Returned<void, Async>;
  /** Pauses the simulation. */
  pause(): Returned<void, Async>;
  /** Runs `count` steps of 1/60 s, or one, even while paused, and draws a frame. */
  step(count?: number): Returned<void, Async>;
  /** Places a scripted cursor that uses the active tool, or removes it if `brush` is `null`. */
  setBrush(brush: Brush | null): Returned<void, Async>;
  /** Pushes the particles away from `x`, `y` once. `strength` is from 0 to 10, and 1 by default. */
  burst(x: number, y: number, strength?: number): Returned<void, Async>;
  /** Adds a gravity body at `x`, `y`, and gives its id. */
  addBody(kind: BodyKind, x: number, y: number): Returned<number, Async>;
  /**
   * Changes a body's position, mass or growth. It fires no event and adds no undo step, so it can
   * be called on every frame.
   */
  updateBody(id: number, update: BodyUpdate): Returned<void, Async>;
  /** Removes the body that has the given id. */
  removeBody(id: number): Returned<void, Async>;
  /** Gives the field's current counts, size, settings and bodies. */
  stats(): Returned<Stats, Async>;
  /** Gives a copy of every particle's position as x0, y0, x1, y1 and so on, in no fixed order. */
  positions(): Returned<Float32Array, Async>;
  /** Resolves to a PNG of the field, at full resolution. */
  toBlob(): Promise<Blob>;
}

/** The events of any of the elements, by name. A change is reported whoever made it. */
interface Events {
  /** Fires once the element is mounted and its methods work. It does not bubble. */
  ready: CustomEvent<null>;
  /** Fires when something fails, fatally or not. It does not bubble. */
  error: CustomEvent<Failure>;
  /** Fires when the field is paused or resumed. */
  pausechange: CustomEvent<{ paused: boolean }>;
  /** Fires when the particles have settled into a new shape. */
  shapeformed: CustomEvent<null>;
  /** Fires whenever an effect's content has come to rest, shown or not. */
  settled: CustomEvent<null>;
  toolchange: CustomEvent<{ tool: Tool }>;
  themechange: CustomEvent<{ theme: Theme }>;
  forcechange: CustomEvent<{ force: number }>;
  mutechange: CustomEvent<{ muted: boolean }>;
  /** Fires after the bodies are edited, but not during a drag or while a body grows. */
  bodychange: CustomEvent<{ bodies: Body[] }>;
}

/** The events that only `<particle-sandbox>` fires. */
export type SandboxEventName = "toolchange" | "themechange" | "forcechange" | "mutechange" | "bodychange";

/** An ordinary element's events, and those of ours that are in `Names`. */
export type EventMap<Names extends EventName> = Omit<HTMLElementEventMap, "error"> & Pick<Events, Names>;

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

/** The props that a framework's template may set: any of the options, `labels` and `loading`. */
export type Settable<Options> = { [Name in keyof Options]?: OrFlagText<Options[Name]> | undefined } & {
  labels?: Record<string, string> | string | undefined;
  loading?: "eager" | "lazy" | undefined;
};
