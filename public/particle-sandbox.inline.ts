/** Defines `<particle-sandbox>` from one classic script, with the wasm inside it. */

import wasm from "#wasm-bytes";

import "./particle-sandbox.js";
import { setWasmBytes } from "./particle-sandbox.loader.js";

export type * from "./particle-sandbox.js";

setWasmBytes(wasm);
