/** Defines `<particle-sandbox>`. The sandbox itself is WebAssembly, loaded from beside this file. */

import { type Api, Mount } from "#wasm";

import { ATTRIBUTES, type BodyKind, type Options, type Theme, type Tool } from "./particle-sandbox.catalog.js";
import { guarded, hasCrashed, loadWasm, onCrash } from "./particle-sandbox.loader.js";

export type { BodyKind, Options, Theme, Tool };

/** Lengths are CSS pixels, from the field's top left corner. */
export interface Body {
  kind: BodyKind;
  x: number;
  y: number;
  mass: number;
  /** A singularity's horizon, or a repulsor's shell. */
  radius: number;
}

export interface Stats {
  particles: number;
  consumed: number;
  steps: number;
  timeScale: number;
  tool: Tool;
  theme: Theme;
  force: number;
  bodies: Body[];
}

export interface Brush {
  x: number;
  y: number;
  pressed?: boolean;
}

export interface Failure {
  error: Error;
  /** The sandbox could not start, or has stopped for good. Otherwise it has told the visitor, and carries on. */
  fatal: boolean;
}

export interface ParticleSandboxEventMap extends Omit<HTMLElementEventMap, "error"> {
  ready: CustomEvent<null>;
  error: CustomEvent<Failure>;
  toolchange: CustomEvent<{ tool: Tool }>;
  themechange: CustomEvent<{ theme: Theme }>;
  forcechange: CustomEvent<{ force: number }>;
  pausechange: CustomEvent<{ paused: boolean }>;
  mutechange: CustomEvent<{ muted: boolean }>;
  bodychange: CustomEvent<{ bodies: Body[] }>;
}

type Listener<Name extends keyof ParticleSandboxEventMap> = (
  this: ParticleSandboxElement,
  event: ParticleSandboxEventMap[Name],
) => void;

type Attribute = keyof typeof ATTRIBUTES;
const ATTRIBUTE_NAMES = Object.keys(ATTRIBUTES) as Attribute[];

// The element has its size before the wasm arrives, so the page does not shift.
const HOST_STYLES = `
  :host { display: block; width: 100%; height: 100%; min-width: 0; min-height: 0;
    contain: size layout; contain-intrinsic-size: 300px 420px }
  :host([hidden]) { display: none }
  :host([input~="hover" i]), :host([input~="none" i]) { pointer-events: none }
  :host > [class] { position: absolute; inset: 0; height: auto; border-radius: inherit }
  .failure { display: grid; place-content: center; margin: 0; padding: 24px; background: #060912;
    color: #f3f5fa; font: 14px/1.5 system-ui, sans-serif; text-align: center; overflow-wrap: anywhere }`;

let hostSheet: CSSStyleSheet | undefined;

/** An element's time in the document, from when it is connected until it is removed. */
class Connection {
  begun = false;
  mount?: Mount;
  api?: Api;
  stopListening?: () => void;
  resolve!: () => void;
  reject!: (error: Error) => void;
  ready = new Promise<void>((resolve, reject) => Object.assign(this, { resolve, reject }));

  constructor() {
    // A failure also raises `error`, so a host that does not wait has missed nothing.
    this.ready.catch(() => undefined);
  }

  unmount(): void {
    const { api, mount } = this;
    this.api = this.mount = undefined;
    this.stopListening?.();
    try {
      api?.free();
      mount?.free();
    } catch (error) {
      // What a panic interrupted cannot be freed. It stops all the same, once out of the document.
      if (!hasCrashed()) throw error;
    }
  }
}

// A server may import this module, and has no DOM.
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => HTMLElement & Options;

/**
 * Each option is an attribute and a property. A property reads the live value, which the visitor
 * may have changed. The methods throw until `ready` has resolved, and after removal.
 */
export class ParticleSandboxElement extends Base {
  static readonly observedAttributes: string[] = ATTRIBUTE_NAMES;

