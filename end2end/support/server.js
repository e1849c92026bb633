// Serves the builds under test, on loopback.

import { createServer } from "node:http";

import sirv from "sirv";

import { ORIGINS } from "./origins.js";

const STRICT_CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** @typedef {import("node:http").RequestListener} Handler */

/** @type {(folder: string, headers?: Record<string, string>, single?: boolean) => Handler} */
const files = (folder, headers = {}, single = false) =>
  sirv(folder, { dev: true, single, setHeaders: (response) => response.setHeaders(new Map(Object.entries(headers))) });

/** @type {(origin: string, mounts: Record<string, Handler>) => void} */
function serve(origin, mounts) {
  const { hostname, port } = new URL(origin);
  createServer((request, response) => {
    const url = request.url ?? "/";
    const prefix = Object.keys(mounts).find((path) => url.startsWith(path)) ?? "/";
    request.url = url.slice(prefix.length - 1);
    mounts[prefix](request, response);
  }).listen(Number(port), hostname);
}

serve(ORIGINS.elsewhere, { "/": files("dist", { "Access-Control-Allow-Origin": "*" }) });
serve(ORIGINS.csr, { "/": files("target/hosts/csr", {}, true) });
serve(ORIGINS.released, { "/": files("target/hosts/released") });
serve(ORIGINS.awkward, { "/field-only/": files("target/hosts/field-only"), "/": files("target/hosts/awkward") });
serve(ORIGINS.site, {
  "/strict/sub/path/": files("dist", { "Content-Security-Policy": STRICT_CSP }),
  "/scalar/": files("target/hosts/scalar"),
  "/": files("dist"),
});
