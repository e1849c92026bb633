/** Turns choices into the one description that the preview and every kind of code are made from. */

import { THEMES, TOOLS } from "../element/catalog.js";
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
  tag: "particle-field" | "particle-sandbox";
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
  const options: OptionValues = {
    ...look.options,
    ...(look.colors && { colors: colorsOf(choices).join(", ") }),
    ...(choices.speed && { speed: choices.speed }),
    ...(choices.size && { "particle-size": choices.size }),
    ...(isToy && toyOptions(choices)),
    ...(isToy && picture && { "shape-image": picture.fileName }),
  };
  return {
    tag: isToy ? "particle-sandbox" : "particle-field",
    options: Object.entries(options).map(([name, value]) => [name as OptionName, String(value)]),
    headline: choices.headline,
    picture,
    hasLogo,
    css: cssOf(choices),
  };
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
  const isEmpty = !rest.wind && !rest.particles && !(Array.isArray(rest.bodies) && rest.bodies.length > 0);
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

function cssOf({ look, scheme }: Choices): string {
  const { background, ink } = PAGE_COLORS[scheme];
  const shape = { heading: "h1", logo: "img" }[look as string];
  const headlineSize = { heading: "clamp(48px, 13cqw, 150px)", logo: "32px", toy: "32px" }[look as string];
  return [
    `.hero {
  position: relative; isolation: isolate; container-type: inline-size; box-sizing: border-box;
  display: flex; flex-direction: column; align-items: center; justify-content: center;
  min-height: var(--hero-height, 100svh); padding: 24px 12px;
  background: ${background}; color: ${ink}; font: 18px/1.4 system-ui, sans-serif; text-align: center;
}`,
    `.hero > :is(h1, p) { margin: 0; padding: 8px 20px 12px; border-radius: 32px; overflow-wrap: anywhere; }`,
    `.hero > h1 { font-size: ${headlineSize ?? "clamp(34px, 7cqw, 84px)"}; line-height: 1.05; letter-spacing: -0.03em; }`,
    `.hero > a { padding: 10px 22px; border-radius: 99px; background: ${ink}; color: ${background}; text-decoration: none; }`,
    look === "toy"
      ? `.hero > .particles { display: block; width: 100%; max-width: 960px; height: 420px; border-radius: 16px; }`
      : `.hero > .particles { position: absolute; inset: 0; z-index: -1; }`,
    look === "logo" && `.hero > img { width: min(70cqw, 320px); height: 220px; object-fit: contain; }`,
    shape && `.hero > [data-shape] ~ ${shape} { opacity: 0; transition: opacity 0.4s; }`,
  ]
    .filter(Boolean)
    .join("\n");
}
