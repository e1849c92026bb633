/**
 * The interface to a field's stage, which simulates the field and draws it on a canvas, and an
 * implementation that runs on the caller's thread.
 */

import type { FieldStage } from "#field";

import { bindings } from "./bindings.js";

/** The canvas that a stage draws on, which is an `OffscreenCanvas` in the worker. */
export type Canvas = HTMLCanvasElement | OffscreenCanvas;
/** An encoded method call, or a request for the encoded command that restores the bodies. */
export type Request = Uint8Array | "snapshot";

/**
 * A handle on a field's stage, on any thread. The stage carries out requests in order. Its commands
 * and reports are bytes that only the wasm decodes.
 */
export interface Stage {
  /** Applies a batch of encoded commands from the element's mount. */
  apply(commands: Uint8Array[]): void;
  /** Resolves to the result of `request`. */
  ask(request: Request): Promise<unknown>;
  /** Stops the stage and frees its memory. */
  close(): void;
}

/** The thread on which a page's stages run: the worker, or the page's own. */
export interface Thread {
  isWorker: boolean;
  /** Starts a stage that draws on `canvas`, and passes each of its encoded reports to `report`. */
  open(canvas: HTMLCanvasElement, report: (bytes: Uint8Array) => void): Stage;
}

/** A function that runs a call into the wasm, and reports a crash if the call traps. */
export type Guard = <Result>(call: () => Result) => Result;

/** A stage that runs on the current thread, whether that is the page's or the worker's. */
export class LocalStage implements Stage {
  #stage: FieldStage;
  #guard: Guard;

  /** Starts a stage. `scope` is the window or worker whose animation frames drive it. */
  constructor(canvas: Canvas, scope: object, report: (bytes: Uint8Array) => void, guard: Guard) {
    this.#guard = guard;
    this.#stage = guard(() => new bindings.FieldStage(canvas, scope, report));
  }

  apply(commands: Uint8Array[]): void {
    this.#guard(() => this.#stage.apply(commands));
  }

  async ask(request: Request): Promise<unknown> {
    return this.#guard(() => (request === "snapshot" ? this.#stage.snapshot() : (this.#stage.call(request) as unknown)));
  }

  close(): void {
    this.#stage.free();
  }
}
