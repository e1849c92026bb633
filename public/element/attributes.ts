/** Converts between an option's HTML attribute and its JavaScript property. */

/** Describes one option's attribute. The descriptions are generated into `catalog.ts`. */
export interface Attribute {
  /** The name of the matching JavaScript property, such as `maxParticles`. */
  property: string;
  /** How the attribute's text is read. A `name` is one of a fixed set, such as a tool. */
  kind: "flag" | "number" | "name" | "text";
  /** The property's value while the attribute is absent. */
  default: unknown;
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

/**
 * Converts an attribute's text to its property's value. This is only an approximation, for use
 * until the wasm, which has the real parser, has loaded.
 */
export function propertyValue(attribute: Attribute, text: string | null): unknown {
  if (text === null) return attribute.default;
  switch (attribute.kind) {
    case "flag":
      return !/^\s*(false|0|no|off)\s*$/i.test(text);
    case "number":
      return Number(text);
    case "name":
      return text.trim().toLowerCase();
    case "text":
      return text;
  }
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
