/**
 * Loads wasm-bindgen's glue code for the field. It is imported only when needed, because it uses
 * globals that a unit test's DOM lacks.
 */

/** The exports of this thread's wasm instance. They are undefined until `instantiate` is called. */
export let bindings: typeof import("#field");

/** Instantiates the compiled `module` on this thread, and sets and returns `bindings`. */
export async function instantiate(module: WebAssembly.Module): Promise<typeof bindings> {
  bindings = await import("#field");
  await bindings.default({ module_or_path: module });
  return bindings;
}
