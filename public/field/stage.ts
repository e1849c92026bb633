/** A field's stage, as its element sees it, and a stage that is on the caller's own thread. */

import type { FieldStage } from "#field";

import { bindings } from "./bindings.js";

export type Canvas = HTMLCanvasElement | OffscreenCanvas;
export type Method =
  | "step"
  | "setBrush"
  | "addBody"
  | "updateBody"
  | "removeBody"
  | "burst"
  | "stats"
  | "positions"
  | "snapshot"
  | "toBlob";

/** It does what it is asked in order. Commands and reports are bytes that only the wasm reads. */
export interface Stage {
  apply(commands: Uint8Array[]): void;
  call(method: Method, ...values: unknown[]): Promise<unknown>;
  close(): void;
}

/** Where a page's stages run. */
export interface Thread {
  isWorker: boolean;
  open(canvas: HTMLCanvasElement, report: (bytes: Uint8Array) => void): Stage;
}

/** Calls into the wasm, and sees to it that a trap is reported. */
export type Guard = <Result>(call: () => Result) => Result;

export class LocalStage implements Stage {
  #canvas: Canvas;
  #stage: FieldStage;
  #guard: Guard;

  /** `scope` is the window or the worker whose display sets the pace. */
  constructor(canvas: Canvas, scope: object, report: (bytes: Uint8Array) => void, guard: Guard) {
    this.#canvas = canvas;
    this.#guard = guard;
    this.#stage = guard(() => new bindings.FieldStage(canvas, scope, report));
  }

  apply(commands: Uint8Array[]): void {
    this.#guard(() => this.#stage.apply(commands));
  }

  async call(method: Method, ...values: unknown[]): Promise<unknown> {
    if (method !== "toBlob")
      return this.#guard(() => Reflect.apply(this.#stage[method], this.#stage, values) as unknown);
    this.#guard(() => this.#stage.drawWhole());
    const canvas = this.#canvas;
    if ("convertToBlob" in canvas) return canvas.convertToBlob();
    const picture = await new Promise((resolve) => canvas.toBlob(resolve));
    if (!picture) throw new Error("The browser could not make a PNG of the field.");
    return picture;
  }

  close(): void {
    this.#stage.free();
  }
}
