/**
 * Loads the wasm that all of a page's elements of one kind share, and stops them all if it crashes.
 */

/** Describes how to find and instantiate the wasm of one kind of element. */
export interface Program {
  /** The word for the element in error messages. */
  name: "sandbox" | "field";
  /** The import path of the package's one-file build, which is suggested if loading fails. */
  inlineImport: string;
  /** Returns the URL of the wasm file, for use unless the host has supplied another source. */
  defaultUrl: () => URL;
  /** Compiles and instantiates the wasm, from a response or from its bytes. */
  instantiate: (file: Response | Uint8Array<ArrayBuffer>) => Promise<CrashHooks>;
}

/** The exports through which a running wasm reports a crash. */
interface CrashHooks {
  /** Registers `report` to be called with the message of any Rust panic. */
  onPanic: (report: (message: string) => void) => void;
  /** Returns whether a trap that was not a panic has cut one of the wasm's callbacks short. */
  wasInterrupted: () => boolean;
}

/**
 * The wasm instance that one kind of element shares. It loads once, and is unusable after a crash.
 */
export class Wasm {
  /** The wasm file's URL or bytes, if they replace the default URL. */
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

  /** The error that stopped the wasm, or `undefined` if it has not crashed. */
  get crash(): Error | undefined {
    return this.#crash;
  }

  /**
   * Loads the wasm, unless it is already loaded or loading. Rejects if that fails or it has
   * crashed.
   */
  async load(): Promise<void> {
    await (this.#loading ??= this.#start().catch((cause: unknown) => {
      // Forget the failure, so that the next element to connect tries again.
      this.#loading = undefined;
      throw cause;
    }));
    if (this.#crash) throw this.#crash;
  }

  /**
   * Runs `call`, which calls into the wasm. Throws the crash error if the wasm has already crashed,
   * or if it traps during the call.
   */
  guarded<Result>(call: () => Result): Result {
    if (this.#crash) throw this.#crash;
    try {
      return call();
    } catch (error) {
      // A trap is not always a panic: the stack or the memory may have run out.
      throw error instanceof WebAssembly.RuntimeError ? this.recordCrash(error) : error;
    }
  }

  /** Calls `listener` if the wasm crashes. Returns a function that unsubscribes it. */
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

  /**
   * Marks the wasm as crashed and notifies the listeners, the first time that it is called. Returns
   * the error that the elements fail with.
   */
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

  /** Returns the error to report for an element that could not start because of `cause`. */
  startFailure(cause: unknown): Error {
    const reason = cause instanceof Error ? cause.message : "";
    return this.#crash ?? new Error(`The particle ${this.name} could not start. ${reason}`, { cause });
  }

  /**
   * Checks whether an uncaught error was a trap in the wasm. The browser calls the wasm's listeners
   * directly, so a trap in one of them shows up in no other way.
   */
  #checkForTrap = (event: Event): void => {
    const cause: unknown = event instanceof ErrorEvent ? event.error : (event as PromiseRejectionEvent).reason;
    // Wait until the stack is empty: a host's listener may have thrown inside a call of ours that
    // is still running normally.
    queueMicrotask(() => {
      if (!this.#crash && this.#hooks?.wasInterrupted()) this.recordCrash(cause);
    });
  };

  /** Fetches and instantiates the wasm, and installs the panic hook. */
  async #start(): Promise<void> {
    if (typeof WebAssembly !== "object") throw new Error("This browser has no WebAssembly, or has it turned off.");
    // Elements already in the page connect during the import. Yield, so that the importer can call
    // `setWasmUrl` first.
    await Promise.resolve();
    const file = this.source instanceof Uint8Array ? this.source : await this.#fetch(this.source);
    this.#hooks = await this.#program.instantiate(file);
    this.#hooks.onPanic((message) => this.recordCrash(new Error(message)));
  }

  /**
   * Fetches the wasm from `url` or the default URL. If it is missing, the error says what to do.
   */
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

/** The fix to suggest when Vite has moved the script away from its wasm file. */
const VITE_ADVICE = `Add this to Vite's config: optimizeDeps: { exclude: ["particle-sandbox"] }`;
/** The global events that report an uncaught exception. */
const UNCAUGHT_EVENTS = ["error", "unhandledrejection"];
