/** `<particle-field>`: connects its `FieldMount`, on the page's thread, to its stage, which may be in a worker. */

import type { FieldMount } from "#field";

import { FIELD_ATTRIBUTES } from "../element/catalog.js";
import { type Component, type Mounted, type MountContext, notMounted } from "../element/lifecycle.js";
import { Wasm } from "../element/wasm.js";
import { bindings, instantiate } from "./bindings.js";
import { printOnMainThread } from "./printing.js";
import type { Stage, Thread } from "./stage.js";
import { Threads } from "./threads.js";

interface Handover {
  /** The encoded command that restores them, or `undefined` if they were unreadable. */
  bodies: Promise<Uint8Array | undefined>;
  paused: boolean;
}

/** Compiled once, and instantiated on both the page and the worker. */
let module: WebAssembly.Module;

const wasm = new Wasm({
  name: "field",
  inlineImport: "particle-sandbox/field/inline",
  defaultUrl: () => new URL("./particle-field.wasm", import.meta.url),
  async instantiate(file) {
    module = await WebAssembly.compile(file instanceof Response ? await file.arrayBuffer() : file);
    return instantiate(module);
  },
});

export const threads = new Threads(wasm, () => wasm.load().then(() => module));

class MountedField implements Mounted<Handover> {
  #context: MountContext<Handover>;
  #thread: Thread;
  #mount: FieldMount;
  #stage?: Stage;
  #state: "starting" | "ready" | "freed" = "starting";
  /** Kept so that a copy of the field can be drawn for printing. */
  #options = new Map<string, string | null>();
  /** Set only while the stage is in a worker. */
  #stopPrinting?: () => void;

  constructor(context: MountContext<Handover>, thread: Thread) {
    this.#context = context;
    this.#thread = thread;
    this.#mount = new bindings.FieldMount((name: string, detail: unknown) => {
      // `ready` waits for the stage, and restoring the paused state at the start is not a change.
      if (this.#state === "ready" || (name !== "ready" && name !== "pausechange")) context.emit(name, detail);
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
    const { shadow, handover, emit } = this.#context;
    const root = appendRoot(shadow);
    const onReport = (report: Uint8Array) => {
      if (!wasm.crash) wasm.guarded(() => this.#mount.handleReport(report));
    };
    const onLost = () => emit("lost", new Error("The particle field's worker ended, so the field is starting again."));
    const open = (canvas: HTMLCanvasElement) => (this.#stage = this.#thread.open(canvas, onReport, onLost));
    const send = (commands: Uint8Array[]) => this.#stage?.apply(commands);
    this.#mount.start(shadow.host as HTMLElement, root, this.#thread.isWorker, open, send);
    if (this.#thread.isWorker) this.#stopPrinting = printOnMainThread(root, () => this.#drawCopy());
    if (handover) this.#mount.setPaused(handover.paused);
    this.#finishStart().catch((cause: unknown) => emit("error", { error: wasm.startFailure(cause), fatal: true }));
  }

  handover(): Handover | undefined {
    if (this.#state !== "ready") return undefined;
    const bodies = this.#stage?.ask("handover").catch(() => undefined) as Handover["bodies"];
    return { bodies, paused: this.option("paused") === true };
  }

  free(): void {
    const stage = this.#stage;
    this.#stage = undefined;
    this.#state = "freed";
    try {
      this.#stopPrinting?.();
      stage?.close();
    } finally {
      this.#mount.free();
    }
  }

  call(method: string, values: unknown[]): Promise<unknown> {
    const request = this.#mount.prepareCall(method, values);
    return (this.#stage ?? notMounted(wasm.name)).ask(request);
  }

  /** Draws the frame to print, in a second mount on the page's thread. Returns a function that removes it. */
  #drawCopy(): () => void {
    const { shadow, emit } = this.#context;
    const root = appendRoot(shadow);
    const mount = new bindings.FieldMount((name: string) => {
      if (name === "showing") emit(name, null);
    });
    let stage: Stage | undefined;
    const open = (canvas: HTMLCanvasElement) =>
      (stage = threads.mainThread().open(canvas, (bytes) => mount.handleReport(bytes)));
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
    const bodies = await this.#context.handover?.bodies;
    if (bodies) this.#stage?.apply([bodies]);
    // The stage works in order, so once this call returns it has applied every earlier command.
    if (this.#stage) await this.call("stats", []);
    if (this.#state === "freed") return;
    this.#state = "ready";
    this.#context.emit("ready", null);
  }
}

export const FIELD: Component<Handover> = {
  attributes: FIELD_ATTRIBUTES,
  wasm,
  async prepare() {
    const [thread] = await Promise.all([threads.get(), wasm.load()]);
    return (context) => new MountedField(context, thread);
  },
};

/** The root is marked as isolated, as no host rule can reach it. */
function appendRoot(shadow: ShadowRoot): HTMLElement {
  const root = shadow.appendChild(shadow.ownerDocument.createElement("div"));
  root.setAttribute("data-particle-field", "");
  root.setAttribute("data-isolated", "");
  return root;
}
