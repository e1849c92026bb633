/** The base class of the custom elements: options as attributes and properties, and `ready`. */

import {
  type Attributes,
  type PropertyValue,
  attributeText,
  parseLabels,
  readAttribute,
  undashed,
} from "./attributes.js";
import { isLazy } from "./lazy.js";
import { Lifecycle } from "./lifecycle.js";
import { warnOfMisspellings } from "./misspellings.js";

// A server may import this module, and there `HTMLElement` does not exist.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

export type ElementClass<Members> = (new () => ParticleElement & Members) & { readonly observedAttributes: string[] };

/** Each subclass must create a `Lifecycle` for its instances. */
export class ParticleElement extends Base {
  static observedAttributes: string[];

  /** The options that were just set to 0, and whose attributes will be written in a microtask. */
  #pendingZeros = new Set<string>();

  /** Returns a class to extend, with a property for each of `attributes`. */
  static extend<Members>(attributes: Attributes): ElementClass<Members> {
    class Extended extends ParticleElement {
      static override observedAttributes = [
        ...Object.keys(attributes).flatMap((name) => [name, undashed(name)]),
        "labels",
        "loading",
      ];
    }
    for (const [name, { property }] of Object.entries(attributes)) {
      Object.defineProperty(Extended.prototype, property, {
        configurable: true,
        get(this: ParticleElement) {
          return Lifecycle.of(this).option(name);
        },
        set(this: ParticleElement, value: PropertyValue) {
          this.#setOption(name, value);
        },
      });
    }
    return Extended as typeof Extended & (new () => ParticleElement & Members);
  }

  /** With `lazy`, the wasm is fetched only once the element nears the screen, or a method or `ready` is used. */
  get loading(): "eager" | "lazy" {
    return isLazy(this) ? "lazy" : "eager";
  }

  set loading(loading: "eager" | "lazy" | null | undefined) {
    this.setAttribute("loading", loading || "eager");
  }

  /** Resolves once the element is mounted and its methods work. Rejects if it cannot start. */
  get ready(): Promise<void> {
    return Lifecycle.of(this).ready;
  }

  /**
   * Removes an attribute. An option may also be named by its property, because that is how Vue
   * unsets one.
   */
  override removeAttribute(name: string): void {
    const option = this.#optionNamed(name);
    if (option) {
      this.#pendingZeros.delete(option);
      super.removeAttribute(undashed(option));
    }
    super.removeAttribute(option ?? name);
  }

  connectedCallback(): void {
    this.#adoptEarlyProperties();
    warnOfMisspellings(this, Lifecycle.of(this).attributes);
    Lifecycle.of(this).connect();
  }

  disconnectedCallback(): void {
    Lifecycle.of(this).disconnect();
  }

  attributeChangedCallback(name: string): void {
    const lifecycle = Lifecycle.of(this);
    if (name === "labels") lifecycle.labels = parseLabels(this.getAttribute(name));
    else if (name !== "loading") lifecycle.sendOption(this.#optionNamed(name) ?? name);
    else if (!isLazy(this) && this.isConnected) lifecycle.hurry();
  }

  /** `name` may be the option's attribute or its property. */
  #optionNamed(name: string): string | undefined {
    const options = Object.keys(Lifecycle.of(this).attributes);
    return options.find((option) => option === name || undashed(option) === name.toLowerCase());
  }

  #setOption(name: string, value: PropertyValue): void {
    const attribute = Lifecycle.of(this).attributes[name];
    this.#pendingZeros.delete(name);
    if (value === 0 && typeof attribute.default === "number") {
      // Vue unsets a number by assigning 0 and then removing the attribute. For this option, 0 is
      // out of range and would be clamped with a warning, so wait to see if a removal follows.
      this.#pendingZeros.add(name);
      queueMicrotask(() => {
        if (this.#pendingZeros.delete(name)) this.setAttribute(name, "0");
      });
      return;
    }
    const text = attributeText(attribute, value);
    if (text !== null) this.setAttribute(name, text);
    else if (readAttribute(this, name) !== null) this.removeAttribute(name);
    // No attribute changes, but the visitor may have changed the live value, so reset that.
    else Lifecycle.of(this).sendOption(name);
  }

  /** A property that was set before this class was defined is an own property, which hides the accessor. */
  #adoptEarlyProperties(): void {
    const properties = Object.values(Lifecycle.of(this).attributes).map(({ property }) => property);
    for (const key of [...properties, "labels", "loading"]) {
      if (!Object.hasOwn(this, key)) continue;
      const value: unknown = Reflect.get(this, key);
      Reflect.deleteProperty(this, key);
      Reflect.set(this, key, value);
    }
  }
}

/** Does nothing without a DOM, or if the name is already defined, as by another copy of this script. */
export function define(name: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}
