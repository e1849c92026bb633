/** Mounts a custom element when it joins a document, and unmounts it when it leaves or fails. */

import { type Attributes, propertyValue, readAttribute } from "./attributes.js";
import { isLazy, untilNear } from "./lazy.js";
import { waitForTurnToMount } from "./queue.js";
import type { Shadow } from "./shadow.js";
import type { Failure } from "./types.js";
import type { Wasm } from "./wasm.js";

/** The running sandbox, field or effect behind an element. `Handover` is what it passes to the element's next mount. */
export interface Mounted<Handover> {
  setOption(name: string, text: string | null): void;
  /** The option's live value. Without one, its property follows from its attribute. */
  option?(name: string): unknown;
  setLabels?(labels: Record<string, string>): void;
  /** Returns the result, or a promise of it. */
  call(method: string, values: unknown[]): unknown;
  /** Called once the options are set. The mount later emits `ready` or a fatal `error`. */
  start(): void;
  handover?(): Handover | undefined;
  free(): void;
}

export interface MountContext<Handover> {
  shadow: ShadowRoot;
  /** Emits one of the element's events, or the internal `showing`, `shape` or `lost`. */
  emit: (name: string, detail: unknown) => void;
  handover?: Handover;
}

/** The parts in which the custom elements differ. */
export interface Component<Handover> {
  attributes: Attributes;
  wasm: Wasm;
  prepare(): Promise<(context: MountContext<Handover>) => Mounted<Handover>>;
}

/** What an element keeps while it is out of the document, as it was when it left. */
interface SuspendedState<Handover> {
  handover: Handover;
  attributes: Map<string, string | null>;
  properties: Map<string, unknown>;
  /** The options that the host has set since. */
  changed: Set<string>;
}

/** One stay in a document, from the element's insertion to its removal. */
class Connection<Handover> {
  /** `undefined` until the element has joined one. */
  document?: Document;
  mount?: Mounted<Handover>;
  isReady = false;
  stopListening?: () => void;
  resolve!: () => void;
  reject!: (error: Error) => void;
  ready = this.#newPromise();
  /** Makes a lazy element load now. */
  hurry!: () => void;
  hurried = new Promise<void>((resolve) => (this.hurry = resolve));

  /** Makes `ready` wait for another mount. */
  restart(): void {
    if (this.isReady) this.ready = this.#newPromise();
    this.isReady = false;
  }

  #newPromise(): Promise<void> {
    const ready = new Promise<void>((resolve, reject) => Object.assign(this, { resolve, reject }));
    // Avoid an unhandled rejection. A host that does not await `ready` still gets the `error` event.
    ready.catch(() => {});
    return ready;
  }
}

type AnyLifecycle = Lifecycle<unknown>;
/** Stored here so that they are not part of an element's public API. */
const lifecycles = new WeakMap<HTMLElement, unknown>();

export class Lifecycle<Handover> {
  #element: HTMLElement;
  #component: Component<Handover>;
  #shadow: Shadow;
  #connection = new Connection<Handover>();
  #labels: Record<string, string> = {};
  #suspended?: SuspendedState<Handover>;

  constructor(element: HTMLElement, component: Component<Handover>, shadow: Shadow) {
    this.#element = element;
    this.#component = component;
    this.#shadow = shadow;
    lifecycles.set(element, this);
  }

  static of(element: HTMLElement): AnyLifecycle {
    return lifecycles.get(element) as AnyLifecycle;
  }

  get attributes(): Attributes {
    return this.#component.attributes;
  }

  get ready(): Promise<void> {
    this.hurry();
    return this.#connection.ready;
  }

  get isReady(): boolean {
    return this.#connection.isReady;
  }

