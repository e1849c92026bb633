/** The messages that pass between the page and the fields' worker. */

import type { Request } from "./stage.js";

/** One script is both the element and its worker, and checks this name to tell which it is. */
export const WORKER_NAME = "particle-field";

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
  /** The worker has had no stages for a few seconds. */
  | { kind: "idle" }
  /** The worker could not start, or its wasm has crashed. */
  | { kind: "crash"; message: string };
