/** The interface to a field's stage, and an implementation that runs on the caller's thread. */

import type { FieldStage } from "#field";

import { bindings } from "./bindings.js";

export type Canvas = HTMLCanvasElement | OffscreenCanvas;
/** An encoded method call, or a request for the encoded command that restores the bodies. */
export type Request = Uint8Array | "handover";

/** Simulates and draws a field, on any thread. It takes requests in order, as bytes that only the wasm decodes. */
export interface Stage {
  apply(commands: Uint8Array[]): void;
  ask(request: Request): Promise<unknown>;
  close(): void;
}

export interface Thread {
  isWorker: boolean;
  /** `onLost` is called if the thread ends without a word. */
  open(canvas: HTMLCanvasElement, report: (bytes: Uint8Array) => void, onLost?: () => void): Stage;
}

/** Runs a call into the wasm, and reports a crash if it traps. */
export type Guard = <Result>(call: () => Result) => Result;

/** A stage on the current thread, whether that is the page's or the worker's. */
export class LocalStage implements Stage {
  #stage: FieldStage;
  #guard: Guard;

  /** `scope` is the window or worker whose animation frames drive it. */
  constructor(canvas: Canvas, scope: object, report: (bytes: Uint8Array) => void, guard: Guard) {
    this.#guard = guard;
    this.#stage = guard(() => new bindings.FieldStage(canvas, scope, report));
  }

  apply(commands: Uint8Array[]): void {
    this.#guard(() => this.#stage.apply(commands));
  }

  async ask(request: Request): Promise<unknown> {
    return this.#guard(() =>
      request === "handover" ? this.#stage.handover() : (this.#stage.call(request) as unknown),
    );
  }

  close(): void {
    this.#stage.free();
  }
}
