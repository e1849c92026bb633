/** Defines `<particle-sandbox>`. The sandbox itself is WebAssembly, loaded from beside this file. */

import type { Api } from "#sandbox";

import { ParticleElement, define } from "./element/base.js";
import { ATTRIBUTES, type BodyKind, type Options, type Theme, type Tool } from "./element/catalog.js";
import { Lifecycle } from "./element/lifecycle.js";
import type { Body, BodyUpdate, Brush, Failure, ListenerMethod, SharedEventMap, Stats } from "./element/types.js";
import { SANDBOX } from "./sandbox/component.js";

export type { Body, BodyKind, BodyUpdate, Brush, Failure, Options, Stats, Theme, Tool };

export interface ParticleSandboxEventMap extends SharedEventMap {
  toolchange: CustomEvent<{ tool: Tool }>;
  themechange: CustomEvent<{ theme: Theme }>;
  forcechange: CustomEvent<{ force: number }>;
  mutechange: CustomEvent<{ muted: boolean }>;
  bodychange: CustomEvent<{ bodies: Body[] }>;
}

/** Says where `particle-sandbox.wasm` is, if not beside the script. Call it right after the import. */
export function setWasmUrl(url: string | URL): void {
  SANDBOX.wasm.source = url;
}

/**
 * Each option is an attribute and a property. A property reads the live value, which the visitor
 * may have changed. The methods throw until `ready` has resolved, and after removal.
 */
export class ParticleSandboxElement extends ParticleElement.withOptions<Options>(ATTRIBUTES) {
  declare addEventListener: ListenerMethod<ParticleSandboxElement, ParticleSandboxEventMap> &
    HTMLElement["addEventListener"];
  declare removeEventListener: ListenerMethod<ParticleSandboxElement, ParticleSandboxEventMap> &
    HTMLElement["removeEventListener"];

  #lifecycle = new Lifecycle(this, SANDBOX);

  /** Sets the field moving, even if the visitor prefers reduced motion. */
  play(): void {
    this.#call((api) => api.play());
  }

  pause(): void {
    this.#call((api) => api.pause());
  }

  /** Goes back to the field that the options ask for. */
  reset(): void {
    this.#call((api) => api.reset());
  }

  undo(): void {
    this.#call((api) => api.undo());
  }

  redo(): void {
    this.#call((api) => api.redo());
  }

  /** Advances `count` steps of 1/60 s now, paused or not, and draws. */
  step(count = 1): void {
    this.#call((api) => api.step(count));
  }

  /** Places a scripted cursor for the active tool, or with `null` removes it. */
  setBrush(brush: Brush | null): void {
    this.#call((api) => api.setBrush(brush));
  }

  /** Returns its id. */
  addBody(kind: BodyKind, x: number, y: number): number {
    return this.#call((api) => api.addBody(kind, x, y));
  }

  /** It fires no event and adds no undo step, so it can run on every frame. */
  updateBody(id: number, update: BodyUpdate): void {
    this.#call((api) => api.updateBody(id, update));
  }

  removeBody(id: number): void {
    this.#call((api) => api.removeBody(id));
  }

  /** One outward kick, whatever the tool. `strength` is from 0 to 10. */
  burst(x: number, y: number, strength = 1): void {
    this.#call((api) => api.burst(x, y, strength));
  }

  clearBodies(): void {
    this.#call((api) => api.clearBodies());
  }

  stats(): Stats {
    return this.#call((api) => api.stats()) as Stats;
  }

  /** A copy of every particle's place: x0, y0, x1, y1, …, in no promised order. */
  positions(): Float32Array {
    return this.#call((api) => api.positions());
  }

  /** A PNG of the field. */
  async toBlob(): Promise<Blob> {
    return (await this.#call((api) => api.toBlob())) as Blob;
  }

  /** The field as a scene's JSON. */
  exportScene(): string {
    return this.#call((api) => api.exportScene());
  }

  /** Loads JSON, or a preset by name. A bad scene throws, and changes nothing. */
  loadScene(text: string): void {
    this.#call((api) => api.loadScene(text));
  }

  /** Gives the field the keyboard. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>("[role=application]")?.focus(options);
  }

  #call<Result>(method: (api: Api) => Result): Result {
    return this.#lifecycle.withMount((mount) => method(mount.api));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "particle-sandbox": ParticleSandboxElement;
  }
}

define("particle-sandbox", ParticleSandboxElement);
