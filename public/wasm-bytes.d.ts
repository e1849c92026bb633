/** The element's wasm, which the build puts in. */
declare module "#wasm-bytes" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
