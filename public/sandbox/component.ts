/** `<particle-sandbox>`: mounts the wasm's sandbox in the element's shadow root. */

import type { SandboxMount, Handover } from "#sandbox";

import { ATTRIBUTES } from "../element/catalog.js";
import { type Component, type Mounted, type MountContext, notMounted } from "../element/lifecycle.js";
import { Wasm } from "../element/wasm.js";

/** Imported only when needed, because wasm-bindgen's glue code uses globals that a unit test's DOM lacks. */
let bindings: typeof import("#sandbox");

const wasm = new Wasm({
  name: "sandbox",
  inlineImport: "particle-sandbox/inline",
  defaultUrl: () => new URL("./particle-sandbox.wasm", import.meta.url),
  async instantiate(file) {
    bindings = await import("#sandbox");
    await bindings.default({ module_or_path: file });
    return bindings;
  },
});

class MountedSandbox implements Mounted<Handover> {
  #mount: SandboxMount;
  #hasStarted = false;
  #startCheck?: ReturnType<typeof setTimeout>;

  constructor({ shadow, emit, handover }: MountContext<Handover>) {
    const onEvent = (name: string, detail: unknown) => {
      clearTimeout(this.#startCheck);
      // A stored setting is reported just before `ready`, and its listener may call a method.
      this.#hasStarted = true;
      emit(name, detail);
    };
    this.#mount = new bindings.SandboxMount(shadow, onEvent, handover?.copy());
  }

  call(method: string, values: unknown[]): unknown {
    return this.#hasStarted ? this.#mount.call(method, values) : notMounted(wasm.name);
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
    // The sandbox starts by itself, in a microtask. If it has not by the next task, an exception has unwound the wasm.
    this.#startCheck = setTimeout(() => wasm.recordCrash(new Error("The start was interrupted.")));
  }

  handover(): Handover | undefined {
    return this.#mount.handover();
  }

  free(): void {
    clearTimeout(this.#startCheck);
    this.#mount.free();
  }
}

export const SANDBOX: Component<Handover> = {
  attributes: ATTRIBUTES,
  wasm,
  async prepare() {
    await wasm.load();
    return (context) => new MountedSandbox(context);
  },
};
