/** Defines `<particle-field>`. This file is also the fields' worker, and their wasm is beside it. */

import { ParticleElement, define } from "./element/base.js";
import { type BodyKind, FIELD_ATTRIBUTES, type FieldOptions, type Theme, type Tool } from "./element/catalog.js";
import { Lifecycle } from "./element/lifecycle.js";
import type { Body, BodyUpdate, Brush, Failure, ListenerMethod, SharedEventMap, Stats } from "./element/types.js";
import { FIELD, type MountedField, threads } from "./field/component.js";
import type { Method } from "./field/stage.js";
import { serveIfWorker } from "./field/worker.js";

export type { Body, BodyKind, BodyUpdate, Brush, Failure, FieldOptions, Stats, Theme, Tool };
export type ParticleFieldEventMap = SharedEventMap;

/** Says where `particle-field.wasm` is, if not beside the script. Call it right after the import. */
export function setWasmUrl(url: string | URL): void {
  FIELD.wasm.source = url;
}

/**
 * Each option is an attribute and a property. Each method waits for `ready`, and rejects if the
 * element is in no document.
 */
export class ParticleFieldElement extends ParticleElement.withOptions<FieldOptions>(FIELD_ATTRIBUTES) {
  declare addEventListener: ListenerMethod<ParticleFieldElement, ParticleFieldEventMap> &
    HTMLElement["addEventListener"];
  declare removeEventListener: ListenerMethod<ParticleFieldElement, ParticleFieldEventMap> &
    HTMLElement["removeEventListener"];

  #lifecycle = new Lifecycle(this, FIELD);

  /** Sets the field moving, even if the visitor prefers reduced motion. */
  play(): Promise<void> {
    return this.#whenReady((field) => field.setPlaying(true));
  }

  pause(): Promise<void> {
    return this.#whenReady((field) => field.setPlaying(false));
  }

  /** Advances `count` steps of 1/60 s, paused or not, and draws. */
  step(count = 1): Promise<void> {
    return this.#call("step", count);
  }

  /** Places a scripted cursor for the tool, or with `null` removes it. */
  setBrush(brush: Brush | null): Promise<void> {
    return this.#call("setBrush", plain(brush, ["x", "y", "pressed"]));
  }

  /** Resolves to its id. */
  addBody(kind: BodyKind, x: number, y: number): Promise<number> {
    return this.#call("addBody", kind, x, y);
  }

  updateBody(id: number, update: BodyUpdate): Promise<void> {
    return this.#call("updateBody", id, plain(update, ["x", "y", "mass", "grows"]));
  }

  removeBody(id: number): Promise<void> {
    return this.#call("removeBody", id);
  }

  /** One outward kick, whatever the tool. `strength` is from 0 to 10. */
  burst(x: number, y: number, strength = 1): Promise<void> {
    return this.#call("burst", x, y, strength);
  }

  stats(): Promise<Stats> {
    return this.#call("stats");
  }

  /** A copy of every particle's place: x0, y0, x1, y1, …, in no promised order. */
  positions(): Promise<Float32Array> {
    return this.#call("positions");
  }

  /** A PNG of the field. */
  toBlob(): Promise<Blob> {
    return this.#call("toBlob");
  }

  #call<Result>(method: Method, ...values: unknown[]): Promise<Result> {
    return this.#whenReady((field) => field.call(method, ...values) as Promise<Result>);
  }

  async #whenReady<Result>(use: (field: MountedField) => Promise<Result>): Promise<Result> {
    if (this.isConnected && !this.#lifecycle.isReady) await this.ready;
    return this.#lifecycle.withMount(use);
  }
}

/** Copies `keys` from an object that may not cross to a worker, such as an event or a Vue proxy. */
function plain(value: unknown, keys: string[]): unknown {
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(keys.map((key) => [key, Reflect.get(value, key)]));
}

declare global {
  interface HTMLElementTagNameMap {
    "particle-field": ParticleFieldElement;
  }
}

threads.source = () => {
  // A bundler that makes a classic script leaves this empty.
  if (!import.meta.url) return {};
  // By name, as a bundler may have put this code in a file that is much more. Most then copy the original.
  const url = new URL("./particle-field.js", import.meta.url).href;
  return { file: { url, type: "module" }, text: `import(${JSON.stringify(url)}).catch(reportError)` };
};
serveIfWorker();
define("particle-field", ParticleFieldElement);
