/** Loads the wasm that all of a page's elements share, and stops them all if it panics. */

import start, { onPanic } from "#wasm";

let loading: Promise<void> | undefined;
let source: string | URL | ArrayBufferView | undefined;
let crash: Error | undefined;
const crashListeners = new Set<(error: Error) => void>();

/** Says where `particle-sandbox.wasm` is, if not beside the script. Call it right after the import. */
export function setWasmUrl(url: string | URL): void {
  source = url;
}

export function setWasmBytes(bytes: ArrayBufferView): void {
  source = bytes;
}

export async function loadWasm(): Promise<void> {
  await (loading ??= load().catch((cause: unknown) => {
    // The next element to connect may have better luck.
    loading = undefined;
    throw cause;
  }));
  if (crash) throw crash;
}

async function load(): Promise<void> {
  if (typeof WebAssembly !== "object") throw new Error("This browser has no WebAssembly, or has it turned off.");
  // The page's elements connect during the import, before its importer has said where the wasm is.
  await Promise.resolve();
  await start({ module_or_path: ArrayBuffer.isView(source) ? (source as BufferSource) : await fetchWasm(source) });
  onPanic((message: string) => noteCrash(new Error(message)));
}

async function fetchWasm(url: string | URL | undefined): Promise<Response> {
  const advice = 'With a bundler, import "particle-sandbox/inline", or call setWasmUrl().';
  // A bundler that makes a classic script leaves this empty.
  if (!url && !import.meta.url) throw new Error(`Its WebAssembly file could not be found. ${advice}`);
  const response = await fetch(url ?? new URL("./particle-sandbox.wasm", import.meta.url));
  if (!response.ok) throw new Error(`Its WebAssembly file could not be loaded (HTTP ${response.status}). ${advice}`);
  return response;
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

export function crashError(): Error | undefined {
  return crash;
}

export function noteCrash(cause: Error): Error {
  if (crash) return crash;
  const error = new Error("The particle sandbox has stopped after an internal error. Reload the page to start it.", {
    cause,
  });
  // Not yet: the code that panicked is still on the stack.
  queueMicrotask(() => crashListeners.forEach((listener) => listener(error)));
  return (crash = error);
}
