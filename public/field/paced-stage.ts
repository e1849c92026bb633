/** Keeps one field's commands from taking the whole of the worker. */

import type { Request, Stage } from "./stage.js";

/** How long a stage waits after its work, as a multiple of the time that that took. */
const REST_FACTOR = 2;

/** Commands that arrive while it rests are applied as one batch, from which the wasm drops those that are replaced. */
export class PacedStage implements Stage {
  #stage: Stage;
  /** In order: each is a batch of commands, or a call. */
  #queue: (Uint8Array[] | (() => void))[] = [];
  #restsUntil = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #beforeCall: () => void;

  /** `beforeCall` is called just before each call runs, as that may take a long time. */
  constructor(stage: Stage, beforeCall: () => void) {
    this.#stage = stage;
    this.#beforeCall = beforeCall;
  }

  apply(commands: Uint8Array[]): void {
    const last = this.#queue.at(-1);
    if (Array.isArray(last)) last.push(...commands);
    else this.#enqueue(commands);
  }

  ask(request: Request): Promise<unknown> {
    return new Promise((resolve) =>
      this.#enqueue(() => {
        this.#beforeCall();
        resolve(this.#stage.ask(request));
      }),
    );
  }

  close(): void {
    // A call may still be waiting for its answer.
    this.#run();
    this.#stage.close();
  }

  #enqueue(work: Uint8Array[] | (() => void)): void {
    this.#queue.push(work);
    const wait = this.#restsUntil - performance.now();
    if (wait <= 0) this.#run();
    else this.#timer ??= setTimeout(() => this.#run(), wait);
  }

  #run(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    let milliseconds = 0;
    for (const work of this.#queue.splice(0)) {
      const began = performance.now();
      if (!Array.isArray(work)) work();
      else {
        this.#stage.apply(work);
        milliseconds += performance.now() - began;
      }
    }
    this.#restsUntil = performance.now() + REST_FACTOR * milliseconds;
  }
}
