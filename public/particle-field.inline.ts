/**
 * The one-file build of `<particle-field>`: a classic script that embeds the wasm and the worker.
 */

import wasm from "#field/bytes";
import text from "#field/worker";

import { FIELD, threads } from "./field/component.js";
import "./particle-field.js";

export type * from "./particle-field.js";

const url = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;
// Under any other file name, this script may be part of a host's bundle, which must not run as a
// worker.
const isOwnFile = url && new URL(url).pathname.endsWith("/particle-field.inline.js");

FIELD.wasm.source = wasm;
threads.source = () => ({ file: isOwnFile ? { url, type: "classic" } : undefined, text });
