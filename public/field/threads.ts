/** Chooses the thread for a page's stages: one shared worker if it can start, and otherwise the page's own. */

import type { Wasm } from "../element/wasm.js";
import { LocalStage, type Thread } from "./stage.js";
import { type WorkerOwner, type WorkerScript, WorkerThread } from "./worker-thread.js";

/** In the order that they are tried. */
export interface WorkerSource {
  /** The build's own file. A worker can start from it only if it is on the page's origin. */
  file?: WorkerScript;
  /** The source of a classic script, to start from a `blob:` URL if the file cannot be used. */
  text?: string;
}

/** Starts the fields' worker on demand, and stops it once no field is using it. */
export class Threads {
  /** Each build's entry point sets this. */
  source: () => WorkerSource = () => ({});

  #wasm: Wasm;
  #module: () => Promise<WebAssembly.Module>;
  #thread?: Promise<Thread>;
  /** Whether an element has asked for the thread since the worker last reported being idle. */
  #isWanted = false;

  constructor(wasm: Wasm, module: () => Promise<WebAssembly.Module>) {
    this.#wasm = wasm;
    this.#module = module;
  }

  get(): Promise<Thread> {
    this.#isWanted = true;
    return (this.#thread ??= this.#start());
  }

  async #start(): Promise<Thread> {
    let worker: WorkerThread | undefined;
    const owner: WorkerOwner = {
      module: this.#module(),
      onCrash: (cause) => this.#wasm.recordCrash(cause),
      onLost: () => (this.#thread = undefined),
      onIdle: () => {
        if (!this.#isWanted) {
          worker?.stop(new Error("The field has been removed."));
          this.#thread = undefined;
        }
        this.#isWanted = false;
      },
    };
    const tryScript = (script: WorkerScript) => WorkerThread.start(script, owner).catch(() => undefined);
    const tryAll = async () => {
      if (!("transferControlToOffscreen" in HTMLCanvasElement.prototype)) return;
      // Yield first, because the one-file build sets `source` only after its imports have run.
      await Promise.resolve();
      const { file, text } = this.source();
      if (file && new URL(file.url).origin === origin) worker = await tryScript(file);
      if (worker || !text) return;
      const url = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
      worker = await tryScript({ url, type: "classic" });
      URL.revokeObjectURL(url);
    };
    try {
      await Promise.all([owner.module, tryAll()]);
    } catch (error) {
      // The wasm failed to load, so no thread can run. Let the next element to connect try again.
      this.#thread = undefined;
      throw error;
    }
    return worker ?? this.mainThread();
  }

  mainThread(): Thread {
    return {
      isWorker: false,
      open: (canvas, report) =>
        new LocalStage(canvas, canvas.ownerDocument.defaultView ?? window, report, (call) => this.#wasm.guarded(call)),
    };
  }
}
