/** What the page and its worker say to each other. */

import type { Method } from "./stage.js";

/** By this, a script that is both the element and its worker knows which to be. */
export const WORKER_NAME = "particle-field";

export type ToWorker =
  | { kind: "start"; module: WebAssembly.Module }
  | { kind: "open"; stage: number; canvas: OffscreenCanvas }
  | { kind: "apply"; stage: number; commands: Uint8Array[] }
  | { kind: "call"; stage: number; call: number; method: Method; values: unknown[] }
  | { kind: "close"; stage: number };

export type FromWorker =
  | { kind: "listening" }
  | { kind: "started" }
  | { kind: "report"; stage: number; bytes: Uint8Array }
  | { kind: "answer"; call: number; value: unknown }
  | { kind: "refusal"; call: number; message: string }
  /** It has had no stage for some seconds. */
  | { kind: "idle" }
  /** It could not start, or can no longer be trusted. */
  | { kind: "crash"; message: string };
