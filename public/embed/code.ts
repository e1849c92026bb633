/** Writes a design as HTML, as a Leptos component and as a React component. */

import { ATTRIBUTES } from "../element/catalog.js";
import { BUTTON, type Design, TAGLINE } from "./design.js";
import type { OptionName } from "./looks.js";

const indent = (text: string, spaces: number) => text.replaceAll(/^/gm, " ".repeat(spaces));
const escapeHtml = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const capitalized = (name: string) => name[0].toUpperCase() + name.slice(1);

/** The files that the HTML needs beside it. */
export function filesOf({ tag, picture }: Design): { fileName: string; url: string }[] {
  const own = [`${tag}.js`, `${tag}.wasm`].map((fileName) => ({ fileName, url: fileName }));
  return picture ? [...own, picture] : own;
}

export function asHtml(design: Design): string {
  const names = filesOf(design).map(({ fileName }) => fileName);
  return `<!-- Serve these beside the page: ${names.join(", ")} -->
<script type="module" src="${design.tag}.js"></script>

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

function htmlSection({ tag, options, headline, hasLogo, css }: Design, pictureUrl = ""): string {
  const quoted = (text: string) =>
    text.includes('"') ? `'${escapeHtml(text).replaceAll("'", "&#39;")}'` : `"${escapeHtml(text)}"`;
  const attributes = options.map(([name, text]) => `  ${name}=${quoted(name === "shape-image" ? pictureUrl : text)}`);
  const lines = [
    `<${tag}\n  class="particles"\n${attributes.join("\n")}\n></${tag}>`,
    ...(hasLogo ? [`<img src="${pictureUrl}" alt="">`] : []),
    `<h1>${escapeHtml(headline)}</h1>`,
    `<p>${TAGLINE}</p>`,
    `<a href="#start">${BUTTON}</a>`,
  ];
  return `<section class="hero">\n${indent(lines.join("\n"), 2)}\n</section>\n\n<style>\n${css}\n</style>`;
}

export function asReact({ tag, options, headline, picture, hasLogo, css }: Design): string {
  const entry = tag === "particle-field" ? "particle-sandbox/field" : "particle-sandbox";
  const value = (name: OptionName, text: string) => {
    if (ATTRIBUTES[name].kind === "number") return `{${text}}`;
    if (name === "shape-image") return `"/${text}"`;
    return /["&\\\n]/.test(text) ? `{${JSON.stringify(text)}}` : `"${text}"`;
  };
  const props = options.map(([name, text]) => `  ${ATTRIBUTES[name].property}=${value(name, text)}`);
  const lines = [
    `<style>{CSS}</style>`,
    `<${tag}\n  className="particles"\n${props.join("\n")}\n  suppressHydrationWarning\n/>`,
    ...(hasLogo ? [`<img src="/${picture?.fileName}" alt="" />`] : []),
    `<h1>{${JSON.stringify(headline)}}</h1>`,
    `<p>${TAGLINE}</p>`,
    `<a href="#start">${BUTTON}</a>`,
  ];
  return `"use client";
import "${entry}";
import type {} from "${entry}/react";

export function Hero() {
  return (
    <section className="hero">
${indent(lines.join("\n"), 6)}
    </section>
  );
}

const CSS = \`
${css}
\`;`;
}

export function asLeptos({ tag, options, headline, picture, hasLogo, css }: Design): string {
  const component = tag === "particle-field" ? "ParticleField" : "ParticleSandbox";
  const types = ["scene", "theme", "tool"].filter((type) => options.some(([name]) => name === type));
  const props = options.map(([name, text]) => `    ${name.replace("-", "_")}=${rustValue(name, text)}`);
  const lines = [
    `<style>{CSS}</style>`,
    `<${component}\n    class="particles"\n${props.join("\n")}\n/>`,
    ...(hasLogo ? [`<img src="/${picture?.fileName}" alt="" />`] : []),
    `<h1>${rustString(headline)}</h1>`,
    `<p>"${TAGLINE}"</p>`,
    `<a href="#start">"${BUTTON}"</a>`,
  ];
  return `use leptos::prelude::*;
use particle_sandbox::{${[component, ...types.map(capitalized)].join(", ")}};

#[component]
pub fn Hero() -> impl IntoView {
    view! {
        <section class="hero">
${indent(lines.join("\n"), 12)}
        </section>
    }
}

const CSS: &str = "
${css}
";`;
}

function rustValue(name: OptionName, text: string): string {
  if (name === "tool" || name === "theme") return `${capitalized(name)}::${capitalized(text)}`;
  if (name === "wind") return `(${text})`;
  if (name === "scene") return `{${rustString(text)}.parse::<Scene>().ok()}`;
  if (name === "shape-image") return `"/${text}"`;
  return ATTRIBUTES[name].kind === "text" ? rustString(text) : text;
}

/** Rust writes a control character as `\u{1f}`, where JSON has `\u001f`. */
function rustString(text: string): string {
  const escaped = text.replaceAll(/["\\]/g, "\\$&");
  return `"${escaped.replaceAll(/\p{Cc}/gu, (letter) => `\\u{${letter.charCodeAt(0).toString(16)}}`)}"`;
}
