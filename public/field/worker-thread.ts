/** The page's side of its one worker. */

import { type FromWorker, type ToWorker, WORKER_NAME } from "./messages.js";
import type { Method, Stage, Thread } from "./stage.js";

/** A script that has not answered by now is not ours, or is too slow to wait for. */
const PATIENCE_MILLISECONDS = 10_000;

export interface WorkerScript {
  url: string;
  type: WorkerType;
}

export interface Owner {
  /** Resolves once the page has compiled the wasm. */
  module: Promise<WebAssembly.Module>;
  /** Returns the error that the fields fail with. */
  onCrash(cause: Error): Error;
  /** The worker has had no stage for some seconds. */
  onIdle(): void;
}

interface Answer {
  resolve(value: unknown): void;
  reject(error: Error): void;
}

export class WorkerThread implements Thread {
  readonly isWorker = true;

  #worker: Worker;
  #owner: Owner;
  #reporters = new Map<number, (bytes: Uint8Array) => void>();
  #answers = new Map<number, Answer>();
  #lastId = 0;

  private constructor(worker: Worker, owner: Owner) {
    this.#worker = worker;
    this.#owner = owner;
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#receive(data);
    worker.onerror = (event) => {
      // The fields report it, so the page need not hear it twice.
      event.preventDefault();
      this.#crash(new Error(event.message));
    };
  }

  /** Rejects if this script may not run as a worker here, or cannot draw. No canvas has been given away by then. */
  static async start({ url, type }: WorkerScript, owner: Owner): Promise<WorkerThread> {
    const worker = new Worker(trusted(url), { name: WORKER_NAME, type });
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      await new Promise((resolve, reject) => {
        timer = setTimeout(reject, PATIENCE_MILLISECONDS);
        worker.onerror = (event) => {
          event.preventDefault();
          reject(new Error(event.message));
        };
        worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
          if (data.kind === "started") resolve(undefined);
          if (data.kind === "crash") reject(new Error(data.message));
          if (data.kind !== "listening") return;
          clearTimeout(timer);
          owner.module.then((module) => worker.postMessage({ kind: "start", module } satisfies ToWorker)).catch(reject);
        };
      });
      return new WorkerThread(worker, owner);
    } catch (error) {
      clearTimeout(timer);
      worker.terminate();
      throw error;
    }
  }

  get hasStages(): boolean {
    return this.#reporters.size > 0;
  }

  open(element: HTMLCanvasElement, report: (bytes: Uint8Array) => void): Stage {
    const [stage, canvas] = [++this.#lastId, element.transferControlToOffscreen()];
    this.#reporters.set(stage, report);
    this.#post({ kind: "open", stage, canvas }, [canvas]);
    return {
      apply: (commands) => this.#post({ kind: "apply", stage, commands }),
      call: (method, ...values) => this.#call(stage, method, values),
      close: () => {
        this.#reporters.delete(stage);
        this.#post({ kind: "close", stage });
      },
    };
  }

  /** Ends the worker. Calls that it has yet to answer fail with `error`. */
  stop(error: Error): void {
    this.#worker.terminate();
    this.#answers.forEach((answer) => answer.reject(error));
    this.#answers.clear();
  }

  #call(stage: number, method: Method, values: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const call = ++this.#lastId;
      this.#post({ kind: "call", stage, call, method, values });
      this.#answers.set(call, { resolve, reject });
    });
  }

  #receive(message: FromWorker): void {
    switch (message.kind) {
      case "report":
        return this.#reporters.get(message.stage)?.(message.bytes);
      case "answer":
        return this.#takeAnswer(message.call)?.resolve(message.value);
      case "refusal":
        return this.#takeAnswer(message.call)?.reject(new Error(message.message));
      case "idle":
        return this.#owner.onIdle();
      case "crash":
        return this.#crash(new Error(message.message));
    }
  }

  #takeAnswer(call: number): Answer | undefined {
    const answer = this.#answers.get(call);
    this.#answers.delete(call);
    return answer;
  }

  #crash(cause: Error): void {
    this.stop(this.#owner.onCrash(cause));
  }

  #post(message: ToWorker, transfer: Transferable[] = []): void {
    this.#worker.postMessage(message, transfer);
  }
}

interface Policy {
  createScriptURL(url: string): string;
}

let policy: Policy | undefined;

/** Under Trusted Types, a worker's URL must come from a policy. Ours sees only our own URLs. */
function trusted(url: string): string {
  const { trustedTypes } = globalThis as { trustedTypes?: { createPolicy(name: string, rules: Policy): Policy } };
  const rules = { createScriptURL: (url: string) => url };
  try {
    policy ??= trustedTypes?.createPolicy(WORKER_NAME, rules);
  } catch {
    // The page does not list our policy. Its default one, if any, then decides.
    policy = rules;
  }
  return policy?.createScriptURL(url) ?? url;
}
