/**
 * Defines `<particle-sandbox>`. The sandbox itself is WebAssembly, which is loaded from the same
 * folder as this file.
 */

import type { Api } from "#sandbox";

import { ParticleElement, define } from "./element/base.js";
import { ATTRIBUTES, type BodyKind, type Options, type Theme, type Tool } from "./element/catalog.js";
import { Lifecycle } from "./element/lifecycle.js";
import type { Body, BodyUpdate, Brush, Failure, ListenerMethod, SharedEventMap, Stats } from "./element/types.js";
import { SANDBOX } from "./sandbox/component.js";

export type { Body, BodyKind, BodyUpdate, Brush, Failure, Options, Stats, Theme, Tool };

/** The events that `<particle-sandbox>` fires, by name. A change is reported whoever made it. */
export interface ParticleSandboxEventMap extends SharedEventMap {
  toolchange: CustomEvent<{ tool: Tool }>;
  themechange: CustomEvent<{ theme: Theme }>;
  forcechange: CustomEvent<{ force: number }>;
  mutechange: CustomEvent<{ muted: boolean }>;
  /** Fires after the bodies are edited, but not during a drag or while a body grows. */
  bodychange: CustomEvent<{ bodies: Body[] }>;
}

/**
 * Sets the URL of `particle-sandbox.wasm`, for when it is not beside the script. Call this
 * immediately after the import.
 */
export function setWasmUrl(url: string | URL): void {
  SANDBOX.wasm.source = url;
}

/**
 * The `<particle-sandbox>` element: the full particle toy, with its tools and HUD.
 *
 * Each option is both an attribute and a property. A property returns the live value, which the
 * visitor may have changed. The methods throw until `ready` has resolved, and after the element is
 * removed.
 */
export class ParticleSandboxElement extends ParticleElement.withOptions<Options>(ATTRIBUTES) {
  declare addEventListener: ListenerMethod<ParticleSandboxElement, ParticleSandboxEventMap> &
    HTMLElement["addEventListener"];
  declare removeEventListener: ListenerMethod<ParticleSandboxElement, ParticleSandboxEventMap> &
    HTMLElement["removeEventListener"];

  #lifecycle = new Lifecycle(this, SANDBOX);

  /** Starts the simulation, even if the visitor prefers reduced motion. */
  play(): void {
    this.#call((api) => api.play());
  }

  /** Pauses the simulation. */
  pause(): void {
    this.#call((api) => api.pause());
  }

  /** Restarts the field from the state that the options describe. */
  reset(): void {
    this.#call((api) => api.reset());
  }

  /** Undoes the last change to the bodies, the shape or the scene. */
  undo(): void {
    this.#call((api) => api.undo());
  }

  /** Reapplies the last change that was undone. */
  redo(): void {
    this.#call((api) => api.redo());
  }

  /** Advances the simulation by `count` steps of 1/60 s, even while paused, and draws a frame. */
  step(count = 1): void {
    this.#call((api) => api.step(count));
  }

  /** Places a scripted cursor that uses the active tool, or removes it if `brush` is `null`. */
  setBrush(brush: Brush | null): void {
    this.#call((api) => api.setBrush(brush));
  }

  /**
   * Adds a gravity body at `x`, `y`, in CSS pixels from the field's top left corner. Returns the
   * body's id.
   */
  addBody(kind: BodyKind, x: number, y: number): number {
    return this.#call((api) => api.addBody(kind, x, y));
  }

  /**
   * Changes a body's position, mass or growth. It fires no event and adds no undo step, so it can
   * be called on every frame.
   */
  updateBody(id: number, update: BodyUpdate): void {
    this.#call((api) => api.updateBody(id, update));
  }

  /** Removes the body that has the given id. */
  removeBody(id: number): void {
    this.#call((api) => api.removeBody(id));
  }

  /**
   * Pushes the particles away from `x`, `y` once, whatever the tool. The position is in CSS pixels,
   * and `strength` is from 0 to 10.
   */
  burst(x: number, y: number, strength = 1): void {
    this.#call((api) => api.burst(x, y, strength));
  }

  /** Removes every gravity body. */
  clearBodies(): void {
    this.#call((api) => api.clearBodies());
  }

  /** Returns the field's current counts, size, settings and bodies. */
  stats(): Stats {
    return this.#call((api) => api.stats()) as Stats;
  }

  /**
   * Returns a copy of every particle's position in CSS pixels, as x0, y0, x1, y1, and so on. The
   * order of the particles is not guaranteed.
   */
  positions(): Float32Array {
    return this.#call((api) => api.positions());
  }

  /** Resolves to a PNG of the field, at full resolution. */
  async toBlob(): Promise<Blob> {
    return (await this.#call((api) => api.toBlob())) as Blob;
  }

  /** Returns the current scene as JSON text, which `loadScene` accepts. */
  exportScene(): string {
    return this.#call((api) => api.exportScene());
  }

  /**
   * Loads a scene from its JSON or a preset's name. An invalid scene throws and changes nothing.
   */
  loadScene(text: string): void {
    this.#call((api) => api.loadScene(text));
  }

  /** Moves the keyboard focus to the field. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>("[role=application]")?.focus(options);
  }

  /** Calls one of the wasm's methods. Throws if the element is not mounted or has crashed. */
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
