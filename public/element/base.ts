/** What both elements are to a page: options as attributes and properties, `ready` and `labels`. */

import { type Attributes, type PropertyValue, attributeText, readAttribute, undashed } from "./attributes.js";
import { Lifecycle } from "./lifecycle.js";

// A server may import this module, and has no DOM.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** Each subclass makes a `Lifecycle` for itself. */
export class ParticleElement extends Base {
  static observedAttributes: string[];

  #pendingZeros = new Set<string>();

  /** Returns a class to extend, which has a property for each of `attributes`. */
  static withOptions<Options>(
    attributes: Attributes,
  ): (new () => ParticleElement & Options) & { readonly observedAttributes: string[] } {
    class WithOptions extends ParticleElement {
      static override observedAttributes = Object.keys(attributes).flatMap((name) => [name, undashed(name)]);
    }
    for (const [name, { property }] of Object.entries(attributes)) {
      Object.defineProperty(WithOptions.prototype, property, {
        configurable: true,
        get(this: ParticleElement) {
          return Lifecycle.of(this).option(name);
        },
        set(this: ParticleElement, value: PropertyValue) {
          this.#setOption(name, value);
        },
      });
    }
    return WithOptions as typeof WithOptions & (new () => ParticleElement & Options);
  }

  /** Resolves once the element is mounted and its methods work. Rejects if it cannot start. */
  get ready(): Promise<void> {
    return Lifecycle.of(this).ready;
  }

  /** Your own wording, by label name: `{ pause: "Arrêter" }`. */
  get labels(): Record<string, string> {
    return Lifecycle.of(this).labels;
  }

  set labels(labels: Record<string, string> | null) {
    Lifecycle.of(this).labels = { ...labels };
  }

  /** Vue unsets an option by its property's name. */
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
    Lifecycle.of(this).connect();
  }

  disconnectedCallback(): void {
    Lifecycle.of(this).disconnect();
  }

  attributeChangedCallback(name: string): void {
    Lifecycle.of(this).sendOption(this.#optionNamed(name) ?? name);
  }

  /** The option whose attribute or property is `name`. */
  #optionNamed(name: string): string | undefined {
    const options = Object.keys(Lifecycle.of(this).attributes);
    return options.find((option) => option === name || undashed(option) === name.toLowerCase());
  }

  #setOption(name: string, value: PropertyValue): void {
    const attribute = Lifecycle.of(this).attributes[name];
    this.#pendingZeros.delete(name);
    if (value === 0 && typeof attribute.default === "number") {
      // Vue says "absent" by setting 0 and then removing the attribute. Here 0 is out of range, and
      // would be clamped with a warning, so it waits to see.
      this.#pendingZeros.add(name);
      return queueMicrotask(() => this.#pendingZeros.delete(name) && this.setAttribute(name, "0"));
    }
    const text = attributeText(attribute, value);
    if (text !== null) this.setAttribute(name, text);
    else if (readAttribute(this, name) !== null) this.removeAttribute(name);
    // The visitor may have changed what no attribute says.
    else Lifecycle.of(this).sendOption(name);
  }

  /** A property set before this class was defined hides the accessor of that name. */
  #adoptEarlyProperties(): void {
    const properties = Object.values(Lifecycle.of(this).attributes).map(({ property }) => property);
    for (const key of [...properties, "labels"]) {
      if (!Object.hasOwn(this, key)) continue;
      const value: unknown = Reflect.get(this, key);
      Reflect.deleteProperty(this, key);
      Reflect.set(this, key, value);
    }
  }
}

/** Defines a custom element, unless there is no DOM or another copy of the script has done so. */
export function define(name: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}
