/** Converts between an option's HTML attribute and its JavaScript property. */

/** Describes one option's attribute. The descriptions are generated into `catalog.ts`. */
export interface Attribute {
  /** The name of the matching JavaScript property, such as `maxParticles`. */
  property: string;
  kind: "flag" | "name" | "number" | "integer" | "text";
  /** The property's value while the attribute is absent or invalid. */
  default: unknown;
  /** What the wasm's parser makes of each text that a flag or a name accepts, in lower case. */
  words?: Record<string, unknown>;
  /** The least and the most that a number is clamped to. */
  range?: readonly [number, number];
}

/** All of an element's options, by attribute name. */
export type Attributes = Record<string, Attribute>;
/** A value that a host may assign to an option's property. */
export type PropertyValue = string | number | boolean | null | undefined;

/**
 * Removes the dashes from an attribute's name. HTML ignores case, so the result is the attribute
 * that a server renders for a property such as `maxParticles`.
 */
export const undashed = (name: string) => name.replaceAll("-", "");

/** Returns the text of an option's attribute, whether it is written with or without dashes. */
export function readAttribute(element: Element, name: string): string | null {
  return element.getAttribute(name) ?? element.getAttribute(undashed(name));
}

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/;

/** Returns the value that the wasm will give an attribute's text, for use until it has loaded. */
export function propertyValue({ kind, words, range, default: fallback }: Attribute, text: string | null): unknown {
  if (text === null) return fallback;
  const word = text.trim().toLowerCase();
  if (words) return Object.hasOwn(words, word) ? words[word] : fallback;
  if (!range) return text;
  const number = DECIMAL.test(word) ? Number(word) : NaN;
  const isValid = kind === "integer" ? Number.isInteger(number) && !word.endsWith(".000") : Number.isFinite(number);
  return isValid ? Math.min(Math.max(number, range[0]), range[1]) : fallback;
}

/**
 * Converts a property's value to its attribute's text, or to `null` to remove the attribute.
 * Frameworks unset a property with `null`, `undefined` or an empty string, but for a flag an empty
 * string means "on".
 */
export function attributeText({ kind, default: defaultValue }: Attribute, value: PropertyValue): string | null {
  if (kind !== "flag") return String(value ?? "") || null;
  if (typeof value === "string") return value;
  if (value) return "";
  // Removing the attribute would not turn off a flag that is on by default.
  return defaultValue === true && value != null ? "false" : null;
}
