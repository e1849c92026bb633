/** Defines `<particle-sandbox>`. The sandbox itself is WebAssembly, loaded from beside this file. */

import { type Api, Mount } from "#wasm";

import { ATTRIBUTES, type BodyKind, type Options, type Theme, type Tool } from "./particle-sandbox.catalog.js";
import { Connection } from "./particle-sandbox.connection.js";
import { crashError, guarded, loadWasm, noteCrash, onCrash } from "./particle-sandbox.loader.js";
import { turnToMount } from "./particle-sandbox.queue.js";
import { adoptHostStyles } from "./particle-sandbox.styles.js";

export { setWasmUrl } from "./particle-sandbox.loader.js";
export type { BodyKind, Options, Theme, Tool };

/** Lengths are CSS pixels, from the field's top left corner. */
export interface Body {
  id: number;
  kind: BodyKind;
  x: number;
  y: number;
  mass: number;
  /** A singularity's horizon, or a repulsor's shell. */
  radius: number;
}

/** What is left out stays as it is. */
export interface BodyUpdate {
  x?: number;
  y?: number;
  /** From 0.1 to 3.2. */
  mass?: number;
  /** Whether a singularity gains mass from what it consumes. */
  grows?: boolean;
}

export interface Stats {
  particles: number;
  consumed: number;
  steps: number;
  timeScale: number;
  width: number;
  height: number;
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

/** What an element keeps while it is out of the document, where it holds nothing else. */
interface Keepsake {
  scene: string;
  attributes: Map<Attribute, string | null>;
  properties: Map<Attribute, unknown>;
  /** What the host has set since. */
  changed: Set<Attribute>;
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
  #keepsake?: Keepsake;
  #pendingZeros = new Set<Attribute>();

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

  /** Returns its id. */
  addBody(kind: BodyKind, x: number, y: number): number {
    return this.#call((api) => api.addBody(kind, x, y));
  }

  /** It fires no event and adds no undo step, so it can run on every frame. */
  updateBody(id: number, update: BodyUpdate): void {
    this.#call((api) => api.updateBody(id, update));
  }

  removeBody(id: number): void {
    this.#call((api) => api.removeBody(id));
  }

  /** One outward kick, whatever the tool. `strength` is from 0 to 10. */
  burst(x: number, y: number, strength = 1): void {
    this.#call((api) => api.burst(x, y, strength));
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

  /** Vue unsets an option by its property's name. */
  override removeAttribute(name: string): void {
    const option = ATTRIBUTE_NAMES.find((each) => each === name || ATTRIBUTES[each].property === name);
    if (option) this.#pendingZeros.delete(option);
    super.removeAttribute(option ?? name);
  }

  connectedCallback(): void {
    this.#adoptEarlyProperties();
    if (!this.#connection.document) void this.#begin(this.#connection);
  }

  disconnectedCallback(): void {
    // Not yet: a move within the document keeps the field, and a listener of ours may be running.
    queueMicrotask(() => {
      const { document } = this.#connection;
      if (!document || (this.isConnected && document === this.ownerDocument)) return;
      this.#end();
      if (this.isConnected) void this.#begin(this.#connection);
    });
  }

  attributeChangedCallback(name: string): void {
    this.#sendOption(name as Attribute);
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
    return mount && !crashError() ? guarded(() => use(mount)) : undefined;
  }

  async #begin(connection: Connection): Promise<void> {
    connection.document = this.ownerDocument;
    try {
      adoptHostStyles(this.#shadow);
      await loadWasm();
      await turnToMount(connection.ready);
      if (connection !== this.#connection) return;
      guarded(() => this.#mount(connection));
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : "";
      const error = crashError() ?? new Error(`The particle sandbox could not start. ${reason}`, { cause });
      if (connection === this.#connection) this.#fail(error);
      return;
    }
    // It starts in a microtask. If it has not by the next task, something threw through the wasm.
    setTimeout(() => connection.settled || noteCrash(new Error("The start was interrupted.")));
  }

  #mount(connection: Connection): void {
    const kept = this.#keepsake;
    const emit = (name: string, detail: Failure | null) => {
      // A stored setting is reported just before `ready`, and its listener may call us.
      connection.api ??= mount.api();
      if (name === "ready") {
        this.#keepsake = undefined;
        kept?.changed.forEach((option) => this.#sendOption(option));
        connection.resolve();
      }
      if (detail?.fatal) connection.reject(detail.error);
      this.#emit(name, detail);
    };
    const [paused, muted] = [kept?.properties.get("paused") === true, kept?.properties.get("muted") === true];
    const mount = (connection.mount = new Mount(this.#shadow, emit, kept?.scene, paused, muted));
    connection.stopListening = onCrash((error) => this.#fail(error));
    // It comes back as it left. What was set meanwhile then acts as it would have.
    for (const name of ATTRIBUTE_NAMES)
      mount.setOption(name, kept ? kept.attributes.get(name) : this.getAttribute(name));
    mount.setLabels(this.#labels);
  }

  #end(): void {
    const scene = this.#withMount((mount) => mount.snapshot());
    const each = <Value>(read: (name: Attribute) => Value) =>
      new Map(ATTRIBUTE_NAMES.map((name) => [name, read(name)]));
    if (scene) {
      const [attributes, properties] = [each((name) => this.getAttribute(name)), each((name) => this.#getOption(name))];
      this.#keepsake = { scene, attributes, properties, changed: new Set() };
    }
    const ended = this.#connection;
    this.#connection = new Connection();
    ended.unmount();
    this.#shadow.replaceChildren();
    ended.reject(new Error("The sandbox was removed before it was ready."));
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
    const kept = this.#keepsake;
    if (kept && !kept.changed.has(name)) return kept.properties.get(name);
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
    const { kind, default: usual } = ATTRIBUTES[name];
    this.#pendingZeros.delete(name);
    if (value === 0 && typeof usual === "number") {
      // Vue says "absent" by setting 0 and then removing the attribute. Here 0 is out of range, and
      // would be clamped with a warning, so it waits to see.
      this.#pendingZeros.add(name);
      return queueMicrotask(() => this.#pendingZeros.delete(name) && this.setAttribute(name, "0"));
    }
    const text = attributeText(kind, value, usual === true);
    if (text !== null) this.setAttribute(name, text);
    else if (this.hasAttribute(name)) this.removeAttribute(name);
    // The visitor may have changed what no attribute says.
    else this.#sendOption(name);
  }

  #sendOption(name: Attribute): void {
    if (this.#keepsake) this.#keepsake.changed.add(name);
    else this.#withMount((mount) => mount.setOption(name, this.getAttribute(name)));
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

/** Frameworks say "absent" with `null`, `undefined` or empty text. For a flag, empty text is "on". */
function attributeText(
  kind: string,
  value: string | number | boolean | null | undefined,
  onByDefault: boolean,
): string | null {
  if (kind === "flag" && typeof value === "string") return value;
  if (kind === "flag") return value ? "" : onByDefault && value != null ? "false" : null;
  return String(value ?? "") || null;
}

declare global {
  interface HTMLElementTagNameMap {
    "particle-sandbox": ParticleSandboxElement;
  }
}

if (globalThis.customElements && !customElements.get("particle-sandbox")) {
  customElements.define("particle-sandbox", ParticleSandboxElement);
}
