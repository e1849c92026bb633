/** What `<particle-sandbox>` and `<particle-field>` share, and an effect lacks: the methods and `labels`. */

import { type Attributes, parseLabels } from "./attributes.js";
import { type ElementClass, ParticleElement } from "./base.js";
import { METHODS, type Method } from "./catalog.js";
import { Lifecycle } from "./lifecycle.js";

export interface Labelled {
  /** Your replacements for the built-in text, by label name, such as `{ pause: "Arrêter" }`, or the same as JSON. */
  get labels(): Record<string, string>;
  set labels(labels: Record<string, string> | string | null);
}

/** Returns a class to extend. `invoke` carries out its methods. */
export function canvasElement<Members extends Record<Method, unknown>>(
  attributes: Attributes,
  invoke: (element: ParticleElement, method: Method, values: unknown[]) => unknown,
): ElementClass<Members & Labelled> {
  const Extended = ParticleElement.extend<Members & Labelled>(attributes);
  Object.defineProperty(Extended.prototype, "labels", {
    configurable: true,
    get(this: ParticleElement) {
      return Lifecycle.of(this).labels;
    },
    set(this: ParticleElement, labels: Record<string, string> | string | null) {
      Lifecycle.of(this).labels = typeof labels === "string" ? parseLabels(labels) : { ...labels };
    },
  });
  for (const method of METHODS) {
    Object.defineProperty(Extended.prototype, method, {
      configurable: true,
      writable: true,
      value(this: ParticleElement, ...values: unknown[]) {
        return invoke(this, method, values);
      },
    });
  }
  return Extended;
}
