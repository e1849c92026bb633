/** Mounts a custom element when it joins a document, and unmounts it when it leaves or fails. */

import { type Attributes, propertyValue, readAttribute } from "./attributes.js";
import { waitForTurnToMount } from "./queue.js";
import { Shadow } from "./shadow.js";
import type { Failure } from "./types.js";
import type { Wasm } from "./wasm.js";

/**
 * The running sandbox or field behind a mounted element. `Snapshot` is the state that it passes to
 * the element's next mount.
 */
export interface Mounted<Snapshot> {
  /** Sets an option from its attribute's text, or unsets it if `text` is `null`. */
  setOption(name: string, text: string | null): void;
  /** Returns an option's live value, or `undefined` if its property is its attribute's text. */
  option(name: string): unknown;
  setLabels(labels: Record<string, string>): void;
  /** Calls a method, and returns its result or a promise of it. */
  call(method: string, values: unknown[]): unknown;
  /** Starts the mount, once its options are set. It later emits `ready` or a fatal `error`. */
  start(): void;
  /** Returns the state to restore if the element is mounted again, if there is any yet. */
  snapshot(): Snapshot | undefined;
  /** Stops the mount and releases its wasm memory. */
  free(): void;
}

/** What an element provides to a new mount. */
export interface MountContext<Snapshot> {
  shadow: ShadowRoot;
  /** Emits one of the element's events, or the internal `showing` or `shape`. */
  emit: (name: string, detail: unknown) => void;
  /** The state saved when the element last left a document, if any. */
  snapshot?: Snapshot;
}

/** The parts in which `<particle-sandbox>` and `<particle-field>` differ. */
export interface Component<Snapshot> {
  attributes: Attributes;
  wasm: Wasm;
  /** Loads everything that a mount needs, and resolves to a function that creates one. */
  prepare(): Promise<(context: MountContext<Snapshot>) => Mounted<Snapshot>>;
}

/** The state that an element keeps while it is out of the document and has no mount. */
interface SuspendedState<Snapshot> {
  snapshot: Snapshot;
  /** The text of each option's attribute when the element was unmounted. */
  attributes: Map<string, string | null>;
  /** The live value of each option when the element was unmounted. */
  properties: Map<string, unknown>;
  /** The options that the host has set since the element was unmounted. */
  changed: Set<string>;
}

/** The state of one stay in a document, from the element's insertion to its removal. */
class Connection<Snapshot> {
  /** The document that the element joined, or `undefined` until it has joined one. */
  document?: Document;
  mount?: Mounted<Snapshot>;
  isReady = false;
  /** Unsubscribes from the wasm's crash reports. */
  stopListening?: () => void;
  resolve!: () => void;
  reject!: (error: Error) => void;
  /** The element's `ready` promise, which `resolve` and `reject` settle. */
  ready = new Promise<void>((resolve, reject) => Object.assign(this, { resolve, reject }));

  constructor() {
    // Avoid an unhandled rejection. A failure also fires `error`, so a host that does not await
    // `ready` misses nothing.
    this.ready.catch(() => {});
  }
}

type AnyLifecycle = Lifecycle<unknown>;
/** Each element's `Lifecycle`, stored here so that it is not part of the element's public API. */
const lifecycles = new WeakMap<HTMLElement, unknown>();

/** Mounts and unmounts one custom element, and passes options and events to and from its mount. */
export class Lifecycle<Snapshot> {
  #element: HTMLElement;
  #component: Component<Snapshot>;
  #shadow: Shadow;
  #connection = new Connection<Snapshot>();
  #labels: Record<string, string> = {};
  #suspended?: SuspendedState<Snapshot>;

  constructor(element: HTMLElement, component: Component<Snapshot>) {
    this.#element = element;
    this.#component = component;
    this.#shadow = new Shadow(element);
    lifecycles.set(element, this);
  }

  /** Returns the `Lifecycle` that was created for `element`. */
  static of(element: HTMLElement): AnyLifecycle {
    return lifecycles.get(element) as AnyLifecycle;
  }

  get attributes(): Attributes {
    return this.#component.attributes;
  }

  get ready(): Promise<void> {
    return this.#connection.ready;
  }

  get isReady(): boolean {
    return this.#connection.isReady;
  }

  get labels(): Record<string, string> {
    return this.#labels;
  }

  set labels(labels: Record<string, string>) {
    this.#labels = labels;
    this.#ifMounted((mount) => mount.setLabels(labels));
  }

  /** Calls a method. Throws if the element is not mounted or the wasm has crashed. */
  call(method: string, values: unknown[]): unknown {
    return this.#withMount((mount) => mount.call(method, values));
  }

