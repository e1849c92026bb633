/** The one-file build of `<particle-sandbox>`: a classic script that embeds the wasm. */

import wasm from "#sandbox/bytes";

import "./particle-sandbox.js";
import { SANDBOX } from "./sandbox/component.js";

export type * from "./particle-sandbox.js";

SANDBOX.wasm.source = wasm;
