/** Converts between an option's HTML attribute and its JavaScript property. */

/** These are generated into `catalog.ts`. */
export interface Attribute {
  property: string;
  kind: "flag" | "name" | "number" | "integer" | "text";
  /** The property's value while the attribute is absent or invalid. */
  default: unknown;
  /** What the wasm's parser makes of each text that a flag or a name accepts, in lower case. */
  words?: Record<string, unknown>;
  range?: readonly [number, number];
}

/** All of an element's options, by attribute name. */
export type Attributes = Record<string, Attribute>;
export type PropertyValue = string | number | boolean | null | undefined;

/** HTML ignores case, so this is the attribute that a server renders for a property such as `maxParticles`. */
export const undashed = (name: string) => name.replaceAll("-", "");

export function readAttribute(element: Element, name: string): string | null {
  return element.getAttribute(name) ?? element.getAttribute(undashed(name));
}

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/;

/** The value that the wasm will give an attribute's text, for use until it has loaded. */
export function propertyValue({ kind, words, range, default: fallback }: Attribute, text: string | null): unknown {
  if (text === null) return fallback;
  const word = text.trim().toLowerCase();
  if (words) return Object.hasOwn(words, word) ? words[word] : fallback;
  if (!range) return text;
  const number = DECIMAL.test(word) ? Number(word) : NaN;
  const isValid = kind === "integer" ? Number.isInteger(number) && !word.endsWith(".000") : Number.isFinite(number);
  return isValid ? Math.min(Math.max(number, range[0]), range[1]) : fallback;
}

/** Frameworks unset a property with `null`, `undefined` or "", but for a flag "" means on. */
export function attributeText({ kind, default: defaultValue }: Attribute, value: PropertyValue): string | null {
  if (kind !== "flag") return String(value ?? "") || null;
  if (typeof value === "string") return value;
  if (value) return "";
  // Removing the attribute would not turn off a flag that is on by default.
  return defaultValue === true && value != null ? "false" : null;
}

/** The `labels` attribute is JSON, which unlike an object survives a server. */
export function parseLabels(json: string | null): Record<string, string> {
  try {
    return { ...(JSON.parse(json || "{}") as Record<string, string>) };
  } catch (error) {
    console.warn(`particle-sandbox: "labels" must be a JSON object, so it was ignored. ${(error as Error).message}`);
    return {};
  }
}
