/** Defines `<particle-sandbox>` from one classic script, with the wasm inside it. */

import wasm from "#sandbox/bytes";

import "./particle-sandbox.js";
import { SANDBOX } from "./sandbox/component.js";

export type * from "./particle-sandbox.js";

SANDBOX.wasm.source = wasm;
