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

const ANYONE = { "Access-Control-Allow-Origin": "*" };
const [plainLogos, readableLogos] = [{}, ANYONE].map((headers) =>
  files("dist/logos", { "Cache-Control": "max-age=600", ...headers }),
);

serve(ORIGINS.elsewhere, {
  "/node_modules/@fontsource-variable/": files("node_modules/@fontsource-variable", ANYONE),
  // As some storage services do, it sends CORS headers only when asked, and no `Vary`.
  "/bucket/": (request, response) => (request.headers.origin ? readableLogos : plainLogos)(request, response),
  "/": files("dist", ANYONE),
});
serve(ORIGINS.csr, { "/": files("target/hosts/csr", {}, true) });
serve(ORIGINS.released, { "/": files("target/hosts/released") });
serve(ORIGINS.awkward, { "/field-only/": files("target/hosts/field-only"), "/": files("target/hosts/awkward") });
serve(ORIGINS.site, {
  "/strict/sub/path/": files("dist", { "Content-Security-Policy": STRICT_CSP }),
  "/node_modules/@fontsource-variable/": files("node_modules/@fontsource-variable"),
  "/strict/with-data-images/": files("dist", { "Content-Security-Policy": `${STRICT_CSP}; img-src 'self' data:` }),
  "/scalar/": files("target/hosts/scalar"),
  "/": files("dist"),
});
