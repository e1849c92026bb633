/** How an option's attribute and its property stand for each other. */

/** A row of the catalog. */
export interface Attribute {
  property: string;
  kind: "flag" | "number" | "name" | "text";
  default: unknown;
}

export type Attributes = Record<string, Attribute>;
export type PropertyValue = string | number | boolean | null | undefined;

/** HTML ignores case, so this is the attribute that a server writes for a property such as `maxParticles`. */
export const undashed = (name: string) => name.replaceAll("-", "");

/** The text of an option's attribute, under either of its names. */
export function readAttribute(element: Element, name: string): string | null {
  return element.getAttribute(name) ?? element.getAttribute(undashed(name));
}

/** A rough reading, for use until the wasm, which has the real parser, has loaded. */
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

/** Frameworks say "absent" with `null`, `undefined` or empty text. For a flag, empty text is "on". */
export function attributeText({ kind, default: usual }: Attribute, value: PropertyValue): string | null {
  if (kind === "flag" && typeof value === "string") return value;
  if (kind === "flag") return value ? "" : usual === true && value != null ? "false" : null;
  return String(value ?? "") || null;
}
