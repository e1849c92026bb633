/** An element's shadow root, and what it shows before the first frame or after a failure. */

import { readAttribute } from "./attributes.js";

// These styles give the element its size before the wasm loads, so the page does not shift.
const HOST_STYLES = `
  :host { display: block; width: 100%; height: 100%; min-width: 0; min-height: 0;
    contain: size layout; contain-intrinsic-size: 300px 420px }
  @supports not (contain-intrinsic-size: 1px) {
    :host { contain: layout; overflow: hidden }
    :host::before { content: ""; display: block; height: 420px }
  }
  :host(particle-field) { contain-intrinsic-size: 100px 420px }
  :host([hidden]) { display: none }
  :host(particle-field), :host([input~="hover" i]), :host([input~="none" i]) { pointer-events: none }
  :host > div, .failure { position: absolute; inset: 0; height: auto; border-radius: inherit }
  .failure { display: grid; place-content: center; margin: 0; padding: 24px; background: #060912;
    color: #f3f5fa; font: 14px/1.5 system-ui, sans-serif; text-align: center; overflow-wrap: anywhere }`;

/** By their text. A constructed sheet cannot be shared between documents. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

const STATUS_ATTRIBUTES = ["data-state", "data-shape", "data-thread"];

/** An element's shadow root, apart from what its mount puts there. */
export interface Shadow {
  readonly root: ShadowRoot;
  /** Called when the element joins a document. */
  connect(): void;
  /** Called once the canvas shows what was asked for. */
  hideChildren?(): void;
  /** Called when the mount is gone. */
  clear(): void;
  showFailure(error: Error, isTransparent: boolean): void;
}

export function adoptStyles(root: ShadowRoot, css: string): void {
  const { ownerDocument } = root;
  if (!ownerDocument.defaultView) return;
  const known = sheets.get(ownerDocument) ?? new Map<string, CSSStyleSheet>();
  const sheet = known.get(css) ?? new ownerDocument.defaultView.CSSStyleSheet();
  if (!known.has(css)) sheet.replaceSync(css);
  sheets.set(ownerDocument, known.set(css, sheet));
  root.adoptedStyleSheets = [sheet];
}

/** Shows the element's children as a placeholder until the first frame is drawn. */
export class CanvasShadow implements Shadow {
  readonly root: ShadowRoot;
  #slot: HTMLSlotElement;

  constructor(element: HTMLElement) {
    this.root = element.attachShadow({ mode: "open" });
    this.#slot = this.root.appendChild(element.ownerDocument.createElement("slot"));
  }

  connect(): void {
    adoptStyles(this.root, HOST_STYLES);
    // A clone has the attributes of a running element, and a host's rule may hide content by them.
    this.clear();
  }

  /** They stay if `shape-from` matches a descendant, because the shape is traced from where that is laid out. */
  hideChildren(): void {
    const { host } = this.root;
    const selector = readAttribute(host, "shape-from")?.trim();
    if (!selector || !CSS.supports(`selector(:is(${selector}))`) || !host.querySelector(`:is(${selector})`)) {
      this.#slot.remove();
    }
  }

  clear(): void {
    if (this.root.childNodes.length > 1 || !this.#slot.parentNode) this.root.replaceChildren(this.#slot);
    for (const name of STATUS_ATTRIBUTES) this.root.host.removeAttribute(name);
  }

  /** Only logs the error if a message would cover the host's placeholder, or what shows through the element. */
  showFailure(error: Error, isTransparent: boolean): void {
    const { host, ownerDocument } = this.root;
    if (isTransparent || host.firstElementChild || host.textContent.trim()) {
      console.error(error);
      return;
    }
    const message = ownerDocument.createElement("p");
    message.setAttribute("role", "alert");
    this.root.append(Object.assign(message, { className: "failure", textContent: error.message }));
  }
}
