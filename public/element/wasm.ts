/** Loads the wasm that all of a page's elements of one kind share, and stops them all if it crashes. */

export interface Program {
  /** The word for the element in error messages. */
  name: "sandbox" | "field";
  /** The package's one-file build, which is suggested if loading fails. */
  inlineImport: string;
  defaultUrl: () => URL;
  instantiate: (file: Response | Uint8Array<ArrayBuffer>) => Promise<CrashHooks>;
}

interface CrashHooks {
  onPanic: (report: (message: string) => void) => void;
  /** Whether a trap that was not a panic has cut one of the wasm's callbacks short. */
  wasInterrupted: () => boolean;
}

/** It loads once, and is unusable after a crash. */
export class Wasm {
  /** Replaces the default URL. */
  source?: string | URL | Uint8Array<ArrayBuffer>;

  #program: Program;
  #hooks?: CrashHooks;
  #loading?: Promise<void>;
  #crash?: Error;
  #crashListeners = new Set<(error: Error) => void>();

  constructor(program: Program) {
    this.#program = program;
  }

  get name(): string {
    return this.#program.name;
  }

  get crash(): Error | undefined {
    return this.#crash;
  }

  async load(): Promise<void> {
    await (this.#loading ??= this.#start().catch((cause: unknown) => {
      // Forget the failure, so that the next element to connect tries again.
      this.#loading = undefined;
      throw cause;
    }));
    if (this.#crash) throw this.#crash;
  }

  /** Runs a call into the wasm. Throws the crash error if the wasm has crashed, or traps during the call. */
  guarded<Result>(call: () => Result): Result {
    if (this.#crash) throw this.#crash;
    try {
      return call();
    } catch (error) {
      // A trap is not always a panic: the stack or the memory may have run out.
      throw error instanceof WebAssembly.RuntimeError ? this.recordCrash(error) : error;
    }
  }

  /** Returns a function that unsubscribes. */
  onCrash(listener: (error: Error) => void): () => void {
    this.#crashListeners.add(listener);
    for (const name of UNCAUGHT_EVENTS) addEventListener(name, this.#checkForTrap);
    return () => {
      this.#crashListeners.delete(listener);
      if (this.#crashListeners.size === 0) {
        for (const name of UNCAUGHT_EVENTS) removeEventListener(name, this.#checkForTrap);
      }
    };
  }

  /** Only the first crash counts. Returns the error that the elements fail with. */
  recordCrash(cause: unknown): Error {
    if (this.#crash) return this.#crash;
    const message = `The particle ${this.name} has stopped after an internal error. Reload the page to start it.`;
    const error = new Error(message, { cause });
    // Defer the listeners, because the code that panicked is still on the stack.
    queueMicrotask(() => {
      for (const listener of this.#crashListeners) listener(error);
    });
    this.#crash = error;
    return error;
  }

  startFailure(cause: unknown): Error {
    const reason = cause instanceof Error ? cause.message : "";
    return this.#crash ?? new Error(`The particle ${this.name} could not start. ${reason}`, { cause });
  }

  /** The browser calls the wasm's listeners directly, so a trap in one shows up only as an uncaught error. */
  #checkForTrap = (event: Event): void => {
    const cause: unknown = event instanceof ErrorEvent ? event.error : (event as PromiseRejectionEvent).reason;
    // Wait for an empty stack: a host's listener may have thrown inside a call of ours that is still running.
    queueMicrotask(() => {
      if (!this.#crash && this.#hooks?.wasInterrupted()) this.recordCrash(cause);
    });
  };

  async #start(): Promise<void> {
    if (typeof WebAssembly !== "object") throw new Error("This browser has no WebAssembly, or has it turned off.");
    // Elements in the page connect during the import. Yield, so that the importer can call `setWasmUrl` first.
    await Promise.resolve();
    const file = this.source instanceof Uint8Array ? this.source : await this.#fetch(this.source);
    this.#hooks = await this.#program.instantiate(file);
    this.#hooks.onPanic((message) => this.recordCrash(new Error(message)));
  }

  async #fetch(url: string | URL | undefined): Promise<Response> {
    const advice = `Serve it beside the script, or with a bundler, import "${this.#program.inlineImport}", or call setWasmUrl().`;
    // `import.meta.url` is empty if a bundler has turned this module into a classic script.
    if (!url && !import.meta.url) throw new Error(`Its WebAssembly file could not be found. ${advice}`);
    const response = await fetch(url ?? this.#program.defaultUrl());
    // Many servers respond to a missing file with the site's HTML page rather than an error.
    const isPage = response.headers.get("content-type")?.startsWith("text/html");
    if (response.ok && !isPage) return response;
    const answer = `${response.ok ? "an HTML page" : `HTTP ${response.status}`} for ${response.url}`;
    const isMovedByVite = /\/\.vite\/deps[^/]*\//.test(response.url);
    throw new Error(`Its WebAssembly file could not be loaded (${answer}). ${isMovedByVite ? VITE_ADVICE : advice}`);
  }
}

/** For when Vite has moved the script away from its wasm file. */
const VITE_ADVICE = `Add this to Vite's config: optimizeDeps: { exclude: ["particle-sandbox"] }`;
const UNCAUGHT_EVENTS = ["error", "unhandledrejection"];
