/** The starting points that the configurator offers. docs/field.md shows the backdrops' options too. */

import type { ATTRIBUTES, EFFECT_ATTRIBUTES } from "../element/catalog.js";

export type Scheme = "dark" | "light";
export type OptionName = keyof typeof ATTRIBUTES | keyof typeof EFFECT_ATTRIBUTES;
export type OptionValues = Partial<Record<OptionName, string | number>>;

export interface Look {
  /** The colours that it starts with. A look with none takes them from the page or the toy. */
  colors?: Record<Scheme, [string, string]>;
  options: OptionValues;
}

/** Each design puts a class of its own in place of `.hero`. */
const AROUND_THE_TEXT = ".hero > :is(h1, p, a)";

export const LOOKS = {
  effect: {
    colors: { dark: ["#6ee7d0", "#a78bfa"], light: ["#0b7bd6", "#7a3cf0"] },
    options: { enter: "visible", morph: "true" },
  },
  marble: {
    colors: { dark: ["#14508c", "#44289a"], light: ["#a9d3ff", "#d0bcff"] },
    options: { fluid: "true" },
  },
  stream: {
    colors: { dark: ["#4dd8ff", "#8f6bff"], light: ["#0b7bd6", "#7a3cf0"] },
    options: {
      wind: "240, -26",
      particles: 700,
      avoid: AROUND_THE_TEXT,
      tool: "repel",
      links: "false",
    },
  },
  snow: {
    colors: { dark: ["#ffffff", "#b9d4ff"], light: ["#8fb0d8", "#5c84b8"] },
    options: {
      wind: "8, 30",
      particles: 350,
      "particle-size": 1.9,
      avoid: AROUND_THE_TEXT,
      tool: "repel",
      force: 0.4,
      links: "false",
    },
  },
  constellation: {
    colors: { dark: ["#9db8ff", "#6ee7d0"], light: ["#3b56b0", "#0d8a78"] },
    options: { particles: 130, speed: 0.5, avoid: AROUND_THE_TEXT, tool: "repel", force: 0.2 },
  },
  heading: {
    colors: { dark: ["#ffb14a", "#ff5c8a"], light: ["#e8500f", "#c2187a"] },
    options: { "shape-from": ".hero > h1", wind: "50, -14", tool: "repel", links: "false" },
  },
  logo: { options: { "shape-from": ".hero > img", tool: "repel" } },
  toy: { options: { "max-particles": 250000 } },
} satisfies Record<string, Look>;

export type LookName = keyof typeof LOOKS;

export const PAGE_COLORS: Record<Scheme, { background: string; ink: string }> = {
  dark: { background: "#0a0d1a", ink: "#f3f5fa" },
  light: { background: "#fbfaf7", ink: "#171923" },
};
