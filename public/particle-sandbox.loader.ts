/** Loads the wasm that all of a page's elements share, and stops them all if it panics. */

import start, { onPanic } from "#wasm";

let loading: Promise<void> | undefined;
let crash: Error | undefined;
const crashListeners = new Set<(error: Error) => void>();

/** Rejects with an error that a visitor can be shown. */
export async function loadWasm(): Promise<void> {
  await (loading ??= load().catch((cause: unknown) => {
    // The next element to connect may have better luck.
    loading = undefined;
    throw new Error(`The particle sandbox could not start. ${cause instanceof Error ? cause.message : ""}`, { cause });
  }));
  if (crash) throw crash;
}

async function load(): Promise<void> {
  if (typeof WebAssembly !== "object") throw new Error("This browser has no WebAssembly, or has it turned off.");
  const response = await fetch(new URL("./particle-sandbox.wasm", import.meta.url));
  if (!response.ok) throw new Error(`Its WebAssembly file could not be loaded (HTTP ${response.status}).`);
  await start({ module_or_path: response });
  onPanic((message: string) => noteCrash(new Error(message)));
}

/** Returns the way to stop listening. */
export function onCrash(listener: (error: Error) => void): () => void {
  crashListeners.add(listener);
  return () => crashListeners.delete(listener);
}

/** Calls into the wasm, unless it has crashed. A crash on the way throws as one. */
export function guarded<Result>(call: () => Result): Result {
  if (crash) throw crash;
  try {
    return call();
  } catch (error) {
    // A trap need not be a panic: the stack or the memory may have run out.
    throw error instanceof WebAssembly.RuntimeError ? noteCrash(error) : error;
  }
}

export function hasCrashed(): boolean {
  return crash !== undefined;
}

function noteCrash(cause: Error): Error {
  if (crash) return crash;
  const error = new Error("The particle sandbox has stopped after an internal error. Reload the page to start it.", {
    cause,
  });
  // Not yet: the code that panicked is still on the stack.
  queueMicrotask(() => crashListeners.forEach((listener) => listener(error)));
  return (crash = error);
}
