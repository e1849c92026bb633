/** Loads wasm-bindgen's glue code, only when needed, because it uses globals that a unit test's DOM lacks. */

/** This thread's exports. They are undefined until `instantiate` is called. */
export let bindings: typeof import("#field");

export async function instantiate(module: WebAssembly.Module): Promise<typeof bindings> {
  bindings = await import("#field");
  await bindings.default({ module_or_path: module });
  return bindings;
}
