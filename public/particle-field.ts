/**
 * Defines `<particle-field>` and `<particle-effect>`. This file is also the script of the fields' worker, and loads its
 * wasm from the same folder.
 */

import { type ParticleEffectEventMap, ParticleEffectElement } from "./effect/element.js";
import { define } from "./element/base.js";
import { canvasElement } from "./element/canvas-element.js";
import {
  type BodyKind,
  type EffectOptions,
  type EventName,
  FIELD_ATTRIBUTES,
  type FieldOptions,
  type Theme,
  type Tool,
} from "./element/catalog.js";
import { Lifecycle } from "./element/lifecycle.js";
import { CanvasShadow } from "./element/shadow.js";
import type {
  Body,
  BodyUpdate,
  Brush,
  Failure,
  EventMap,
  ListenerMethod,
  Methods,
  SandboxEventName,
  Stats,
} from "./element/types.js";
import { FIELD, threads } from "./field/component.js";
import { serveIfWorker } from "./field/worker.js";

export type { Body, BodyKind, BodyUpdate, Brush, EffectOptions, Failure, FieldOptions, Stats, Theme, Tool };
export { ParticleEffectElement, type ParticleEffectEventMap };
/** The events that `<particle-field>` fires, by name. */
export type ParticleFieldEventMap = EventMap<Exclude<EventName, SandboxEventName | "settled">>;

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
export class ParticleFieldElement extends canvasElement<FieldOptions & Methods<true>>(FIELD_ATTRIBUTES, invoke) {
  declare addEventListener: ListenerMethod<ParticleFieldElement, ParticleFieldEventMap> &
    HTMLElement["addEventListener"];
  declare removeEventListener: ListenerMethod<ParticleFieldElement, ParticleFieldEventMap> &
    HTMLElement["removeEventListener"];

  constructor() {
    super();
    new Lifecycle(this, FIELD, new CanvasShadow(this));
  }
}

async function invoke(element: HTMLElement, method: string, values: unknown[]): Promise<unknown> {
  const lifecycle = Lifecycle.of(element);
  if (element.isConnected && !lifecycle.isReady) await lifecycle.ready;
  return lifecycle.call(method, values);
}

declare global {
  interface HTMLElementTagNameMap {
    "particle-effect": ParticleEffectElement;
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
define("particle-effect", ParticleEffectElement);
