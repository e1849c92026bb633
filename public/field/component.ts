/** What is behind a `<particle-field>`: its watchers on the page's thread, joined to its stage. */

import type { FieldMount } from "#field";

import { FIELD_ATTRIBUTES } from "../element/catalog.js";
import { type Component, type Mounted, type MountContext, notMounted } from "../element/lifecycle.js";
import { Wasm } from "../element/wasm.js";
import { bindings, instantiate } from "./bindings.js";
import { printOnMainThread } from "./printing.js";
import type { Method, Stage, Thread } from "./stage.js";
import { Threads } from "./threads.js";

interface Snapshot {
  /** A command that brings them back. */
  bodies: Promise<Uint8Array | undefined>;
  paused: boolean;
}

/** It is compiled once, for both threads. */
let module: WebAssembly.Module;

const wasm = new Wasm({
  name: "field",
  inlineImport: "particle-sandbox/field/inline",
  usualUrl: () => new URL("./particle-field.wasm", import.meta.url),
  async instantiate(file) {
    module = await WebAssembly.compile(file instanceof Response ? await file.arrayBuffer() : file);
    return instantiate(module);
  },
});

export const threads = new Threads(wasm, () => wasm.load().then(() => module));

export class MountedField implements Mounted<Snapshot> {
  #site: MountContext<Snapshot>;
  #thread: Thread;
  #mount: FieldMount;
  #stage?: Stage;
  #state: "starting" | "ready" | "freed" = "starting";
  #options = new Map<string, string | null>();
  #stopPrinting?: () => void;

  constructor(site: MountContext<Snapshot>, thread: Thread) {
    this.#site = site;
    this.#thread = thread;
    this.#mount = new bindings.FieldMount((name: string, detail: unknown) => {
      // To come back paused is no change.
      if (name !== "pausechange" || this.#state === "ready") site.emit(name, detail);
    });
  }

  setOption(name: string, text: string | null): void {
    this.#options.set(name, text);
    this.#mount.setOption(name, text);
  }

  option(name: string): unknown {
    return this.#mount.option(name);
  }

  setLabels(labels: Record<string, string>): void {
    this.#mount.setLabels(labels);
  }

  start(): void {
    const { shadow, snapshot, emit } = this.#site;
    const root = shadow.appendChild(shadow.ownerDocument.createElement("div"));
    root.setAttribute("data-particle-field", "");
    const hear = (report: Uint8Array) => wasm.crash || wasm.guarded(() => this.#mount.hear(report));
    const open = (canvas: HTMLCanvasElement) => (this.#stage = this.#thread.open(canvas, hear));
    const send = (commands: Uint8Array[]) => this.#stage?.apply(commands);
    this.#mount.start(shadow.host as HTMLElement, root, this.#thread.isWorker, open, send);
    if (this.#thread.isWorker) this.#stopPrinting = printOnMainThread(root, () => this.#drawCopy());
    if (snapshot) this.#mount.setPaused(snapshot.paused);
    this.#finishStart().catch((cause: unknown) => emit("error", { error: wasm.startFailure(cause), fatal: true }));
  }

  snapshot(): Snapshot | undefined {
    if (this.#state !== "ready") return undefined;
    const bodies = this.call("snapshot").catch(() => undefined) as Snapshot["bodies"];
    return { bodies, paused: this.option("paused") === true };
  }

  free(): void {
    const stage = this.#stage;
    [this.#stage, this.#state] = [undefined, "freed"];
    try {
      this.#stopPrinting?.();
      stage?.close();
    } finally {
      this.#mount.free();
    }
  }

  call(method: Method, ...values: unknown[]): Promise<unknown> {
    // An unseen field has no particles, and no shape.
    if (method === "step" || method === "positions" || method === "toBlob") this.#mount.prepare();
    return (this.#stage ?? notMounted(wasm.name)).call(method, ...values);
  }

  /** Resolves once the stage has done so, and `data-state` says so. */
  async setPlaying(playing: boolean): Promise<void> {
    this.#mount.setPlaying(playing);
    if (this.#stage) await this.call("stats");
  }

  /** Draws the finished picture in a second mount on this thread, and returns the way to remove that. */
  #drawCopy(): () => void {
    const { shadow, emit } = this.#site;
    const root = shadow.appendChild(shadow.ownerDocument.createElement("div"));
    root.setAttribute("data-particle-field", "");
    const mount = new bindings.FieldMount((name: string) => name === "firstframe" && emit(name, null));
    let stage: Stage | undefined;
    const open = (canvas: HTMLCanvasElement) => (stage = threads.mainThread().open(canvas, (bytes) => mount.hear(bytes)));
    wasm.guarded(() => {
      for (const [name, text] of this.#options) mount.setOption(name, text);
      mount.start(root, root, false, open, (commands: Uint8Array[]) => stage?.apply(commands));
      mount.drawForPrint();
    });
    return () => {
      root.remove();
      stage?.close();
      mount.free();
    };
  }

  async #finishStart(): Promise<void> {
    const bodies = await this.#site.snapshot?.bodies;
    if (bodies) this.#stage?.apply([bodies]);
    // The stage answers in order, so by then it has followed every command so far.
    await this.#stage?.call("stats");
    if (this.#state === "freed") return;
    this.#state = "ready";
    this.#site.emit("ready", null);
  }
}

export const FIELD: Component<MountedField, Snapshot> = {
  attributes: FIELD_ATTRIBUTES,
  wasm,
  async prepare() {
    const [thread] = await Promise.all([threads.get(), wasm.load()]);
    return (site) => new MountedField(site, thread);
  },
};
