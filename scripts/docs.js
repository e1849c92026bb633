// Writes the README and docs/ as pages in dist/docs, for the showcase to link to.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

/** @param {string} file */
const pageName = (file) => basename(file).replace("README", "index").replace(".md", ".html");

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if (token.type === "image") token.href = `images/${basename(token.href)}`;
  },
  renderer: {
    link({ href, tokens }) {
      const text = this.parser.parseInline(tokens);
      // The source files that some pages link to are not part of the site.
      return /^([\w./]+\.md)?(#|$)/.test(href) ? `<a href="${pageName(href)}">${text}</a>` : text;
    },
  },
});

cpSync("docs/images", "dist/docs/images", { recursive: true });
const docs = readdirSync("docs").filter((name) => name.endsWith(".md"));
for (const file of ["README.md", "CHANGELOG.md", ...docs.map((name) => `docs/${name}`)]) {
  const text = readFileSync(file, "utf8");
  const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text.split("\n")[0].slice(2)}</title>
<link rel="icon" href="../icon.svg" type="image/svg+xml">
<link rel="stylesheet" href="../embed.css">
<nav aria-label="Main"><a href="../">Play</a><a href="../embed.html">Showcase</a><a href="index.html">Docs</a></nav>
<main class="docs">${markdown.parse(text)}</main>
`;
  writeFileSync(`dist/docs/${pageName(file)}`, page);
}
