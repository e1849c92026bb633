/** The page's side of the connection to the fields' worker. */

import { type FromWorker, PULSE_MILLISECONDS, type ToWorker, WORKER_NAME } from "./messages.js";
import type { Request, Stage, Thread } from "./stage.js";

/** A script whose first message takes longer is either not ours or too slow to wait for. */
const START_TIMEOUT_MILLISECONDS = 10_000;
/** They are counted, not timed, because a frozen tab stops both threads. */
const MOST_MISSED_PULSES = 3;

export interface WorkerScript {
  url: string;
  type: WorkerType;
}

export interface WorkerOwner {
  module: Promise<WebAssembly.Module>;
  /** Returns the error that the fields fail with. */
  onCrash(cause: Error): Error;
  /** Called every few seconds while the worker has no stages. */
  onIdle(): void;
  onLost(): void;
}

interface PendingCall {
  resolve(value: unknown): void;
  reject(error: Error): void;
}

export class WorkerThread implements Thread {
  readonly isWorker = true;

  #worker: Worker;
  #owner: WorkerOwner;
  /** By stage id. */
  #stages = new Map<number, { report: (bytes: Uint8Array) => void; onLost?: () => void }>();
  #pendingCalls = new Map<number, PendingCall>();
  /** Stages and calls share one series. */
  #lastId = 0;
  #missedPulses = 0;
  #pulseCheck = setInterval(() => this.#checkPulse(), PULSE_MILLISECONDS);

  private constructor(worker: Worker, owner: WorkerOwner) {
    this.#worker = worker;
    this.#owner = owner;
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#receive(data);
    worker.onerror = (event) => {
      // The fields fire their own `error` events, so keep the page from reporting it again.
      event.preventDefault();
      this.#crash(new Error(event.message));
    };
  }

  /** Rejects if the worker cannot run or draw. No canvas has been transferred by then, so the caller can fall back. */
  static async start({ url, type }: WorkerScript, owner: WorkerOwner): Promise<WorkerThread> {
    const worker = new Worker(trustedScriptUrl(url), { name: WORKER_NAME, type });
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      await new Promise((resolve, reject) => {
        timer = setTimeout(reject, START_TIMEOUT_MILLISECONDS);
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

  open(element: HTMLCanvasElement, report: (bytes: Uint8Array) => void, onLost?: () => void): Stage {
    const [stage, canvas] = [++this.#lastId, element.transferControlToOffscreen()];
    this.#stages.set(stage, { report, onLost });
    this.#post({ kind: "open", stage, canvas }, [canvas]);
    return {
      apply: (commands) => this.#post({ kind: "apply", stage, commands }),
      ask: (request) => this.#call(stage, request),
      close: () => {
        this.#stages.delete(stage);
        this.#post({ kind: "close", stage });
      },
    };
  }

  stop(error: Error): void {
    this.#worker.terminate();
    clearInterval(this.#pulseCheck);
    for (const pending of this.#pendingCalls.values()) pending.reject(error);
    this.#pendingCalls.clear();
  }

  #call(stage: number, request: Request): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const call = ++this.#lastId;
      this.#post({ kind: "call", stage, call, request });
      this.#pendingCalls.set(call, { resolve, reject });
    });
  }

  #receive(message: FromWorker): void {
    this.#missedPulses = message.kind === "busy" ? -Infinity : 0;
    switch (message.kind) {
      case "report":
        return this.#stages.get(message.stage)?.report(message.bytes);
      case "answer":
        return this.#takePendingCall(message.call)?.resolve(message.value);
      case "refusal":
        return this.#takePendingCall(message.call)?.reject(new Error(message.message));
      case "pulse":
        return this.#stages.size === 0 ? this.#owner.onIdle() : undefined;
      case "crash":
        return this.#crash(new Error(message.message));
    }
  }

  #checkPulse(): void {
    if (++this.#missedPulses <= MOST_MISSED_PULSES) return;
    this.#owner.onLost();
    for (const { onLost } of [...this.#stages.values()]) onLost?.();
    this.stop(new Error("The particle field's worker has ended."));
  }

  #takePendingCall(call: number): PendingCall | undefined {
    const pending = this.#pendingCalls.get(call);
    this.#pendingCalls.delete(call);
    return pending;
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

/** A page that enforces Trusted Types needs this. The policy accepts anything, but is given only our own URLs. */
function trustedScriptUrl(url: string): string {
  const { trustedTypes } = globalThis as { trustedTypes?: { createPolicy(name: string, rules: Policy): Policy } };
  const rules = { createScriptURL: (url: string) => url };
  try {
    policy ??= trustedTypes?.createPolicy(WORKER_NAME, rules);
  } catch {
    // The page does not allow our policy's name, so its default policy, if any, decides.
    policy = rules;
  }
  return policy?.createScriptURL(url) ?? url;
}
