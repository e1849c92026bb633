/**
 * Defines `<particle-sandbox>`. The sandbox itself is WebAssembly, which is loaded from the same
 * folder as this file.
 */

import { define } from "./element/base.js";
import { canvasElement } from "./element/canvas-element.js";
import { ATTRIBUTES, type BodyKind, type EventName, type Options, type Theme, type Tool } from "./element/catalog.js";
import { Lifecycle } from "./element/lifecycle.js";
import { CanvasShadow } from "./element/shadow.js";
import type { Body, BodyUpdate, Brush, Failure, EventMap, ListenerMethod, Methods, Stats } from "./element/types.js";
import { SANDBOX } from "./sandbox/component.js";

export type { Body, BodyKind, BodyUpdate, Brush, Failure, Options, Stats, Theme, Tool };

/** The events that `<particle-sandbox>` fires, by name. */
export type ParticleSandboxEventMap = EventMap<Exclude<EventName, "settled">>;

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
export class ParticleSandboxElement extends canvasElement<Options & Methods<false>>(ATTRIBUTES, invoke) {
  declare addEventListener: ListenerMethod<ParticleSandboxElement, ParticleSandboxEventMap> &
    HTMLElement["addEventListener"];
  declare removeEventListener: ListenerMethod<ParticleSandboxElement, ParticleSandboxEventMap> &
    HTMLElement["removeEventListener"];

  #lifecycle = new Lifecycle(this, SANDBOX, new CanvasShadow(this));

  /** Restarts the field from the state that the options describe. */
  reset(): void {
    this.#lifecycle.call("reset", []);
  }

  /** Undoes the last change to the bodies, the shape or the scene. */
  undo(): void {
    this.#lifecycle.call("undo", []);
  }

  /** Reapplies the last change that was undone. */
  redo(): void {
    this.#lifecycle.call("redo", []);
  }

  /** Removes every gravity body. */
  clearBodies(): void {
    this.#lifecycle.call("clearBodies", []);
  }

  /** Returns the current scene as JSON text, which `loadScene` accepts. */
  exportScene(): string {
    return this.#lifecycle.call("exportScene", []) as string;
  }

  /**
   * Loads a scene from its JSON or a preset's name. An invalid scene throws and changes nothing.
   */
  loadScene(text: string): void {
    this.#lifecycle.call("loadScene", [text]);
  }

  /** Moves the keyboard focus to the field. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>("[role=application]")?.focus(options);
  }
}

function invoke(element: HTMLElement, method: string, values: unknown[]): unknown {
  const call = () => Lifecycle.of(element).call(method, values);
  // A method that returns a promise rejects, rather than throws.
  return method === "toBlob" ? new Promise((resolve) => resolve(call())) : call();
}

declare global {
  interface HTMLElementTagNameMap {
    "particle-sandbox": ParticleSandboxElement;
  }
}

define("particle-sandbox", ParticleSandboxElement);