  declare addEventListener: (<Name extends keyof ParticleSandboxEventMap>(
    name: Name,
    listener: Listener<Name>,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];

  declare removeEventListener: (<Name extends keyof ParticleSandboxEventMap>(
    name: Name,
    listener: Listener<Name>,
    options?: boolean | EventListenerOptions,
  ) => void) &
    HTMLElement["removeEventListener"];

  #shadow = this.attachShadow({ mode: "open" });
  #connection = new Connection();
  #labels: Record<string, string> = {};

  static {
    for (const name of ATTRIBUTE_NAMES) {
      Object.defineProperty(this.prototype, ATTRIBUTES[name].property, {
        configurable: true,
        get(this: ParticleSandboxElement) {
          return this.#getOption(name);
        },
        set(this: ParticleSandboxElement, value: string | number | boolean | null | undefined) {
          this.#setOption(name, value);
        },
      });
    }
  }

  constructor() {
    super();
    if (!hostSheet) (hostSheet = new CSSStyleSheet()).replaceSync(HOST_STYLES);
    this.#shadow.adoptedStyleSheets = [hostSheet];
  }

  /** Resolves once the sandbox is mounted and its methods work. Rejects if it cannot start. */
  get ready(): Promise<void> {
    return this.#connection.ready;
  }

  /** Your own wording, by label name: `{ mute: "Muet" }`. */
  get labels(): Record<string, string> {
    return this.#labels;
  }

  set labels(labels: Record<string, string> | null) {
    this.#labels = { ...labels };
    this.#withMount((mount) => mount.setLabels(this.#labels));
  }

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

  addBody(kind: BodyKind, x: number, y: number): void {
    this.#call((api) => api.addBody(kind, x, y));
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
    this.#shadow.querySelector<HTMLElement>("[role=application]")?.focus(options);
  }

  connectedCallback(): void {
    this.#adoptEarlyProperties();
    if (!this.#connection.begun) void this.#begin(this.#connection);
  }

  disconnectedCallback(): void {
    // Not yet: a move within the document keeps the field, and a listener of ours may be running.
    queueMicrotask(() => {
      if (this.isConnected || !this.#connection.begun) return;
      const ended = this.#connection;
      this.#connection = new Connection();
      ended.unmount();
      this.#shadow.replaceChildren();
      ended.reject(new Error("The sandbox was removed before it was ready."));
    });
  }

  attributeChangedCallback(name: string, _before: string | null, text: string | null): void {
    this.#withMount((mount) => mount.setOption(name, text));
  }

  #call<Result>(method: (api: Api) => Result): Result {
    return guarded(() => {
      const { api } = this.#connection;
      if (!api) throw new Error("The sandbox is not mounted. Add it to the document, and await its `ready`.");
      return method(api);
    });
  }

  /** Attributes and properties work with or without a sandbox behind them. */
  #withMount<Result>(use: (mount: Mount) => Result): Result | undefined {
    const { mount } = this.#connection;
    return mount && !hasCrashed() ? guarded(() => use(mount)) : undefined;
  }

  async #begin(connection: Connection): Promise<void> {
    connection.begun = true;
    try {
      await loadWasm();
      if (connection === this.#connection) guarded(() => this.#mount(connection));
    } catch (error) {
      if (connection === this.#connection) this.#fail(error as Error);
    }
  }

  #mount(connection: Connection): void {
    const mount = (connection.mount = new Mount(this.#shadow, (name: string, detail: Failure | null) => {
      // A stored setting is reported just before `ready`, and its listener may call us.
      connection.api ??= mount.api();
      if (name === "ready") connection.resolve();
      if (detail?.fatal) connection.reject(detail.error);
      this.#emit(name, detail);
    }));
    connection.stopListening = onCrash((error) => this.#fail(error));
    for (const name of ATTRIBUTE_NAMES) {
      if (this.hasAttribute(name)) mount.setOption(name, this.getAttribute(name));
    }
    mount.setLabels(this.#labels);
  }

  #fail(error: Error): void {
    this.#connection.unmount();
    const message = Object.assign(document.createElement("p"), { className: "failure", textContent: error.message });
    message.setAttribute("role", "alert");
    this.#shadow.replaceChildren(message);
    this.#connection.reject(error);
    this.#emit("error", { error, fatal: true });
  }

  #emit(name: string, detail: unknown): void {
    // An `error` that bubbled would reach `window.onerror`, and the host's crash reports.
    const bubbles = name.endsWith("change");
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles, composed: bubbles }));
  }

  #getOption(name: Attribute): unknown {
    const live: unknown = this.#withMount((mount) => mount.option(name));
    if (live !== undefined) return live;
    // Until the wasm, which has the real parser, has loaded.
    const text = this.getAttribute(name);
    if (text === null) return ATTRIBUTES[name].default;
    switch (ATTRIBUTES[name].kind) {
      case "flag":
        return !/^\s*(false|0|no|off)\s*$/i.test(text);
      case "number":
        return Number(text);
      case "name":
        return text.trim().toLowerCase();
      case "text":
        return text;
    }
  }

  #setOption(name: Attribute, value: string | number | boolean | null | undefined): void {
    const text = ATTRIBUTES[name].kind === "flag" && typeof value !== "string" ? (value ? "" : null) : value;
    if (text !== null && text !== undefined) this.setAttribute(name, String(text));
    else if (this.hasAttribute(name)) this.removeAttribute(name);
    // The visitor may have changed what no attribute says.
    else this.#withMount((mount) => mount.setOption(name, null));
  }

  /** A property set before this class was defined hides the accessor of that name. */
  #adoptEarlyProperties(): void {
    for (const key of [...Object.values(ATTRIBUTES).map(({ property }) => property), "labels"]) {
      if (!Object.hasOwn(this, key)) continue;
      const value: unknown = Reflect.get(this, key);
      Reflect.deleteProperty(this, key);
      Reflect.set(this, key, value);
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "particle-sandbox": ParticleSandboxElement;
  }
}

if (globalThis.customElements && !customElements.get("particle-sandbox")) {
  customElements.define("particle-sandbox", ParticleSandboxElement);
}
