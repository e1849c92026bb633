/** The class of `<particle-effect>`. */

import { ParticleElement } from "../element/base.js";
import { EFFECT_ATTRIBUTES, type EffectOptions } from "../element/catalog.js";
import { Lifecycle } from "../element/lifecycle.js";
import type { EventMap, ListenerMethod } from "../element/types.js";
import { ContentShadow } from "./content-shadow.js";
import { type EffectMethod, effectIn } from "./mount.js";

/** The events that `<particle-effect>` fires, by name. */
export type ParticleEffectEventMap = EventMap<"ready" | "error" | "settled">;

/**
 * The `<particle-effect>` element: it turns its children to dust and back, and ripples them under
 * the pointer. At rest the children themselves are what shows.
 *
 * Each option is both an attribute and a property. Each method's promise resolves when the motion
 * has ended or been overtaken, and never rejects. Where nothing can move, it resolves at once.
 */
export class ParticleEffectElement extends ParticleElement.extend<EffectOptions>(EFFECT_ATTRIBUTES) {
  declare addEventListener: ListenerMethod<ParticleEffectElement, ParticleEffectEventMap> &
    HTMLElement["addEventListener"];
  declare removeEventListener: ListenerMethod<ParticleEffectElement, ParticleEffectEventMap> &
    HTMLElement["removeEventListener"];

  #shadow = new ContentShadow(this);
  #lifecycle = new Lifecycle(this, effectIn(this.#shadow), this.#shadow);

  /** Turns `shown` on, and so assembles the content unless it is there already. */
  async assemble(): Promise<void> {
    this.shown = true;
    this.#call("enter");
    await this.#call("finished");
  }

  /** Turns `shown` off, and so turns the content to dust. It then keeps its space. */
  async dissolve(): Promise<void> {
    this.shown = false;
    await this.#call("finished");
  }

  /** Sheds a puff of the content's own dust, and leaves it readable. */
  async burst(): Promise<void> {
    this.#call("burst");
    await this.#call("finished");
  }

  override attributeChangedCallback(name: string): void {
    super.attributeChangedCallback(name);
    const isWithoutWasm = name === "shown" && !this.#lifecycle.isMounted;
    if (isWithoutWasm && this.#shadow.applyShown() && this.#lifecycle.isConnected)
      this.#lifecycle.dispatch("settled", null);
  }

  #call(method: EffectMethod): unknown {
    this.#lifecycle.hurry();
    return this.#lifecycle.isMounted ? this.#lifecycle.call(method, []) : undefined;
  }
}
