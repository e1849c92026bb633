// What the build puts inside the scripts.

declare module "#sandbox/bytes" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "#field/bytes" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "#field/worker" {
  const source: string;
  export default source;
}

declare module "#effect/styles" {
  const css: string;
  export default css;
}
