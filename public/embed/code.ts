/** Writes a design as HTML, as a Leptos component and as a React component. */

import { ATTRIBUTES, EFFECT_ATTRIBUTES } from "../element/catalog.js";
import { BUTTON, type Design, TAGLINE } from "./design.js";
import type { OptionName } from "./looks.js";

const ALL_ATTRIBUTES = { ...ATTRIBUTES, ...EFFECT_ATTRIBUTES };

const indent = (text: string, spaces: number) => text.replaceAll(/^/gm, " ".repeat(spaces));
const escapeHtml = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const capitalized = (name: string) => name[0].toUpperCase() + name.slice(1);

/** The lines of our element and of what follows it. An effect wraps the headline, and the others stand before it. */
function elementAnd({ tag }: Design, [name, classProp]: string[], props: string[], spaces: number, content: string[]) {
  const [isWrapping, inset] = [tag === "particle-effect", (lines: string[]) => indent(lines.join("\n"), spaces)];
  if (isWrapping) return [`<${name} ${props.join(" ")}>`, inset(content), `</${name}>`];
  const end = classProp === "class" && name === tag ? `></${name}>` : "/>";
  return [`<${name}`, inset([`${classProp}="particles"`, ...props]), end, ...content];
}

/** The files that the HTML needs beside it. */
export function filesOf({ script, picture }: Design): { fileName: string; url: string }[] {
  const own = [`${script}.js`, `${script}.wasm`].map((fileName) => ({ fileName, url: fileName }));
  return picture ? [...own, picture] : own;
}

export function asHtml(design: Design): string {
  const names = filesOf(design).map(({ fileName }) => fileName);
  return `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">

<!-- A page of your own has the lines above already. Serve these beside it: ${names.join(", ")} -->
<script type="module" src="${design.script}.js"></script>

${htmlSection(design, design.picture?.fileName)}`;
}

/** A whole page that needs no other file. `script` is the element's one-file build. */
export function asStandalonePage(design: Design, script: string, pictureUrl?: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(design.headline)}</title>
<link rel="icon" href="data:,">
<body style="margin: 0">

${htmlSection(design, pictureUrl)}

<script>${script}</script>
`;
}

function htmlSection(design: Design, pictureUrl = ""): string {
  const { tag, className, options, headline, hasLogo, css } = design;
  const quoted = (text: string) =>
    text.includes('"') ? `'${escapeHtml(text).replaceAll("'", "&#39;")}'` : `"${escapeHtml(text)}"`;
  const attributes = options.map(([name, text]) => `${name}=${quoted(name === "shape-image" ? pictureUrl : text)}`);
  const lines = [
    ...elementAnd(design, [tag, "class"], attributes, 2, [
      ...(hasLogo ? [`<img src="${pictureUrl}" alt="">`] : []),
      `<h1>${escapeHtml(headline)}</h1>`,
    ]),
    `<p>${TAGLINE}</p>`,
    `<a href="#start">${BUTTON}</a>`,
  ];
  return `<section class="${className}">\n${indent(lines.join("\n"), 2)}\n</section>\n\n<style>\n${css}\n</style>`;
}

export function asReact(design: Design): string {
  const { tag, script, className, options, headline, picture, hasLogo, css } = design;
  const entry = script === "particle-field" ? "particle-sandbox/field" : "particle-sandbox";
  const value = (name: OptionName, text: string) => {
    if (ALL_ATTRIBUTES[name].kind === "number") return `{${text}}`;
    if (name === "shape-image") return `"/${text}"`;
    return /["&\\\n]/.test(text) ? `{${JSON.stringify(text)}}` : `"${text}"`;
  };
  const props = options.map(([name, text]) => `${ALL_ATTRIBUTES[name].property}=${value(name, text)}`);
  const lines = [
    `<style>{CSS}</style>`,
    ...elementAnd(design, [tag, "className"], [...props, "suppressHydrationWarning"], 2, [
      ...(hasLogo ? [`<img src="/${picture?.fileName}" alt="" />`] : []),
      `<h1>{${JSON.stringify(headline)}}</h1>`,
    ]),
    `<p>${TAGLINE}</p>`,
    `<a href="#start">${BUTTON}</a>`,
  ];
  return `"use client";
import "${entry}";
import type {} from "${entry}/react";

export function Hero() {
  return (
    <section className="${className}">
${indent(lines.join("\n"), 6)}
    </section>
  );
}

const CSS = \`
${css}
\`;`;
}

export function asLeptos(design: Design): string {
  const { tag, className, options, headline, picture, hasLogo, css } = design;
  const component = tag.split("-").map(capitalized).join("");
  const types = ["enter", "scene", "theme", "tool"].filter((type) => options.some(([name]) => name === type));
  const props = options.map(([name, text]) => `${name.replace("-", "_")}=${rustValue(name, text)}`);
  const lines = [
    `<style>{CSS}</style>`,
    ...elementAnd(design, [component, "class"], props, 4, [
      ...(hasLogo ? [`<img src="/${picture?.fileName}" alt="" />`] : []),
      `<h1>${rustString(headline)}</h1>`,
    ]),
    `<p>"${TAGLINE}"</p>`,
    `<a href="#start">"${BUTTON}"</a>`,
  ];
  return `use leptos::prelude::*;
use particle_sandbox::{${[component, ...types.map(capitalized)].join(", ")}};

#[component]
pub fn Hero() -> impl IntoView {
    view! {
        <section class="${className}">
${indent(lines.join("\n"), 12)}
        </section>
    }
}

const CSS: &str = "
${css}
";`;
}

function rustValue(name: OptionName, text: string): string {
  if (ALL_ATTRIBUTES[name].kind === "name") return `${capitalized(name)}::${capitalized(text)}`;
  if (name === "wind") return `(${text})`;
  if (name === "scene") return `{${rustString(text)}.parse::<Scene>().ok()}`;
  if (name === "shape-image") return `"/${text}"`;
  return ALL_ATTRIBUTES[name].kind === "text" ? rustString(text) : text;
}

/** Rust writes a control character as `\u{1f}`, where JSON has `\u001f`. */
function rustString(text: string): string {
  const escaped = text.replaceAll(/["\\]/g, "\\$&");
  return `"${escaped.replaceAll(/\p{Cc}/gu, (letter) => `\\u{${letter.charCodeAt(0).toString(16)}}`)}"`;
}
