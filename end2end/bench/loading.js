// What each kind of page weighs, and how Lighthouse scores it on a phone.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { brotliCompressSync } from "node:zlib";

import lighthouse from "lighthouse";
import puppeteer from "puppeteer-core";

import { launchOptions } from "../support/browser.js";
import { headings } from "./effect.js";
import { row, table } from "./tables.js";

const RUNS = 3;
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".jpg": "image/jpeg",
  ".svg": "image/svg+xml",
};

/** @param {string} guest What goes in the page's hero. */
const hostPage = (guest) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>A page</title>
  <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
  <body style="margin: 0; background: #060912; color: white"><h1>A page</h1>
  <div id="stage" style="height: 80vh">${guest}</div>`;
/** @param {string} attributes */
const fieldPage = (attributes) =>
  hostPage(
    `<particle-field ${attributes}></particle-field><script type="module" src="/dist/particle-field.js"></script>`,
  );

/** @type {Record<string, string>} */
const PAGES = {
  "/peer.html": hostPage(`<script src="/node_modules/particles.js/particles.js"></script><script>
    particlesJS("stage", { particles: { number: { value: 200, density: { enable: false } }, line_linked: { enable: false } } })
  </script>`),
  "/word.html": fieldPage('shape-text="Sandbox" particles="60000"'),
  "/backdrop.html": fieldPage(""),
  "/headings.html": hostPage(headings(50)),
  "/effects.html": hostPage(`${headings(50)}<script type="module" src="/dist/particle-field.js"></script>`),
};

const CASES = [
  ["particles.js with 200", "/peer.html"],
  ["50 plain headings", "/headings.html"],
  ["The same, each in an effect", "/effects.html"],
  ["`<particle-field>`, a word of 60,000", "/word.html"],
  ["`<particle-field>`, a backdrop", "/backdrop.html"],
  ["`<ParticleField>`, a backdrop", "/target/hosts/field-only/index.html"],
  ["The standalone page", "/dist/index.html"],
  ["The showcase", "/dist/embed.html"],
];

/** @type {Map<string, Buffer>} */
const compressed = new Map();

/** @param {string} path From the project's root, or one of the pages above. */
function withBrotli(path) {
  const bytes = compressed.get(path) ?? brotliCompressSync(PAGES[path] ?? readFileSync(`.${path}`));
  compressed.set(path, bytes);
  return bytes;
}

export function printSizes() {
  /** @type {(folder: string, names: RegExp) => number} */
  const kilobytes = (folder, names) =>
    readdirSync(folder)
      .filter((name) => names.test(name))
      .reduce((sum, name) => sum + withBrotli(`/${folder}/${name}`).length / 1000, 0);
  const code = /\.(js|wasm)$/;
  table("Download", "kB, with Brotli");
  for (const [name, size] of Object.entries({
    "particles.js, not minified": kilobytes("node_modules/particles.js", /^particles\.js$/),
    "`<particle-field>` and `<particle-effect>`": kilobytes("dist", /^particle-field\.(js|wasm)$/),
    "`<ParticleField>`, added to a Leptos page":
      kilobytes("target/hosts/field-only", code) - kilobytes("target/hosts/bare", code),
    "`<particle-sandbox>`": kilobytes("dist", /^particle-sandbox\.(js|wasm)$/),
  })) {
    row(name, size.toFixed(0));
  }
}

export async function printLighthouse() {
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "/", "http://localhost").pathname;
    try {
      const body = withBrotli(path);
      const type = TYPES[extname(path)] ?? "text/plain";
      response
        .writeHead(200, { "Content-Type": type, "Content-Encoding": "br", "Cache-Control": "max-age=600" })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const browser = await puppeteer.launch({ ...launchOptions, args: [...launchOptions.args, "--no-sandbox"] });
  const flags = { port: Number(new URL(browser.wsEndpoint()).port), onlyCategories: ["performance"] };

  table("Lighthouse, mobile", "Score", "Blocking, ms", "Largest paint, s");
  for (const [name, path] of CASES) {
    const results = [];
    // The first run is not counted: it waits for the files to be compressed.
    for (let run = 0; run <= RUNS; run++)
      results.push((await lighthouse(`http://127.0.0.1:${port}${path}`, flags))?.lhr);
    const runs = results.slice(1).map((result) => ({
      score: 100 * (result?.categories.performance.score ?? NaN),
      blocking: result?.audits["total-blocking-time"].numericValue ?? NaN,
      paint: (result?.audits["largest-contentful-paint"].numericValue ?? NaN) / 1000,
    }));
    const { score, blocking, paint } = runs.sort((a, b) => a.score - b.score)[Math.floor(RUNS / 2)];
    row(name, score.toFixed(0), blocking.toFixed(0), paint.toFixed(1));
  }
  await browser.close();
  server.close();
}