  get isConnected(): boolean {
    return Boolean(this.#connection.document);
  }

  get isMounted(): boolean {
    return Boolean(this.#connection.mount) && !this.#component.wasm.crash;
  }

  get labels(): Record<string, string> {
    return this.#labels;
  }

  set labels(labels: Record<string, string>) {
    this.#labels = labels;
    this.#ifMounted((mount) => mount.setLabels?.(labels));
  }

  /** Makes a lazy element load now. */
  hurry(): void {
    this.#connection.hurry();
  }

  /** Throws if the element is not mounted or the wasm has crashed. */
  call(method: string, values: unknown[]): unknown {
    this.hurry();
    return this.#withMount((mount) => mount.call(method, values));
  }

  connect(): void {
    // This is not awaited: `#begin` reports its own failures, through `ready` and `error`.
    if (!this.#connection.document) this.#begin(this.#connection);
  }

  disconnect(): void {
    // A move within the document should keep the field, and one of our own listeners may still be running.
    queueMicrotask(() => {
      const { isConnected, ownerDocument } = this.#element;
      const { document } = this.#connection;
      if (!document || (isConnected && document === ownerDocument)) return;
      this.#end();
      if (isConnected) this.connect();
    });
  }

  option(name: string): unknown {
    const suspended = this.#suspended;
    if (suspended && !suspended.changed.has(name)) return suspended.properties.get(name);
    const live = this.#ifMounted((mount) => mount.option?.(name));
    return live !== undefined ? live : propertyValue(this.attributes[name], readAttribute(this.#element, name));
  }

  /** While the element is suspended, the option is passed on after the next mount. */
  sendOption(name: string): void {
    if (this.#suspended) this.#suspended.changed.add(name);
    else this.#ifMounted((mount) => mount.setOption(name, readAttribute(this.#element, name)));
  }

  #withMount<Result>(use: (mount: Mounted<Handover>) => Result): Result {
    const { wasm } = this.#component;
    return wasm.guarded(() => use(this.#connection.mount ?? notMounted(wasm.name)));
  }

  #ifMounted<Result>(use: (mount: Mounted<Handover>) => Result): Result | undefined {
    return this.isMounted ? this.#withMount(use) : undefined;
  }

  async #begin(connection: Connection<Handover>): Promise<void> {
    const { wasm } = this.#component;
    connection.document = this.#element.ownerDocument;
    // A unit test's DOM, such as jsdom, cannot draw. That is not the page's fault, so `ready`
    // rejects but no `error` event fires.
    if (!("CanvasRenderingContext2D" in globalThis)) {
      connection.reject(wasm.startFailure(new Error("This environment has no canvas.")));
      return;
    }
    try {
      this.#shadow.connect();
      if (isLazy(this.#element)) await untilNear(this.#element, connection.hurried);
      if (connection !== this.#connection) return;
      const makeMount = await this.#component.prepare();
      await waitForTurnToMount(connection.ready);
      if (connection === this.#connection) wasm.guarded(() => this.#mount(connection, makeMount));
    } catch (cause) {
      if (connection === this.#connection) this.#fail(wasm.startFailure(cause));
    }
  }

  #mount(connection: Connection<Handover>, makeMount: (context: MountContext<Handover>) => Mounted<Handover>): void {
    const suspended = this.#suspended;
    const emit = (name: string, detail: unknown) => {
      if (connection.mount && connection.mount === mount) this.#handleEvent(name, detail);
    };
    const mount = makeMount({ shadow: this.#shadow.root, emit, handover: suspended?.handover });
    connection.mount = mount;
    connection.stopListening = this.#component.wasm.onCrash((error) => this.#fail(error));
    // A remounted element starts with the attributes that it left with. Any that changed since are
    // applied at `ready`, so that they act as ordinary changes.
    for (const name of Object.keys(this.attributes)) {
      mount.setOption(name, suspended ? (suspended.attributes.get(name) ?? null) : readAttribute(this.#element, name));
    }
    mount.setLabels?.(this.#labels);
    mount.start();
  }

  #handleEvent(name: string, detail: unknown): void {
    if (name === "showing") {
      this.#shadow.hideChildren?.();
      return;
    }
    if (name === "shape") {
      if (typeof detail === "string") this.#element.setAttribute("data-shape", detail);
      else this.#element.removeAttribute("data-shape");
      return;
    }
    if (name === "lost") {
      this.#unmount();
      this.#connection.restart();
      void this.#begin(this.#connection);
      this.dispatch("error", { error: detail, fatal: false });
      return;
    }
    if (name === "error" && (detail as Failure).fatal) {
      const connection = this.#connection;
      // Defer unmounting, because the code that failed is still on the stack.
      queueMicrotask(() => {
        if (connection === this.#connection) this.#fail((detail as Failure).error);
      });
      return;
    }
    if (name === "ready") {
      const changed = this.#suspended?.changed;
      this.#suspended = undefined;
      for (const option of changed ?? []) this.sendOption(option);
      this.#connection.isReady = true;
      this.#connection.resolve();
    }
    this.dispatch(name, detail);
  }

  /** Also prepares a new `ready` for the element's next insertion. */
  #end(): void {
    const handover = this.#ifMounted((mount) => mount.handover?.());
    const mapOptions = <Value>(read: (name: string) => Value) =>
      new Map(Object.keys(this.attributes).map((name) => [name, read(name)]));
    if (handover) {
      const attributes = mapOptions((name) => readAttribute(this.#element, name));
      this.#suspended = {
        handover,
        attributes,
        properties: mapOptions((name) => this.option(name)),
        changed: new Set(),
      };
    }
    this.#unmount();
    this.#connection.reject(new Error(`The ${this.#component.wasm.name} was removed before it was ready.`));
    this.hurry();
    this.#connection = new Connection();
  }

  #fail(error: Error): void {
    this.#unmount();
    this.#shadow.showFailure(error, "transparent" in this.attributes && this.option("transparent") === true);
    this.#connection.reject(error);
    this.dispatch("error", { error, fatal: true });
  }

  #unmount(): void {
    const { mount, stopListening } = this.#connection;
    this.#connection.mount = undefined;
    stopListening?.();
    try {
      mount?.free();
    } catch (error) {
      // An object that a panic interrupted cannot be freed. It still stops once its elements are
      // out of the document.
      if (!this.#component.wasm.crash) throw error;
    }
    this.#shadow.clear();
  }

  dispatch(name: string, detail: unknown): void {
    // An `error` event that bubbled would reach `window.onerror`, and so the host's crash reports.
    const bubbles = name !== "error" && name !== "ready";
    this.#element.dispatchEvent(new CustomEvent(name, { detail, bubbles, composed: bubbles }));
  }
}

export function notMounted(name: string): never {
  throw new Error(`The ${name} is not mounted. Add it to the document, and await its \`ready\`.`);
}
