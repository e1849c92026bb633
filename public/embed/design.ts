/** Turns choices into the one description that the preview and every kind of code are made from. */

import { EFFECT_ATTRIBUTES, THEMES, TOOLS } from "../element/catalog.js";
import type { Choices } from "./choices.js";
import { LOOKS, type Look, type OptionName, type OptionValues, PAGE_COLORS } from "./looks.js";

export const SAMPLE_LOGO = "logos/fox.svg";
export const TAGLINE = "One tag, on any site.";
export const BUTTON = "Get started";

export interface Picture {
  fileName: string;
  url: string;
}

/** A section with a headline, a line of text and a button, and one of our elements in it. */
export interface Design {
  tag: "particle-effect" | "particle-field" | "particle-sandbox";
  /** The name of the script that defines `tag`, with no extension. */
  script: "particle-field" | "particle-sandbox";
  /** The section's. It differs between designs, so that several can share a page. */
  className: string;
  /** The element's attributes. A `shape-image` is the picture's file name. */
  options: [OptionName, string][];
  headline: string;
  picture?: Picture;
  /** Whether the picture stands above the headline, as an `<img>`. */
  hasLogo: boolean;
  css: string;
}

export function designOf(choices: Choices): Design {
  const look: Look = LOOKS[choices.look];
  const [isToy, hasLogo] = [choices.look === "toy", choices.look === "logo"];
  const url = hasLogo ? choices.picture || SAMPLE_LOGO : isToy && choices.picture;
  const picture = url ? { url, fileName: `logo.${extensionOf(url)}` } : undefined;
  const [isEffect, className] = [choices.look === "effect", `hero-${hashOf(choices)}`];
  const duration = Math.round(EFFECT_ATTRIBUTES.duration.default / Number(choices.speed));
  const options: OptionValues = {
    ...look.options,
    ...(look.colors && !isEffect && { colors: colorsOf(choices).join(", ") }),
    ...(choices.speed && (isEffect ? { duration } : { speed: choices.speed })),
    ...(choices.size && !isEffect && { "particle-size": choices.size }),
    ...(isToy && toyOptions(choices)),
    ...(isToy && picture && { "shape-image": picture.fileName }),
  };
  const withClass = (text: string) => text.replaceAll(".hero", `.${className}`);
  const textOf = (name: string, value: unknown) =>
    name === "avoid" || name === "shape-from" ? withClass(String(value)) : String(value);
  const script = isToy ? "particle-sandbox" : "particle-field";
  return {
    tag: isEffect ? "particle-effect" : script,
    script,
    className,
    options: Object.entries(options).map(([name, value]) => [name as OptionName, textOf(name, value)]),
    headline: choices.headline,
    picture,
    hasLogo,
    css: withClass(cssOf(choices)),
  };
}

function hashOf(choices: Choices): string {
  const hash = [...JSON.stringify(choices)].reduce((hash, sign) => (31 * hash + sign.charCodeAt(0)) % 36 ** 4, 0);
  return hash.toString(36);
}

/** A generous guess at the width of the headline's longest word in bold, in em. */
function longestWord(headline: string): string {
  const widthOf = (word: string) => 0.68 * word.length + 0.16 * word.replaceAll(/[^A-Zmw]/g, "").length;
  // These scripts break between any two characters.
  const words = headline.split(/[\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u);
  return Math.max(1, ...words.map(widthOf)).toFixed(1);
}

export function colorsOf({ look, scheme, first, second }: Choices): [string, string] {
  const usual = ((LOOKS[look] as Look).colors ?? LOOKS.stream.colors)[scheme];
  return [first || usual[0], second || usual[1]];
}

function extensionOf(url: string): string {
  return /^data:image\/([a-z]+)/.exec(url)?.[1] ?? "svg";
}

/** A scene's settings and word read better as options of their own. */
function toyOptions({ scene, scheme }: Choices): OptionValues {
  const { theme, tool, force, shapeText, ...rest } = parseScene(scene);
  const isEmpty =
    !rest.wind && !rest.fluid && !rest.particles && !(Array.isArray(rest.bodies) && rest.bodies.length > 0);
  return {
    theme: THEMES.find((name) => name === theme) ?? (scheme === "light" ? "paper" : "aurora"),
    ...(TOOLS.some((name) => name === tool && name !== "attract") && { tool: String(tool) }),
    ...(typeof force === "number" && force !== 1 && { force }),
    ...(typeof shapeText === "string" && { "shape-text": shapeText }),
    ...(!isEmpty && { scene: JSON.stringify(rest) }),
  };
}

function parseScene(json: string): Record<string, unknown> {
  try {
    return JSON.parse(json) as Record<string, unknown>;
  } catch {
    // Nothing has been made yet, or the link was cut short.
    return {};
  }
}

function cssOf(choices: Choices): string {
  const { look, scheme, headline } = choices;
  const { background, ink } = PAGE_COLORS[scheme];
  const shape = { heading: "h1", logo: "img" }[look as string];
  const sizes = {
    effect: "clamp(44px, 11cqw, 128px)",
    heading: "clamp(48px, 13cqw, 150px)",
    logo: "32px",
    toy: "32px",
  };
  const size = (sizes as Record<string, string>)[look] ?? "clamp(34px, 7cqw, 84px)";
  return [
    `.hero {
  position: relative; isolation: isolate; container-type: inline-size; box-sizing: border-box;
  display: flex; flex-direction: column; align-items: center; justify-content: center;
  min-height: var(--hero-height, 100svh); padding: 24px 12px;
  background: ${background}; color: ${ink}; font: 18px/1.4 system-ui, sans-serif; text-align: center;
}`,
    `.hero :is(h1, p) { box-sizing: border-box; max-width: 100%; margin: 0; padding: 8px 20px 12px; border-radius: 32px; overflow-wrap: break-word; }`,
    `.hero h1 { font-size: min(${size}, (100cqw - 40px) / ${longestWord(headline)}); line-height: 1.05; letter-spacing: -0.03em; }`,
    `.hero > a { padding: 10px 22px; border-radius: 99px; background: ${ink}; color: ${background}; text-decoration: none; }`,
    look === "effect" &&
      `.hero h1 { background: linear-gradient(90deg, ${colorsOf(choices).join(", ")}); background-clip: text; color: transparent; }
.hero > particle-effect:not(:defined), .hero > [data-enter] { animation: hold 1.5s step-end; }
@keyframes hold { from { visibility: hidden; } }`,
    look === "toy" &&
      `.hero > .particles { display: block; width: 100%; max-width: 960px; height: 420px; border-radius: 16px; }`,
    look !== "effect" && look !== "toy" && `.hero > .particles { position: absolute; inset: 0; z-index: -1; }`,
    look === "logo" && `.hero > img { width: min(70cqw, 320px); height: 220px; object-fit: contain; }`,
    shape && `.hero > [data-shape] ~ ${shape} { opacity: 0; transition: opacity 0.4s; }`,
  ]
    .filter(Boolean)
    .join("\n");
}

/** Takes the theme out of a scene that was made in the toy, so that the page's scheme decides it. */
export function withoutTheme(scene: string): string {
  return scene && JSON.stringify({ ...parseScene(scene), theme: undefined });
}
