/** Mounts an element when it joins a document, and unmounts it when it leaves or fails. */

import { type Attributes, propertyValue, readAttribute } from "./attributes.js";
import { turnToMount } from "./queue.js";
import { Shadow } from "./shadow.js";
import type { Failure } from "./types.js";
import type { Wasm } from "./wasm.js";

/** What is behind an element while it is mounted. `Snapshot` is what it hands to its next mount. */
export interface Mounted<Snapshot> {
  setOption(name: string, text: string | null): void;
  /** `undefined` for an option whose property is its attribute's text. */
  option(name: string): unknown;
  setLabels(labels: Record<string, string>): void;
  /** Is called once it has its options. It goes on to emit `ready`, or a fatal `error`. */
  start(): void;
  snapshot(): Snapshot | undefined;
  free(): void;
}

export interface MountContext<Snapshot> {
  shadow: ShadowRoot;
  /** Takes the element's events, and `firstframe` once it has drawn. */
  emit: (name: string, detail: unknown) => void;
  /** From the element's last time in a document. */
  snapshot?: Snapshot;
}

/** What makes one of the two elements the one that it is. */
export interface Component<Mount, Snapshot> {
  attributes: Attributes;
  wasm: Wasm;
  /** Gets all that a mount needs, and returns the way to make one. */
  prepare(): Promise<(site: MountContext<Snapshot>) => Mount>;
}

/** What an element keeps while it is out of the document, where it holds nothing else. */
interface SuspendedState<Snapshot> {
  snapshot: Snapshot;
  attributes: Map<string, string | null>;
  properties: Map<string, unknown>;
  /** What the host has set since. */
  changed: Set<string>;
}

/** An element's time in one document. */
class Connection<Mount> {
  /** Once it has begun. */
  document?: Document;
  mount?: Mount;
  isReady = false;
  stopListening?: () => void;
  resolve!: () => void;
  reject!: (error: Error) => void;
  ready = new Promise<void>((resolve, reject) => Object.assign(this, { resolve, reject }));

  constructor() {
    // A failure also raises `error`, so a host that does not wait has missed nothing.
    this.ready.catch(() => {});
  }
}

type AnyLifecycle = Lifecycle<Mounted<unknown>, unknown>;
const lifecycles = new WeakMap<HTMLElement, unknown>();

export class Lifecycle<Mount extends Mounted<Snapshot>, Snapshot> {
  #element: HTMLElement;
  #component: Component<Mount, Snapshot>;
  #shadow: Shadow;
  #connection = new Connection<Mount>();
  #labels: Record<string, string> = {};
  #suspended?: SuspendedState<Snapshot>;

  constructor(element: HTMLElement, component: Component<Mount, Snapshot>) {
    this.#element = element;
    this.#component = component;
    this.#shadow = new Shadow(element);
    lifecycles.set(element, this);
  }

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

