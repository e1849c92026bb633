/** Defines `<particle-sandbox>`. The sandbox itself is WebAssembly, loaded from beside this file. */

import start, { type Api, Mount } from "#wasm";

export type Tool = "attract" | "repel" | "vortex" | "freeze" | "spawn" | "erase" | "singularity" | "repulsor";
export type Theme = "aurora" | "ember" | "orchid" | "abyss" | "firefly" | "silver" | "paper";
export type BodyKind = "singularity" | "repulsor";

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
  /** The sandbox could not start. Otherwise it has told the visitor, and carries on. */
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

const FLAGS = ["paused", "muted", "autofocus", "transparent"];
const NUMBERS = ["particles", "max-particles", "force", "seed"];
const TEXTS = ["tool", "theme", "hud", "input", "touch", "renderer", "scene", "remember", "share-url"];
const OPTIONS = [...FLAGS, ...NUMBERS, ...TEXTS];
/** What the properties read until the wasm, which has the real parser, has loaded. */
const DEFAULTS: Partial<Record<string, string | number>> = {
  "max-particles": 3000,
  force: 1,
  tool: "attract",
  theme: "aurora",
  hud: "full",
  input: "full",
  touch: "scroll",
  renderer: "auto",
};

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
let loading: Promise<unknown> | undefined;

function loadWasm(): Promise<unknown> {
  const load = async () => {
    if (typeof WebAssembly !== "object") throw new Error("This browser has no WebAssembly, or has it turned off.");
    const response = await fetch(new URL("./particle-sandbox.wasm", import.meta.url));
    if (!response.ok) throw new Error(`Its WebAssembly file could not be loaded (HTTP ${response.status}).`);
    return start({ module_or_path: response });
  };
  return (loading ??= load().catch((error: unknown) => {
    // The next element to connect may have better luck.
    loading = undefined;
    throw error;
  }));
}

/** One stay in the document. */
class Stay {
  begun = false;
  mount?: Mount;
  api?: Api;
  resolve!: () => void;
  reject!: (error: Error) => void;
  ready = new Promise<void>((resolve, reject) => Object.assign(this, { resolve, reject }));

  constructor() {
    // A failure also raises `error`, so a host that does not wait has missed nothing.
    this.ready.catch(() => undefined);
  }
}

// A server may import this module, and has no DOM.
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

/**
 * Each option is an attribute and a property. A property reads the live value, which the visitor
 * may have changed. The methods throw until `ready` has resolved, and after removal.
 */
export class ParticleSandboxElement extends Base {
  static readonly observedAttributes = OPTIONS;

  declare particles: number | null;
  declare maxParticles: number;
  declare tool: Tool;
  declare theme: Theme;
  declare force: number;
  declare seed: number | null;
  /** A preset's name, or a scene's JSON. */
  declare scene: string | null;
  declare paused: boolean;
  declare muted: boolean;
  declare transparent: boolean;
  declare hud: "full" | "minimal" | "none";
  declare input: "full" | "hover" | "none";
  declare touch: "scroll" | "draw";
  declare renderer: "auto" | "paths" | "pixels";
  /** The name under which to keep the visitor's arrangement in `localStorage`. */
  declare remember: string | null;
  /** The standalone page that Copy link points to. */
  declare shareUrl: string | null;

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
  #stay = new Stay();
  #labels: Record<string, string> = {};

