/** Connects a `<particle-effect>` to its `EffectMount`, which borrows a stage from the fields' thread while it moves. */

import type { EffectMount } from "#field";

import { EFFECT_ATTRIBUTES } from "../element/catalog.js";
import type { Component, Mounted } from "../element/lifecycle.js";
import { bindings } from "../field/bindings.js";
import { FIELD, threads } from "../field/component.js";
import type { Stage } from "../field/stage.js";
import type { ContentShadow } from "./content-shadow.js";

const { wasm } = FIELD;

export type EffectMethod = "enter" | "burst" | "finished";

/** Takes commands at once, though the worker may have yet to start. */
class QueuedStage implements Pick<Stage, "apply" | "close"> {
  #stage?: Stage;
  /** `undefined` once it is closed. */
  #queue?: Uint8Array[] = [];

  constructor(canvas: HTMLCanvasElement, report: (bytes: Uint8Array) => void) {
    const onReport = (bytes: Uint8Array) => {
      if (this.#queue && !wasm.crash) wasm.guarded(() => report(bytes));
    };
    // An effect whose stage never answers ends its motion by itself.
    threads
      .get()
      .then((thread) => {
        if (!this.#queue) return;
        this.#stage = thread.open(canvas, onReport);
        this.#stage.apply(this.#queue.splice(0));
      })
      .catch(() => {});
  }

  apply(commands: Uint8Array[]): void {
    if (this.#stage) this.#stage.apply(commands);
    else this.#queue?.push(...commands);
  }

  close(): void {
    this.#queue = undefined;
    // A stage on this thread may be the caller.
    queueMicrotask(() => this.#stage?.close());
  }
}

class MountedEffect implements Mounted<never> {
  #shadow: ContentShadow;
  #mount: EffectMount;

  constructor(shadow: ContentShadow, emit: (name: string, detail: unknown) => void) {
    this.#shadow = shadow;
    this.#mount = new bindings.EffectMount(emit);
  }

  setOption(name: string, text: string | null): void {
    this.#mount.setOption(name, text);
  }

  start(): void {
    const open = (canvas: HTMLCanvasElement, report: (bytes: Uint8Array) => void) => new QueuedStage(canvas, report);
    this.#mount.start(this.#shadow.root.host, this.#shadow.isHeld, open);
  }

  call(method: EffectMethod): unknown {
    return this.#mount[method]();
  }

  free(): void {
    this.#mount.free();
  }
}

export function effectIn(shadow: ContentShadow): Component<never> {
  return {
    attributes: EFFECT_ATTRIBUTES,
    wasm,
    async prepare() {
      await wasm.load();
      return ({ emit }) => new MountedEffect(shadow, emit);
    },
  };
}
