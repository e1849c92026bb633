/** What is behind a `<particle-sandbox>`. */

import type { Api, Mount, Snapshot } from "#sandbox";

import { ATTRIBUTES } from "../element/catalog.js";
import { type Component, type Mounted, type MountContext, notMounted } from "../element/lifecycle.js";
import { Wasm } from "../element/wasm.js";

/** wasm-bindgen's glue. It is run only when needed, as it uses globals that a unit test's DOM lacks. */
let bindings: typeof import("#sandbox");

const wasm = new Wasm({
  name: "sandbox",
  inlineImport: "particle-sandbox/inline",
  usualUrl: () => new URL("./particle-sandbox.wasm", import.meta.url),
  async instantiate(file) {
    bindings = await import("#sandbox");
    await bindings.default({ module_or_path: file });
    return bindings;
  },
});

class MountedSandbox implements Mounted<Snapshot> {
  #mount: Mount;
  /** Once it has started. */
  #api?: Api;
  #startCheck?: ReturnType<typeof setTimeout>;

  constructor({ shadow, emit, snapshot }: MountContext<Snapshot>) {
    const hear = (name: string, detail: unknown) => {
      clearTimeout(this.#startCheck);
      // A stored setting is reported just before `ready`, and its listener may call us.
      this.#api ??= this.#mount.api();
      if (name !== "shape") emit(name, detail);
      else if (typeof detail === "string") shadow.host.setAttribute("data-shape", detail);
      else shadow.host.removeAttribute("data-shape");
    };
    this.#mount = new bindings.Mount(shadow, hear, snapshot?.copy());
  }

  get api(): Api {
    return this.#api ?? notMounted(wasm.name);
  }

  setOption(name: string, text: string | null): void {
    this.#mount.setOption(name, text);
  }

  option(name: string): unknown {
    return this.#mount.option(name);
  }

  setLabels(labels: Record<string, string>): void {
    this.#mount.setLabels(labels);
  }

  start(): void {
    // It starts by itself, in a microtask. If it has not by the next task, something threw through the wasm.
    this.#startCheck = setTimeout(() => wasm.noteCrash(new Error("The start was interrupted.")));
  }

  snapshot(): Snapshot | undefined {
    return this.#mount.snapshot();
  }

  free(): void {
    clearTimeout(this.#startCheck);
    this.#api?.free();
    this.#mount.free();
  }
}

export const SANDBOX: Component<MountedSandbox, Snapshot> = {
  attributes: ATTRIBUTES,
  wasm,
  async prepare() {
    await wasm.load();
    return (site) => new MountedSandbox(site);
  },
};
