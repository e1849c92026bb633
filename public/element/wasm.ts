/** Loads the wasm that all of a page's elements of one kind share, and stops them all if it crashes. */

export interface Program {
  /** As messages call the element. */
  name: "sandbox" | "field";
  /** The package's one-file build. */
  inlineImport: string;
  /** Where the wasm is, unless the host says otherwise. */
  usualUrl: () => URL;
  instantiate: (file: Response | Uint8Array<ArrayBuffer>) => Promise<CrashHooks>;
}

/** How a running wasm tells of a crash. */
interface CrashHooks {
  onPanic: (report: (message: string) => void) => void;
  wasInterrupted: () => boolean;
}

export class Wasm {
  /** The file's URL, or its bytes. */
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
      // The next element to connect may have better luck.
      this.#loading = undefined;
      throw cause;
    }));
    if (this.#crash) throw this.#crash;
  }

  /** Calls into the wasm, unless it has crashed. A crash on the way throws as one. */
  guarded<Result>(call: () => Result): Result {
    if (this.#crash) throw this.#crash;
    try {
      return call();
    } catch (error) {
      // A trap need not be a panic: the stack or the memory may have run out.
      throw error instanceof WebAssembly.RuntimeError ? this.noteCrash(error) : error;
    }
  }

  /** Returns the way to stop listening. */
  onCrash(listener: (error: Error) => void): () => void {
    this.#crashListeners.add(listener);
    for (const name of UNCAUGHT) addEventListener(name, this.#lookForTrap);
    return () => {
      this.#crashListeners.delete(listener);
      if (this.#crashListeners.size === 0) for (const name of UNCAUGHT) removeEventListener(name, this.#lookForTrap);
    };
  }

  noteCrash(cause: unknown): Error {
    if (this.#crash) return this.#crash;
    const message = `The particle ${this.name} has stopped after an internal error. Reload the page to start it.`;
    const error = new Error(message, { cause });
    // Not yet: the code that panicked is still on the stack.
    queueMicrotask(() => this.#crashListeners.forEach((listener) => listener(error)));
    return (this.#crash = error);
  }

  /** The error for an element that `cause` has kept from starting. */
  startFailure(cause: unknown): Error {
    const reason = cause instanceof Error ? cause.message : "";
    return this.#crash ?? new Error(`The particle ${this.name} could not start. ${reason}`, { cause });
  }

  /** The browser calls the wasm's listeners directly, so a trap in one shows only as an uncaught error. */
  #lookForTrap = (event: Event): void => {
    const cause: unknown = event instanceof ErrorEvent ? event.error : (event as PromiseRejectionEvent).reason;
    // Once the stack is empty: a host's listener may have thrown from within a sound call of ours.
    queueMicrotask(() => !this.#crash && this.#hooks?.wasInterrupted() && this.noteCrash(cause));
  };

  async #start(): Promise<void> {
    if (typeof WebAssembly !== "object") throw new Error("This browser has no WebAssembly, or has it turned off.");
    // The page's elements connect during the import, before its importer has said where the wasm is.
    await Promise.resolve();
    const file = this.source instanceof Uint8Array ? this.source : await this.#fetch(this.source);
    this.#hooks = await this.#program.instantiate(file);
    this.#hooks.onPanic((message) => this.noteCrash(new Error(message)));
  }

  async #fetch(url: string | URL | undefined): Promise<Response> {
    const advice = `Serve it beside the script, or with a bundler, import "${this.#program.inlineImport}", or call setWasmUrl().`;
    // A bundler that makes a classic script leaves this empty.
    if (!url && !import.meta.url) throw new Error(`Its WebAssembly file could not be found. ${advice}`);
    const response = await fetch(url ?? this.#program.usualUrl());
    // Many servers answer for a missing file with the site's own page.
    const isPage = response.headers.get("content-type")?.startsWith("text/html");
    if (response.ok && !isPage) return response;
    const answer = `${response.ok ? "an HTML page" : `HTTP ${response.status}`} for ${response.url}`;
    const isMovedByVite = /\/\.vite\/deps[^/]*\//.test(response.url);
    throw new Error(`Its WebAssembly file could not be loaded (${answer}). ${isMovedByVite ? VITE_ADVICE : advice}`);
  }
}

const VITE_ADVICE = `Add this to Vite's config: optimizeDeps: { exclude: ["particle-sandbox"] }`;
const UNCAUGHT = ["error", "unhandledrejection"];
