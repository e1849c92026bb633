/** The messages that pass between the page and the fields' worker. */

import type { Request } from "./stage.js";

/** One script is both the element and its worker, and checks this name to tell which it is. */
export const WORKER_NAME = "particle-field";

/** How often the worker says that it is alive. Nothing else tells the page of one that has been ended. */
export const PULSE_MILLISECONDS = 2000;

/** `stage` is a stage's id, and `call` is the id that pairs a call with its reply. */
export type ToWorker =
  | { kind: "start"; module: WebAssembly.Module }
  | { kind: "open"; stage: number; canvas: OffscreenCanvas }
  | { kind: "apply"; stage: number; commands: Uint8Array[] }
  | { kind: "call"; stage: number; call: number; request: Request }
  | { kind: "close"; stage: number };

export type FromWorker =
  /** The worker's script has loaded, and is waiting for the compiled wasm. */
  | { kind: "listening" }
  /** The worker has instantiated the wasm, and can draw. */
  | { kind: "started" }
  | { kind: "report"; stage: number; bytes: Uint8Array }
  | { kind: "answer"; call: number; value: unknown }
  | { kind: "refusal"; call: number; message: string }
  | { kind: "pulse" }
  /** A call is about to run, and there will be no pulse until it ends. */
  | { kind: "busy" }
  /** The worker could not start, or its wasm has crashed. */
  | { kind: "crash"; message: string };