  /** Starts mounting the element, unless that has already begun. */
  connect(): void {
    // This is not awaited: `#begin` reports its own failures, through `ready` and `error`.
    if (!this.#connection.document) this.#begin(this.#connection);
  }

  /** Unmounts the element in a microtask, unless it is back in the same document by then. */
  disconnect(): void {
    // Defer this, because a move within the document should keep the field, and because one of our
    // own listeners may still be running.
    queueMicrotask(() => {
      const { isConnected, ownerDocument } = this.#element;
      const { document } = this.#connection;
      if (!document || (isConnected && document === ownerDocument)) return;
      this.#end();
      if (isConnected) this.connect();
    });
  }

  /** Returns the value of an option's property, whether or not the element is mounted. */
  option(name: string): unknown {
    const suspended = this.#suspended;
    if (suspended && !suspended.changed.has(name)) return suspended.properties.get(name);
    const live = this.#ifMounted((mount) => mount.option(name));
    return live !== undefined ? live : propertyValue(this.attributes[name], readAttribute(this.#element, name));
  }

  /** Passes an option's attribute to the mount, or marks it to be passed after the next mount. */
  sendOption(name: string): void {
    if (this.#suspended) this.#suspended.changed.add(name);
    else this.#ifMounted((mount) => mount.setOption(name, readAttribute(this.#element, name)));
  }

  #withMount<Result>(use: (mount: Mounted<Snapshot>) => Result): Result {
    const { wasm } = this.#component;
    return wasm.guarded(() => use(this.#connection.mount ?? notMounted(wasm.name)));
  }

  /**
   * Calls `use` if there is a working mount, and otherwise returns `undefined`. This lets
   * attributes and properties work without a mount.
   */
  #ifMounted<Result>(use: (mount: Mounted<Snapshot>) => Result): Result | undefined {
    return this.#connection.mount && !this.#component.wasm.crash ? this.#withMount(use) : undefined;
  }

  /** Loads the component, waits for this element's turn, and mounts it unless it has left since. */
  async #begin(connection: Connection<Snapshot>): Promise<void> {
    const { wasm } = this.#component;
    connection.document = this.#element.ownerDocument;
    // A unit test's DOM, such as jsdom, cannot draw. That is not the page's fault, so `ready`
    // rejects but no `error` event fires.
    if (!("CanvasRenderingContext2D" in globalThis)) {
      connection.reject(wasm.startFailure(new Error("This environment has no canvas.")));
      return;
    }
    try {
      this.#shadow.adoptStyles();
      const makeMount = await this.#component.prepare();
      await waitForTurnToMount(connection.ready);
      if (connection === this.#connection) wasm.guarded(() => this.#mount(connection, makeMount));
    } catch (cause) {
      if (connection === this.#connection) this.#fail(wasm.startFailure(cause));
    }
  }

  /** Creates the mount, passes it the options and labels, and starts it. */
  #mount(connection: Connection<Snapshot>, makeMount: (context: MountContext<Snapshot>) => Mounted<Snapshot>): void {
    const suspended = this.#suspended;
    const emit = (name: string, detail: unknown) => {
      if (connection.mount) this.#handleEvent(name, detail);
    };
    const mount = (connection.mount = makeMount({ shadow: this.#shadow.root, emit, snapshot: suspended?.snapshot }));
    connection.stopListening = this.#component.wasm.onCrash((error) => this.#fail(error));
    // A remounted element starts with the attributes that it left with. Any that changed since are
    // applied at `ready`, so that they act as ordinary changes.
    for (const name of Object.keys(this.attributes)) {
      mount.setOption(name, suspended ? (suspended.attributes.get(name) ?? null) : readAttribute(this.#element, name));
    }
    mount.setLabels(this.#labels);
    mount.start();
  }

  /** Acts on an event from the mount, and dispatches it on the element if it is public. */
  #handleEvent(name: string, detail: unknown): void {
    if (name === "showing") {
      this.#shadow.hideChildren();
      return;
    }
    if (name === "shape") {
      if (typeof detail === "string") this.#element.setAttribute("data-shape", detail);
      else this.#element.removeAttribute("data-shape");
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
    this.#dispatch(name, detail);
  }

  /** Saves the element's state, unmounts it, and prepares a new `ready` for its next insertion. */
  #end(): void {
    const snapshot = this.#ifMounted((mount) => mount.snapshot());
    const mapOptions = <Value>(read: (name: string) => Value) =>
      new Map(Object.keys(this.attributes).map((name) => [name, read(name)]));
    if (snapshot) {
      const attributes = mapOptions((name) => readAttribute(this.#element, name));
      this.#suspended = {
        snapshot,
        attributes,
        properties: mapOptions((name) => this.option(name)),
        changed: new Set(),
      };
    }
    this.#unmount();
    this.#connection.reject(new Error(`The ${this.#component.wasm.name} was removed before it was ready.`));
    this.#connection = new Connection();
  }

  /**
   * Unmounts the element after a fatal error, and reports the error to the visitor and the host.
   */
  #fail(error: Error): void {
    this.#unmount();
    this.#shadow.showFailure(error, this.option("transparent") === true);
    this.#connection.reject(error);
    this.#dispatch("error", { error, fatal: true });
  }

  /** Frees the mount, if any, and shows the element's children again. */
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

  #dispatch(name: string, detail: unknown): void {
    // An `error` event that bubbled would reach `window.onerror`, and so the host's crash reports.
    const bubbles = name !== "error" && name !== "ready";
    this.#element.dispatchEvent(new CustomEvent(name, { detail, bubbles, composed: bubbles }));
  }
}

/** Throws the error for a method that was called on an unmounted element. */
export function notMounted(name: string): never {
  throw new Error(`The ${name} is not mounted. Add it to the document, and await its \`ready\`.`);
}