  static {
    for (const name of OPTIONS) {
      Object.defineProperty(this.prototype, propertyOf(name), {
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
    return this.#stay.ready;
  }

  /** Your own wording, by label name: `{ mute: "Muet" }`. */
  get labels(): Record<string, string> {
    return this.#labels;
  }

  set labels(labels: Record<string, string> | null) {
    this.#labels = { ...labels };
    this.#stay.mount?.setLabels(this.#labels);
  }

  /** Sets the field moving, even if the visitor prefers reduced motion. */
  play(): void {
    this.#api.play();
  }

  pause(): void {
    this.#api.pause();
  }

  /** Goes back to the field that the options ask for. */
  reset(): void {
    this.#api.reset();
  }

  undo(): void {
    this.#api.undo();
  }

  redo(): void {
    this.#api.redo();
  }

  /** Advances `count` steps of 1/60 s now, paused or not, and draws. */
  step(count = 1): void {
    this.#api.step(count);
  }

  /** Places a scripted cursor for the active tool, or with `null` removes it. */
  setBrush(brush: Brush | null): void {
    this.#api.setBrush(brush);
  }

  addBody(kind: BodyKind, x: number, y: number): void {
    this.#api.addBody(kind, x, y);
  }

  clearBodies(): void {
    this.#api.clearBodies();
  }

  stats(): Stats {
    return this.#api.stats() as Stats;
  }

  /** A copy of every particle's place: x0, y0, x1, y1, …, in no promised order. */
  positions(): Float32Array {
    return this.#api.positions();
  }

  /** A PNG of the field. */
  async toBlob(): Promise<Blob> {
    return (await this.#api.toBlob()) as Blob;
  }

  /** The field as a scene's JSON. */
  exportScene(): string {
    return this.#api.exportScene();
  }

  /** Loads JSON, or a preset by name. A bad scene throws, and changes nothing. */
  loadScene(text: string): void {
    this.#api.loadScene(text);
  }

  /** Gives the field the keyboard. */
  override focus(options?: FocusOptions): void {
    this.#shadow.querySelector<HTMLElement>("[role=application]")?.focus(options);
  }

  connectedCallback(): void {
    this.#adoptEarlyProperties();
    if (!this.#stay.begun) void this.#begin(this.#stay);
  }

  disconnectedCallback(): void {
    // Not yet: a move within the document keeps the field, and a listener of ours may be running.
    queueMicrotask(() => {
      if (this.isConnected || !this.#stay.begun) return;
      const { api, mount, reject } = this.#stay;
      this.#stay = new Stay();
      api?.free();
      mount?.free();
      this.#shadow.replaceChildren();
      reject(new Error("The sandbox was removed before it was ready."));
    });
  }

  attributeChangedCallback(name: string, _before: string | null, text: string | null): void {
    this.#stay.mount?.setOption(name, text);
  }

  get #api(): Api {
    if (!this.#stay.api) throw new Error("The sandbox is not mounted. Add it to the document, and await its `ready`.");
    return this.#stay.api;
  }

  async #begin(stay: Stay): Promise<void> {
    stay.begun = true;
    try {
      await loadWasm();
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : "";
      if (stay === this.#stay) this.#fail(new Error(`The particle sandbox could not start. ${reason}`, { cause }));
      return;
    }
    if (stay !== this.#stay) return;
    const mount = (stay.mount = new Mount(this.#shadow, (name: string, detail: Failure | null) => {
      // A stored setting is reported just before `ready`, and its listener may call us.
      stay.api ??= mount.api();
      if (name === "ready") stay.resolve();
      if (detail?.fatal) stay.reject(detail.error);
      this.#emit(name, detail);
    }));
    for (const name of OPTIONS) {
      if (this.hasAttribute(name)) mount.setOption(name, this.getAttribute(name));
    }
    mount.setLabels(this.#labels);
  }

  #fail(error: Error): void {
    const message = Object.assign(document.createElement("p"), { className: "failure", textContent: error.message });
    message.setAttribute("role", "alert");
    this.#shadow.replaceChildren(message);
    this.#stay.reject(error);
    this.#emit("error", { error, fatal: true });
  }

  #emit(name: string, detail: unknown): void {
    // An `error` that bubbled would reach `window.onerror`, and the host's crash reports.
    const bubbles = name.endsWith("change");
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles, composed: bubbles }));
  }

  #getOption(name: string): unknown {
    const live: unknown = this.#stay.mount?.option(name);
    if (live !== undefined) return live;
    const text = this.getAttribute(name);
    if (FLAGS.includes(name)) return text !== null && !/^\s*(false|0|no|off)\s*$/i.test(text);
    if (text === null) return DEFAULTS[name] ?? null;
    if (NUMBERS.includes(name)) return Number(text);
    return name in DEFAULTS ? text.trim().toLowerCase() : text;
  }

  #setOption(name: string, value: string | number | boolean | null | undefined): void {
    const text = FLAGS.includes(name) && typeof value !== "string" ? (value ? "" : null) : value;
    if (text !== null && text !== undefined) this.setAttribute(name, String(text));
    else if (this.hasAttribute(name)) this.removeAttribute(name);
    // The visitor may have changed what no attribute says.
    else this.#stay.mount?.setOption(name, null);
  }

  /** A property set before this class was defined hides the accessor of that name. */
  #adoptEarlyProperties(): void {
    for (const key of [...OPTIONS.map(propertyOf), "labels"]) {
      if (!Object.hasOwn(this, key)) continue;
      const value: unknown = Reflect.get(this, key);
      Reflect.deleteProperty(this, key);
      Reflect.set(this, key, value);
    }
  }
}

function propertyOf(attribute: string): string {
  return attribute.replace(/-(.)/, (_, letter: string) => letter.toUpperCase());
}

declare global {
  interface HTMLElementTagNameMap {
    "particle-sandbox": ParticleSandboxElement;
  }
}

if (globalThis.customElements && !customElements.get("particle-sandbox")) {
  customElements.define("particle-sandbox", ParticleSandboxElement);
}
