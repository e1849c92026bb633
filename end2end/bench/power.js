// What a backdrop that is left alone takes of a core, in all of the browser's processes, beside particles.js.

import { readFileSync } from "node:fs";

import { MARKUP, PEERS, SANDBOX } from "./contenders.js";
import { measure } from "./measure.js";
import { percent, row, table } from "./tables.js";

/**
 * The painter, the resolution and the frame rate have all settled after the warm-up.
 * @type {import("./measure.js").Setup}
 */
export const LAPTOP = { count: 200, size: [1440, 900], ratio: 2, field: "idle", warmUpMs: 7000 };

/** @type {(field: string, colors?: string) => string} */
const hero = (
  field,
  colors = "color: white",
) => `<header class="hero" style="${colors}">${field}<h1>Your headline</h1></header>
  <style>
    .hero { position: relative; isolation: isolate; display: grid; place-content: center; height: 100vh }
    .hero > particle-field { position: absolute; inset: 0; z-index: -1 }
  </style>`;

/** The looks as the manual gives them: a name in bold, and then its markup. */
const LOOKS = [...readFileSync("docs/field.md", "utf8").matchAll(/^\*\*(.+?)\*\*.*?```html\n(.*?)```/gms)];
const HEADING =
  '<particle-field shape-from="h1"></particle-field><style>h1 { font-size: 150px } [data-shape] ~ h1 { opacity: 0 }</style>';

/** @type {[string, string][]} */
const CASES = [
  ["The default", hero("<particle-field></particle-field>")],
  ["The default, on a light page", hero("<particle-field></particle-field>", "background: white")],
  ...LOOKS.map(([, name, markup]) => /** @type {[string, string]} */ ([name, hero(markup)])),
  ["A heading with no wind", hero(HEADING)],
  ["Snow, with `paths`", hero(LOOKS.find(([, name]) => name === "Snow")?.[2].replace(" ", ' renderer="paths" ') ?? "")],
];

/** @param {import("@playwright/test").Browser} browser */
export async function printPower(browser) {
  table("Left alone", "Of a core", `${PEERS[0].name} with 200`, "Ours ÷ the peer", "Main thread");
  /** @type {(name: string, ...what: [import("./contenders.js").Contender, object]) => Promise<void>} */
  const compare = async (name, contender, setup) => {
    const ours = await measure(browser, contender, { ...LAPTOP, ...setup });
    const peer = await measure(browser, PEERS[0], { ...LAPTOP, warmUpMs: 1000 });
    row(name, percent(ours.cores), percent(peer.cores), (ours.cores / peer.cores).toFixed(2), percent(ours.busy));
  };
  for (const [name, markup] of CASES) await compare(name, MARKUP, { markup });
  await compare("A sandbox as a backdrop", SANDBOX, {
    count: 1500,
    options: { hud: "minimal", input: "hover", transparent: true },
  });
}