  /** Throws if there is no mount, or the wasm has crashed. */
  withMount<Result>(use: (mount: Mount) => Result): Result {
    const { wasm } = this.#component;
    return wasm.guarded(() => use(this.#connection.mount ?? notMounted(wasm.name)));
  }

  connect(): void {
    if (!this.#connection.document) void this.#begin(this.#connection);
  }

  disconnect(): void {
    // Not yet: a move within the document keeps the field, and a listener of ours may be running.
    queueMicrotask(() => {
      const { isConnected, ownerDocument } = this.#element;
      const { document } = this.#connection;
      if (!document || (isConnected && document === ownerDocument)) return;
      this.#end();
      if (isConnected) this.connect();
    });
  }

  option(name: string): unknown {
    const kept = this.#suspended;
    if (kept && !kept.changed.has(name)) return kept.properties.get(name);
    const live = this.#ifMounted((mount) => mount.option(name));
    return live !== undefined ? live : propertyValue(this.attributes[name], readAttribute(this.#element, name));
  }

  sendOption(name: string): void {
    if (this.#suspended) this.#suspended.changed.add(name);
    else this.#ifMounted((mount) => mount.setOption(name, readAttribute(this.#element, name)));
  }

  /** Attributes and properties work with or without a mount behind them. */
  #ifMounted<Result>(use: (mount: Mount) => Result): Result | undefined {
    return this.#connection.mount && !this.#component.wasm.crash ? this.withMount(use) : undefined;
  }

  async #begin(connection: Connection<Mount>): Promise<void> {
    const { wasm } = this.#component;
    connection.document = this.#element.ownerDocument;
    // A unit test's DOM, such as jsdom, cannot draw. That is no fault of the page, so no error is reported.
    if (!("CanvasRenderingContext2D" in globalThis)) {
      return connection.reject(wasm.startFailure(new Error("This environment has no canvas.")));
    }
    try {
      this.#shadow.adoptStyles();
      const makeMount = await this.#component.prepare();
      await turnToMount(connection.ready);
      if (connection === this.#connection) wasm.guarded(() => this.#mount(connection, makeMount));
    } catch (cause) {
      if (connection === this.#connection) this.#fail(wasm.startFailure(cause));
    }
  }

  #mount(connection: Connection<Mount>, makeMount: (site: MountContext<Snapshot>) => Mount): void {
    const kept = this.#suspended;
    const emit = (name: string, detail: unknown) => connection.mount && this.#hear(name, detail);
    const mount = (connection.mount = makeMount({ shadow: this.#shadow.root, emit, snapshot: kept?.snapshot }));
    connection.stopListening = this.#component.wasm.onCrash((error) => this.#fail(error));
    // It comes back as it left. What was set meanwhile then acts as it would have.
    for (const name of Object.keys(this.attributes)) {
      mount.setOption(name, kept ? (kept.attributes.get(name) ?? null) : readAttribute(this.#element, name));
    }
    mount.setLabels(this.#labels);
    mount.start();
  }

  #hear(name: string, detail: unknown): void {
    if (name === "firstframe") return this.#shadow.hideChildren();
    if (name === "error" && (detail as Failure).fatal) {
      const connection = this.#connection;
      // Not yet: the code that has failed is still on the stack.
      return queueMicrotask(() => connection === this.#connection && this.#fail((detail as Failure).error));
    }
    if (name === "ready") {
      const changed = this.#suspended?.changed;
      this.#suspended = undefined;
      changed?.forEach((option) => this.sendOption(option));
      this.#connection.isReady = true;
      this.#connection.resolve();
    }
    this.#dispatch(name, detail);
  }

  #end(): void {
    const snapshot = this.#ifMounted((mount) => mount.snapshot());
    const each = <Value>(read: (name: string) => Value) =>
      new Map(Object.keys(this.attributes).map((name) => [name, read(name)]));
    if (snapshot) {
      const attributes = each((name) => readAttribute(this.#element, name));
      this.#suspended = { snapshot, attributes, properties: each((name) => this.option(name)), changed: new Set() };
    }
    this.#unmount();
    this.#connection.reject(new Error(`The ${this.#component.wasm.name} was removed before it was ready.`));
    this.#connection = new Connection();
  }

  #fail(error: Error): void {
    this.#unmount();
    this.#shadow.showFailure(error, this.option("transparent") === true);
    this.#connection.reject(error);
    this.#dispatch("error", { error, fatal: true });
  }

  #unmount(): void {
    const { mount, stopListening } = this.#connection;
    this.#connection.mount = undefined;
    stopListening?.();
    try {
      mount?.free();
    } catch (error) {
      // What a panic interrupted cannot be freed. It stops all the same, once out of the document.
      if (!this.#component.wasm.crash) throw error;
    }
    this.#shadow.clear();
  }

  #dispatch(name: string, detail: unknown): void {
    // An `error` that bubbled would reach `window.onerror`, and the host's crash reports.
    const bubbles = name !== "error" && name !== "ready";
    this.#element.dispatchEvent(new CustomEvent(name, { detail, bubbles, composed: bubbles }));
  }
}

export function notMounted(name: string): never {
  throw new Error(`The ${name} is not mounted. Add it to the document, and await its \`ready\`.`);
}
