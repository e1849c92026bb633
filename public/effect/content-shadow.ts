/** The shadow root of a `<particle-effect>`, which shows and hides the content until the wasm can. */

import STYLES from "#effect/styles";

import { propertyValue, readAttribute } from "../element/attributes.js";
import { EFFECT_ATTRIBUTES } from "../element/catalog.js";
import { type Shadow, adoptStyles } from "../element/shadow.js";

/** How long content that is to make an entrance may be kept back for the wasm. */
const LONGEST_HOLD_MILLISECONDS = 1500;

let isDefining = true;
void Promise.resolve().then(() => (isDefining = false));

export class ContentShadow implements Shadow {
  readonly root: ShadowRoot;
  #slot: HTMLSlotElement;
  /** How much longer the content may be held back. It is 0 once the visitor may have seen it. */
  #holdMilliseconds: number;
  #release?: ReturnType<typeof setTimeout>;

  /** Call this from the element's constructor, while a host's `:not(:defined)` rule still applies. */
  constructor(element: HTMLElement) {
    this.root = element.attachShadow({ mode: "open" });
    this.#slot = this.root.appendChild(element.ownerDocument.createElement("slot"));
    this.#holdMilliseconds = timeLeftToHold(element);
  }

  /** Whether the content has been kept off the screen so far. */
  get isHeld(): boolean {
    return this.#slot.hasAttribute("data-held");
  }

  connect(): void {
    adoptStyles(this.root, STYLES);
    this.clear();
    const mayMove = matchMedia("(prefers-reduced-motion: no-preference)").matches;
    if (mayMove && this.#holdMilliseconds > 0 && this.#option("enter") === "visible") {
      this.#slot.setAttribute("data-held", "");
      this.#release = setTimeout(() => this.#slot.removeAttribute("data-held"), this.#holdMilliseconds);
    }
    // An element that is moved elsewhere has made its entrance.
    this.#holdMilliseconds = 0;
  }

  clear(): void {
    clearTimeout(this.#release);
    this.#slot.removeAttribute("data-held");
    this.root.host.removeAttribute("data-effect");
    this.applyShown();
  }

  /** Returns whether that changed anything. */
  applyShown(): boolean {
    const wasHidden = this.#slot.hasAttribute("inert");
    return this.#slot.toggleAttribute("inert", !this.#option("shown")) !== wasHidden;
  }

  showFailure(error: Error): void {
    console.error(error);
  }

  #option(name: keyof typeof EFFECT_ATTRIBUTES): unknown {
    return propertyValue(EFFECT_ATTRIBUTES[name], readAttribute(this.root.host, name));
  }
}

function timeLeftToHold(element: HTMLElement): number {
  if (!isDefining || !element.hasAttribute("enter")) return LONGEST_HOLD_MILLISECONDS;
  // It was in the page before this script ran, so only a rule of the host's can have kept it unseen.
  if (getComputedStyle(element).visibility !== "hidden") return 0;
  return LONGEST_HOLD_MILLISECONDS - Number(element.getAnimations()[0]?.currentTime ?? 0);
}
