// Starts the standalone page, or shows the reason why it cannot start.

const loading = document.querySelector(".loading");

try {
  if (typeof WebAssembly !== "object") throw new Error("This browser has no WebAssembly, or has it turned off.");
  const glue = new URL("page.js", import.meta.url).href;
  // Request the wasm here, so that it downloads in parallel with the glue code, not after it.
  const wasm = fetch(new URL("page_bg.wasm", import.meta.url));
  /** @type {[{ default: (options: { module_or_path: Response }) => Promise<unknown> }, Response]} */
  const [{ default: start }, response] = await Promise.all([import(glue), wasm]);
  if (!response.ok) throw new Error(`Its WebAssembly file could not be loaded (HTTP ${response.status}).`);
  await start({ module_or_path: response });
  loading?.remove();
} catch (error) {
  loading?.setAttribute("role", "alert");
  loading?.replaceChildren(`Particle Sandbox could not start. ${error instanceof Error ? error.message : ""}`);
}

export {};
