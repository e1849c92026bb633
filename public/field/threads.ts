/** Finds the thread for a page's stages: one worker where it may start, and otherwise the page's own. */

import type { Wasm } from "../element/wasm.js";
import { LocalStage, type Thread } from "./stage.js";
import { type Owner, type WorkerScript, WorkerThread } from "./worker-thread.js";

/** The ways in which this build can be a worker. */
export interface WorkerSource {
  /** Its own file, which a worker can start from only on the page's origin. */
  file?: WorkerScript;
  /** A classic script, to start from a `blob:` otherwise. */
  text?: string;
}

export class Threads {
  source: () => WorkerSource = () => ({});

  #wasm: Wasm;
  #module: () => Promise<WebAssembly.Module>;
  #thread?: Promise<Thread>;
  /** An element has asked for the thread since the worker last said that it was idle. */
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
    const owner: Owner = {
      module: this.#module(),
      onCrash: (cause) => this.#wasm.noteCrash(cause),
      onIdle: () => {
        if (!this.#isWanted && !worker?.hasStages) {
          worker?.stop(new Error("The field has been removed."));
          this.#thread = undefined;
        }
        this.#isWanted = false;
      },
    };
    const tryScript = (script: WorkerScript) => WorkerThread.start(script, owner).catch(() => undefined);
    const tryAll = async () => {
      if (!("transferControlToOffscreen" in HTMLCanvasElement.prototype)) return;
      // The one-file build names its source only once its imports have run.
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
      // With no wasm there is no thread either. The next element to connect may have better luck.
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
