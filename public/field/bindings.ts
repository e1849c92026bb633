/** wasm-bindgen's glue. It is run only when needed, as it uses globals that a unit test's DOM lacks. */

/** Set by `instantiate`. */
export let bindings: typeof import("#field");

export async function instantiate(module: WebAssembly.Module): Promise<typeof bindings> {
  bindings = await import("#field");
  await bindings.default({ module_or_path: module });
  return bindings;
}
