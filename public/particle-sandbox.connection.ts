import type { Api, Mount } from "#wasm";

import { crashError } from "./particle-sandbox.loader.js";

/** An element's time in one document, from when it is connected until it is removed. */
export class Connection {
  /** Once it has begun. */
  document?: Document;
  mount?: Mount;
  api?: Api;
  stopListening?: () => void;
  settled = false;
  resolve!: () => void;
  reject!: (error: Error) => void;
  ready = new Promise<void>((resolve, reject) => Object.assign(this, { resolve, reject }));

  constructor() {
    // A failure also raises `error`, so a host that does not wait has missed nothing.
    const settle = () => (this.settled = true);
    this.ready.then(settle, settle);
  }

  unmount(): void {
    const { api, mount } = this;
    this.api = this.mount = undefined;
    this.stopListening?.();
    try {
      api?.free();
      mount?.free();
    } catch (error) {
      // What a panic interrupted cannot be freed. It stops all the same, once out of the document.
      if (!crashError()) throw error;
    }
  }
}
