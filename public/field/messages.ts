/** The messages that pass between the page and the fields' worker. */

import type { Request } from "./stage.js";

/**
 * The worker's name. One script is both the element and its worker, and checks this name to tell
 * which role it has.
 */
export const WORKER_NAME = "particle-field";

/**
 * A message from the page to the worker. `stage` is the id of a stage, and `call` is the id that
 * pairs a method call with its reply.
 */
export type ToWorker =
  | { kind: "start"; module: WebAssembly.Module }
  | { kind: "open"; stage: number; canvas: OffscreenCanvas }
  | { kind: "apply"; stage: number; commands: Uint8Array[] }
  | { kind: "call"; stage: number; call: number; request: Request }
  | { kind: "close"; stage: number };

/** A message from the worker to the page. */
export type FromWorker =
  /** The worker's script has loaded, and is waiting for the compiled wasm. */
  | { kind: "listening" }
  /** The worker has instantiated the wasm, and can draw. */
  | { kind: "started" }
  /** A stage has sent an encoded report for its element's mount. */
  | { kind: "report"; stage: number; bytes: Uint8Array }
  /** A method call returned `value`. */
  | { kind: "answer"; call: number; value: unknown }
  /** A method call threw an error with `message`. */
  | { kind: "refusal"; call: number; message: string }
  /** The worker has had no stages for a few seconds. */
  | { kind: "idle" }
  /** The worker could not start, or its wasm has crashed. */
  | { kind: "crash"; message: string };
