/** All that a visitor has chosen in the configurator, and its form in the page's address. */

import { LOOKS, type LookName } from "./looks.js";

/** Each value is text, as in a form. One that is empty is left to the look. */
export interface Choices {
  look: LookName;
  scheme: "dark" | "light";
  headline: string;
  first: string;
  second: string;
  speed: string;
  size: string;
  /** The visitor's logo, or the toy's picture, as a `data:` URL. */
  picture: string;
  /** What has been made in the toy, as a scene's JSON. */
  scene: string;
}

export const DEFAULT_CHOICES: Choices = {
  look: "effect",
  scheme: "dark",
  headline: "Made to move",
  first: "",
  second: "",
  speed: "",
  size: "",
  picture: "",
  scene: "",
};

/** In the fragment, so that a logo is sent to no server. */
const PREFIX = "#make?";
/** Longer links are cut short by some browsers, and by most chat programs. */
const LONGEST_PICTURE = 60_000;

const isColor = (text: string) => /^#[\da-f]{6}$/i.test(text);
const isBetween = (least: number, most: number) => (text: string) =>
  /^\d(\.\d+)?$/.test(text) && Number(text) >= least && Number(text) <= most;

/** Anyone can write a link, and these values go into code that is copied and run. */
const CHECKS: Record<keyof Choices, (text: string) => boolean> = {
  look: (text) => Object.hasOwn(LOOKS, text),
  scheme: (text) => text === "dark" || text === "light",
  headline: (text) => text.length <= 200,
  first: isColor,
  second: isColor,
  speed: isBetween(0.05, 2),
  size: isBetween(0.5, 3),
  picture: (text) => /^data:image\/[\w+.-]+;base64,[\w+/=]+$/.test(text),
  scene: (text) => text.startsWith("{"),
};
const KEYS = Object.keys(CHECKS) as (keyof Choices)[];

export const fitsInLink = ({ picture }: Choices) => picture.length <= LONGEST_PICTURE;

export function toFragment(choices: Choices): string {
  const linked = fitsInLink(choices) ? choices : { ...choices, picture: "" };
  const changed = KEYS.filter((key) => linked[key] !== DEFAULT_CHOICES[key]);
  return PREFIX + new URLSearchParams(changed.map((key) => [key, linked[key]]));
}

/** Returns `undefined` for a fragment that is not the configurator's. A bad value gives its default. */
export function fromFragment(fragment: string): Choices | undefined {
  if (!fragment.startsWith(PREFIX)) return undefined;
  const given = new URLSearchParams(fragment.slice(PREFIX.length));
  const choices = { ...DEFAULT_CHOICES };
  for (const key of KEYS) {
    const text = given.get(key);
    if (text !== null && CHECKS[key](text)) Object.assign(choices, { [key]: text });
  }
  return choices;
}
