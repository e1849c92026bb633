/**
 * Defines `<particle-field>`. This file is also the script of the fields' worker, and loads its
 * wasm from the same folder.
 */

import { ParticleElement, define } from "./element/base.js";
import { type BodyKind, FIELD_ATTRIBUTES, type FieldOptions, type Theme, type Tool } from "./element/catalog.js";
import { Lifecycle } from "./element/lifecycle.js";
import type { Body, BodyUpdate, Brush, Failure, ListenerMethod, SharedEventMap, Stats } from "./element/types.js";
import { FIELD, type MountedField, threads } from "./field/component.js";
import type { Method } from "./field/stage.js";
import { serveIfWorker } from "./field/worker.js";

export type { Body, BodyKind, BodyUpdate, Brush, Failure, FieldOptions, Stats, Theme, Tool };
/** The events that `<particle-field>` fires, by name. */
export type ParticleFieldEventMap = SharedEventMap;

/**
 * Sets the URL of `particle-field.wasm`, for when it is not beside the script. Call this
 * immediately after the import.
 */
export function setWasmUrl(url: string | URL): void {
  FIELD.wasm.source = url;
}

/**
 * The `<particle-field>` element: the particles alone, for a backdrop or a heading.
 *
 * Each option is both an attribute and a property. Each method waits for `ready`, and rejects if
 * the element is not in a document.
 */
export class ParticleFieldElement extends ParticleElement.withOptions<FieldOptions>(FIELD_ATTRIBUTES) {
  declare addEventListener: ListenerMethod<ParticleFieldElement, ParticleFieldEventMap> &
    HTMLElement["addEventListener"];
  declare removeEventListener: ListenerMethod<ParticleFieldElement, ParticleFieldEventMap> &
    HTMLElement["removeEventListener"];

  #lifecycle = new Lifecycle(this, FIELD);

  /** Starts the simulation, even if the visitor prefers reduced motion. */
  play(): Promise<void> {
    return this.#whenReady((field) => field.setPlaying(true));
  }

  /** Pauses the simulation. */
  pause(): Promise<void> {
    return this.#whenReady((field) => field.setPlaying(false));
  }

  /** Advances the simulation by `count` steps of 1/60 s, even while paused, and draws a frame. */
  step(count = 1): Promise<void> {
    return this.#call("step", count);
  }

  /** Places a scripted cursor that uses the active tool, or removes it if `brush` is `null`. */
  setBrush(brush: Brush | null): Promise<void> {
    return this.#call("setBrush", pickKeys(brush, ["x", "y", "pressed"]));
  }

  /**
   * Adds a gravity body at `x`, `y`, in CSS pixels from the field's top left corner. Resolves to
   * the body's id.
   */
  addBody(kind: BodyKind, x: number, y: number): Promise<number> {
    return this.#call("addBody", kind, x, y);
  }

  /** Changes a body's position, mass or growth. */
  updateBody(id: number, update: BodyUpdate): Promise<void> {
    return this.#call("updateBody", id, pickKeys(update, ["x", "y", "mass", "grows"]));
  }

  /** Removes the body that has the given id. */
  removeBody(id: number): Promise<void> {
    return this.#call("removeBody", id);
  }

  /**
   * Pushes the particles away from `x`, `y` once, whatever the tool. The position is in CSS pixels,
   * and `strength` is from 0 to 10.
   */
  burst(x: number, y: number, strength = 1): Promise<void> {
    return this.#call("burst", x, y, strength);
  }

  /** Resolves to the field's current counts, size, settings and bodies. */
  stats(): Promise<Stats> {
    return this.#call("stats");
  }

  /**
   * Resolves to a copy of every particle's position in CSS pixels, as x0, y0, x1, y1, and so on.
   * The order of the particles is not guaranteed.
   */
  positions(): Promise<Float32Array> {
    return this.#call("positions");
  }

  /** Resolves to a PNG of the field, at full resolution. */
  toBlob(): Promise<Blob> {
    return this.#call("toBlob");
  }

  /** Calls a method of the field's stage once the element is ready. */
  #call<Result>(method: Method, ...values: unknown[]): Promise<Result> {
    return this.#whenReady((field) => field.call(method, ...values) as Promise<Result>);
  }

  /** Waits for `ready` if the element is in a document, and then calls `use` with its mount. */
  async #whenReady<Result>(use: (field: MountedField) => Promise<Result>): Promise<Result> {
    if (this.isConnected && !this.#lifecycle.isReady) await this.ready;
    return this.#lifecycle.withMount(use);
  }
}

/**
 * Copies `keys` into a plain object, because the original, such as an event or a Vue proxy, may not
 * be cloneable for a worker. A value that is not an object is returned unchanged.
 */
function pickKeys(value: unknown, keys: string[]): unknown {
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(keys.map((key) => [key, Reflect.get(value, key)]));
}

declare global {
  interface HTMLElementTagNameMap {
    "particle-field": ParticleFieldElement;
  }
}

threads.source = () => {
  // `import.meta.url` is empty if a bundler has turned this module into a classic script.
  if (!import.meta.url) return {};
  // Refer to this file by name, because a bundler may have merged this code into a larger file that
  // must not run as a worker. Most bundlers then copy the original file too.
  const ownFile = new URL("./particle-field.js", import.meta.url);
  // Next.js replaces that expression with an object whose `href` has no origin.
  const url = new URL(ownFile.href, location.href).href;
  return { file: { url, type: "module" }, text: `import(${JSON.stringify(url)}).catch(reportError)` };
};
serveIfWorker();
define("particle-field", ParticleFieldElement);
